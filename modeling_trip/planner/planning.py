"""A turn's plan, from the path that the search found."""

from collections.abc import Sequence

from ..data.samples import Plan, Step
from ..knowledge.turn import Turn
from .rules import times_carried_out


def as_plan(turn: Turn, found: Plan, is_declined: bool = False) -> Plan:
    """A path always ends at the target. Once that is carried out or turned down, the plan is just this turn's step."""
    is_carried_out = times_carried_out(turn) > 0
    # Steps that earlier messages carry outweigh the planner's guess at whether the target was reached.
    reached = is_carried_out or (found.reached_earlier and not all(reply.step for reply in turn.replies))
    return Plan(found.steps[:1] if is_carried_out or is_declined else found.steps, reached, is_declined)


def held_to(found: Plan, first_steps: Sequence[Step], max_steps: int | None, target: Step) -> Plan:
    """For a baseline, which has no search to constrain: the allowed step most like its own, and its path cut short."""
    steps, own = found.steps, found.steps[0].key()
    if first_steps and own not in map(Step.key, first_steps):
        steps = (max(first_steps, key=lambda step: (step.key()[0] == own[0], step.key()[1] == own[1])), target)
    if max_steps and len(steps) > max_steps:
        steps = (*steps[: max_steps - 1], target)
    return Plan(steps, found.reached_earlier)
