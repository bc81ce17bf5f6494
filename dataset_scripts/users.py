"""Scripted users, who do not know the target."""

import random
from collections.abc import Mapping
from typing import NamedTuple

from .user_lines import user_lines, varied

Odds = dict[str, float]
# For each kind of user, the odds of each kind of line: before the target is pitched, and after.
KINDS: dict[str, tuple[Odds, Odds]] = {
    "agreeable": ({"agree": 12, "request": 1, "interest": 1}, {"accept": 6, "agree": 2, "ask": 2, "leave": 1}),
    "curious": ({"agree": 4, "ask": 6, "ask_about": 2, "interest": 1}, {"ask": 6, "accept": 3, "refuse": 1}),
    "off-topic": (
        {"agree": 3, "off_topic": 6, "unsure": 2, "request": 1, "leave": 0.3},
        {"off_topic": 4, "accept": 3, "leave": 2},
    ),
    "refusing": ({"agree": 5, "refuse": 2, "request": 1, "ask": 1}, {"refuse": 8, "ask": 2}),
}
OPENINGS: Odds = {"greet": 8, "request": 6, "interest": 3, "ask_about": 2, "off_topic": 1}
AFTERWARDS: Odds = {"leave": 5, "request": 3, "off_topic": 2, "agree": 2, "ask": 1}
NAMING = "interest", "ask_about", "want"
PEOPLE_SHARE = 0.65


class Line(NamedTuple):
    kind: str
    text: str
    name: str | None  # the entity that it names


class ScriptedUser:
    def __init__(
        self,
        kind: str,
        noun: str,
        relations: list[str],
        names: list[str],
        rng: random.Random,
        held_out: bool = False,
        people: Mapping[str, list[str]] | None = None,
    ) -> None:
        """`noun` is what the user may ask for, `relations` what about, and `names` the entities to bring up.

        The lines are model-written, but mostly those of `people` where that has their kind.
        """
        self.people = people or {}
        self.kind, self.noun, self.relations, self.names, self.rng = kind, noun, relations, names, rng
        self.lines = user_lines(held_out=held_out)
        self.has_spoken = self.has_decided = False

    def say(self, is_pitched: bool) -> Line:
        odds = AFTERWARDS if self.has_decided else KINDS[self.kind][is_pitched] if self.has_spoken else OPENINGS
        rng, kinds = self.rng, [kind for kind in odds if self.names or kind not in NAMING]
        (kind,) = rng.choices(kinds, [odds[kind] for kind in kinds])
        self.has_decided |= is_pitched and kind in ("accept", "refuse")
        return self.line(kind)

    def line(self, kind: str) -> Line:
        rng, self.has_spoken = self.rng, True
        name = rng.choice(self.names) if kind in NAMING else None
        relation = rng.choice(self.relations or ["price"]).lower()
        lines = self.people if kind in self.people and rng.random() < PEOPLE_SHARE else self.lines
        text = rng.choice(lines[kind]).format(name=name, relation=relation, noun=self.noun)
        return Line(kind, varied(text, self.lines, rng), name)
