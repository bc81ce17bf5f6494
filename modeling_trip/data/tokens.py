"""Turning users' text into token ids, and rows of ids into tensors."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from .caching import MEGABYTE, ByteCache
from .text import ends_sentence

Ids = tuple[int, ...]
MAX_SENTENCE_TOKENS = 64
TOKENS_A_PASS = 512  # little padding, and states that stay in a processor's cache
GPU_FACTOR = 32


class PlainTokenizer:
    """Encodes text as text: "[SEP]" or "<|endoftext|>" never becomes the special token."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase) -> None:
        self.tokenizer = tokenizer
        added = tokenizer.added_tokens_decoder.items()
        special = {index for index, token in added if token.special} | set(tokenizer.all_special_ids)
        # GPT-2 has one token for both "unknown" and "end of text".
        self.special_ids = special - ({tokenizer.unk_token_id} - {tokenizer.eos_token_id})
        self._unknown = "" if tokenizer.unk_token_id in self.special_ids else tokenizer.unk_token or ""
        self.encode = ByteCache(16 * MEGABYTE)(self._encode)

    def __reduce__(self) -> tuple[type, tuple[PreTrainedTokenizerBase]]:
        return PlainTokenizer, (self.tokenizer,)

    @cached_property
    def frame(self) -> tuple[Ids, Ids]:
        """The special tokens that the model expects before and after a text, such as [CLS] and [SEP]."""
        framed, bare = tuple(self.tokenizer.encode("a")), self.encode("a")
        start = framed.index(bare[0])
        return framed[:start], framed[start + len(bare) :]

    def sentence(self, text: str) -> Ids:
        """What a sentence encoder reads of the text."""
        return self.frame[0] + self.encode(text)[:MAX_SENTENCE_TOKENS] + self.frame[1] if text else ()

    @cached_property
    def capitals_and_numbers(self) -> tuple[Tensor, Tensor]:
        """The tokens that begin a capitalised word, and those that begin a number."""
        pieces = self.tokenizer.get_vocab().items()
        capitals, numbers = (
            torch.tensor([index for piece, index in pieces if re.match(f"[Ġ▁]{first}", piece)], dtype=torch.long)
            for first in ("[A-Z]", "[0-9]")
        )
        return capitals, numbers

    def decode(self, ids: Sequence[int]) -> str:
        kept = [index for index in ids if index not in self.special_ids]
        text = self.tokenizer.decode(kept, clean_up_tokenization_spaces=False)
        return re.sub(r"(?<=\d[.:]) (?=\d)", "", text) if self._splits_numbers else text

    @cached_property
    def _splits_numbers(self) -> bool:
        """Word pieces, which Chinese GPT-2 uses, give "3.9" back as "3. 9"."""
        return self.encode("3.9") == self.encode("3. 9")

    def ends_sentence(self, ids: Sequence[int]) -> bool:
        return ends_sentence(self.decode(ids[-4:]).rstrip())

    def without_unknowns(self, text: str) -> str:
        """Drop the marks of an unknown token, and of a character whose last bytes are yet to come."""
        return text.replace(self._unknown, "").replace("\ufffd", "")

    def _encode(self, text: str) -> Ids:
        ids: list[int] = []
        for index in self._pieces(text):
            if index in self.special_ids:
                # A unigram vocabulary lists its special tokens as ordinary pieces too.
                letters = self.tokenizer.convert_ids_to_tokens(index)
                ids += (piece for letter in letters for piece in self._pieces(letter))
            else:
                ids.append(index)
        return tuple(ids)

    def _pieces(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)


def begun_tokens(name: Ids, written: Ids) -> int:
    """How many of the name's first tokens `written` ends with, short of all of them."""
    return next((count for count in range(len(name) - 1, 0, -1) if written[-count:] == name[:count]), 0)


def pad(rows: Sequence[Any], value: float = 0, dtype: type = np.int64) -> Tensor:
    """Stack rows of one rank, filling the end of every axis up to the longest."""
    arrays: list[np.ndarray] = [np.asarray(row, dtype=dtype) for row in rows]
    shape = map(max, zip(*(array.shape for array in arrays), strict=True))
    stacked: np.ndarray = np.full((len(arrays), *shape), value, dtype=dtype)
    for row, array in zip(stacked, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(stacked)


def length_mask(rows: Sequence[Sequence[Any]]) -> Tensor:
    """[rows, longest]: True where `pad` keeps a row's own entries."""
    lengths = torch.tensor([len(row) for row in rows])
    return torch.arange(int(lengths.max())) < lengths[:, None]


def passes(lengths: Sequence[int], device: torch.device, tokens: int = TOKENS_A_PASS) -> Iterator[slice]:
    """Runs of rows that hold at most `tokens` once they are padded. A longer row goes alone."""
    start, longest, room = 0, 0, tokens * (1 if device.type == "cpu" else GPU_FACTOR)
    for at, length in enumerate(lengths):
        if at > start and (at + 1 - start) * max(longest, length) > room:
            yield slice(start, at)
            start, longest = at, 0
        longest = max(longest, length)
    if lengths:
        yield slice(start, len(lengths))
