"""One client's turn, from its request to what it may see of the result. Every endpoint and page goes through here."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from typing import Any

import fastapi
from fastapi.concurrency import run_in_threadpool

from modeling_trip.data.samples import Message, Messages, Record
from modeling_trip.errors import InputError, ServerError, check
from modeling_trip.knowledge.catalogue import Catalogue
from modeling_trip.knowledge.turn import Turn
from modeling_trip.replies.writer import Recipient
from modeling_trip.results import Result, step_of

from .batching import Batcher, Busy, Event
from .guards import BODY_BYTES
from .metrics import Metrics
from .rate_limit import RateLimit
from .requests import OPERATORS_FIELDS, Request, TurnRequest
from .step_memory import StepMemory
from .turn_log import TurnLog

PUBLIC_KEYS = ("response", "action", "topic", "handoff")
LARGE_BYTES, LARGE_CHARACTERS = 50_000, 12_000  # of a request, and of what was said in it
MOST_LARGE_BYTES = 40_000_000  # in hand at once
FAILURES_IN_A_ROW = 3  # after which the server is unwell
FAILED = "the turn failed; the server's log says why"
logger = logging.getLogger(__name__)


class Forbidden(InputError):
    """A customer asked for what only the operator may."""


class ClientLeft(InputError):
    """Nobody will read the answer."""


class TurnFailed(RuntimeError):
    """A fault of the server's own. Its cause is in the log alone."""


class _Said(Record):
    conversation: Messages


@dataclass(frozen=True)
class Answer:
    """Everything here may go to the client. On a public server, `result` is cut down and the last two are None."""

    result: Result
    was_cut: bool
    usage: dict[str, int] | None = None
    turn: Turn | None = None


