"""The language of a corpus, which decides the pretrained models that suit it."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from .text import one_line

Language = Literal["en", "zh", "other"]
PASSAGE, PASSAGES_READ = 1000, 100  # a line alone is too short to tell by
LEAST_SHARE = 0.8
KNOWN: dict[str, Language] = {"en": "en", "zh": "zh", "yue": "zh", "wuu": "zh"}


def language_of(texts: Iterable[str]) -> Language:
    """A mixture is "other", since it needs a multilingual model."""
    import py3langid

    text = one_line(" ".join(dict.fromkeys(texts)))
    stride = max(PASSAGE, len(text) // PASSAGES_READ)
    votes: Counter[Language] = Counter()
    for passage in (text[start : start + PASSAGE] for start in range(0, len(text), stride)):
        votes[KNOWN.get(py3langid.classify(passage)[0], "other")] += len(passage)
    language, size = max(votes.items(), key=lambda vote: vote[1], default=(KNOWN["en"], 0))
    return language if size >= LEAST_SHARE * votes.total() else "other"
