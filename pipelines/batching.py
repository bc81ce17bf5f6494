"""One thread that answers many clients' turns, in batches, from a bounded queue."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass
from threading import Condition, Thread
from typing import Any

from modeling_trip.knowledge.turn import Turn
from modeling_trip.pipeline import TargetDialoguePipeline
from modeling_trip.replies.remote_writer import RemoteChat
from modeling_trip.replies.writer import Recipient
from modeling_trip.results import Result

Event = str | Result | Exception  # pieces of the reply, and then the result or what went wrong
RETURN_SECONDS = 0.05
REMOTE_REQUESTS = 256  # at a time, unless `concurrency` is given: so many that hung ones leave room for the rest


class Busy(RuntimeError):
    """The queue is full."""


@dataclass(eq=False)
class Job:
    turn: Turn
    options: dict[str, Any]
    recipient: Recipient
    send: Callable[[Event], object]

    def end(self, outcome: Result | Exception) -> None:
        if not self.recipient.has_left:
            self.send(outcome)


class Batcher:
    """A batch is whatever is waiting, and whoever comes straight back from the last. A lone client never waits.

    Where a server writes the replies, a batch is only planned together, and each reply then goes its own way.
    """

    waiting: list[Job]
    _changed: Condition

    def __init__(self, bot: TargetDialoguePipeline, batch_size: int = 16, queue_size: int = 64) -> None:
        self.bot, self.batch_size, self.queue_size = bot, batch_size, queue_size
        self._remote: ThreadPoolExecutor | None = None
        self._planned: set[Job] = set()  # waiting for the remote server to be free
        if isinstance(bot.writer, RemoteChat):
            given = bot.writer.settings.model_dump(exclude_unset=True)
            self._remote = ThreadPoolExecutor(given.get("concurrency", REMOTE_REQUESTS))
        self._start()

    def another_lane(self) -> "Batcher":
        """With a queue and a thread of its own, for turns that would hold the others up."""
        lane = copy(self)
        lane._start()
        return lane

    def submit(self, turn: Turn, options: dict[str, Any], send: Callable[[Event], object], stream: bool) -> Recipient:
        """`send` is called in a worker's thread. Set the recipient's `has_left` to stop the work."""
        options = dict(options)
        job = Job(turn, options, Recipient(send if stream else None, options.pop("max_new_tokens", None)), send)
        with self._changed:
            self.waiting = [each for each in self.waiting if not each.recipient.has_left]
            if self.backlog >= self.queue_size:
                raise Busy(f"the server is busy: {self.queue_size} requests are waiting; try again shortly")
            self.waiting.append(job)
            self._changed.notify()
        return job.recipient

    @property
    def backlog(self) -> int:
        return len(self.waiting) + len(self._planned)

    def _start(self) -> None:
        self.waiting = []
        self._changed = Condition()
        Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        answered = 0
        while True:
            answered = self._answer_next(answered)

    def _answer_next(self, answered: int) -> int:
        with self._changed:
            expected = min(self.batch_size, len(self.waiting) + answered)
            if max(len(self.waiting), answered) > 1 and not self._remote:
                self._changed.wait_for(lambda: len(self.waiting) >= expected, RETURN_SECONDS)
            self._changed.wait_for(lambda: self.waiting)
            batch = [job for job in self.waiting if job.options == self.waiting[0].options][: self.batch_size]
            self.waiting = [job for job in self.waiting if job not in batch]
        self._answer(batch)
        return len(batch)

    def _answer(self, jobs: list[Job]) -> None:
        if not (jobs := [job for job in jobs if not job.recipient.has_left]):
            return
        turns, options = [job.turn for job in jobs], jobs[0].options
        results: Sequence[Any]
        try:
            if self._remote and not options.get("plan_only"):
                for job, write in zip(jobs, self.bot.prepare(turns, **options), strict=True):
                    self._planned.add(job)
                    self._remote.submit(self._write, job, write)
                return
            results = self.bot.tell(turns, [job.recipient for job in jobs], **options)
        except Exception as error:  # whatever it is, the thread must live on
            # One request's fault is not its neighbours'. But a reply that has begun cannot begin again.
            again = [job for job in jobs if len(jobs) > 1 and not job.recipient.heard]
            for job in again:
                self._answer([job])
            jobs = [job for job in jobs if job not in again]
            results = [error] * len(jobs)
        for job, result in zip(jobs, results, strict=True):
            job.end(result)

    def _write(self, job: Job, write: Callable[[Recipient], Result]) -> None:
        self._planned.discard(job)
        try:
            job.end(write(job.recipient))
        except Exception as error:
            job.end(error)
