"""Whether a reply denies something, in English or Chinese. A negation reaches as far as its own clause."""

import re
from collections.abc import Sequence

from ..data.text import fold, words
from ..knowledge.english_words import FUNCTION_WORDS
from .facts import stems

# With "doesn" among them, a negation is seen before its last token.
NEGATION = re.compile(
    r"\b(no(?! problem| worries)|not|nope|never|none|neither|nor|cannot|unfortunately)\b"
    r"|\b(do|does|did|is|are|was|has|have)n\b|n['’]t\b|\b(sold out|out of stock|unavailable)\b|不(?!错|过)|没",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"[.!?,;]\s|[。！？，；]| (?:and|but|so|though|although|however) ")
_REGRET = stems("sorry afraid sadly actually really 抱歉 对不起 它 这 那 是 的 有 行 可以")


def content(text: str) -> frozenset[str]:
    """The stems of the words that say what a text is about."""
    return stems(" ".join(word.removesuffix("s") for word in words(text) if word not in FUNCTION_WORDS))


def denies(text: str, about: frozenset[str], quotable: Sequence[str] = (), bare: bool = True) -> bool:
    """By a clause that has one of the stems `about`. With `bare`, also by a plain "it is not" before any such clause.

    A negation that is quoted, as in the title "No Time to Die", is none.
    """
    for clause in _CLAUSE_END.split(text):
        said = content(NEGATION.sub(" ", re.sub(r"\w+(?=n['’]t\b)", "", clause))) - _REGRET
        is_negated = any(not _is_quoted(found, text, quotable) for found in NEGATION.finditer(clause))
        if is_negated and (said & about or (bare and not said)):
            return True
        bare = bare and not said & about
    return False


def _is_quoted(negation: re.Match[str], text: str, texts: Sequence[str]) -> bool:
    """With its next word, as far as that has been written."""
    word, following = fold(negation[0]), "".join(words(negation.string[negation.end() :])[:1])
    may_go_on = text.endswith(negation[0])
    return bool(following or may_go_on) and any(word + following in fold(each).rstrip() for each in texts)
