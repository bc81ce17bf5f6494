from collections.abc import Sequence

import datasets
import evaluate

from modeling_trip.evaluation.common import TEXT, Terms, describe, figures, names


def goal_terms(
    predictions: Sequence[str],
    references: Sequence[str],
    topics: Sequence[str],
    at_target: Sequence[bool],
    before_topic: Sequence[bool],
) -> dict[str, Terms]:
    named = list(map(names, predictions, topics))
    due = list(map(all, zip(at_target, map(names, references, topics), strict=True)))
    return {
        name: [(100 * (counts and is_named), counts) for counts, is_named in zip(counted, named, strict=True)]
        for name, counted in {"goal_success": due, "early_mention": before_topic}.items()
        if any(counted)
    }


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
        return figures(goal_terms(predictions, references, topics, at_target, before_topic))
