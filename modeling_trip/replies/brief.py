"""What one reply has to do: the step to carry out, the name to say, and the name to keep back."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..data.samples import Plan, Step, Triple
from ..data.text import fold, name_key, words
from ..knowledge.english_words import is_ordinary
from ..knowledge.names import Matcher, Names, exact_spelling
from ..knowledge.turn import Turn
from ..listening.choice import Answer, Choice
from ..listening.heard import Heard

LONG_TITLE_WORDS = 4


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


class Narrowing(NamedTuple):
    """A column of the catalogue that is worth asking the user about."""

    column: str
    examples: tuple[str, ...] = ()


@dataclass(frozen=True)
class TopicRule:
    topic: str | None = None
    must_name: bool = False
    hidden: str | None = None
    longer_names: tuple[str, ...] = ()  # other names that hold the topic: saying one does not name it
    matcher: Matcher | None = field(default=None, compare=False)  # of the turn; it knows which parts tell a name

    def is_missing_from(self, reply: str) -> bool:
        return self.is_unspelled_in(reply) and not self._is_named_loosely(reply)

    def is_unspelled_in(self, reply: str) -> bool:
        if not (self.must_name and self.topic):
            return False
        for longer in self.longer_names:
            reply = exact_spelling(longer).sub("|", reply)
        # On the way to the target, a common noun may begin a sentence. The target is spelled just as given.
        spellings = {self.topic, self.topic[0].upper() + self.topic[1:] if self.hidden else self.topic}
        return not any(exact_spelling(spelling).search(reply) for spelling in spellings)

    def _is_named_loosely(self, reply: str) -> bool:
        """A long title by a telling part of it, and a kind such as "Tents" in any case or number."""
        if not (self.matcher and self.topic):
            return False
        key = name_key(self.topic)
        if self.matcher.is_title(key):
            parts = (reply[each.start : each.end] for each in self.matcher.mentions(reply) if each.entity == key)
            return len(self.topic.split()) >= LONG_TITLE_WORDS and any(part in self.topic for part in parts)
        for longer in self.longer_names:
            reply = exact_spelling(longer).sub("|", reply)
        is_common_noun = all(map(is_ordinary, words(self.topic)))
        forms = {self.topic, self.topic.removesuffix("s"), f"{self.topic}s"} if is_common_noun else ()
        return any(exact_spelling(form, re.IGNORECASE).search(reply) for form in forms if form)

    def is_revealed_by(self, text: str) -> bool:
        """The hidden name may stand inside the topic's own, as "Alien" does in "Alien Nation"."""
        return self.hidden is not None and self._matcher.is_named(self.hidden, text)

    @cached_property
    def _matcher(self) -> Matcher:
        own = Names(filter(None, [self.hidden, self.topic]), titles={name_key(self.hidden or "")})
        return self.matcher or Matcher(own)


@dataclass(frozen=True)
class Brief:
    turn: Turn
    plan: Plan
    rule: TopicRule
    facts: tuple[Fact, ...] = ()
    heard: Heard = field(default_factory=Heard)
    choice: Choice | None = None  # None for a plan that the caller gave
    instructions: str = ""  # the operator's
    narrowing: Narrowing | None = None

    @classmethod
    def of(
        cls, turn: Turn, plan: Plan, heard: Heard | None = None, choice: Choice | None = None, instructions: str = ""
    ) -> "Brief":
        brief = cls(turn, plan, topic_rule(turn, plan), (), heard or Heard(), choice, instructions)
        rule, topic = brief.rule, brief.step.key()[1]
        if rule.hidden and any(name_key(fact.subject or "") == name_key(rule.hidden) for fact in brief.needed_facts):
            rule = replace(rule, hidden=None)  # a true answer comes before the element of surprise
        is_confirmed = brief.heard.reaction == "accepts" and topic in brief.heard.named
        is_the_answer = brief.answer is not None and brief.answer.kind in ("comparison", "extreme", "list")
        is_suggested = brief.is_offer and not (choice and choice.target) and topic not in brief.heard.offered
        if topic and (is_confirmed or is_the_answer or is_suggested):
            rule = replace(rule, must_name=True)
        return replace(brief, rule=rule)

    @property
    def answer(self) -> Answer | None:
        return self.choice.answer if self.choice and not self.heard.handoff else None

    @property
    def is_offer(self) -> bool:
        """Whether the step's topic is the item that was chosen for this user."""
        offer = self.choice.offer if self.choice else None
        return offer is not None and self.step.key()[1] == name_key(offer)

    @property
    def needed_facts(self) -> tuple[Fact, ...]:
        """What the catalogue answers, or else why the item suits. A writer gets these before any that it selects."""
        reasons = self.choice.reasons if self.choice and self.is_offer else ()
        triples = reasons if self.answer is None else self.answer.facts
        return tuple(dict.fromkeys(fact for triple in triples for fact in self._with_variants(triple)))

    def _with_variants(self, triple: Triple) -> list[Fact]:
        """A column holds the bare "55.00", and the facts "55.00 (Medium)". A variant that is named stands alone."""
        own = [edge.triple for edge in self.turn.graph.edges_at(name_key(triple[0])) if edge.triple[:2] == triple[:2]]
        labelled = [] if triple in own else [each for each in own if each[2].startswith(f"{triple[2]} (")]
        said = fold(" ".join(message.content for message in self.turn.conversation[-1:]))
        asked = [each for each in own if labelled and fold(each[2].rpartition(" (")[2].partition(",")[0]) in said]
        return [Fact(*each) for each in asked or labelled or [triple]]

    @property
    def asked_facts(self) -> tuple[Fact, ...]:
        return self.needed_facts if self.answer else ()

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
        matcher=matcher,
    )
