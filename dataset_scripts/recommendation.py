"""What the raw files of DuRecDial and DuRecDial 2.0 have in common."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

from pydantic import Field

from modeling_trip.data.files import read_records
from modeling_trip.data.samples import MAX_UTTERANCES, Background, Step, Text, Triple
from modeling_trip.data.text import is_chinese, one_line
from modeling_trip.errors import InputError

from .builder import CorpusBuilder
from .dialogue import Dialogue, Utterance
from .repurpose import Grounder, final_recommendation

GREETINGS = {"Greetings", "寒暄"}
GOAL_MARK = re.compile(r"^(?:\s*\[\s*(\d+)\s*\])+")
WORD_SPLIT = re.compile(r"(?<![A-Za-z0-9]) | (?![A-Za-z0-9])|(?<=\d) (?=\d)")


class RawDialogue(Background):
    conversation: list[Text] = Field(min_length=1, max_length=MAX_UTTERANCES)


class RecommendationCorpus(CorpusBuilder):
    schema: ClassVar[type[RawDialogue]]
    languages: ClassVar[tuple[str, ...]]  # the default first
    triples_a_dialogue: ClassVar[int]  # as in Table 1 of the TRIP paper
    file_names: ClassVar[tuple[str, ...]]

    def steps(self, raw: Any) -> list[Step]:
        """The step of each utterance."""
        raise NotImplementedError

    @property
    def language(self) -> str:
        language = self.config.language or self.languages[0]
        if language not in self.languages:
            raise InputError(f"language must be {' or '.join(self.languages)} for this corpus, not {language}")
        return language

    @property
    def expected_files(self) -> str:  # type: ignore[override]
        return ", ".join(name.format(self.language) for name in self.file_names) + f" (--language {self.language})"

    def is_source_file(self, name: str) -> bool:
        return name in (each.format(self.language) for each in self.file_names)

    def read(self, files: Sequence[Path], rng: random.Random) -> list[Dialogue]:
        records = [raw for file in files for raw in read_records(file, self.schema, self.config.encoding)]
        self.is_chinese = is_chinese(" ".join(text for raw in records[:20] for text in raw.conversation))
        everything = (triple for raw in records for triple in self._triples(raw.knowledge))
        ground = Grounder(everything, self.triples_a_dialogue, self.config.keep_reviews)
        return self.usable(lambda raw: ground(self._dialogue(raw), rng), records)

    def clean(self, text: str) -> str:
        """Chinese comes split into words. Only a space between Latin words is a real one."""
        text = one_line(text)
        return WORD_SPLIT.sub("", text) if self.is_chinese else text

    def _dialogue(self, raw: RawDialogue) -> Dialogue:
        steps = self.steps(raw)
        system_parity = 0 if steps[0].action in GREETINGS else 1
        texts = [self.clean(GOAL_MARK.sub("", text)) for text in raw.conversation]
        utterances = tuple(
            Utterance("assistant", text, step) if at % 2 == system_parity else Utterance("user", text)
            for at, (text, step) in enumerate(zip(texts, steps, strict=True))
        )
        profile = {self.clean(key): "; ".join(map(self.clean, values)) for key, values in raw.user_profile.items()}
        return Dialogue(
            utterances,
            tuple(self._triples(raw.knowledge)),
            {key: value for key, value in profile.items() if value},
            final_recommendation(utterances),
        )

    def _triples(self, triples: Iterable[Triple]) -> Iterator[Triple]:
        for subject, relation, value in filter(all, triples):
            # A Chinese name with a space in it was cut there, and its end went into the relation.
            rest, _, last = relation.rpartition(" ")
            if rest and not last.isascii() and not rest.endswith("的"):
                subject, relation = f"{subject} {rest}", last
            yield self.clean(subject), self.clean(relation), self.clean(value)
