from collections.abc import Sequence

import evaluate
from nltk import ngrams

from modeling_trip.evaluation.common import TEXT, describe, tokens


class Distinct(evaluate.Metric):
    """DIST-1 and DIST-2: distinct n-grams over all n-grams of the replies."""

    def _info(self) -> evaluate.MetricInfo:
        return describe(self, predictions=TEXT)

    def _compute(self, predictions: Sequence[str], language: str = "en") -> dict[str, float]:
        def distinct(size: int) -> float:
            grams = [gram for reply in predictions for gram in ngrams(tokens(reply, language), size)]
            return len(set(grams)) / max(1, len(grams))

        return {"dist_1": distinct(1), "dist_2": distinct(2)}
