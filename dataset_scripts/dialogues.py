"""A user's own chat logs."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field

from modeling_trip.data.files import SUFFIXES, read_records
from modeling_trip.data.samples import MAX_UTTERANCES, Background, Message, Sample, Step, Target, spoken
from modeling_trip.knowledge.catalogue import Catalogue
from modeling_trip.knowledge.turn import TurnBuilder

from .builder import CorpusBuilder
from .card import Origin
from .dialogue import Dialogue, Unusable, Utterance


def _given(target: Any) -> Any:
    """A table writes a missing target as one with empty parts."""
    parts = target.values() if isinstance(target, dict) else target if isinstance(target, list) else [target]
    return target if any(parts) else None


class Log(Background):
    messages: list[Annotated[Message, BeforeValidator(spoken)]] = Field(
        validation_alias=AliasChoices("messages", "conversation"), max_length=MAX_UTTERANCES
    )
    target: Annotated[Target | None, BeforeValidator(_given)] = None

    def dialogue(self) -> Dialogue:
        utterances = tuple(Utterance(each.role, each.content, each.step) for each in self.messages if each.content)
        steps = [said.step for said in utterances if said.step]
        if not steps:
            raise Unusable("none of the system's turns has an action")
        target = Step(*self.target) if self.target else next((step for step in steps[::-1] if step.topic), None)
        if target is None:
            raise Unusable("it has no target, and no step with a topic")
        profile = {key: "; ".join(values) for key, values in self.user_profile.items()}
        return Dialogue(utterances, self.knowledge, profile, target)


class Dialogues(CorpusBuilder):
    origin = Origin(
        title="Target-oriented dialogues",
        credit="The dialogues come from the files below.",
        licence="unknown",
        terms="Set `license` above before you publish this folder, and check that it holds nobody's private data.",
    )
    has_roles = True
    expected_files = ", ".join(f"*{suffix}" for suffix in SUFFIXES)

    def is_source_file(self, name: str) -> bool:
        return name.endswith(SUFFIXES)

    def read(self, files: Sequence[Path], rng: random.Random) -> list[Dialogue]:
        shared, encoding = self.config.knowledge, self.config.encoding
        choice = {key: getattr(self.config, key) for key in ("name_column", "columns", "hide")}
        self.catalogue = (
            None if shared is None else Catalogue.of(shared, self.config.knowledge_encoding or encoding, **choice)
        )
        self.turn_builder = TurnBuilder()
        logs = (file for file in files if shared is None or not file.samefile(shared))
        return self.usable(Log.dialogue, (log for file in logs for log in read_records(file, Log, encoding)))

    def row(self, row: dict[str, Any]) -> dict[str, Any]:
        """A row holds just the knowledge that its turn would see, so training needs no catalogue."""
        profile = {key: tuple(value.split("; ")) for key, value in row["user_profile"].items()}
        sample = Sample.model_construct(None, **row | {"user_profile": profile})
        graph = self.turn_builder.turn(sample, catalogue=self.catalogue).graph
        return super().row(row | {"knowledge": [edge.triple for edge in graph.edges]})
