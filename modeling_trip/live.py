"""What a live conversation needs of any planner: to move on, to answer first, and to take no for an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .graph import turn_graph
from .sample import Message, Plan, Sample, Step
from .text import is_chinese, mentions, name_key, without_name

TURNS_A_STEP = 2
TURNS_A_STEP_WHEN_ASKED = 3
TURNS_A_TOPIC = 5  # where messages carry no steps
TURNS_IN_FOCUS = 3
LET_GO = Step("Accept the refusal", None)


@dataclass(frozen=True)
class Reaction:
    declined: bool = False  # the user has turned the target down
    asks: bool = False  # the latest message is a question


def as_heard(sample: Sample, message: Message) -> str:
    """Without the target's name, since a title such as "Never Again" would pass for a refusal."""
    return without_name(message.content, sample.target_topic, "它" if is_chinese(message.content) else "it")


def answers_to_target(sample: Sample) -> Iterator[Message]:
    """The user's messages that name the target, or that follow the bot's doing so before it turns to something else."""
    graph, target = turn_graph(sample), sample.target_topic
    key, longer = name_key(target), graph.longer_names(target)
    own = {key, *(edge.other_end(key) for edge in graph.edges_at(key))}
    focus = 0
    for message in sample.conversation:
        is_named = mentions(message.content, target, longer)
        if message.role == "user":
            if focus or is_named:
                yield message
        elif is_named or (message.step and message.step.key()[1] == key):
            focus = TURNS_IN_FOCUS
        elif focus:
            has_turned = message.step.topic if message.step else set(graph.mentioned_in(message.content)) - own
            focus = 0 if has_turned else focus - 1


def turns_left(sample: Sample, max_turns: int) -> int:
    """With this one. The count is from the start of the conversation."""
    return max(1, max_turns - sum(message.role == "assistant" for message in sample.conversation))


def steer(sample: Sample, plan: Plan, first_steps: Sequence[Step], reaction: Reaction) -> Plan:
    """The planner's plan, mended by what the messages show. `first_steps` are those of its candidates, best first."""
    done = [message.step for message in sample.conversation if message.role == "assistant"]
    # Steps that earlier messages carry outweigh the planner's guess at whether the target was reached.
    is_carried_out = any(step and step.matches(sample.target_step) for step in done)
    reached = is_carried_out or (plan.reached_earlier and not all(done))
    elsewhere = (step for step in first_steps if step.key()[1] != name_key(sample.target_topic) and step.action)
    steps = plan.steps

    if reaction.declined:
        return Plan((next(elsewhere, LET_GO),), reached, declined=True)
    if is_carried_out:
        is_stuck = steps[0].matches(sample.target_step) and not reaction.asks and _count(steps[0], done) >= TURNS_A_STEP
        return Plan((next(elsewhere, steps[0]) if is_stuck else steps[0],), reached)
    while len(steps) > 1 and not reached and _is_covered(steps[0], sample, done, reaction):
        steps = steps[1:]
    if reaction.asks and done and done[-1] and _would_cut_short(done[-1], steps[0], sample, done):
        steps = (done[-1], *steps)
    return Plan(steps, reached)


def _count(step: Step, done: Sequence[Step | None]) -> int:
    return sum(each is not None and each.matches(step) for each in done)


def _is_covered(step: Step, sample: Sample, done: Sequence[Step | None], reaction: Reaction) -> bool:
    count = _count(step, done)
    if reaction.asks:
        return count >= TURNS_A_STEP_WHEN_ASKED
    if count:
        return count >= TURNS_A_STEP or (step.topic is not None and not _count(step, done[-1:]))
    if all(done) or step.topic is None or name_key(step.topic) == name_key(sample.target_topic):
        return False
    replies = [message.content for message in sample.conversation if message.role == "assistant"]
    return any(mentions(reply, step.topic) for reply in replies[: 1 - TURNS_A_TOPIC])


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
