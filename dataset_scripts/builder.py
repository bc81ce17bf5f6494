"""What the builders share: from a source's files to a Parquet folder with its card."""

import hashlib
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, TypeVar

import datasets
from datasets.exceptions import DatasetGenerationError

from modeling_trip.data.files import write_folder
from modeling_trip.errors import InputError

from .card import Origin, card
from .dialogue import Dialogue, Unusable
from .sources import source_files
from .splits import split

TEXT = datasets.Value("string")
Raw = TypeVar("Raw")


@dataclass
class CorpusConfig(datasets.BuilderConfig):
    source: str | None = None
    language: str | None = None
    encoding: str = "utf-8"
    seed: int = 0
    dev_share: float = 0.1
    test_share: float = 0.2
    single_test: bool = False
    keep_reviews: bool = False
    knowledge: str | None = None
    knowledge_encoding: str | None = None
    name_column: str | None = None
    columns: list[str] | None = None
    hide: list[str] | None = None


class CorpusBuilder(datasets.GeneratorBasedBuilder):
    """Takes the fields of `CorpusConfig` as keywords. `write` makes the folder; `as_dataset` works as usual."""

    BUILDER_CONFIG_CLASS = CorpusConfig
    origin: ClassVar[Origin]
    has_roles: ClassVar[bool] = False  # where speakers alternate, a conversation is plain strings
    expected_files: str

    def is_source_file(self, name: str) -> bool:
        raise NotImplementedError

    def read(self, files: Sequence[Path], rng: random.Random) -> list[Dialogue]:
        raise NotImplementedError

    def row(self, row: dict[str, Any]) -> dict[str, Any]:
        said = row["conversation"]
        conversation = [{"role": m.role, "content": m.content} if self.has_roles else m.content for m in said]
        return row | {"conversation": conversation, "user_profile": row["user_profile"] if self.has_profiles else None}

    def usable(self, convert: Callable[[Raw], Dialogue], records: Iterable[Raw]) -> list[Dialogue]:
        """The records as dialogues. Those that are `Unusable` are counted for the card."""
        dialogues = []
        for record in records:
            try:
                dialogues.append(convert(record))
            except Unusable as reason:
                self.dropped[str(reason)] += 1
        return dialogues

    @classmethod
    def write(cls, out: str | Path, **config: Any) -> dict[str, int]:
        """Build into the new folder `out`, and return each split's number of dialogues."""
        with write_folder(Path(out)) as folder, TemporaryDirectory(dir=folder) as cache:
            builder = cls(cache_dir=cache, **config)
            builder.download_and_prepare()
            for name in builder.splits:
                # No name keeps the rows: they are mapped from the cache, which Windows and NFS could then not delete.
                builder.as_dataset(name).to_parquet(folder / f"{name}.parquet")
            splits = {name: [builder.dialogues[at] for at in members] for name, members in builder.splits.items()}
            text = card(cls.origin, builder.config, builder.digests, splits, builder.dropped)
            (folder / "README.md").write_text(text, encoding="utf-8")
        return {name: len(members) for name, members in splits.items()}

    def download_and_prepare(self, *args: Any, **kwargs: Any) -> None:
        # The stock cache goes by the source's name, and would answer for a file that has changed since.
        afresh = {"download_mode": "force_redownload", "verification_mode": "no_checks"}
        try:
            super().download_and_prepare(*args, **kwargs | afresh)
        except DatasetGenerationError as error:
            raise error.__cause__ or error from None

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(description=self.origin.title, license=self.origin.licence)

    def _split_generators(self, dl_manager: datasets.DownloadManager) -> list[datasets.SplitGenerator]:
        config, rng = self.config, random.Random(self.config.seed)
        if not (config.dev_share > 0 and config.test_share >= 0 and config.dev_share + config.test_share < 1):
            raise InputError("dev_share must be above 0, test_share at least 0, and the two together under 1")
        if not (source := str(config.source or self.origin.address)):
            raise InputError("SOURCE is missing: give the file or folder that holds the dialogues")
        self.dropped: Counter[str] = Counter()
        with TemporaryDirectory() as scratch:
            advice = f"Get it from {self.origin.address}. " if self.origin.address else ""
            if not (files := source_files(source, self.is_source_file, Path(scratch), advice)):
                raise InputError(f"{source}: it holds none of {self.expected_files}")
            self.digests = [(file.name, _digest(file)) for file in files]
            found = self.read(files, rng)

        distinct = {(each.target, *(said[:2] for said in each.utterances)): each for each in found}
        self.dialogues = list(distinct.values())
        self.dropped += Counter({"it repeats another dialogue": len(found) - len(distinct)})
        if len(self.dialogues) < 2:
            reasons = "".join(f"; {count} left out because {reason}" for reason, count in self.dropped.items())
            raise InputError(f"{source}: {len(self.dialogues)} usable dialogue(s), and train and dev need 2{reasons}")
        self.splits = split(self.dialogues, rng, config.dev_share, config.test_share, config.single_test)
        self.info.features = self._features()
        return [datasets.SplitGenerator(name, gen_kwargs={"split": name}) for name in self.splits]

    def _features(self) -> datasets.Features:
        keys = sorted({key for dialogue in self.dialogues for key in dialogue.user_profile})
        self.has_profiles = bool(keys)  # Parquet has no empty struct
        texts = datasets.List(TEXT)
        return datasets.Features(
            id=datasets.Value("int64"),
            user_profile=dict.fromkeys(keys, TEXT) if keys else datasets.Value("null"),
            knowledge=datasets.List(texts),
            target=texts,
            conversation=datasets.List({"role": TEXT, "content": TEXT}) if self.has_roles else texts,
            action_path=texts,
            topic_path=texts,
            response=TEXT,
        )

    def _generate_examples(self, split: str) -> Iterator[tuple[int, dict[str, Any]]]:
        rows = (row for number in self.splits[split] for row in self.dialogues[number].rows(number))
        yield from enumerate(map(self.row, rows))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
