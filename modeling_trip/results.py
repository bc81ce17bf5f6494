"""A turn as the pipeline works it out, and as callers get it."""

import json
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from .data.samples import NO_TOPIC, Plan
from .knowledge.turn import Turn
from .listening.choice import Choice
from .listening.heard import Heard
from .planner.agreement import Candidate
from .replies.brief import Brief
from .replies.fact_rule import FactRule
from .replies.plain_replies import plain_reply

Result = dict[str, Any]


@dataclass
class Outcome:
    turn: Turn
    plan: Plan
    heard: Heard = field(default_factory=Heard)
    choice: Choice | None = None  # None for a plan that the caller gave
    candidates: dict[str, list[Candidate]] | None = None
    brief: Brief | None = None
    guidance: str | None = None
    reply: str | None = None
    may_fall_back: bool = False

    def result(self) -> Result:
        """The keys for as much as has been worked out."""
        step = self.plan.steps[0]
        result: Result = {} if self.reply is None else {"response": self.reply}
        result |= {
            **step._asdict(),
            "plan": [each._asdict() for each in self.plan.steps],
            "target": None if self.plan.declined else list(self.turn.target_step),
            "target_reached": self.plan.reached_earlier
            or (step.matches(self.turn.target_step) and not self.plan.declined),
            "target_declined": self.plan.declined,
            "reaction": self.heard.reaction,
            "handoff": self.heard.handoff,
        }
        if self.candidates is not None:
            result["candidates"] = {
                direction: [path._asdict() | {"plan": [each._asdict() for each in path.plan]} for path in paths]
                for direction, paths in self.candidates.items()
            }
        if self.guidance is not None:
            result["guidance"] = self.guidance
        if self.brief is not None:
            result["facts"] = [list(fact.triple) for fact in self.brief.facts if fact.triple]
            if self.reply is not None:
                result["topic_missing"] = self.brief.rule.is_missing_from(self.reply)
                result["target_revealed"] = self.brief.rule.is_revealed_by(self.reply)
                result["facts_broken"] = bool(FactRule(self.brief).faults(self.reply))
                result["fallback"] = self.may_fall_back and self.reply == plain_reply(self.brief)
        return result


def step_of(result: Result) -> dict[str, Any]:
    """What a message must carry, to tell the bot later what it has done."""
    return {"action": result["action"], "topic": result["topic"]}


def json_line(result: Result) -> str:
    """Files spell a missing topic "NULL", as the corpora and the TRIP authors' scorer do."""

    def written(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: NO_TOPIC if key == "topic" and part is None else written(part) for key, part in value.items()}
        return list(map(written, value)) if isinstance(value, list) else value

    return json.dumps(written(result), ensure_ascii=False) + "\n"


class ReplyStream:
    """Iterate for the reply's pieces. `result` has the plan at once, and the reply as far as it has come."""

    def __init__(self, outcome: Outcome, pieces: Generator[str, None, None]) -> None:
        self._outcome, self._pieces = outcome, pieces

    @property
    def result(self) -> Result:
        return self._outcome.result()

    def __iter__(self) -> Iterator[str]:
        with closing(self._pieces):
            for piece in self._pieces:
                self._outcome.reply = (self._outcome.reply or "") + piece
                yield piece
