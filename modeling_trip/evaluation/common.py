"""What the metrics share: their tokens, F1, and their description for `evaluate`."""

import math
from collections.abc import Iterable, Mapping

import datasets
import evaluate
from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer

from ..data.caching import MEGABYTE, ByteCache
from ..data.text import without_han_spaces

# Each turn's part and whole. A figure is the sum of the parts over the sum of the wholes.
Terms = list[tuple[float, float]]
TEXT = datasets.Value("string")
CITATION = (
    "Jian Wang, Dongding Lin and Wenjie Li. 2024. Target-constrained Bidirectional Planning for Generation of "
    "Target-oriented Proactive Dialogue. ACM Transactions on Information Systems."
)
# NLTK's word_tokenize, with a sentence splitter that needs no download.
_SENTENCES, _WORDS = PunktSentenceTokenizer(), NLTKWordTokenizer()


@ByteCache(32 * MEGABYTE)
def tokens(text: str, language: str) -> tuple[str, ...]:
    """Lower-cased words; for Chinese, characters."""
    if language == "zh":
        return tuple(squeeze(text))
    if language != "en":
        raise ValueError(f"language must be 'en' or 'zh', not {language!r}")
    return tuple(word for sentence in _SENTENCES.tokenize(text.lower()) for word in _WORDS.tokenize(sentence))


def squeeze(text: str) -> str:
    return "".join(text.lower().split())


def names(reply: str, topic: str) -> bool:
    """Whether the reply holds the topic, in any letter case. Spaces beside Chinese characters do not count."""
    return without_han_spaces(topic.lower()) in without_han_spaces(reply.lower())


def ratio(terms: Terms) -> float:
    whole = math.fsum(own for _, own in terms)
    return math.fsum(part for part, _ in terms) / whole if whole else 0.0


def figures(terms: Mapping[str, Terms]) -> dict[str, float]:
    return {name: ratio(own) for name, own in terms.items()}


def share(flags: Iterable[bool]) -> Terms:
    """The percentage of turns that are flagged."""
    return [(100 * flag, 1) for flag in flags]


def f1(hits: float, predicted: float, gold: float) -> tuple[float, float]:
    """One turn's terms of the harmonic mean of hits / predicted and hits / gold, as a percentage."""
    return 200 * hits, predicted + gold


def describe(metric: evaluate.Metric, **features: object) -> evaluate.MetricInfo:
    return evaluate.MetricInfo(description=metric.__doc__, citation=CITATION, features=datasets.Features(features))
