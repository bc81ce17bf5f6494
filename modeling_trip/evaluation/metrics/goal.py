from collections.abc import Sequence
from itertools import compress

import datasets
import evaluate

from modeling_trip.evaluation.common import TEXT, describe, names, percentage


class Goal(evaluate.Metric):
    """How often replies name the target's topic when they should, and when they should not.

    Goal success counts the turns `at_target` whose true reply names the topic. Early mention counts the turns
    that are `before_topic`, that is before its first step. A figure with no such turns is left out.
    """

    def _info(self) -> evaluate.MetricInfo:
        flag = datasets.Value("bool")
        return describe(self, predictions=TEXT, references=TEXT, topics=TEXT, at_target=flag, before_topic=flag)

    def _compute(
        self,
        predictions: Sequence[str],
        references: Sequence[str],
        topics: Sequence[str],
        at_target: Sequence[bool],
        before_topic: Sequence[bool],
    ) -> dict[str, float]:
        named = list(map(names, predictions, topics))
        due = map(all, zip(at_target, map(names, references, topics), strict=True))
        counted = {"goal_success": list(compress(named, due)), "early_mention": list(compress(named, before_topic))}
        return {name: percentage(sum(turns), len(turns)) for name, turns in counted.items() if turns}
