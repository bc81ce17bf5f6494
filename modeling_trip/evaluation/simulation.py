"""Self-play: a bot and a simulated user, from a start to the target."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, cycle
from statistics import fmean
from typing import Any

import torch

from .. import starter
from ..data.samples import Background, Sample, Step
from ..dataset_scripts.users import KINDS
from ..dataset_scripts.worlds import world
from ..errors import InputError
from ..knowledge.catalogue import Catalogue
from ..knowledge.turn import Turn
from ..listening.reactions import TURNS_IN_FOCUS
from ..pipeline import TargetDialoguePipeline, load_pipeline
from ..replies.loading import load_chat_model
from ..replies.remote_writer import RemoteChat, is_url
from ..results import Result, step_of
from .users import Chatting, Scripted, User

MOST_TURNS, TURNS_AFTER_TARGET = 15, 2
MIXED = "mixed"


@dataclass
class Talk:
    start: Sample
    kind: str
    user: User
    messages: list[dict[str, Any]]
    user_opens: bool
    has_plan: bool = True
    results: list[Result] = field(default_factory=list)
    reached_at: int | None = None  # the bot's turns until it had taken the target's step and named its topic
    refused_at: int | None = None  # the bot's turns before the user turned the target down

    @cached_property
    def _first_turn(self) -> Turn:
        return Turn.of(self.start)

    def next_sample(self) -> dict[str, Any]:
        if self.messages[-1]["role"] != "user" if self.messages else self.user_opens:
            line = self.user.say([{key: each[key] for key in ("role", "content")} for each in self.messages])
            self.messages.append({"role": "user", "content": line.text})
            if line.kind == "refuse" and self.refused_at is None and self._is_on_target():
                self.refused_at = len(self.results)
        return dict(self.start) | {"conversation": self.messages}

    def hear(self, result: Result) -> None:
        if not self.has_plan:  # its steps are read from its text: to name the target is to pitch it
            step = self.start.target_step if self._first_turn.names_target(result["response"]) else Step("", None)
            result = result | step._asdict() | {"target_declined": False}
        self.results.append(result)
        self.messages.append({"role": "assistant", "content": result["response"], **step_of(result)})
        is_named = any(self._first_turn.names_target(each["response"]) for each in self.results)
        if self.reached_at is None and self.is_pitch(result) and is_named:
            self.reached_at = len(self.results)

    def is_pitch(self, result: Result) -> bool:
        return _step(result).matches(self.start.target_step)

    def is_over(self, most_turns: int) -> bool:
        settled = max(self.reached_at or 0, self.refused_at or 0)
        return len(self.results) >= min(most_turns, settled + TURNS_AFTER_TARGET if settled else most_turns)

    def _is_on_target(self) -> bool:
        """Whether the bot's latest step had the target's topic, and the user has lately heard its name."""
        lately = self.results[-TURNS_IN_FOCUS:]
        is_topic = bool(lately) and _step(lately[-1]).key()[1] == self.start.target_step.key()[1]
        return is_topic and any(self._first_turn.names_target(each["response"]) for each in lately)

    def transcript(self) -> dict[str, Any]:
        facts = {"target": self.start.target, "user": self.kind}
        return facts | {"reached_at": self.reached_at, "refused_at": self.refused_at, "conversation": self.messages}


def _step(result: Result) -> Step:
    return Step(**step_of(result))


def made_up_starts(seed: int) -> Iterator[Sample]:
    """In domains that the starter was never trained on."""
    for number in count():
        made = world(rng := random.Random(f"{seed} {number}"), held_out=True)
        yield Sample(target=(made.action, rng.choice(list(made.themes))), knowledge=made.triples, conversation=())


def first_turns(samples: Iterable[Sample]) -> list[Sample]:
    """One start for each dialogue: a turn that continues another is left out, wherever that one stands."""
    seen: set[int] = set()
    starts = []
    for sample in samples:
        place, earlier = hash(sample.target), set()
        for message in sample.conversation:
            if message.role == "assistant":
                earlier.add(place)
            place = hash((place, message.role, message.content))
        seen.add(place)
        if seen.isdisjoint(earlier):  # the others are not kept, so that a file may be larger than the memory
            starts.append((sample, earlier))
    return [sample for sample, earlier in starts if seen.isdisjoint(earlier)]


def simulate(
    bot: TargetDialoguePipeline,
    starts: Sequence[Sample],
    user: str = MIXED,
    most_turns: int = MOST_TURNS,
    seed: int = 0,
    user_opens: bool = True,
    user_model: str | None = None,
    tick: Callable[[str], None] = lambda _: None,
    catalogue: Catalogue | None = None,
) -> list[Talk]:
    """`user` is a scripted kind, "mixed" for each in turn, or a chat model's folder, Hub id or URL."""
    has_plan = bot.require_writer().follows_plan
    is_scripted = user in (*KINDS, MIXED)
    if user_model and not is_url(user):
        raise InputError("user_model applies only when the user is a server's URL")
    torch.manual_seed(seed)
    model = None if is_scripted else _chat_model(user, user_model, bot)
    judge = None if is_scripted else load_pipeline(starter.folder())
    talks = []
    for number, (start, kind) in enumerate(zip(starts, cycle(KINDS if user == MIXED else [user]), strict=False)):
        grounded = start if catalogue is None else catalogue.ground(start)
        seen = Background.model_construct(knowledge=grounded.knowledge, user_profile=start.user_profile)
        own = Chatting(model, seen, judge) if model else Scripted(kind, seen, random.Random(f"{seed} {number}"))
        messages = [message.model_dump(exclude_none=True) for message in start.conversation]
        talks.append(Talk(start, "chat model" if model else kind, own, messages, user_opens, has_plan))
    while going := [talk for talk in talks if not talk.is_over(most_turns)]:
        for talk, result in zip(going, bot([talk.next_sample() for talk in going], knowledge=catalogue), strict=True):
            talk.hear(result)
        tick(f"{len(going)} conversations")
    return talks


def _chat_model(name: str, served: str | None, bot: TargetDialoguePipeline) -> Any:
    return RemoteChat(name, generator_model=served) if is_url(name) else load_chat_model(name, bot.model)


def summary(talks: Sequence[Talk]) -> dict[str, float | None]:
    """Success and repeated steps are percentages, of the conversations and of the bot's turns."""
    reached = [talk.reached_at for talk in talks if talk.reached_at]
    after = [(talk, talk.results[talk.refused_at :]) for talk in talks if talk.refused_at is not None]
    repeats = sum(len(talk.results) - len({_step(each).key() for each in talk.results}) for talk in talks)
    turns = sum(len(talk.results) for talk in talks)
    return {
        "conversations": len(talks),
        "success": 100 * len(reached) / len(talks),
        "turns_to_target": fmean(reached) if reached else None,
        "repeated_steps": 100 * repeats / turns if talks[0].has_plan else None,
        "refusals": len(after),
        "refusals_noticed": sum(any(each["target_declined"] for each in later[:1]) for _, later in after),
        "pitches_after_refusal": sum(sum(map(talk.is_pitch, later)) for talk, later in after),
    }
