"""From marked texts to what the listener's head reads: the frozen encoder's state of each token, and its mark."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from ..data.tokens import MAX_SENTENCE_TOKENS, Ids, PlainTokenizer
from .exchange import Said, Span
from .sentence_encoder import SentenceEncoder

WORD, OWN_NAME, OTHER_NAME = range(3)


class Tokens(NamedTuple):
    """A name is one token, so that its length tells nothing."""

    states: Tensor  # [tokens, size]
    marks: Tensor  # [tokens]


class Encoded(NamedTuple):
    states: Tensor  # [tokens, size]
    spans: Sequence[Span]  # of each token in the text; a special token's is empty

    def marked(self, said: Said) -> Tokens:
        names = [(span, OWN_NAME) for span in said.own] + [(span, OTHER_NAME) for span in said.others]
        name_at = {at: name for name in reversed(names) for at in range(*name[0])}
        found = [name_at.get(end - 1) if end else None for _, end in self.spans]
        kept = [at for at, name in enumerate(found) if name is None or at == 0 or name != found[at - 1]]
        marks = torch.tensor([name[1] if (name := found[at]) else WORD for at in kept])
        return Tokens(self.states[kept] if names else self.states, marks)


class TokenReader:
    def __init__(self, encoder: SentenceEncoder, tokenizer: PreTrainedTokenizerBase) -> None:
        self.encoder, self.tokenizer = encoder, tokenizer
        self.plain = PlainTokenizer(tokenizer)
        depth = encoder.model.config.num_hidden_layers
        self.layers = depth // 3, depth - 1  # early layers keep "not" and "?", and late ones what a text is about

    def encode(self, texts: Iterable[str]) -> dict[str, Encoded]:
        windows = {text: self._windows(text) for text in set(texts)}
        states = self.encoder.token_states([ids for own in windows.values() for ids, _ in own], self.layers)
        return {
            text: Encoded(torch.cat([states[ids] for ids, _ in own]), [span for _, spans in own for span in spans])
            for text, own in windows.items()
        }

    def _windows(self, text: str) -> list[tuple[Ids, list[Span]]]:
        """A long text is read whole, in parts. The first is what a planner reads, so one pass serves both."""
        tokens = self.tokenizer(
            text, add_special_tokens=False, split_special_tokens=True, return_offsets_mapping=True, verbose=False
        )
        ids, spans, (before, after) = tokens["input_ids"], tokens["offset_mapping"], self.plain.frame
        parts = (slice(at, at + MAX_SENTENCE_TOKENS) for at in range(0, len(ids) or 1, MAX_SENTENCE_TOKENS))
        return [
            ((*before, *ids[part], *after), [*[(0, 0)] * len(before), *spans[part], *[(0, 0)] * len(after)])
            for part in parts
        ]
