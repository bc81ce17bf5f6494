"""What people rate: turns and targets drawn from the test splits, and the bots that they were drawn for."""

import hashlib
import logging
import random
import secrets
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from ..data.samples import Sample
from ..data.splits import Split
from ..data.text import name_key
from ..errors import InputError
from ..pipeline import TargetDialoguePipeline
from .simulation import first_turns

FORMAT_VERSION = 2
TURNS_A_SPLIT, ACTIONS, TARGETS_AN_ACTION = 50, 5, 10
logger = logging.getLogger(__name__)


class Draw(BaseModel):
    """How the items are drawn. Without a size, there are as many as in the paper."""

    seed: int = 0
    turns: int | None = None
    dialogues: int | None = None

    def items(self, tests: Mapping[str, Split]) -> tuple[list[tuple[str, Sample]], list[Sample]]:
        """The turns, each after its split's name, and the dialogues' starts."""
        rng, most = random.Random(self.seed), self.turns or TURNS_A_SPLIT
        by_split = [
            [(name, _unlabelled(each)) for each in rng.sample(split.samples, min(most, len(split)))]
            for name, split in tests.items()
        ]
        starts = [start for split in tests.values() for start in first_turns(split.samples)]
        by_action: dict[str, dict[str, Sample]] = defaultdict(dict)
        for start in rng.sample(starts, len(starts)):
            by_action[name_key(start.target[0])].setdefault(name_key(start.target_topic), start)
        # At random among the actions that have enough topics; then those with the most.
        actions = sorted(
            rng.sample(sorted(by_action), len(by_action)), key=lambda a: -min(TARGETS_AN_ACTION, len(by_action[a]))
        )
        chosen = [[*by_action[action].values()][: self.dialogues or TARGETS_AN_ACTION] for action in actions[:ACTIONS]]
        return _in_turn(by_split)[: self.turns], list(map(_unlabelled, _in_turn(chosen)[: self.dialogues]))


class TurnItem(BaseModel):
    split: str
    sample: Sample
    replies: dict[str, str]


class Study(BaseModel):
    format_version: int = FORMAT_VERSION
    systems: dict[str, str]  # each one's model
    turns: list[TurnItem]
    dialogues: list[Sample]
    secret: str = Field(default_factory=lambda: secrets.token_hex(16))  # so that no rater can work out the order
    # Format 1 has neither of these.
    draw: Draw | None = None
    weights: dict[str, str] | None = None  # the digest of each system's

    def order(self, rater: str, items: Sequence[Any], salt: object = "") -> list[Any]:
        return random.Random(f"{self.secret} {rater} {salt}").sample(items, len(items))

    def require_drawn_as(self, given: Draw, tests: Mapping[str, Split], where: str) -> None:
        """Data and settings that are given again must be the study's own, since its items cannot change."""
        advice, settings = "to go on with it, or choose another --out", given.model_dump(exclude_unset=True)
        for name, value in settings.items():
            if self.draw and getattr(self.draw, name) != value:
                raise InputError(f"{where}: this study was not drawn with --{name} {value}; leave that out {advice}")
            if not self.draw and not (tests and name == "seed"):
                raise InputError(f"{where}: this study is drawn already; leave out --{name} {advice}")
        if tests:
            turns, dialogues = (self.draw or given).items(tests)
            own = sorted((item.split, item.sample.model_dump_json()) for item in self.turns)
            is_same = own == sorted((split, sample.model_dump_json()) for split, sample in turns)
            if not is_same or (self.draw and [*map(dict, dialogues)] != [*map(dict, self.dialogues)]):
                what = "DATA" if self.draw else "DATA or --seed"
                raise InputError(f"{where}: this study was drawn from other {what}; leave that out {advice}")

    def systems_at(self, given: dict[str, str], where: str) -> dict[str, str]:
        """Each system's model, now that some may have moved to the `given` places. No other bot may take one's name."""
        systems = self.systems | given
        for name, model in systems.items():
            if name not in self.systems or not self._is_bot_of(name, model):
                raise InputError(
                    f"{where}: this study is of other bots ({', '.join(self.systems)}), and {name}={model} is not one "
                    "of them as it was then; choose another --out"
                )
        return systems

    def _is_bot_of(self, name: str, model: str) -> bool:
        has_moved = model != self.systems[name]
        if not (has_moved or Path(model).is_dir()):
            return True  # loading it will say if it is gone
        if self.weights is not None:
            return self.weights.get(name) == _digest(model)
        if has_moved and not Path(self.systems[name]).is_dir():
            logger.warning("This study cannot tell whether %s is the bot that was at %s.", model, self.systems[name])
            return True
        return not has_moved or _digest(self.systems[name]) == _digest(model)


def draw_study(
    tests: Mapping[str, Split], bots: Mapping[str, TargetDialoguePipeline], models: dict[str, str], draw: Draw
) -> Study:
    drawn, dialogues = draw.items(tests)
    results = {system: bot([sample for _, sample in drawn]) for system, bot in bots.items()}
    turns = [
        TurnItem(split=split, sample=sample, replies={system: own[at]["response"] for system, own in results.items()})
        for at, (split, sample) in enumerate(drawn)
    ]
    weights = {name: _digest(model) for name, model in models.items()}
    return Study(systems=models, turns=turns, dialogues=dialogues, draw=draw, weights=weights)


def _digest(model: str) -> str:
    """Of a folder's weights, wherever it stands. Any other model is known by its name."""
    if not Path(model).is_dir():
        return model
    whole = hashlib.sha256()
    for path in sorted(Path(model).glob("*.safetensors")):
        with path.open("rb") as file:
            whole.update(hashlib.file_digest(file, "sha256").digest())
    return whole.hexdigest()


def _in_turn(groups: Iterable[Sequence[Any]]) -> list[Any]:
    """One from each group, then another from each, so that any first few are evenly spread."""
    return [each for each in chain.from_iterable(zip_longest(*groups)) if each is not None]


def _unlabelled(sample: Sample) -> Sample:
    return Sample.model_construct(**{name: getattr(sample, name) for name in Sample.model_fields})
