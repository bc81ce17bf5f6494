from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import evaluate
from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu

from modeling_trip.evaluation.common import TEXT, describe, f1, tokens


class WordOverlap(evaluate.Metric):
    """Word F1 over the corpus, and mean sentence BLEU-1 and BLEU-2 with NLTK's smoothing method 1."""

    def _info(self) -> evaluate.MetricInfo:
        return describe(self, predictions=TEXT, references=TEXT)

    def _compute(self, predictions: Sequence[str], references: Sequence[str], language: str = "en") -> dict[str, float]:
        pairs = [(tokens(a, language), tokens(b, language)) for a, b in zip(predictions, references, strict=True)]
        hits = sum((Counter(reply) & Counter(gold)).total() for reply, gold in pairs)
        smooth = SmoothingFunction().method1
        bleus = [sentence_bleu([gold], reply, [(1.0,), (0.5, 0.5)], smooth) for reply, gold in pairs]
        return {
            "word_f1": f1(hits, sum(len(reply) for reply, _ in pairs), sum(len(gold) for _, gold in pairs)),
            "bleu_1": fmean(first for first, _ in bleus),
            "bleu_2": fmean(second for _, second in bleus),
        }
