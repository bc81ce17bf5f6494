from collections.abc import Sequence
from itertools import groupby

import datasets
import evaluate

from modeling_trip.evaluation.common import TEXT, Terms, describe, figures, share, squeeze

Path = Sequence[Sequence[str]]


def path_terms(predictions: Sequence[Path], references: Sequence[Path]) -> dict[str, Terms]:
    def steps(path: Path) -> list[list[str]]:
        return [step for step, _ in groupby([squeeze(name) for name in step] for step in path)]

    return {"path_match": share(steps(own) == steps(gold) for own, gold in zip(predictions, references, strict=True))}


class PathMatch(evaluate.Metric):
    """The share of turns whose whole plan, a list of [action, topic], is right. Repeats of a step count once."""

    def _info(self) -> evaluate.MetricInfo:
        path = datasets.List(datasets.List(TEXT))
        return describe(self, predictions=path, references=path)

    def _compute(self, predictions: Sequence[Path], references: Sequence[Path]) -> dict[str, float]:
        return figures(path_terms(predictions, references))
