"""A turn that a generator learns from."""

from dataclasses import replace

from ..data.labels import LabelledSample
from ..data.samples import CheckedTriple, Plan, Record, Text
from ..knowledge.turn import Turn
from ..listening.choice import Answer, Choice
from ..listening.heard import Heard, Reaction
from ..replies.brief import Brief, Fact, Narrowing


class BriefLabels(Record):
    """What listening and choosing would have told the writer of this reply."""

    facts: tuple[CheckedTriple, ...] = ()  # shown after those of the answer
    answer: Answer | None = None
    reaction: Reaction | None = None
    is_nearest: bool = False
    narrowing: Narrowing | None = None


class AnsweredSample(LabelledSample):
    response: Text
    brief: BriefLabels | None = None


def labelled_brief(sample: LabelledSample, turn: Turn, plan: Plan) -> Brief:
    labels = sample.brief if isinstance(sample, AnsweredSample) else None
    if labels is None:
        return Brief.of(turn, plan)
    nearest = plan.steps[0].topic if labels.is_nearest else None
    choice = Choice(None if nearest else turn.target_step, nearest, labels.is_nearest, answer=labels.answer)
    brief = Brief.of(turn, plan, Heard(reaction=labels.reaction), choice)
    return replace(brief, facts=(*brief.asked_facts, *map(Fact._make, labels.facts)), narrowing=labels.narrowing)
