"""The options of a reply, and what every writer of replies can do."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from .brief import Brief
from .errors import check


class ReplyOptions(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    guarantee: bool = Field(True, description="Name the topic that is due, and keep the target back until then.")
    max_new_tokens: int = Field(80, ge=1, description="The longest reply.")
    end_penalty: float = Field(0.0, description="Taken from the end token's score; more gives longer replies.")
    do_sample: bool = Field(False, description="Sample, where the default is greedy search.")
    temperature: float | None = Field(None, gt=0, description="As in transformers' generate.")
    top_k: int | None = Field(None, ge=0, description="As in transformers' generate.")
    top_p: float | None = Field(None, gt=0, le=1, description="As in transformers' generate.")
    repetition_penalty: float | None = Field(None, gt=0, description="As in generate, over the reply alone.")
    no_repeat_ngram_size: int | None = Field(None, ge=0, description="As in generate, over the reply alone.")
    control_step_size: float = Field(0.0, ge=0, description="α of Eq. 18; 0 turns plan control off.")
    control_updates: int = Field(1, ge=1, description="Gradient steps of plan control at each token.")
    control_variant: Literal["paper", "released"] = Field(
        "paper", description="Plan control as in the paper's equations, or as in its authors' code."
    )
    generate_kwargs: dict[str, Any] = Field({}, description="Any other options of transformers' generate.")


class Writer(ABC):
    """Something that writes replies: a fine-tuned generator, or a chat model near or far."""

    defaults: dict[str, Any] = {}

    def options(self, given: dict[str, Any]) -> ReplyOptions:
        return check(ReplyOptions, self.defaults | given, "reply")

    @abstractmethod
    def inform(self, briefs: Sequence[Brief]) -> list[Brief]:
        """The briefs, with the facts that this writer will see."""

    @abstractmethod
    def write(self, briefs: Sequence[Brief], options: ReplyOptions) -> list[str]: ...

    @abstractmethod
    def stream(self, brief: Brief, options: ReplyOptions) -> Iterator[str]:
        """The reply in pieces, as it is written."""
