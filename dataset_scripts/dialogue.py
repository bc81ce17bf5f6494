"""A whole labelled dialogue, and the rows that it gives: one for each of the system's turns."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from modeling_trip.data.samples import NO_TOPIC, Message, Step, Triple, merge_repeats


class Unusable(Exception):
    """A dialogue that is left out. The message is the reason, as the data set's card gives it."""


class Utterance(NamedTuple):
    role: str
    content: str
    step: Step | None = None  # a system turn without one is history, and gives no row


@dataclass(frozen=True)
class Dialogue:
    utterances: tuple[Utterance, ...]
    knowledge: tuple[Triple, ...]
    user_profile: Mapping[str, str]
    target: Step
    is_derived: bool = False  # it came with no labels

    @property
    def steps(self) -> list[Step]:
        """One for each row. A target that the dialogue stopped short of comes last, with no row."""
        steps = [said.step for said in self.utterances if said.step]
        return steps if any(map(self.target.matches, steps)) else [*steps, self.target]

    @property
    def plan_length(self) -> int:
        return 1 + [step.key() for step in merge_repeats(self.steps)].index(self.target.key())

    def rows(self, number: int) -> Iterator[dict[str, Any]]:
        steps = self.steps
        history = [Message.model_construct(role=said.role, content=said.content) for said in self.utterances]
        turns = (at for at, said in enumerate(self.utterances) if said.step)
        for turn, at in enumerate(turns):
            yield {
                "id": number,
                "user_profile": dict(self.user_profile),
                "knowledge": self.knowledge,
                "target": self.target,
                "conversation": history[:at],
                "action_path": [step.action for step in steps[turn:]],
                "topic_path": [step.topic or NO_TOPIC for step in steps[turn:]],
                "response": self.utterances[at].content,
            }
