"""What the choosing stage gives: the target to pursue, and the catalogue's answer to what was asked."""

from dataclasses import dataclass
from typing import Literal

from ..data.samples import Plan, Step, Triple
from ..knowledge.turn import Turn
from .heard import Heard

Courtesy = Literal["greets", "leaves", "chats"]  # the last is about the bot itself: "who are you?"


@dataclass(frozen=True)
class Answer:
    """Names are spelled as in the catalogue."""

    kind: Literal["attribute", "comparison", "list", "extreme", "stock", "no_such_thing", "unknown"]
    topic: str | None = None  # what the answer is about, or is: the item asked about, the lighter one, the author
    facts: tuple[Triple, ...] = ()  # those that answer it, the most telling first
    is_yes: bool | None = None  # for a yes-or-no question that the facts settle
    asked: str | None = None  # what was asked about or for, in the user's words: "red", "fireproof", "kayaks"


@dataclass(frozen=True)
class Choice:
    target: Step | None  # None: each target was passed on, is owned or sold out, or is not what the user wants
    alternative: str | None = None  # with no target left, the best other item to offer
    is_nearest: bool = False  # nothing meets the wants, and the alternative only comes nearest
    is_wanted: bool = False  # the user has stated some want, and the target or the alternative meets it
    has_new_wants: bool = False  # the latest message states a want
    reasons: tuple[Triple, ...] = ()  # the facts by which that item meets the wants, or misses them
    answer: Answer | None = None
    courtesy: Courtesy | None = None  # where the latest message is no more than that

    @property
    def offer(self) -> str | None:
        return self.target.topic if self.target else self.alternative


def first_target(turn: Turn) -> Step:
    """Whatever was said."""
    action, topic = turn.targets[0]
    return Step(action, topic or turn.catalogue.items.names[0])


def target_of(plan: Plan, turn: Turn) -> Step:
    """For a plan that the caller gave: its last step, where the turn leaves the target open to that."""
    last = plan.steps[-1]
    fits = last.topic and turn.is_a_target(last)
    return last if fits and (len(turn.targets) > 1 or not turn.targets[0].topic) else first_target(turn)


def aimed(turn: Turn, heard: Heard, choice: Choice) -> Turn:
    """The turn as the planner gets it. That needs a target even when none is left, so it then gets the first."""
    answer = choice.answer or Answer("unknown")
    asked_about = (*heard.named, heard.in_hand) if heard.asks or heard.reaction == "accepts" else ()
    in_view = filter(None, [choice.alternative, answer.topic, *asked_about])
    return turn.aimed_at(choice.target or first_target(turn), in_view)
