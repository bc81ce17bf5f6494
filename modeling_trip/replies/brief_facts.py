"""The facts that the starter's writer is shown. It states nearly all that it sees, so they are few."""

from collections.abc import Iterable
from dataclasses import replace

from ..data.text import fold, name_key, sentences, words
from ..knowledge.kinds import Kind
from ..planner.actions import ANSWER, CHAT, KNOWN_ACTIONS
from .brief import Brief, Fact, Narrowing
from .brief_prompt import is_pitch
from .facts import stems
from .narrowing import narrowing, topic_columns
from .statements import statements

ANSWER_FACTS, SEARCHED_FACTS, PITCH_FACTS, CHAT_FACTS = 4, 6, 3, 2
VALUES_A_FACT, KINDS_NAMED, SENTENCE_WORDS, UTTERANCES_READ = 5, 6, 25, 6
# What is worth saying of an item unasked, best first. A code or a stock count is not.
APPEAL = [Kind.TEXT, Kind.CATEGORY, Kind.NUMBER, Kind.LIST, Kind.YES_NO]


def with_brief_facts(brief: Brief) -> Brief:
    if kinds := _kinds_on_offer(brief):
        return replace(brief, facts=brief.asked_facts[: len(kinds.examples)], narrowing=kinds)
    return replace(brief, facts=_facts(brief), narrowing=None if brief.answer else narrowing(brief))


def _kinds_on_offer(brief: Brief) -> Narrowing | None:
    """An answer to "what do you sell?" gives an item for each kind, but is about the kinds."""
    answer, facts = brief.answer, brief.asked_facts
    if not (answer and facts) or answer.topic or answer.kind not in ("list", "no_such_thing"):
        return None
    column, values = brief.turn.catalogue.items.columns.get(facts[0].relation), [fact.object for fact in facts]
    is_range = len({fact.relation for fact in facts}) == 1 and len(set(values)) == len(values) > 1
    return Narrowing(column.name, tuple(values[:KINDS_NAMED])) if is_range and column and column.is_topic else None


def _facts(brief: Brief) -> tuple[Fact, ...]:
    action, topic = brief.step
    if brief.answer is not None:
        asked = brief.asked_facts
        kind, subjects = brief.answer.kind, [fact.subject for fact in asked]
        if kind == "list" or (kind == "no_such_thing" and len(set(subjects)) > 1):
            return _first((fact for at, fact in enumerate(asked) if subjects.index(fact.subject) == at), ANSWER_FACTS)
        is_one_column = kind == "comparison" and len(set(subjects)) > 2
        return () if kind == "unknown" else _first(asked, len(set(subjects)) if is_one_column else ANSWER_FACTS)
    if brief.heard.handoff or not topic:
        return ()
    edges = brief.turn.graph.edges_at(name_key(topic))
    own = [Fact(*edge.triple) for edge in edges if not any(map(brief.rule.is_revealed_by, edge.triple[::2]))]
    if action == ANSWER:
        question = stems(brief.turn.conversation[-1].content if brief.turn.conversation else "")
        own.sort(key=lambda fact: (-len(question & stems(fact.relation)), -len(question & stems(fact.object))))
        return _first(own, SEARCHED_FACTS)
    if is_pitch(brief):
        return _first(_selling_points(brief, own), PITCH_FACTS)
    if action == CHAT and not brief.turn.matcher.is_title(name_key(topic)):
        return _first(_links(brief, own), 1) if brief.rule.must_name else ()
    return _first(_selling_points(brief, own), CHAT_FACTS) if action == CHAT or action not in KNOWN_ACTIONS else ()


def _first(facts: Iterable[Fact], count: int) -> tuple[Fact, ...]:
    """The values of one subject and relation count as one fact."""
    alike: dict[tuple[str | None, str], list[Fact]] = {}
    for fact in dict.fromkeys(facts):
        alike.setdefault(fact[:2], []).append(fact)
    return tuple(fact for own in list(alike.values())[:count] for fact in own[:VALUES_A_FACT])


def _links(brief: Brief, own: list[Fact]) -> list[Fact]:
    """From what was just spoken of to the topic."""
    named = {each for m in brief.turn.conversation[-2:] for each in brief.turn.matcher.occurring_in(m.content)}
    return [fact for fact in own if name_key(fact.subject or "") in named]


def _selling_points(brief: Brief, own: list[Fact]) -> list[Fact]:
    """Why it suits, its price, and then what is most appealing and has not been said."""
    items, topic = brief.turn.catalogue.items, brief.step.topic or ""
    told = fold(" ".join(reply.content for reply in brief.turn.replies[-UTTERANCES_READ:] if topic in reply.content))
    in_name = {word.removesuffix("s") for word in words(topic)}

    def is_news(fact: Fact) -> bool:
        value = (fact.subject or "") if name_key(fact.object) == name_key(topic) else fact.object
        first = sentences(value)[0]
        is_in_name = {word.removesuffix("s") for word in words(value)} <= in_name and not value.isdigit()
        return not is_in_name and fold(first) not in told and len(first.split()) <= SENTENCE_WORDS

    def appeal(fact: Fact) -> int | None:
        column = items.columns.get(fact.relation)
        if column is None or column is items.price:
            return len(APPEAL) if column is None else -1
        is_lack = any(each.truth is False for each in statements([fact], brief))
        return APPEAL.index(column.kind) if column.kind in APPEAL and not is_lack else None

    others = sorted((fact for fact in own if appeal(fact) is not None), key=lambda fact: appeal(fact) or 0)
    kind = [column.name for column in topic_columns(items)[:1]]
    points = list(filter(is_news, [*brief.needed_facts, *others]))
    points = [fact for fact in points if fact.relation not in kind] or points  # the kind has come up on the way
    reasons = statements((fact for fact in brief.needed_facts if fact in points and appeal(fact) != -1), brief)
    text = APPEAL.index(Kind.TEXT)
    has_more_to_say = not reasons or text in map(appeal, others)  # a bare value only pads a reason
    chosen = _first(points, min(len(reasons) + 1 + has_more_to_say, PITCH_FACTS))
    return sorted(
        chosen, key=lambda fact: appeal(fact) == text or any(each.is_prose for each in statements([fact], brief))
    )
