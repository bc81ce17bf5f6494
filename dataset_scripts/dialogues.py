"""A user's own chat logs."""

import random
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field

from modeling_trip import starter
from modeling_trip.data.files import SUFFIXES, read_records
from modeling_trip.data.samples import MAX_UTTERANCES, Background, Message, OpenSample, Sample, Step, Target, spoken
from modeling_trip.data.targets import ANY_ITEM
from modeling_trip.knowledge.catalogue import Catalogue
from modeling_trip.knowledge.turn import TurnBuilder
from modeling_trip.listening.listener import Listener
from modeling_trip.pipeline import load_pipeline

from .builder import CorpusBuilder
from .card import Origin
from .derived_steps import derive_steps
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
    # In a server's log of turns, each line holds its conversation so far.
    turn_id: str | None = None
    continues: str | None = None

    def dialogue(self, derive: Callable[["Log"], tuple[list[Step], Step | None]]) -> Dialogue:
        utterances = tuple(Utterance(each.role, each.content, each.step) for each in self.messages if each.content)
        steps = [said.step for said in utterances if said.step]
        target, is_derived = next((step for step in steps[::-1] if step.topic), None), not steps
        if is_derived:
            steps, target = derive(self)
            left = iter(steps)
            utterances = tuple(u._replace(step=next(left)) if u.role == "assistant" else u for u in utterances)
        target = Step(*self.target) if self.target else target
        if target is None:
            raise Unusable("it has no target, and no step with a topic")
        profile = {key: "; ".join(values) for key, values in self.user_profile.items()}
        return Dialogue(utterances, self.knowledge, profile, target, is_derived)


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
        own = (file for file in files if shared is None or not file.samefile(shared))
        logs = [log for file in own for log in read_records(file, Log, encoding)]
        continued = {log.continues for log in logs if log.continues}
        return self.usable(
            lambda log: log.dialogue(self._derived), (log for log in logs if log.turn_id not in continued)
        )

    def _derived(self, log: Log) -> tuple[list[Step], Step | None]:
        said = tuple(message for message in log.messages if message.content)
        if not (self.catalogue or log.knowledge):
            raise Unusable("none of the system's turns has an action, and there is no knowledge to derive one from")
        chat = OpenSample(target=log.target or ANY_ITEM, knowledge=log.knowledge, conversation=said)
        if not (turn := self.turn_builder.turn(chat, catalogue=self.catalogue)).replies:
            raise Unusable("the system says nothing")
        steps, target = derive_steps(turn, self._listener)
        if not (target or log.target):
            raise Unusable("it has no labels, and the system offers no item of the catalogue")
        return steps, target

    @cached_property
    def _listener(self) -> Listener:
        return load_pipeline(starter.folder()).listener

    def row(self, row: dict[str, Any]) -> dict[str, Any]:
        """A row holds just the knowledge that its turn would see, so training needs no catalogue."""
        profile = {key: tuple(value.split("; ")) for key, value in row["user_profile"].items()}
        sample = Sample.model_construct(None, **row | {"user_profile": profile})
        graph = self.turn_builder.turn(sample, catalogue=self.catalogue).graph
        return super().row(row | {"knowledge": [edge.triple for edge in graph.edges]})
