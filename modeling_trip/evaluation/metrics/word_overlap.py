from collections import Counter
from collections.abc import Sequence

import evaluate
from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu

from modeling_trip.evaluation.common import TEXT, Terms, describe, f1, figures, tokens


def overlap_terms(predictions: Sequence[str], references: Sequence[str], language: str) -> dict[str, Terms]:
    pairs = [(tokens(a, language), tokens(b, language)) for a, b in zip(predictions, references, strict=True)]
    smooth = SmoothingFunction().method1
    bleus = [sentence_bleu([gold], reply, [(1.0,), (0.5, 0.5)], smooth) for reply, gold in pairs]
    return {
        "word_f1": [f1((Counter(reply) & Counter(gold)).total(), len(reply), len(gold)) for reply, gold in pairs],
        "bleu_1": [(first, 1) for first, _ in bleus],
        "bleu_2": [(second, 1) for _, second in bleus],
    }


class WordOverlap(evaluate.Metric):
    """Word F1 over the corpus, and mean sentence BLEU-1 and BLEU-2 with NLTK's smoothing method 1."""

    def _info(self) -> evaluate.MetricInfo:
        return describe(self, predictions=TEXT, references=TEXT)

    def _compute(self, predictions: Sequence[str], references: Sequence[str], language: str = "en") -> dict[str, float]:
        return figures(overlap_terms(predictions, references, language))
