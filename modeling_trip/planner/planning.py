"""From turns to their plans: the search, what was heard, and the limit on turns."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..data.samples import Plan
from ..knowledge.turn import Turn
from ..listening.reactions import Reaction
from ..options import PlanOptions
from .agreement import Candidate
from .rules import as_planned, steer, turns_left


class Planned(NamedTuple):
    plan: Plan
    candidates: dict[str, list[Candidate]]  # of each direction, best first
    direction: str  # the one that gave the plan


def make_plans(
    search: Callable[..., list[Planned]],
    turns: Sequence[Turn],
    reactions: Sequence[Reaction] | None,
    options: PlanOptions,
) -> list[Planned]:
    """Without `reactions`, the plans are the planner's own."""
    searched = zip(turns, search(turns), strict=True)
    if reactions is None:
        return [each._replace(plan=as_planned(turn, each.plan, options.max_turns)) for turn, each in searched]

    planned = []
    for (turn, each), reaction in zip(searched, reactions, strict=True):
        reaction = replace(reaction, declined=reaction.declined and options.heed_refusals)
        first_steps = [path.plan[0] for path in each.candidates[each.direction]]
        planned.append(each._replace(plan=steer(turn, each.plan, first_steps, reaction)))
    if options.max_turns is None:
        return planned

    # Only a first search can tell whether the target is still to come.
    limits = [turns_left(turn, options.max_turns) for turn in turns]
    late = [
        at
        for at, limit in enumerate(limits)
        if limit and len(planned[at].plan.steps) > limit and not planned[at].plan.reached_earlier
    ]
    if late:
        shorter = search([turns[at] for at in late], max_steps=[limits[at] for at in late])
        for at, each in zip(late, shorter, strict=True):
            planned[at] = each._replace(plan=replace(each.plan, reached_earlier=False))
    return planned
