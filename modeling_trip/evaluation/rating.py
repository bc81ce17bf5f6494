"""The paper's human evaluation (TRIP, section 6.3): the questions, where ratings are kept, and their summary."""

import json
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from threading import Lock
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel

from ..data.failures import writing
from ..data.files import read_records, require_file, write_folder, write_whole
from ..errors import InputError, check
from .study import FORMAT_VERSION, Study

STUDY, RATINGS, CHATS = "study.json", "ratings.jsonl", "chats.jsonl"
SCORES = {0: "poor", 1: "fair", 2: "good"}
Transcript = list[dict[str, str | None]]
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


class Rating(BaseModel):
    """One page: a turn with the replies of all systems, or a target with a chat with each."""

    rater: str
    level: Level
    item: int
    scores: dict[str, dict[str, int]]  # by system, then by question
    conversations: dict[str, Transcript] | None = None


class Chats(BaseModel):
    """A rater's chats on one target, until they are scored."""

    rater: str
    item: int
    conversations: dict[str, Transcript]  # by system
    ended: int = 0  # how many, in the order that this rater gets the systems


class Ratings:
    """A folder with a study, its ratings, which are only ever added to, and the chats that are not yet scored."""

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
        begun = read_records(folder / CHATS, Chats) if (folder / CHATS).exists() else ()
        self.chats = {(chats.rater, chats.item): chats for chats in begun}
        self.folder, self._writing = folder, Lock()

    @classmethod
    def create(cls, folder: Path, study: Study) -> "Ratings":
        with write_folder(folder) as unfinished:
            (unfinished / STUDY).write_text(study.model_dump_json(exclude_none=True), encoding="utf-8")
            (unfinished / RATINGS).touch()
        return cls(folder)

    def point_to(self, systems: dict[str, str]) -> None:
        """Records where the bots are now."""
        if systems != self.study.systems:
            self.study.systems = systems
            with write_whole(self.folder / STUDY) as file:
                file.write(self.study.model_dump_json(exclude_none=True))

    def keep(self, chats: Chats) -> None:
        with self._writing:
            scored = {(rating.rater, rating.item) for rating in self.given if rating.level == "dialogue"}
            begun = self.chats | {(chats.rater, chats.item): chats}
            unscored = {key: each for key, each in begun.items() if key not in scored}
            with write_whole(self.folder / CHATS) as file:
                file.writelines(each.model_dump_json() + "\n" for each in unscored.values())
            self.chats = unscored

    def add(self, rating: Rating) -> None:
        with self._writing:
            self._append(rating)
            self.given.append(rating)

    def _append(self, rating: Rating) -> None:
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

    def left(self, rater: str, level: Level) -> list[int]:
        """The items that are yet to be rated, in one order for all raters, so that even a few overlap."""
        items = range(len(self.study.turns if level == "turn" else self.study.dialogues))
        done = {rating.item for rating in self.given if (rating.rater, rating.level) == (rater, level)}
        return [item for item in self.study.order("", items) if item not in done]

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
