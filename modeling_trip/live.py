"""What a live conversation needs of any planner: to move on, to answer first, and to take no for an answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .graph import turn_graph
from .sample import Message, Plan, Sample, Step
from .text import is_chinese, mentions, name_key, without_name

TURNS_A_STEP = 2
TURNS_A_STEP_WHEN_ASKED = 3
TURNS_IN_FOCUS = 3
# Where messages carry no steps, only a plain excess counts: a chat about one star may well take four turns.
TURNS_A_TOPIC, TURNS_TO_A_TOPIC, PITCHES_IN_A_ROW = 5, 6, 4
# For when the planner has no step to offer but the target.
LET_GO, WISH_WELL, ANSWER = Step("Accept the refusal", None), Step("Wish the user well", None), "Answer the question"


@dataclass(frozen=True)
class Reaction:
    declined: bool = False  # the user has turned the target down
    asks: bool = False  # the latest message is a question
    refuses: bool = False  # the latest message is a refusal


def names_target(sample: Sample, text: str) -> bool:
    return mentions(text, sample.target_topic) and turn_graph(sample).is_named(sample.target_topic, text)


def _names_a_rival(sample: Sample, text: str) -> bool:
    graph = turn_graph(sample)
    return any(graph.are_rivals(entity, name_key(sample.target_topic)) for entity in graph.mentioned_in(text))


def as_heard(sample: Sample, message: Message) -> str:
    """Without the target's name, since a title such as "Never Again" would pass for a refusal.

    Of a message that also names a rival, just the clauses about the target.
    """
    text = without_name(message.content, sample.target_topic, "\0")
    if "\0" in text and _names_a_rival(sample, text):
        text = " ".join(clause.strip() for clause in re.split(r"[,.;!?，。；！？]|\bbut\b", text) if "\0" in clause)
    return text.replace("\0", "它" if is_chinese(text) else "it")


def answers_to_target(sample: Sample) -> Iterator[Message]:
    """The user's messages that name the target, or that follow the bot's doing so before it turns to something else."""
    key = name_key(sample.target_topic)
    own = {edge.other_end(key) for edge in turn_graph(sample).edges_at(key)}
    focus = 0
    for message in sample.conversation:
        is_named = names_target(sample, message.content)
        if message.role == "user":
            if focus or is_named:
                yield message
        elif is_named or (message.step and message.step.key()[1] == key):
            focus = TURNS_IN_FOCUS
        elif focus:
            has_turned = message.step.key()[1] not in own if message.step else _names_a_rival(sample, message.content)
            focus = 0 if has_turned else focus - 1


def turns_left(sample: Sample, max_turns: int) -> int | None:
    """With this one; the count is from the start of the conversation. None: the target came when it was due."""
    replies = [message for message in sample.conversation if message.role == "assistant"]
    late = replies[max_turns - 1 :]
    if any(m.step.matches(sample.target_step) if m.step else names_target(sample, m.content) for m in late):
        return None
    return max(1, max_turns - len(replies))


def as_planned(sample: Sample, plan: Plan, max_turns: int | None) -> Plan:
    """The planner's own plan, which only the steps that messages carry, and the limit on turns, cut short."""
    if _count(sample.target_step, [message.step for message in sample.conversation]):
        return Plan(plan.steps[:1], reached_earlier=True)
    if max_turns and not plan.reached_earlier and (limit := turns_left(sample, max_turns)) and len(plan.steps) > limit:
        return Plan((*plan.steps[: limit - 1], sample.target_step))
    return plan


def steer(sample: Sample, plan: Plan, first_steps: Sequence[Step], reaction: Reaction) -> Plan:
    """The planner's plan, mended by what the messages show. `first_steps` are those of its candidates, best first."""
    done = [message.step for message in sample.conversation if message.role == "assistant"]
    # Steps that earlier messages carry outweigh the planner's guess at whether the target was reached.
    target, steps = sample.target_step, plan.steps
    is_carried_out = _count(target, done) > 0
    reached = is_carried_out or (plan.reached_earlier and not all(done))
    action, topic = target.key()
    elsewhere = (s for s in first_steps if s.action and s.key() != (action, "") and s.key()[1] != topic)

    if reaction.declined:
        is_asked_for = reaction.asks and not reaction.refuses and names_target(sample, sample.conversation[-1].content)
        return Plan((Step(ANSWER, target.topic) if is_asked_for else next(elsewhere, LET_GO),), reached, declined=True)
    if steps[0].matches(target) and not reaction.asks and _is_pitched_enough(sample, done):
        return Plan((next(elsewhere, WISH_WELL),), reached_earlier=True)
    if is_carried_out:
        return Plan(steps[:1], reached)
    while len(steps) > 1 and not reached and _is_covered(steps[0], sample, done, reaction):
        steps = steps[1:]
    if reaction.asks and done and done[-1] and _would_cut_short(done[-1], steps[0], sample, done):
        steps = (done[-1], *steps)
    return Plan(steps, reached)


def _replies(sample: Sample) -> list[str]:
    return [message.content for message in sample.conversation if message.role == "assistant"]


def _is_pitched_enough(sample: Sample, done: Sequence[Step | None]) -> bool:
    if all(done):
        return _count(sample.target_step, done) >= TURNS_A_STEP
    return sum(names_target(sample, reply) for reply in _replies(sample)[-PITCHES_IN_A_ROW:]) == PITCHES_IN_A_ROW


def _count(step: Step, done: Sequence[Step | None]) -> int:
    return sum(each is not None and each.matches(step) for each in done)


def _is_covered(step: Step, sample: Sample, done: Sequence[Step | None], reaction: Reaction) -> bool:
    count = _count(step, done)
    if reaction.asks:
        return count >= TURNS_A_STEP_WHEN_ASKED
    if count:
        return count >= TURNS_A_STEP or (step.topic is not None and not _count(step, done[-1:]))
    if all(done) or step.key()[1] == name_key(sample.target_topic):
        return False
    if step.topic is None:
        return len(done) >= TURNS_TO_A_TOPIC
    return any(mentions(reply, step.topic) for reply in _replies(sample)[: 1 - TURNS_A_TOPIC])


def _would_cut_short(previous: Step, step: Step, sample: Sample, done: Sequence[Step | None]) -> bool:
    """Whether the step would leave the topic that the user has just asked about, while that still has time."""
    on_topic = sum(each is not None and each.key()[1] == previous.key()[1] for each in done)
    return (
        previous.topic is not None
        and step.topic is not None
        and step.key()[1] != previous.key()[1]
        and on_topic < TURNS_A_STEP_WHEN_ASKED
        and not mentions(sample.conversation[-1].content, step.topic)
    )
