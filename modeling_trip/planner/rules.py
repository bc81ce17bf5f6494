"""What a live conversation needs of any planner: to move on, to answer first, and to take no for an answer."""

from collections.abc import Sequence

from ..data.samples import Plan, Step
from ..data.text import name_key
from ..knowledge.turn import Turn
from ..listening.reactions import Reaction

TURNS_A_STEP = 2
TURNS_A_STEP_WHEN_ASKED = 3
# Where messages carry no steps, only a plain excess counts: a chat about one star may well take four turns.
TURNS_A_TOPIC, TURNS_TO_A_TOPIC, PITCHES_IN_A_ROW = 5, 6, 4
# For when the planner has no step to offer but the target.
LET_GO, WISH_WELL, ANSWER = Step("Accept the refusal", None), Step("Wish the user well", None), "Answer the question"


def turns_left(turn: Turn, max_turns: int) -> int | None:
    """With this one; the count is from the start of the conversation. None: the target came when it was due."""
    late = turn.replies[max_turns - 1 :]
    if any(m.step.matches(turn.target_step) if m.step else turn.names_target(m.content) for m in late):
        return None
    return max(1, max_turns - len(turn.replies))


def as_planned(turn: Turn, plan: Plan, max_turns: int | None) -> Plan:
    """The planner's own plan, which only the steps that messages carry, and the limit on turns, cut short."""
    if _count(turn.target_step, [message.step for message in turn.conversation]):
        return Plan(plan.steps[:1], reached_earlier=True)
    if max_turns and not plan.reached_earlier and (limit := turns_left(turn, max_turns)) and len(plan.steps) > limit:
        return Plan((*plan.steps[: limit - 1], turn.target_step))
    return plan


def steer(turn: Turn, plan: Plan, first_steps: Sequence[Step], reaction: Reaction) -> Plan:
    """The planner's plan, mended by what the messages show. `first_steps` are those of its candidates, best first."""
    done = [reply.step for reply in turn.replies]
    # Steps that earlier messages carry outweigh the planner's guess at whether the target was reached.
    target, steps = turn.target_step, plan.steps
    is_carried_out = _count(target, done) > 0
    reached = is_carried_out or (plan.reached_earlier and not all(done))
    action, topic = target.key()
    elsewhere = (s for s in first_steps if s.action and s.key() != (action, "") and s.key()[1] != topic)

    if reaction.declined:
        is_asked_for = reaction.asks and not reaction.refuses and turn.names_target(turn.conversation[-1].content)
        return Plan((Step(ANSWER, target.topic) if is_asked_for else next(elsewhere, LET_GO),), reached, declined=True)
    if steps[0].matches(target) and not reaction.asks and _is_pitched_enough(turn, done):
        return Plan((next(elsewhere, WISH_WELL),), reached_earlier=True)
    if is_carried_out:
        return Plan(steps[:1], reached)
    while len(steps) > 1 and not reached and _is_covered(steps[0], turn, done, reaction):
        steps = steps[1:]
    if reaction.asks and done and done[-1] and _would_cut_short(done[-1], steps[0], turn, done):
        steps = (done[-1], *steps)
    return Plan(steps, reached)


def _is_pitched_enough(turn: Turn, done: Sequence[Step | None]) -> bool:
    if all(done):
        return _count(turn.target_step, done) >= TURNS_A_STEP
    return sum(turn.names_target(reply.content) for reply in turn.replies[-PITCHES_IN_A_ROW:]) == PITCHES_IN_A_ROW


def _count(step: Step, done: Sequence[Step | None]) -> int:
    return sum(each is not None and each.matches(step) for each in done)


def _is_covered(step: Step, turn: Turn, done: Sequence[Step | None], reaction: Reaction) -> bool:
    count = _count(step, done)
    if reaction.asks:
        return count >= TURNS_A_STEP_WHEN_ASKED
    if count:
        return count >= TURNS_A_STEP or (step.topic is not None and not _count(step, done[-1:]))
    if all(done) or step.key()[1] == name_key(turn.target_topic):
        return False
    if step.topic is None:
        return len(done) >= TURNS_TO_A_TOPIC
    matcher = turn.matcher_with(step.topic)
    return any(matcher.is_named(step.topic, reply.content) for reply in turn.replies[: 1 - TURNS_A_TOPIC])


def _would_cut_short(previous: Step, step: Step, turn: Turn, done: Sequence[Step | None]) -> bool:
    """Whether the step would leave the topic that the user has just asked about, while that still has time."""
    on_topic = sum(each is not None and each.key()[1] == previous.key()[1] for each in done)
    return (
        previous.topic is not None
        and step.topic is not None
        and step.key()[1] != previous.key()[1]
        and on_topic < TURNS_A_STEP_WHEN_ASKED
        and not turn.matcher_with(step.topic).is_named(step.topic, turn.conversation[-1].content)
    )
