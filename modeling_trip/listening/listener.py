"""The listening stage. It is trained once, ships with the package, and serves any planner."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import islice
from threading import Lock
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor
from transformers import AutoModel, PreTrainedModel, PreTrainedTokenizerBase

from ..checkpoint.loading import load_pretrained, load_tokenizer, loading, read_into_memory
from ..data.text import is_mostly_han
from ..errors import InputError, NoSuchModel
from ..knowledge.turn import Turn
from .exchange import Exchange, Said
from .features import TokenReader
from .following import Follower, UserMessage, spoken
from .head import ListenerHead
from .heard import Heard, Verdict
from .reader import Reader
from .sentence_encoder import SentenceEncoder

ENGLISH, MULTILINGUAL = "english", "multilingual"
ENCODERS = {
    ENGLISH: "sentence-transformers/all-MiniLM-L6-v2",
    MULTILINGUAL: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
MESSAGES_FOR_LANGUAGE = 6
_loading_lock = Lock()


def signature(encoder: PreTrainedModel) -> Tensor:
    """A few weights that tell a pretrained encoder from any other, and from a fine-tuned copy."""
    return encoder.get_input_embeddings().weight[1000:1001].detach().cpu()


class Listener:
    """Listens for `model`, a planner or a bot, whose frozen encoder it shares if a head was trained on that one."""

    def __init__(self, model: Any, tokenizer: PreTrainedTokenizerBase) -> None:
        self.model, self.tokenizer = model, tokenizer
        self._readers: dict[str, Reader] = {}

    def __reduce__(self) -> tuple[type, tuple[Any, PreTrainedTokenizerBase]]:
        return Listener, (self.model, self.tokenizer)

    def hear(self, turns: Sequence[Turn]) -> list[Heard]:
        conversations = [(self._head_for(m.content for m in turn.conversation), list(spoken(turn))) for turn in turns]
        exchanges: dict[str, list[Exchange]] = defaultdict(list)
        for head, messages in conversations:
            for message in messages:
                if isinstance(message, UserMessage):
                    exchanges[head] += message.exchanges.values()
        readings = {head: self._reader(head).read(own) for head, own in exchanges.items()}
        return [
            Follower(turn, readings.get(head, {})).follow(messages)
            for turn, (head, messages) in zip(turns, conversations, strict=True)
        ]

    def verdict(self, line: str, message: str) -> Verdict | None:
        """What a message makes of whatever the line may have offered. No name is looked for."""
        exchange = Exchange(Said(line), Said(message))
        reading = self._reader(self._head_for([line, message])).read([exchange])[exchange]
        return reading.verdict_after(None)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """[texts, size]. A message that was heard is not encoded again."""
        tokens = self._reader(self._usual_head).tokens
        return tokens.encoder(list(map(tokens.plain.sentence, texts))).float().cpu().numpy()

    def _head_for(self, texts: Iterable[str]) -> str:
        opening = " ".join(islice(texts, MESSAGES_FOR_LANGUAGE))
        return MULTILINGUAL if not opening.isascii() and is_mostly_han(opening) else self._usual_head

    @cached_property
    def _usual_head(self) -> str:
        languages = {stage.get("language", "en") for stage in self.model.planner.config.history or ()}
        return next(iter(self._shared), ENGLISH if languages <= {"en"} else MULTILINGUAL)

    @cached_property
    def _weights(self) -> dict[str, Tensor]:
        with loading(self.model.name_or_path, "the listener"):
            return load_file(self.model.listener_file())

    @cached_property
    def _shared(self) -> dict[str, SentenceEncoder]:
        own = (module for module in self.model.planner.modules() if isinstance(module, SentenceEncoder))
        return {
            head: encoder
            for encoder in own
            for head in ENCODERS
            if torch.equal(signature(encoder.model), self._weights[f"signature.{head}"].to(encoder.model.dtype))
        }

    def _reader(self, name: str) -> Reader:
        with _loading_lock:
            if name not in self._readers:
                self._readers[name] = Reader(self._tokens(name), self._head(name))
        return self._readers[name]

    def _tokens(self, name: str) -> TokenReader:
        if name in self._shared:
            return TokenReader(self._shared[name], self.tokenizer)
        try:
            return load_token_reader(name, self.model.device, **self.model.hub_options)
        except NoSuchModel as error:
            raise InputError(f"the listener needs {error}; with live_rules off, a bot runs without it") from error

    def _head(self, name: str) -> ListenerHead:
        weights = {key.partition(".")[2]: each for key, each in self._weights.items() if key.startswith(f"{name}.")}
        with torch.device("meta"):  # drawing random weights would disturb a caller's seed
            head = ListenerHead(weights["project.weight"].shape[1])
        head.load_state_dict({key: each.float() for key, each in weights.items()}, assign=True)
        return head


@cache  # one copy serves every pipeline
def load_token_reader(head: str, device: torch.device, **options: Any) -> TokenReader:
    encoder = read_into_memory(load_pretrained(AutoModel, ENCODERS[head], **options)).to(device)
    return TokenReader(SentenceEncoder(encoder), load_tokenizer(ENCODERS[head], **options))
