"""The options of a reply, and what every writer of replies can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any

from transformers import GenerationConfig

from ..errors import InputError, check
from ..options import ReplySettings
from .brief import Brief

GENERATE_OPTIONS = {"streamer", "logits_processor", "stopping_criteria", *vars(GenerationConfig())}
# We set these ourselves, or return one reply where they would give something else.
RESERVED = {"max_length", "num_return_sequences", "return_dict_in_generate", "eos_token_id", "pad_token_id"}


class ReplyOptions(ReplySettings):
    """Only a caller may pass other options to `generate`, since some of those run code."""

    generate_kwargs: dict[str, Any] = {}


class Recipient:
    """Whoever waits for a reply. `send` gets its pieces, in the writer's thread. Set `has_left` to stop the work."""

    def __init__(self, send: Callable[[str], object] | None = None, max_new_tokens: int | None = None) -> None:
        self.send, self.has_left = send, False
        self.max_new_tokens = max_new_tokens  # in place of the batch's
        self.heard = 0
        # The writer reports these. The counts include every draft.
        self.prompt_tokens = self.reply_tokens = 0
        self.was_cut = False

    def hear(self, reply_so_far: str) -> None:
        if self.send and (piece := reply_so_far[self.heard :]):
            self.heard += len(piece)
            self.send(piece)


class Writer(ABC):
    """Something that writes replies: a fine-tuned generator, or a chat model near or far."""

    defaults: dict[str, Any] = {}
    follows_plan = True
    falls_back = False  # on `plain_reply`, when its tries fail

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
    def write(self, briefs: Sequence[Brief], options: ReplyOptions, recipients: Sequence[Recipient] = ()) -> list[str]:
        """The replies. `recipients`, if given, has one for each."""


def in_pieces(write: Callable[[Recipient], object]) -> Generator[str, None, None]:
    """What `write` tells its recipient, as it is written. Closing this stops the work."""
    pieces: SimpleQueue[str | None] = SimpleQueue()
    recipient = Recipient(pieces.put)
    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(write, recipient)
        writing.add_done_callback(lambda _: pieces.put(None))
        try:
            while (piece := pieces.get()) is not None:
                yield piece
        finally:
            recipient.has_left = True
    writing.result()
