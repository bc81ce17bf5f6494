"""A turn of a dialogue as users give it, and the plan that they get back."""

import reprlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from .text import name_key

MAX_TRIPLES = 1_000_000
MAX_UTTERANCES = 1_000
MAX_TARGETS = 1_000
MAX_CHARACTERS = 20_000
NO_TOPIC = "NULL"
ROLES = {"human": "user", "customer": "user", "bot": "assistant", "agent": "assistant"}
UNSPOKEN = ("system", "developer", "tool", "function")

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_CHARACTERS)]
Triple = tuple[str, str, str]


class Step(NamedTuple):
    action: str
    topic: str | None

    @classmethod
    def read(cls, action: str, topic: str | None) -> "Step":
        """A step as files write it, where an empty topic or "NULL" is none."""
        return cls(action, None if topic in ("", NO_TOPIC) else topic)

    @property
    def written(self) -> list[str]:
        return [self.action, self.topic or NO_TOPIC]

    def matches(self, other: "Step") -> bool:
        return self.key() == other.key()

    def key(self) -> tuple[str, str]:
        return name_key(self.action), name_key(self.topic or "")


@dataclass(frozen=True)
class Plan:
    """The steps from this turn's to the target, and whether that was carried out or turned down earlier."""

    steps: tuple[Step, ...]
    reached_earlier: bool = False
    declined: bool = False


def merge_repeats(steps: Iterable[Step]) -> tuple[Step, ...]:
    return tuple(next(run) for _, run in groupby(steps, Step.key))


def _parts(*names: str, blank: bool = False) -> BeforeValidator:
    """Accept the named parts as a list in that order, or as an object with those keys. `blank` allows none."""

    def split(value: Any) -> Any:
        if isinstance(value, list | tuple) and len(value) == len(names):
            return value
        if isinstance(value, dict) and value.keys() >= set(names):
            return [value[name] for name in names]
        if blank and value in ([], ()):
            return [""] * len(names)
        raise ValueError(f"expected [{', '.join(names)}], got {reprlib.repr(value)}")

    return BeforeValidator(split)


class Record(BaseModel):
    """Fields that the class does not name are ignored, so labels cannot reach a prediction."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Message(Record):
    role: Literal["user", "assistant"]
    content: Text
    action: Text | None = None
    topic: Text | None = None

    @property
    def step(self) -> Step | None:
        """The step that an assistant's message says it carried out."""
        return Step.read(self.action, self.topic) if self.role == "assistant" and self.action else None


def _role(role: Any) -> Any:
    return ROLES.get(plain := role.strip().lower(), plain) if isinstance(role, str) else role


def spoken(message: Any) -> Any:
    """Blanks what nobody said: a prompt, a tool's call or its result. A system message with an action is a turn."""
    if not isinstance(message, dict):
        return message
    role, content = _role(message.get("role")), message.get("content")
    if role == "system" and message.get("action"):
        role = "assistant"
    if role in UNSPOKEN or (content is None and message.keys() & {"content", "tool_calls", "function_call"}):
        return {"role": "user", "content": ""}
    if isinstance(content, list) and all(isinstance(part, dict) for part in content):
        message = message | {"content": " ".join(str(part["text"]) for part in content if part.get("text"))}
    return message | {"role": role} if role else message


def _require_whole(target: tuple[str, str | None]) -> tuple[str, str | None]:
    """Only a null topic means any item: an empty one is more likely a slip."""
    if not target[0] or target[1] in ("", NO_TOPIC):
        raise ValueError("a target needs both an action and a topic")
    return target


def _as_object(value: Any) -> Any:
    if isinstance(value, list) and not any(isinstance(part, list | dict) for part in value):
        return ", ".join(map(str, value))
    return "" if value is None else str(value) if isinstance(value, bool) else value


Target = Annotated[tuple[Text, Text], _parts("action", "topic"), AfterValidator(_require_whole)]
OpenTarget = Annotated[tuple[Text, Text | None], _parts("action", "topic"), AfterValidator(_require_whole)]
Targets = Annotated[
    tuple[OpenTarget, ...],
    BeforeValidator(lambda given: list_within(given, MAX_TARGETS, "targets")),
    Field(min_length=1),
]
CheckedTriple = Annotated[
    tuple[Text, Text, Annotated[Text, BeforeValidator(_as_object)]], _parts("subject", "relation", "object", blank=True)
]


class Knowledge(Record):
    knowledge: Annotated[tuple[CheckedTriple, ...], Field(fail_fast=True)] = ()

    @field_validator("knowledge", mode="before")
    @classmethod
    def _limit_triples(cls, triples: Any) -> Any:
        return () if triples is None else list_within(triples, MAX_TRIPLES, "triples")


class Background(Knowledge):
    """What is known before a dialogue begins."""

    user_profile: dict[Text, tuple[Text, ...]] = {}

    @field_validator("user_profile", mode="before")
    @classmethod
    def _list_values(cls, profile: Any) -> Any:
        if not isinstance(profile, dict):
            return profile or {}
        # A table of profiles holds None under the keys that only other rows have.
        return {key: _as_list(value) for key, value in _flattened(profile).items() if value is not None}


def _give_roles(utterances: Any) -> Any:
    """Plain strings alternate between the speakers, and the last is the user's."""
    count = len(list_within(utterances, MAX_UTTERANCES, "utterances"))
    return [
        {"role": "user" if (count - index) % 2 else "assistant", "content": utterance}
        if isinstance(utterance, str | int | float)
        else utterance
        for index, utterance in enumerate(utterances)
    ]


Messages = Annotated[tuple[Message, ...], BeforeValidator(_give_roles)]


class Sample(Background):
    """With one whole target, as the planner and the labels need."""

    target: Target
    conversation: Messages

    @property
    def target_step(self) -> Step:
        return Step(*self.target)

    @property
    def target_topic(self) -> str:
        return self.target[1]

    @property
    def target_steps(self) -> tuple[Step, ...]:
        return (self.target_step,)


class OpenSample(Background):
    """A sample may leave its target to be chosen: among `targets`, or with no topic, among all items."""

    target: OpenTarget | None = None
    targets: Targets | None = None
    conversation: Messages

    @model_validator(mode="after")
    def _has_one_of_them(self) -> Self:
        if (self.target is None) == (self.targets is None):
            raise ValueError("give 'target' or 'targets', not both" if self.target else "field 'target' is missing")
        return self

    @property
    def target_steps(self) -> tuple[Step, ...]:
        return tuple(Step(*each) for each in self.targets or filter(None, [self.target]))


def list_within(items: Any, limit: int, what: str) -> Sequence[Any]:
    if not isinstance(items, list | tuple):
        raise ValueError(f"expected a list of {what}, got {reprlib.repr(items)}")
    if len(items) > limit:
        raise ValueError(f"{len(items):,} {what} are over the limit of {limit:,}")
    return items


def _flattened(profile: dict[str, Any]) -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in profile.items():
        inner = _flattened(value) if isinstance(value, dict) else {"": value}
        flat |= {f"{key} {name}": part for name, part in inner.items()}
    return flat


def _as_list(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [part for part in value if part is not None]
    return str(value).split("; ") if isinstance(value, str | bool) else [value]
