"""From samples to their plans: the search, the user's reactions, and the limit on turns."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from .errors import check
from .live import Reaction, answers_to_target, as_heard, as_planned, steer, turns_left
from .planner import Planner, SearchOptions
from .processing import Candidate, TripPlannerProcessor
from .results import Outcome
from .sample import Sample


class PlanOptions(SearchOptions):
    max_turns: int | None = Field(None, ge=1, description="Come to the target by this turn of the system's.")
    heed_refusals: bool = Field(True, description="Off only to score against labels that go on after a refusal.")
    live_rules: bool = Field(True, description="Off: the planner's own steps, as a baseline's always are.")


def make_plans(
    planner: Planner, processor: TripPlannerProcessor, samples: Sequence[Sample], given: dict[str, Any]
) -> list[Outcome]:
    options = check(PlanOptions, given, "plan")
    search = options.model_dump(exclude_unset=True, include=set(SearchOptions.model_fields))

    def searched(some: Sequence[Sample], **limit: Any) -> list[tuple[Outcome, list[Candidate]]]:
        output = planner.generate(**processor(some).to(planner.device), **search, **limit)
        found = zip(some, processor.batch_decode(output), processor.decode_candidates(output), strict=True)
        return [
            (Outcome(sample, plan, paths if options.return_candidates else None), paths[output.direction])
            for sample, plan, paths in found
        ]

    if not (options.live_rules and hasattr(planner, "react")):
        return [
            replace(each, plan=as_planned(each.sample, each.plan, options.max_turns)) for each, _ in searched(samples)
        ]

    outcomes = []
    for (outcome, paths), reaction in zip(searched(samples), _reactions(planner, processor, samples), strict=True):
        reaction = replace(reaction, declined=reaction.declined and options.heed_refusals)
        first_steps = [path.plan[0] for path in paths]
        outcomes.append(replace(outcome, plan=steer(outcome.sample, outcome.plan, first_steps, reaction)))
    if options.max_turns is None:
        return outcomes

    # Only a first search can tell whether the target is still to come.
    limits = {at: turns_left(each.sample, options.max_turns) for at, each in enumerate(outcomes)}
    late = [
        at
        for at, limit in limits.items()
        if limit and len(outcomes[at].plan.steps) > limit and not outcomes[at].plan.reached_earlier
    ]
    if late:
        shorter = searched([samples[at] for at in late], max_steps=[limits[at] for at in late])
        for at, (outcome, _) in zip(late, shorter, strict=True):
            outcomes[at] = replace(outcome, plan=replace(outcome.plan, reached_earlier=False))
    return outcomes


def _reactions(planner: Planner, processor: TripPlannerProcessor, samples: Sequence[Sample]) -> list[Reaction]:
    answers = [[as_heard(sample, message) for message in answers_to_target(sample)] for sample in samples]
    latest = [[as_heard(s, message) for message in s.conversation[-1:] if message.role == "user"] for s in samples]
    texts = sorted({text for own in answers + latest for text in own if text})
    if not texts:
        return [Reaction()] * len(samples)
    flags = planner.react([processor.text_ids(text) for text in texts]).tolist()
    refusals, questions = ({text for text, row in zip(texts, flags, strict=True) if row[kind]} for kind in (0, 1))
    return [
        Reaction(
            declined=not refusals.isdisjoint(own),
            asks=not questions.isdisjoint(last),
            refuses=not refusals.isdisjoint(last),
        )
        for own, last in zip(answers, latest, strict=True)
    ]
