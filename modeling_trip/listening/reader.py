"""Reading exchanges with a head on its encoder, each once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import torch
from torch import Tensor

from ..data.caching import MEGABYTE, ByteCache
from ..data.tokens import passes
from .exchange import VERDICTS, Exchange, Reading
from .features import TokenReader
from .head import ListenerHead

CHARACTERS_A_PASS = 16_000
DECLINE_PROBABILITY = 0.5
# Taken from the logits. In ReDial "I love it" means that a film was seen; of a dish or a song it is no refusal.
CAUTION = tuple(2.0 * (verdict == "has_it") for verdict in VERDICTS)


class Reader:
    def __init__(self, tokens: TokenReader, head: ListenerHead) -> None:
        self.tokens, self.head = tokens, head.eval()
        self._cache = ByteCache(16 * MEGABYTE)  # by hash, so that long texts take no more room

    def read(self, exchanges: Iterable[Exchange]) -> dict[Exchange, Reading]:
        readings = {exchange: self._cache.get(hash(exchange)) for exchange in exchanges}
        for exchange, reading in self._read_anew([each for each, known in readings.items() if known is None]):
            readings[exchange] = reading
            self._cache.put(hash(exchange), reading)
        return readings

    def _read_anew(self, exchanges: Iterable[Exchange]) -> Iterator[tuple[Exchange, Reading]]:
        by_texts: dict[tuple[str, str], list[Exchange]] = defaultdict(list)
        for exchange in exchanges:
            by_texts[exchange.line.text, exchange.message.text].append(exchange)
        pairs = sorted(by_texts, key=lambda pair: len("".join(pair)))
        for rows in passes([len("".join(pair)) for pair in pairs], torch.device("cpu"), CHARACTERS_A_PASS):
            chunk = [exchange for pair in pairs[rows] for exchange in by_texts[pair]]
            yield from zip(chunk, self._readings(chunk), strict=True)

    def _readings(self, exchanges: Sequence[Exchange]) -> list[Reading]:
        encoded = self.tokens.encode(said.text for exchange in exchanges for said in exchange)
        sides = ([encoded[said.text].marked(said) for said in side] for side in zip(*exchanges, strict=True))
        with torch.inference_mode(), torch.autocast("cpu", enabled=False):
            return decided(*self.head(*sides))


def decided(verdict_logits: Tensor, sign_logits: Tensor) -> list[Reading]:
    """`passes` and `has_it` both decline an item, so they first count together."""
    kept, declined = (verdict_logits - torch.tensor(CAUTION)).softmax(dim=-1).chunk(2, dim=-1)
    verdicts = torch.where(declined.sum(dim=-1) > DECLINE_PROBABILITY, 2 + declined.argmax(dim=-1), kept.argmax(dim=-1))
    signs = sign_logits > 0
    return [
        Reading(tuple(VERDICTS[at] for at in own), *flags)
        for own, flags in zip(verdicts.tolist(), signs.tolist(), strict=True)
    ]
