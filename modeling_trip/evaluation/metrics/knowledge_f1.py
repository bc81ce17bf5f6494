from collections import Counter
from collections.abc import Callable, Sequence

import datasets
import evaluate

from modeling_trip.evaluation.common import TEXT, Terms, describe, f1, figures, tokens

RECALL_THRESHOLD = 0.55
Hits = Callable[[str, set[str], str], set[str]]


def _hits(reply: str, entries: set[str], language: str) -> set[str]:
    said, lowered = Counter(tokens(reply, language)), reply.lower()

    def is_hit(entry: str) -> bool:
        own = tokens(entry, language)
        if entry.lower() in lowered:
            return True
        return not said.keys().isdisjoint(own) and (Counter(own) & said).total() / len(own) >= RECALL_THRESHOLD

    return {entry.lower() for entry in entries if entry.strip() and is_hit(entry)}


def _released_hits(reply: str, entries: set[str], language: str) -> set[str]:
    said = Counter(tokens(reply, language))
    joined = ("" if language == "zh" else " ").join(tokens(reply, language))

    def is_hit(entry: str) -> bool:
        own = list(entry) if language == "zh" else entry.split()
        if entry in joined:
            return True
        return not said.keys().isdisjoint(own) and (Counter(own) & said).total() / len(entry) >= RECALL_THRESHOLD

    return {entry for entry in map(str.lower, entries) if is_hit(entry)}


def knowledge_terms(
    predictions: Sequence[str], references: Sequence[str], entries: Sequence[Sequence[str]], language: str
) -> dict[str, Terms]:
    turns = list(zip(predictions, references, map(set, entries), strict=True))

    def terms(hits: Hits) -> Terms:
        pairs = ((hits(reply, known, language), hits(gold, known, language)) for reply, gold, known in turns)
        return [f1(len(a & b), len(a), len(b)) for a, b in pairs]

    return {"knowledge_f1": terms(_hits), "knowledge_f1_released": terms(_released_hits)}


class KnowledgeF1(evaluate.Metric):
    """F1 of the knowledge entries (subjects and objects) that a reply hits, against those the true reply hits.

    An entry is hit if the reply holds it, or at least 0.55 of its words. The authors' released scorer divides
    the words found by the entry's length in characters, and looks for the raw entry in the tokenised reply.
    """

    def _info(self) -> evaluate.MetricInfo:
        return describe(self, predictions=TEXT, references=TEXT, entries=datasets.List(TEXT))

    def _compute(
        self,
        predictions: Sequence[str],
        references: Sequence[str],
        entries: Sequence[Sequence[str]],
        language: str = "en",
    ) -> dict[str, float]:
        return figures(knowledge_terms(predictions, references, entries, language))
