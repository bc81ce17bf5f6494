"""The options of a reply, and what every writer of replies can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from transformers import GenerationConfig

from .brief import Brief
from .errors import InputError, check

GENERATE_OPTIONS = {"streamer", "logits_processor", "stopping_criteria", *vars(GenerationConfig())}
# We set these ourselves, or return one reply where they would give something else.
RESERVED = {"max_length", "num_return_sequences", "return_dict_in_generate", "eos_token_id", "pad_token_id"}


class ReplySettings(BaseModel):
    """The options that a recipe, a checkpoint or a flag may set."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    guarantee: bool = Field(True, description="Name the topic that is due, and keep the target back until then.")
    max_new_tokens: int = Field(80, ge=1, description="The longest reply.")
    end_penalty: float = Field(0.0, description="Taken from the end token's score; more gives longer replies.")
    copy_bonus: float = Field(0.0, ge=0, description="Added to the scores of tokens that copy the topic or a fact.")
    lead_bonus: float = Field(0.0, ge=0, description="Added again for the target, and for the link to a new topic.")
    invention_penalty: float = Field(0.0, ge=0, description="Taken from names and numbers that the prompt lacks.")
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


class ReplyOptions(ReplySettings):
    """Only a caller may pass other options to `generate`, since some of those run code."""

    generate_kwargs: dict[str, Any] = {}


class Listener:
    """Whoever waits for a reply. `send` gets its pieces, in the writer's thread. Set `has_left` to stop the work."""

    def __init__(self, send: Callable[[str], object] | None = None) -> None:
        self.send, self.has_left = send, False
        self.heard = 0

    def hear(self, reply_so_far: str) -> None:
        if self.send and (piece := reply_so_far[self.heard :]):
            self.heard += len(piece)
            self.send(piece)


class Writer(ABC):
    """Something that writes replies: a fine-tuned generator, or a chat model near or far."""

    defaults: dict[str, Any] = {}
    follows_plan = True

    def options(self, given: dict[str, Any]) -> ReplyOptions:
        """An option means the same by itself as inside `generate_kwargs`."""
        given = dict(given)
        given = (given.pop("generate_kwargs", None) or {}) | given
        others = {name: given.pop(name) for name in given.keys() - ReplySettings.model_fields}
        if unknown := others.keys() - GENERATE_OPTIONS:
            raise InputError(f"generate_kwargs: unknown option '{min(unknown)}'")
        if reserved := others.keys() & RESERVED:
            raise InputError(f"option '{min(reserved)}' is the pipeline's to set; to limit a reply, use max_new_tokens")
        return check(ReplyOptions, self.defaults | given | {"generate_kwargs": others}, "reply")

    @abstractmethod
    def inform(self, briefs: Sequence[Brief]) -> list[Brief]:
        """The briefs, with the facts that this writer will see."""

    @abstractmethod
    def write(self, briefs: Sequence[Brief], options: ReplyOptions, listeners: Sequence[Listener] = ()) -> list[str]:
        """The replies. `listeners`, if given, has one for each."""

    def stream(self, brief: Brief, options: ReplyOptions) -> Generator[str, None, None]:
        """The reply in pieces, as it is written."""
        pieces: SimpleQueue[str | None] = SimpleQueue()
        listener = Listener(pieces.put)
        with ThreadPoolExecutor(1) as pool:
            writing = pool.submit(self.write, [brief], options, [listener])
            writing.add_done_callback(lambda _: pieces.put(None))
            try:
                while (piece := pieces.get()) is not None:
                    yield piece
            finally:
                listener.has_left = True
        writing.result()
