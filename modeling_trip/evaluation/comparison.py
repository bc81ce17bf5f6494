"""Intervals and paired t-tests, with the dialogue as the unit, since its turns are not independent."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import stats

from ..data.labels import LabelledSample
from ..data.samples import Step
from ..data.text import name_key
from ..knowledge.turn import Turn
from .common import squeeze
from .scoring import Prediction, Scored

CONFIDENCE, SIGNIFICANCE = 0.95, 0.05
FRACTIONS = ("bleu", "dist")


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float | None = None  # half of the 95% interval
    difference: float | None = None  # from the reference
    p: float | None = None

    def text(self, metric: str, digits: int = 1) -> str:
        """A star marks a significant difference."""
        digits += 2 * metric.startswith(FRACTIONS)
        margin = "" if self.margin is None else f" ± {self.margin:.{digits}f}"
        return f"{self.value:.{digits}f}{margin}{' *' if self.p is not None and self.p < SIGNIFICANCE else ''}"


def by_dialogue(scored: Scored, metric: str, dialogues: Collection[str]) -> np.ndarray | None:
    """One value for each dialogue, whose mean is the figure: the ratio of two sums, linearised (the delta method)."""
    sums: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(2))
    for dialogue, term in zip(scored.dialogues, scored.terms[metric], strict=True):
        sums[dialogue] += term
    parts, wholes = np.array([sums[dialogue] for dialogue in dialogues]).T
    if not wholes.any():
        return None
    figure = parts.sum() / wholes.sum()
    return figure + (parts - figure * wholes) / wholes.mean()


def compare(systems: Mapping[str, Scored]) -> dict[str, dict[str, Estimate]]:
    """Each system's figures on the dialogues that all have. A metric's reference is the first system with it."""
    dialogues = sorted(set.intersection(*(set(scored.dialogues) for scored in systems.values())))
    references: dict[str, np.ndarray] = {}
    estimates: dict[str, dict[str, Estimate]] = {name: {} for name in systems}
    for name, scored in systems.items():
        for metric, figure in scored.figures.items():
            if metric in scored.terms:
                if (values := by_dialogue(scored, metric, dialogues)) is not None:
                    estimates[name][metric] = _estimate(values, references.get(metric))
                    references.setdefault(metric, values)
            elif len(set(scored.dialogues)) == len(dialogues):
                estimates[name][metric] = Estimate(figure)
    return estimates


def _estimate(values: np.ndarray, reference: np.ndarray | None) -> Estimate:
    mean, count = float(values.mean()), len(values)
    difference = None if reference is None else mean - float(reference.mean())
    if count < 2:
        return Estimate(mean, difference=difference)
    margin = float(stats.t.ppf((1 + CONFIDENCE) / 2, count - 1) * values.std(ddof=1) / count**0.5)
    if reference is None:
        return Estimate(mean, margin)
    if np.ptp(values - reference) < 1e-9:  # the test would divide by zero
        return Estimate(mean, margin, difference, p=float(np.allclose(values, reference)))
    return Estimate(mean, margin, difference, float(stats.ttest_rel(values, reference).pvalue))


@dataclass(frozen=True)
class PlanningError:
    true: str
    planned: str
    turns: int
    first_record: int


def planning_errors(predictions: Sequence[Prediction], gold: Sequence[LabelledSample]) -> list[PlanningError]:
    """The commonest first. A topic is given by its part in the dialogue, so that errors of one kind add up."""
    counts: Counter[tuple[str, str]] = Counter()
    first: dict[tuple[str, str], int] = {}
    for record, (prediction, sample) in enumerate(zip(predictions, gold, strict=True), 1):
        true, fields = sample.step, prediction.fields()
        action = prediction.action if "action" in fields else true.action
        planned = Step.read(action or "", prediction.topic if "topic" in fields else true.topic)
        if [squeeze(part or "") for part in planned] != [squeeze(part or "") for part in true]:
            kind = _described(true, sample), _described(planned, sample)
            counts[kind] += 1
            first.setdefault(kind, record)
    return [PlanningError(*kind, turns, first[kind]) for kind, turns in counts.most_common()]


def _described(step: Step, sample: LabelledSample) -> str:
    topic = step.key()[1]
    if not topic:
        return step.action
    if topic == name_key(sample.target_topic):
        return f"{step.action}: the target"
    if topic == sample.step.key()[1]:
        return f"{step.action}: a topic on the way"
    is_known = topic in Turn.of(sample).graph.names
    return f"{step.action}: {'a wrong topic' if is_known else 'a topic not in the knowledge'}"
