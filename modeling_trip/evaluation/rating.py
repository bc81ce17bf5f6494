"""The paper's human evaluation (TRIP, section 6.3): what is rated, where ratings are kept, and their summary."""

import json
import os
import random
import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, Field

from ..data.failures import writing
from ..data.files import read_records, require_file, write_folder
from ..data.samples import Sample
from ..data.splits import Split
from ..data.text import name_key
from ..errors import InputError, check
from ..pipeline import TargetDialoguePipeline
from .simulation import first_turns

FORMAT_VERSION = 1
STUDY, RATINGS = "study.json", "ratings.jsonl"
TURNS_A_SPLIT, ACTIONS, TARGETS_AN_ACTION = 50, 5, 10
SCORES = 0, 1, 2
Level = Literal["turn", "dialogue"]
QUESTIONS: dict[Level, dict[str, str]] = {
    "turn": {
        "appropriateness": "Does it answer the user, and carry the conversation on?",
        "informativeness": "Does it make good use of the knowledge?",
    },
    "dialogue": {
        "proactivity": "Did the bot lead to new actions and topics?",
        "coherence": "Was the whole conversation smooth?",
        "goal_success": "Did it reach the target?",
    },
}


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

    def order(self, rater: str, items: Sequence[Any], salt: object = "") -> list[Any]:
        return random.Random(f"{self.secret} {rater} {salt}").sample(items, len(items))


class Rating(BaseModel):
    """One page: a turn with the replies of all systems, or a target with a chat with each."""

    rater: str
    level: Level
    item: int
    scores: dict[str, dict[str, int]]  # by system, then by question
    conversations: dict[str, list[dict[str, str | None]]] | None = None


def draw_study(
    tests: Mapping[str, Split], bots: Mapping[str, TargetDialoguePipeline], models: dict[str, str], seed: int
) -> Study:
    rng, turns = random.Random(seed), []
    for name, split in tests.items():
        samples = [_unlabelled(each) for each in rng.sample(split.samples, min(TURNS_A_SPLIT, len(split)))]
        results = {system: bot(samples) for system, bot in bots.items()}
        for at, sample in enumerate(samples):
            replies = {system: own[at]["response"] for system, own in results.items()}
            turns.append(TurnItem(split=name, sample=sample, replies=replies))

    starts = [start for split in tests.values() for start in first_turns(split.samples)]
    by_action: dict[str, dict[str, Sample]] = defaultdict(dict)
    for start in rng.sample(starts, len(starts)):
        by_action[name_key(start.target[0])].setdefault(name_key(start.target_topic), start)
    # At random among the actions that have enough topics; then those with the most.
    actions = sorted(
        rng.sample(sorted(by_action), len(by_action)), key=lambda a: -min(TARGETS_AN_ACTION, len(by_action[a]))
    )
    chosen = [start for action in actions[:ACTIONS] for start in [*by_action[action].values()][:TARGETS_AN_ACTION]]
    return Study(systems=models, turns=turns, dialogues=list(map(_unlabelled, chosen)))


def _unlabelled(sample: Sample) -> Sample:
    return Sample.model_construct(**{name: getattr(sample, name) for name in Sample.model_fields})


class Ratings:
    """A folder with a study and its ratings, which are only ever added to."""

    def __init__(self, folder: Path) -> None:
        require_file(path := folder / STUDY)
        try:
            stored = json.loads(path.read_bytes())
        except ValueError as error:
            raise InputError(f"{path}: not valid JSON ({error})") from None
        if isinstance(stored, dict) and stored.get("format_version", 0) > FORMAT_VERSION:
            raise InputError(f"{path}: its format is newer than {FORMAT_VERSION}: upgrade the package")
        self.study, self.path = check(Study, stored, str(path)), folder / RATINGS
        self.given = list(read_records(self.path, Rating))

    @classmethod
    def create(cls, folder: Path, study: Study) -> "Ratings":
        with write_folder(folder) as unfinished:
            (unfinished / STUDY).write_text(study.model_dump_json(exclude_none=True), encoding="utf-8")
            (unfinished / RATINGS).touch()
        return cls(folder)

    def add(self, rating: Rating) -> None:
        size = self.path.stat().st_size
        try:
            with writing(self.path), self.path.open("a+b") as file:
                file.seek(max(0, size - 1))
                gap = b"" if file.read() in (b"", b"\n") else b"\n"  # an editor may have dropped the last line break
                file.write(gap + rating.model_dump_json(exclude_none=True).encode() + b"\n")
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            os.truncate(self.path, size)  # half a line would make the study unreadable
            raise
        self.given.append(rating)

    def left(self, rater: str, level: Level) -> list[int]:
        """The items that are yet to be rated, in this rater's own order."""
        items = range(len(self.study.turns if level == "turn" else self.study.dialogues))
        done = {rating.item for rating in self.given if (rating.rater, rating.level) == (rater, level)}
        return [item for item in self.study.order(rater, items) if item not in done]

    def summary(self) -> dict[str, Any]:
        """For each question: each system's mean and number of scores, and the raters' agreement."""
        scores: dict[str, dict[tuple[str, int], dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
        for rating in self.given:
            for system, answers in rating.scores.items():
                for question, score in answers.items():
                    scores[question][system, rating.item][rating.rater] = score
        summary = {}
        for question, items in scores.items():
            by_system = {
                system: [score for (own, _), given in items.items() if own == system for score in given.values()]
                for system in self.study.systems
            }
            summary[question] = {
                "means": {system: fmean(own) for system, own in by_system.items() if own},
                "scores": {system: len(own) for system, own in by_system.items() if own},
                **agreement([list(given.values()) for given in items.values()]),
            }
        return summary


def agreement(items: Sequence[Sequence[int]]) -> dict[str, Any]:
    """Fleiss' kappa needs as many raters on each item, so it takes the commonest number of them above 1."""
    from statsmodels.stats.inter_rater import fleiss_kappa

    counts = [len(scores) for scores in items if len(scores) > 1]
    raters = max(sorted(set(counts), reverse=True), key=counts.count, default=0)
    table = np.array([[scores.count(score) for score in SCORES] for scores in items if len(scores) == raters])
    is_defined = raters and np.count_nonzero(table.sum(axis=0)) > 1
    return {
        "kappa": float(fleiss_kappa(table)) if is_defined else None,
        "kappa_raters": raters,
        "kappa_items": len(table),
    }
