"""A user's own chat logs."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field

from modeling_trip.catalogue import Catalogue
from modeling_trip.files import SUFFIXES, read_records
from modeling_trip.graph import turn_graph
from modeling_trip.sample import MAX_UTTERANCES, Background, Record, Sample, Step, Target, Text

from .builder import CorpusBuilder
from .card import Origin
from .dialogue import Dialogue, Unusable, Utterance

ROLES = {"human": "user", "customer": "user", "bot": "assistant", "agent": "assistant"}


def _role(role: Any) -> Any:
    return ROLES.get(plain := role.strip().lower(), plain) if isinstance(role, str) else role


def _content(content: Any) -> Any:
    """A chat API logs a tool call with no content, and some content as a list of parts."""
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        return " ".join(str(part["text"]) for part in content if part.get("text"))
    return "" if content is None else content


class LoggedMessage(Record):
    role: Annotated[Literal["user", "assistant", "system", "developer", "tool"], BeforeValidator(_role)]
    content: Annotated[Text, BeforeValidator(_content)]
    action: Text | None = None
    topic: Text | None = None

    @property
    def utterance(self) -> Utterance | None:
        """A system message is a turn if it has an action, and else a prompt."""
        if not self.content:
            return None
        if self.role == "assistant" or (self.role == "system" and self.action):
            return Utterance("assistant", self.content, Step.read(self.action, self.topic) if self.action else None)
        return Utterance("user", self.content) if self.role == "user" else None


class Log(Background):
    messages: list[LoggedMessage] = Field(
        validation_alias=AliasChoices("messages", "conversation"), max_length=MAX_UTTERANCES
    )
    target: Annotated[Target | None, BeforeValidator(lambda target: target or None)] = None

    def dialogue(self) -> Dialogue:
        utterances = tuple(filter(None, (message.utterance for message in self.messages)))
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
        self.catalogue = None if shared is None else Catalogue.of(shared, encoding)
        logs = (file for file in files if shared is None or not file.samefile(shared))
        return self.usable(Log.dialogue, (log for file in logs for log in read_records(file, Log, encoding)))

    def row(self, row: dict[str, Any]) -> dict[str, Any]:
        """A row holds just the knowledge that its turn would see, so training needs no catalogue."""
        profile = {key: tuple(value.split("; ")) for key, value in row["user_profile"].items()}
        sample = Sample.model_construct(None, **row | {"user_profile": profile})
        graph = turn_graph(sample if self.catalogue is None else self.catalogue.ground(sample))
        return super().row(row | {"knowledge": [edge.triple for edge in graph.edges]})
