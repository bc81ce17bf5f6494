"""The splits that `DATA` names."""

import hashlib
import logging
import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from huggingface_hub import DatasetCard
from yaml import YAMLError

from ..errors import InputError, check
from .failures import disk_failure, first_line, hub_failure
from .files import SUFFIXES, read_records
from .labels import LabelledSample, dialogues_of, gold_plans
from .language import language_of
from .samples import Plan

TURNS_READ_FOR_LANGUAGE = 500
TESTS = "test_id", "test_ood", "test"
SPLIT_NAMES = {
    "train": ("train", "sample_train"),
    "dev": ("dev", "validation", "sample_dev"),
    "test_id": ("test_id", "sample_test_seen"),
    "test_ood": ("test_ood", "sample_test_unseen"),
    "test": ("test", "sample_test"),
}
logger = logging.getLogger(__name__)


class SharedKnowledge(Protocol):
    def ground(self, sample: LabelledSample) -> LabelledSample: ...


class NoSuchSplit(InputError):
    pass


@dataclass
class Split:
    samples: list[LabelledSample]
    plans: list[Plan]

    def __len__(self) -> int:
        return len(self.samples)

    @property
    def language(self) -> str:
        spread = self.samples[:: len(self) // TURNS_READ_FOR_LANGUAGE + 1]
        return language_of(message.content for sample in spread for message in sample.conversation[-2:])

    def some(self, count: int | None) -> "Split":
        """The same turns for every model, whatever its seed."""
        return self._only(sorted(_drawn(range(len(self)), count)))

    def with_ids(self) -> "Split":
        """So that a dialogue keeps its name in any part of the split."""
        named = zip(self.samples, dialogues_of(self.samples), strict=True)
        return Split([sample.model_copy(update={"id": name}) for sample, name in named], self.plans)

    def some_dialogues(self, count: int | None) -> "Split":
        dialogues = dialogues_of(self.samples)
        chosen = _drawn(list(dict.fromkeys(dialogues)), count)
        return self._only([at for at, dialogue in enumerate(dialogues) if dialogue in chosen])

    def _only(self, turns: list[int]) -> "Split":
        return Split([self.samples[at] for at in turns], [self.plans[at] for at in turns])

    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for sample in self.samples:
            digest.update(sample.model_dump_json().encode())
        return digest.hexdigest()


def _drawn(items: Sequence[Any], count: int | None) -> set[Any]:
    """A smaller draw is part of a larger one."""
    return set(random.Random(0).sample(items, len(items))[:count])


def load_tests(data: str | Path, encoding: str = "utf-8", catalogue: SharedKnowledge | None = None) -> dict[str, Split]:
    tests = {}
    for name in TESTS:
        with suppress(NoSuchSplit):
            tests[name] = load_split(data, name, LabelledSample, encoding, catalogue)
    if not tests:
        raise InputError(f"{data}: no test split; expected test_id, test_ood or test")
    return tests


def load_split(
    data: str | Path,
    name: str,
    schema: type[LabelledSample],
    encoding: str = "utf-8",
    catalogue: SharedKnowledge | None = None,
) -> Split:
    """A split of a folder or a Hub data set. But for a test split, without turns that have a step with no action."""
    folder = Path(data)
    if folder.is_dir():
        paths = _split_files(folder, name)
        samples = [sample for path in paths for sample in read_records(path, schema, encoding)]
    elif folder.exists():
        raise InputError(f"{data}: expected a folder that holds train and dev files, not a file")
    else:
        samples = _hub_split(str(data), name, schema)
    if catalogue is not None:
        samples = list(map(catalogue.ground, samples))
    turns = zip(samples, gold_plans(samples), strict=True)
    usable = [(sample, plan) for sample, plan in turns if name in TESTS or all(step.action for step in plan.steps)]
    if not usable:
        raise InputError(f"{data}: the {name} split has no labelled turns")
    return Split([sample for sample, _ in usable], [plan for _, plan in usable])


def licence_of(data: str | Path) -> str:
    """As the data set's card gives it."""
    try:
        card = (
            DatasetCard(Path(data, "README.md").read_text("utf-8")) if Path(data).is_dir() else DatasetCard.load(data)
        )
    except (OSError, ValueError, YAMLError) as error:
        if cause := hub_failure(error):
            logger.warning("%s: its licence is unknown, since %s", data, cause)
        return "unknown"
    licence = card.data.get("license") or "unknown"
    return licence if isinstance(licence, str) else ", ".join(licence)


def _split_files(folder: Path, name: str) -> list[Path]:
    forms = [
        paths
        for stem in SPLIT_NAMES[name]
        for pattern in (*(stem + suffix for suffix in SUFFIXES), f"**/{stem}-[0-9]*-of-[0-9]*.parquet")
        if (paths := sorted(folder.glob(pattern)))
    ]
    if not forms:
        raise NoSuchSplit(f"{folder}: no {name} split; expected {name} with one of {', '.join(SUFFIXES)}")
    if len(forms) > 1:
        raise InputError(f"{folder}: both {forms[0][0].name} and {forms[1][0].name} could be the {name} split")
    return forms[0]


def _hub_split(repository: str, name: str, schema: type[LabelledSample]) -> list[LabelledSample]:
    import datasets

    try:
        splits = datasets.load_dataset(repository)
    except Exception as error:  # datasets and its HTTP library have errors of their own
        if disk := disk_failure(error):
            cause = f"the Hub's data set could not be kept in the cache: {disk.strerror}; HF_HOME moves it"
        else:
            cause = hub_failure(error) or f"no Hub data set by that name could be read: {first_line(error)}"
        raise InputError(f"{repository}: no such folder, and {cause}") from error
    stem = next((stem for stem in SPLIT_NAMES[name] if stem in splits), None)
    if stem is None:
        raise NoSuchSplit(f"{repository}: no {name} split among {', '.join(splits)}")
    return [check(schema, row, f"{repository}, {stem} row {at}") for at, row in enumerate(splits[stem], 1)]
