"""The splits that `DATA` names."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import DatasetCard

from ..catalogue import Catalogue, CatalogueSource
from ..errors import InputError, check
from ..files import SUFFIXES, read_records
from ..labels import LabelledSample, gold_plans
from ..sample import Plan
from ..text import language_of

TURNS_READ_FOR_LANGUAGE = 500
SPLIT_NAMES = {"train": ("train", "sample_train"), "dev": ("dev", "validation", "sample_dev")}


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

    def fingerprint(self) -> str:
        digest = hashlib.sha256()
        for sample in self.samples:
            digest.update(sample.model_dump_json().encode())
        return digest.hexdigest()


def load_splits(
    data: str | Path, schema: type[LabelledSample], encoding: str, knowledge: CatalogueSource | None
) -> tuple[Split, Split]:
    """`train` and `dev`."""
    catalogue = None if knowledge is None else Catalogue.of(knowledge, encoding)
    return load_split(data, "train", schema, encoding, catalogue), load_split(data, "dev", schema, encoding, catalogue)


def load_split(
    data: str | Path,
    name: str,
    schema: type[LabelledSample],
    encoding: str = "utf-8",
    catalogue: Catalogue | None = None,
) -> Split:
    """A split of a folder or a Hub data set, without the turns that have a step with no action."""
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
    usable = [(sample, plan) for sample, plan in turns if all(step.action for step in plan.steps)]
    if not usable:
        raise InputError(f"{data}: the {name} split has no labelled turns")
    return Split([sample for sample, _ in usable], [plan for _, plan in usable])


def licence_of(data: str | Path) -> str:
    """As the data set's card gives it."""
    try:
        card = (
            DatasetCard(Path(data, "README.md").read_text("utf-8")) if Path(data).is_dir() else DatasetCard.load(data)
        )
    except (OSError, ValueError):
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
        raise InputError(f"{folder}: no {name} split; expected {name} with one of {', '.join(SUFFIXES)}")
    if len(forms) > 1:
        raise InputError(f"{folder}: both {forms[0][0].name} and {forms[1][0].name} could be the {name} split")
    return forms[0]


def _hub_split(repository: str, name: str, schema: type[LabelledSample]) -> list[LabelledSample]:
    import datasets

    try:
        splits = datasets.load_dataset(repository)
    except (OSError, ValueError) as error:
        raise InputError(f"{repository}: no such folder, and no Hub data set by that name could be read") from error
    stem = next((stem for stem in SPLIT_NAMES[name] if stem in splits), None)
    if stem is None:
        raise InputError(f"{repository}: no {name} split among {', '.join(splits)}")
    return [check(schema, row, f"{repository}, {stem} row {at}") for at, row in enumerate(splits[stem], 1)]
