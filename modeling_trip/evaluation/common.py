"""What the metrics share: their tokens, F1, and their description for `evaluate`."""

from functools import lru_cache

import datasets
import evaluate
from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer

from ..text import without_han_spaces

TEXT = datasets.Value("string")
CITATION = (
    "Jian Wang, Dongding Lin and Wenjie Li. 2024. Target-constrained Bidirectional Planning for Generation of "
    "Target-oriented Proactive Dialogue. ACM Transactions on Information Systems."
)
# NLTK's word_tokenize, with a sentence splitter that needs no download.
_SENTENCES, _WORDS = PunktSentenceTokenizer(), NLTKWordTokenizer()


@lru_cache(maxsize=32_768)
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


def percentage(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0


def f1(hits: float, predicted: float, gold: float) -> float:
    """The harmonic mean of hits / predicted and hits / gold, as a percentage."""
    return percentage(2 * hits, predicted + gold)


def describe(metric: evaluate.Metric, **features: object) -> evaluate.MetricInfo:
    return evaluate.MetricInfo(description=metric.__doc__, citation=CITATION, features=datasets.Features(features))
