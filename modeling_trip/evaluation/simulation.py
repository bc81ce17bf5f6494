"""Self-play: a bot and a simulated user, from a start to the target."""

import os
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, cycle
from statistics import fmean
from typing import Any

import torch

from .. import starter
from ..data.samples import OpenSample, Sample, Step
from ..data.text import name_key
from ..dataset_scripts.users import KINDS
from ..dataset_scripts.worlds import world
from ..errors import InputError
from ..knowledge.catalogue import Catalogue
from ..knowledge.turn import Turn
from ..pipeline import TargetDialoguePipeline, load_pipeline
from ..planner.actions import SUGGEST
from ..replies.loading import load_chat_model
from ..replies.remote_client import KEY_VARIABLE, base_url, is_url
from ..replies.remote_writer import RemoteChat
from ..results import Result, step_of
from .shoppers import Shopper
from .users import Chatting, Scripted, User

USER_KEY_VARIABLE = "TRIP_USER_API_KEY"
MOST_TURNS, TURNS_TO_DECIDE, TURNS_AFTER_VERDICT, TURNS_IN_MIND = 15, 2, 2, 3
MIXED, SHOPPER = "mixed", "shopper"


@dataclass
class Talk:
    """Each `..._at` counts the bot's turns until then."""

    start: Turn
    kind: str
    user: User
    messages: list[dict[str, Any]]
    user_opens: bool
    has_plan: bool = True
    results: list[Result] = field(default_factory=list)
    reached_at: int | None = None  # it had taken a target's step and named its topic
    accepted_at: int | None = None
    refused_at: int | None = None  # the first time
    refused: str | None = None
    unsuitable_pitches: int = 0  # of an item that breaks a want which the user had stated

    def next_sample(self) -> dict[str, Any]:
        if self.messages[-1]["role"] != "user" if self.messages else self.user_opens:
            line = self.user.say([{key: each[key] for key in ("role", "content")} for each in self.messages])
            self.messages.append({"role": "user", "content": line.text})
            offer = self._offer(line.name if line.kind in ("accept", "refuse") else None)
            if offer and line.kind == "accept" and self.accepted_at is None:
                self.accepted_at = len(self.results)
            if offer and line.kind == "refuse" and self.refused_at is None:
                self.refused_at, self.refused = len(self.results), offer
        return dict(self.start.sample) | {"conversation": self.messages}

    def hear(self, result: Result) -> None:
        if not self.has_plan:  # its steps are read from its text: to name the target is to pitch it
            target = Step(*result["target"] or self.start.target_step)
            result = result | (target if self._is_named(target.topic, [result]) else Step("", None))._asdict()
        self.results.append(result)
        self.messages.append({"role": "assistant", "content": result["response"], **step_of(result)})
        if self.is_pitch(result) and self.reached_at is None and self._is_named(result["topic"], self.results):
            self.reached_at = len(self.results)
        if isinstance(self.user, Shopper) and (self.is_pitch(result) or result["action"] == SUGGEST):
            self.unsuitable_pitches += not self.user.fits(result["topic"] or "", self.user.stated)

    def is_pitch(self, result: Result) -> bool:
        step = _step(result)
        return bool(step.key()[1]) and self.start.is_a_target(step)

    def is_over(self, most_turns: int) -> bool:
        if isinstance(self.user, Shopper):
            settled = self.accepted_at
        else:
            settled = self.accepted_at or self.refused_at or (self.reached_at and self.reached_at + TURNS_TO_DECIDE)
        return len(self.results) >= min(most_turns, settled + TURNS_AFTER_VERDICT if settled else most_turns)

    def _is_named(self, topic: str | None, results: Sequence[Result]) -> bool:
        return any(self.start.matcher.is_named(topic or "", each["response"]) for each in results)

    def _offer(self, meant: str | None) -> str | None:
        """The target that a verdict is on: the one `meant`, or else the latest step's, if its name was said lately."""
        lately = self.results[-TURNS_IN_MIND:]
        topic = meant or (lately[-1]["topic"] if lately else None)
        is_target = any(target.key()[1] in ("", name_key(topic or "")) for target in self.start.targets)
        is_item = self.start.matcher.is_title(name_key(topic or ""))
        return name_key(topic) if topic and is_target and is_item and self._is_named(topic, lately) else None

    def transcript(self) -> dict[str, Any]:
        targets = self.start.targets
        facts = {"user": self.kind} | ({"targets": targets} if len(targets) > 1 else {"target": targets[0]})
        turns = {"reached_at": self.reached_at, "accepted_at": self.accepted_at, "refused_at": self.refused_at}
        return facts | turns | {"conversation": self.messages}


