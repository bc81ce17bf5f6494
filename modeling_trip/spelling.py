"""What the two ways to spell a path have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from .sample import Sample, Step
from .tokens import Ids


class Lexicon(Protocol):
    """The names that one sample's paths are made of."""

    target: Step
    topics: list[str]  # the target's topic first

    def spell(self, step: Step) -> Ids: ...

    def read(self, ids: Sequence[int]) -> list[Step]: ...


@dataclass(frozen=True)
class Encoded:
    """One sample, ready to be batched."""

    lexicon: Lexicon
    features: dict[str, Any]


class Spelling(Protocol):
    pad_token_id: int
    eos_token_id: int

    def encode(self, sample: Sample) -> Encoded: ...

    def collate(self, features: Sequence[dict[str, Any]]) -> dict[str, Any]: ...
