"""Choosing the target that suits this user."""

from collections.abc import Sequence

from ..data.samples import Step
from ..knowledge.turn import Turn
from .choice import Choice
from .heard import Heard


def choose(turns: Sequence[Turn], heard: Sequence[Heard]) -> list[Choice]:
    return [Choice(_first_left(turn, own)) for turn, own in zip(turns, heard, strict=True)]


def _first_left(turn: Turn, heard: Heard) -> Step | None:
    for action, topic in turn.targets:
        for name in [topic] if topic else turn.catalogue.subjects(len(heard.verdicts) + 1):
            if heard.verdicts.get(Step(action, name).key()[1]) not in ("passes", "has_it"):
                return Step(action, name)
    return None
