"""What the path formats have in common. Recipes and checkpoints name a format as their `spelling`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ..data.samples import Step
from ..data.tokens import Ids
from ..knowledge.turn import Turn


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


class PathFormat(Protocol):
    pad_token_id: int
    eos_token_id: int

    def encode(self, turn: Turn) -> Encoded: ...

    def collate(self, features: Sequence[dict[str, Any]]) -> dict[str, Any]: ...
