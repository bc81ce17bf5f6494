import math
from collections.abc import Sequence

import datasets
import evaluate

from modeling_trip.evaluation.common import describe


class Perplexity(evaluate.Metric):
    """Perplexity a token, from each true reply's negative log-likelihood in nats and its number of tokens."""

    def _info(self) -> evaluate.MetricInfo:
        return describe(self, losses=datasets.Value("float64"), lengths=datasets.Value("int64"))

    def _compute(self, losses: Sequence[float], lengths: Sequence[int]) -> dict[str, float]:
        return {"perplexity": math.exp(sum(losses) / sum(lengths))}
