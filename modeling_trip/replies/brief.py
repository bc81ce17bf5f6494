"""What one reply has to do: the step to carry out, the name to say, and the name to keep back."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..data.samples import Plan, Step, Triple
from ..data.text import name_key
from ..knowledge.names import Matcher, Names, exact_spelling
from ..knowledge.turn import Turn


class Fact(NamedTuple):
    """A triple of the knowledge; or, without a subject, an entry of the user's profile.

    An empty object is one that is being kept back.
    """

    subject: str | None
    relation: str
    object: str

    @property
    def triple(self) -> Triple | None:
        return (self.subject, self.relation, self.object) if self.subject and self.object else None


@dataclass(frozen=True)
class TopicRule:
    topic: str | None = None
    must_name: bool = False
    hidden: str | None = None
    longer_names: tuple[str, ...] = ()  # other names that hold the topic: saying one does not name it

    def is_missing_from(self, reply: str) -> bool:
        if not (self.must_name and self.topic):
            return False
        for longer in self.longer_names:
            reply = exact_spelling(longer).sub("|", reply)
        # On the way to the target, a common noun may begin a sentence. The target is spelled just as given.
        spellings = {self.topic, self.topic[0].upper() + self.topic[1:] if self.hidden else self.topic}
        return not any(exact_spelling(spelling).search(reply) for spelling in spellings)

    def is_revealed_by(self, text: str) -> bool:
        """The hidden name may stand inside the topic's own, as "Alien" does in "Alien Nation"."""
        return self.hidden is not None and self._matcher.is_named(self.hidden, text)

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(Names(filter(None, [self.hidden, self.topic])))


@dataclass(frozen=True)
class Brief:
    turn: Turn
    plan: Plan
    rule: TopicRule
    facts: tuple[Fact, ...] = ()

    @classmethod
    def of(cls, turn: Turn, plan: Plan) -> "Brief":
        return cls(turn, plan, topic_rule(turn, plan))

    @property
    def step(self) -> Step:
        return self.plan.steps[0]


def topic_rule(turn: Turn, plan: Plan) -> TopicRule:
    """Name a topic that is new, or that begins the target step. Keep the target back until its turn.

    Once it is turned down, it is kept back unless the step is to answer a question about it.
    """
    step, graph, target = plan.steps[0], turn.graph, turn.target_topic
    matcher = turn.matcher_with(step.topic)

    def was_said(name: str, *roles: str) -> bool:
        return any(matcher.is_named(name, m.content) for m in turn.conversation if m.role in roles)

    begins_target = step.matches(turn.target_step) and not plan.reached_earlier
    is_on_target = name_key(step.topic or "") == name_key(target)
    # A target that was carried out is no new topic, however the earlier reply spelled it.
    is_new = (
        step.topic is not None
        and not (is_on_target and plan.reached_earlier)
        and not was_said(step.topic, "user", "assistant")
    )
    is_free = is_on_target or (not plan.declined and (plan.reached_earlier or was_said(target, "user")))
    return TopicRule(
        topic=step.topic,
        must_name=begins_target or is_new,
        hidden=None if is_free else target,
        longer_names=tuple(graph.longer_names(step.topic)) if step.topic else (),
    )
