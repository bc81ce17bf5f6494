"""What clients send to the server."""

from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, ConfigDict, Field, SkipValidation, model_validator

from modeling_trip.data.labels import LabelledSample
from modeling_trip.data.samples import MAX_UTTERANCES, Message, OpenTarget, Record, Sample, Targets, spoken

MAX_NEW_TOKENS = 256
LABELS = LabelledSample.model_fields.keys() - Sample.model_fields.keys()
OPERATORS_FIELDS = (
    "target",
    "targets",
    "knowledge",
    "user_profile",
    "max_turns",
    "plan_only",
    "guidance",
    "return_candidates",
)


class Request(Record):
    """`target` and `knowledge` replace the server's own. Knowledge is always triples, and never a file or a URL."""

    # These two may be large, so they are checked when the turn is built, away from the event loop.
    knowledge: SkipValidation[list[list[str]] | None] = None
    user_profile: SkipValidation[dict[str, Any] | None] = None
    target: OpenTarget | None = None
    targets: Targets | None = None
    max_turns: int | None = Field(None, ge=1, description="Come to the target by this turn of the system's.")
    max_new_tokens: int | None = Field(
        None,
        ge=1,
        description=f"The longest reply; at most {MAX_NEW_TOKENS} are written.",
        validation_alias=AliasChoices("max_new_tokens", "max_completion_tokens", "max_tokens"),
    )
    temperature: float | None = Field(None, ge=0, le=2, description="Sample; 0 is greedy search.")
    top_p: float | None = Field(None, ge=0, le=1, description="0 is greedy search.")

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, fields: Any) -> Any:
        """Many clients send null for a field that was not set."""
        if not isinstance(fields, dict):
            return fields
        return {name: value for name, value in fields.items() if value is not None}

    def utterances(self) -> list[Any]:
        raise NotImplementedError

    def options(self) -> dict[str, Any]:
        options = self.model_dump(
            include={"max_turns", "plan_only", "guidance", "return_candidates"}, exclude_defaults=True
        )
        if self.max_new_tokens:
            options["max_new_tokens"] = min(self.max_new_tokens, MAX_NEW_TOKENS)
        if 0 in (self.temperature, self.top_p):
            return options | {"do_sample": False}
        if self.temperature:
            options |= {"do_sample": True, "temperature": max(self.temperature, 0.01)}
            options |= self.model_dump(include={"top_p"}, exclude_none=True)
        return options


class TurnRequest(Request):
    model_config = ConfigDict(extra="forbid")

    conversation: list[Any] = Field(
        description="Strings that alternate and end with the user's, or {role, content, action, topic} messages."
    )
    plan_only: bool = False
    guidance: bool = False
    return_candidates: bool = False

    @model_validator(mode="before")
    @classmethod
    def _drop_labels(cls, fields: Any) -> Any:
        return {name: fields[name] for name in fields if name not in LABELS} if isinstance(fields, dict) else fields

    def utterances(self) -> list[Any]:
        return self.conversation


class ChatRequest(Request):
    """OpenAI's chat completion request. Its other fields, and system messages, are ignored."""

    messages: list[Annotated[Message, BeforeValidator(spoken)]] = Field(max_length=MAX_UTTERANCES)
    stream: bool | None = False
    stream_options: dict[str, Any] = {}
    n: int | None = Field(1, ge=1, le=1)

    def utterances(self) -> list[Any]:
        return [message for message in self.messages if message.content]
