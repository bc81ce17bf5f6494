"""Model-written things that users say. They train every planner's reaction head, and the starter."""

import random
from functools import cache
from pathlib import Path

import yaml

HELD_OUT_EVERY = 5
PADDED_SHARE = 0.25


@cache
def user_lines(language: str = "en", held_out: bool = False) -> dict[str, list[str]]:
    """By kind: the lines to train on, or those kept out of all training so that they can measure it."""
    kinds = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())[language]
    return {
        kind: [line for number, line in enumerate(lines, 1) if (number % HELD_OUT_EVERY == 0) == held_out]
        for kind, lines in kinds.items()
    }


def varied(line: str, lines: dict[str, list[str]], rng: random.Random) -> str:
    """The line, at times with a filler before or after it."""
    before, after = ([rng.choice(lines[end])] * (rng.random() < PADDED_SHARE) for end in ("before", "after"))
    return (" " if line.isascii() else "").join([*before, line, *after])