def _step(result: Result) -> Step:
    return Step(**step_of(result))


def _pursued(result: Result) -> str | None:
    return result["target"] and name_key(result["target"][1])


def made_up_starts(seed: int, is_shop: bool = False) -> Iterator[OpenSample]:
    """In domains that the starter was never trained on. In a shop, the target is any item."""
    for number in count():
        made = world(rng := random.Random(f"{seed} {number}"), held_out=True, is_shop=is_shop)
        target = made.action, None if is_shop else rng.choice(list(made.themes))
        yield OpenSample(target=target, knowledge=made.triples, conversation=())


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
    starts: Sequence[Sample | OpenSample],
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
    is_scripted = user in (*KINDS, MIXED, SHOPPER)
    if user_model and not is_url(user):
        raise InputError("user_model applies only when the user is a server's URL")
    torch.manual_seed(seed)
    model = None if is_scripted else _chat_model(user, user_model, bot)
    judge = None if is_scripted else load_pipeline(starter.folder())
    talks = []
    for number, (start, kind) in enumerate(zip(starts, cycle(KINDS if user == MIXED else [user]), strict=False)):
        turn, rng = bot.turn_builder.turn(start, catalogue=catalogue), random.Random(f"{seed} {number}")
        own: User = (
            Chatting(model, turn, judge)
            if model
            else Shopper(turn, rng)
            if kind == SHOPPER
            else Scripted(kind, turn, rng)
        )
        messages = [message.model_dump(exclude_none=True) for message in start.conversation]
        talks.append(Talk(turn, "chat model" if model else kind, own, messages, user_opens, has_plan))
    while going := [talk for talk in talks if not talk.is_over(most_turns)]:
        for talk, result in zip(going, bot([talk.next_sample() for talk in going], knowledge=catalogue), strict=True):
            talk.hear(result)
        tick(f"{len(going)} conversations")
    return talks


def _chat_model(name: str, served: str | None, bot: TargetDialoguePipeline) -> Any:
    if not is_url(name):
        return load_chat_model(name, bot.model)
    # The generator's key goes to no other server.
    generator = bot.writer.client.url if isinstance(bot.writer, RemoteChat) else name
    shares_key = base_url(generator) == base_url(name) and USER_KEY_VARIABLE not in os.environ
    return RemoteChat(name, key_variable=KEY_VARIABLE if shares_key else USER_KEY_VARIABLE, generator_model=served)


def summary(talks: Sequence[Talk]) -> dict[str, float | None]:
    """Shares are percentages: of the bot's turns for repeated steps, and else of the conversations."""
    reached = [talk.reached_at for talk in talks if talk.reached_at]
    accepted = [talk.accepted_at for talk in talks if talk.accepted_at]
    shoppers = [talk for talk in talks if talk.kind == SHOPPER]
    after = [(talk, talk.results[talk.refused_at :]) for talk in talks if talk.refused_at is not None]
    repeats = sum(len(talk.results) - len({_step(each).key() for each in talk.results}) for talk in talks)
    turns = sum(len(talk.results) for talk in talks)
    return {
        "conversations": len(talks),
        "success": 100 * len(accepted) / len(talks),
        "turns_to_success": fmean(accepted) if accepted else None,
        "target_pitched": 100 * len(reached) / len(talks),
        "turns_to_target": fmean(reached) if reached else None,
        "repeated_steps": 100 * repeats / turns if talks[0].has_plan else None,
        "refusals": len(after),
        "refusals_noticed": sum(_pursued(each) != talk.refused for talk, later in after for each in later[:1]),
        "pitches_after_refusal": sum(
            talk.is_pitch(each) and _step(each).key()[1] == talk.refused for talk, later in after for each in later
        ),
        "unsuitable_pitch": 100 * fmean(talk.unsuitable_pitches > 0 for talk in shoppers) if shoppers else None,
    }
