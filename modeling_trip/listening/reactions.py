"""Whether the user has turned the target down, and whether the latest message is a question."""

import re
from collections.abc import Callable, Iterator, Sequence

from ..data.samples import Message
from ..data.text import is_chinese, name_key
from ..knowledge.turn import Turn
from .heard import Heard

TURNS_IN_FOCUS = 3
Classifier = Callable[[list[str]], list[list[bool]]]  # for each text: whether it refuses, and whether it asks


def _names_a_rival(turn: Turn, text: str) -> bool:
    target = name_key(turn.target_topic)
    return any(turn.graph.are_rivals(entity, target) for entity in turn.matcher.occurring_in(text))


def as_heard(turn: Turn, message: Message) -> str:
    """Without the target's name, since a title such as "Never Again" would pass for a refusal.

    Of a message that also names a rival, just the clauses about the target.
    """
    text = turn.matcher.replace(turn.target_topic, message.content, "\0")
    if "\0" in text and _names_a_rival(turn, text):
        text = " ".join(clause.strip() for clause in re.split(r"[,.;!?，。；！？]|\bbut\b", text) if "\0" in clause)
    return text.replace("\0", "它" if is_chinese(text) else "it")


def answers_to_target(turn: Turn) -> Iterator[Message]:
    """The user's messages that name the target, or that follow the bot's doing so before it turns to something else."""
    key = name_key(turn.target_topic)
    own = {edge.other_end(key) for edge in turn.graph.edges_at(key)}
    focus = 0
    for message in turn.conversation:
        is_named = turn.names_target(message.content)
        if message.role == "user":
            if focus or is_named:
                yield message
        elif is_named or (message.step and message.step.key()[1] == key):
            focus = TURNS_IN_FOCUS
        elif focus:
            has_turned = message.step.key()[1] not in own if message.step else _names_a_rival(turn, message.content)
            focus = 0 if has_turned else focus - 1


def listen(turns: Sequence[Turn], classify: Classifier) -> list[Heard]:
    answers = [[as_heard(turn, message) for message in answers_to_target(turn)] for turn in turns]
    latest = [[as_heard(s, message) for message in s.conversation[-1:] if message.role == "user"] for s in turns]
    texts = sorted({text for own in answers + latest for text in own if text})
    if not texts:
        return [Heard()] * len(turns)
    flags = classify(texts)
    refusals, questions = ({text for text, row in zip(texts, flags, strict=True) if row[kind]} for kind in (0, 1))
    return [
        Heard(
            reaction="passes" if refusals & {*last} & {*own} else None,
            asks=not questions.isdisjoint(last),
            verdicts={} if refusals.isdisjoint(own) else {name_key(turn.target_topic): "passes"},
            in_hand=name_key(turn.target_topic) if own else None,
        )
        for turn, own, last in zip(turns, answers, latest, strict=True)
    ]