class Service:
    """A bot, with the targets and the catalogue that a request gets unless it brings its own.

    Those two are replaced when their files change, so read them anew for each request.
    """

    def __init__(
        self,
        batcher: Batcher,
        targets: Sequence[Sequence[str | None]] = (),
        catalogue: Catalogue | None = None,
        is_public: bool = False,
        rate_limit: RateLimit | None = None,
        turn_log: TurnLog | None = None,
    ) -> None:
        self.batcher, self.targets, self.catalogue = batcher, targets, catalogue
        self.is_public, self.rate_limit, self.turn_log = is_public, rate_limit, turn_log
        self.metrics, self._steps, self._failures = Metrics(lambda: batcher.backlog), StepMemory(), 0
        self._large_lane, self._large_reader = batcher.another_lane(), ThreadPoolExecutor(1)
        self._large_bytes = 0

    @property
    def is_failing(self) -> bool:
        return self._failures >= FAILURES_IN_A_ROW

    def warm_up(self, catalogue: Catalogue | None, targets: Sequence[Sequence[str | None]]) -> None:
        """Builds the indexes that the first client would otherwise wait for."""
        self.batcher.bot({"targets": list(targets), "conversation": ["Hello!"]}, knowledge=catalogue, plan_only=True)

    async def answer(self, request: Request, client: fastapi.Request) -> Answer:
        async with aclosing(self.events(request, client, stream=False)) as events:
            return await anext(events)  # type: ignore[arg-type]

    async def events(
        self, request: Request, client: fastapi.Request, stream: bool, catalogue: Catalogue | None = None
    ) -> AsyncGenerator[str | Answer, None]:
        """The reply's pieces if `stream`, and then the answer. The work stops when the client leaves.

        `catalogue` stands in for the server's own. The message of any error that this raises may go to the client.
        """
        if self.rate_limit:
            self.rate_limit.spend(client.client.host if client.client else "")
        if self.is_public:
            request = self._customers(request, catalogue)
        outcome = "left"
        try:
            with self.metrics.open_turns.track_inprogress():
                async with aclosing(self._events(request, client, stream, catalogue)) as events:
                    async for event in events:
                        if isinstance(event, Answer):
                            outcome, self._failures = "answered", 0
                        yield event
        except ClientLeft:
            raise
        except Exception as error:
            is_refusal = isinstance(error, Busy) or (isinstance(error, InputError) and not self.is_public)
            outcome = "refused" if is_refusal else "failed"
            self._failures += not is_refusal
            raise error if is_refusal else self._told(error) from None
        finally:
            self.metrics.turns.labels(outcome).inc()

    def _customers(self, request: Request, catalogue: Catalogue | None) -> Request:
        """Only what was said. Chat front ends always send settings for sampling, so those are no error."""
        given = [name for name in OPERATORS_FIELDS if getattr(request, name, None)]
        if given := given + ["knowledge"] * (catalogue is not None):
            raise Forbidden(f"request: field '{given[0]}' is the operator's to set, since this server is public")
        said = check(_Said, {"conversation": request.utterances()}, "request").conversation
        return TurnRequest.model_validate({"conversation": self._steps.recalled(said)})

    def _told(self, error: Exception) -> Exception:
        """A message from inside a turn may name the target, or the generator's server."""
        if isinstance(error, ServerError):
            logger.error("A turn failed: %s", error)
            return ServerError("no reply could be written; try again shortly") if self.is_public else error
        logger.error("A turn failed", exc_info=error)
        return TurnFailed(FAILED)

    async def _events(
        self, request: Request, client: fastapi.Request, stream: bool, catalogue: Catalogue | None
    ) -> AsyncGenerator[str | Answer, None]:
        size = client.scope.get(BODY_BYTES, 0)
        is_large = size > LARGE_BYTES
        loop, events = asyncio.get_running_loop(), asyncio.Queue[Event]()

        async def watch() -> None:
            await client.receive()  # the body has been read, so the next message is the disconnection
            recipient.has_left = True
            events.put_nowait(ClientLeft("the client has left"))

        with self._room_for(size * is_large):
            turn = await loop.run_in_executor(self._large_reader if is_large else None, self._turn, request, catalogue)
            is_large |= sum(len(message.content) for message in turn.conversation) > LARGE_CHARACTERS
            recipient = (self._large_lane if is_large else self.batcher).submit(
                turn, request.options(), lambda event: loop.call_soon_threadsafe(events.put_nowait, event), stream
            )
            watching = asyncio.create_task(watch())
            try:
                while isinstance(event := await events.get(), str):
                    yield event
            finally:
                recipient.has_left = True
                watching.cancel()
        if isinstance(event, Exception):
            raise event
        if "response" in event and (self.is_public or self.turn_log):
            await run_in_threadpool(self._note, turn, event)
        yield self._answer(turn, event, recipient)

    @contextmanager
    def _room_for(self, size: int) -> Iterator[None]:
        if self._large_bytes + size > MOST_LARGE_BYTES:
            raise Busy("the server is busy with other large requests; try again shortly")
        self._large_bytes += size
        try:
            yield
        finally:
            self._large_bytes -= size

    def _turn(self, request: Request, catalogue: Catalogue | None) -> Turn:
        if not (targets := request.targets or ([request.target] if request.target else self.targets)):
            raise InputError("request: field 'target' is missing, and the server was started without --target")
        if catalogue is None and request.knowledge is None:
            catalogue = self.catalogue
        fields: dict[str, Any] = {"targets": list(targets), "conversation": request.utterances()}
        fields |= {"user_profile": request.user_profile, "knowledge": request.knowledge}
        return self.batcher.bot.turn_builder.turn(fields, "request", catalogue)

    def _note(self, turn: Turn, result: Result) -> None:
        reply = Message.model_construct(role="assistant", content=result["response"], **step_of(result))
        self._steps.remember(messages := [*turn.conversation, reply])
        if self.turn_log:
            pairs = zip(messages, self._steps.recalled(messages), strict=True)
            self.turn_log.add([given if given.step else known for given, known in pairs], turn.sample, result)

    def _answer(self, turn: Turn, result: Result, recipient: Recipient) -> Answer:
        if self.is_public:  # even a count of tokens would tell of the prompt, and of rejected drafts
            return Answer({key: result[key] for key in PUBLIC_KEYS}, recipient.was_cut)
        tokens = {"prompt": recipient.prompt_tokens, "completion": recipient.reply_tokens}
        for kind, count in tokens.items():
            self.metrics.tokens.labels(kind).inc(count)
        usage = {f"{kind}_tokens": count for kind, count in (tokens | {"total": sum(tokens.values())}).items()}
        return Answer(result, recipient.was_cut, usage, turn)
