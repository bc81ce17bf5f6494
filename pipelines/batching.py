"""One thread that answers many clients' turns, in batches, from a bounded queue."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Condition, Thread
from typing import Any

from modeling_trip.errors import InputError, ServerError
from modeling_trip.knowledge.turn import Turn
from modeling_trip.pipeline import TargetDialoguePipeline
from modeling_trip.replies.writer import Recipient
from modeling_trip.results import Result

Event = str | Result | Exception  # pieces of the reply, and then the result or what went wrong
RETURN_SECONDS = 0.05
logger = logging.getLogger(__name__)


class Busy(RuntimeError):
    """The queue is full."""


@dataclass(eq=False)
class Job:
    turn: Turn
    options: dict[str, Any]
    recipient: Recipient
    send: Callable[[Event], object]


class Batcher:
    """A batch is whatever is waiting, and whoever comes straight back from the last. A lone client never waits."""

    def __init__(self, bot: TargetDialoguePipeline, batch_size: int = 16, queue_size: int = 64) -> None:
        self.bot, self.batch_size, self.queue_size = bot, batch_size, queue_size
        self.waiting: list[Job] = []
        self._changed = Condition()
        Thread(target=self._work, daemon=True).start()

    def submit(self, turn: Turn, options: dict[str, Any], send: Callable[[Event], object], stream: bool) -> Recipient:
        """`send` is called in the worker's thread. Set the recipient's `has_left` to stop the work."""
        job = Job(turn, options, Recipient(send if stream else None), send)
        with self._changed:
            self.waiting = [each for each in self.waiting if not each.recipient.has_left]
            if len(self.waiting) >= self.queue_size:
                raise Busy(f"the server is busy: {self.queue_size} requests are waiting; try again shortly")
            self.waiting.append(job)
            self._changed.notify()
        return job.recipient

    def _work(self) -> None:
        batch: list[Job] = []
        while True:
            with self._changed:
                expected = min(self.batch_size, len(self.waiting) + len(batch))
                if max(len(self.waiting), len(batch)) > 1:
                    self._changed.wait_for(lambda: len(self.waiting) >= expected, RETURN_SECONDS)  # noqa: B023
                self._changed.wait_for(lambda: self.waiting)
                batch = [job for job in self.waiting if job.options == self.waiting[0].options][: self.batch_size]
                self.waiting = [job for job in self.waiting if job not in batch]
            self._answer(batch)

    def _answer(self, jobs: list[Job]) -> None:
        if not (jobs := [job for job in jobs if not job.recipient.has_left]):
            return
        results: Sequence[Any]
        try:
            results = self.bot.tell([job.turn for job in jobs], [job.recipient for job in jobs], **jobs[0].options)
        except Exception as error:  # whatever it is, the thread must live on
            is_everyones = isinstance(error, ServerError) and error.can_retry
            # One request's fault is not its neighbours'. But a reply that has begun cannot begin again.
            again = [job for job in jobs if len(jobs) > 1 and not (is_everyones or job.recipient.heard)]
            for job in again:
                self._answer([job])
            jobs = [job for job in jobs if job not in again]
            if jobs and not isinstance(error, InputError):
                logger.exception("A turn failed")
            results = [error] * len(jobs)
        for job, result in zip(jobs, results, strict=True):
            if not job.recipient.has_left:
                job.send(result)
