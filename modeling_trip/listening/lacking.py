"""Things that the user speaks of and the shop does not have."""

from collections.abc import Iterator

from ..knowledge.english_words import is_ordinary
from .clauses import Clause
from .vocabulary import OF_THE_WHOLE, Vocabulary

_BEFORE_A_QUALITY = {"something", "anything", "be", "is", "it"}


def unknown_names(clause: Clause) -> Iterator[str]:
    """As in "the Orion X stove", where no item is called so. In "for the Lake District", it is no item's name."""
    said = clause.said
    for start in (at + 1 for at, word in enumerate(said.words[:-1]) if word == "the"):
        end = start
        while end < len(said.words) and (said.stands_out(end) or (end > start and said.words[end].isdigit())):
            end += 1
        left = [at for at in range(start, end) if at not in clause.taken]
        is_coined = any(not is_ordinary(said.words[at]) and not said.written(at).isupper() for at in left)
        if left and (end - start > 1 or is_coined) and said.word(start - 2) not in ("in", "to", "for", "on", "at"):
            yield clause.words(range(start, end))


def unknown_kind(clause: Clause, vocabulary: Vocabulary) -> str | None:
    """The thing that the clause asks for, if it is like nothing in the catalogue."""
    if not (runs := clause.runs()):
        return None
    run, index = runs[0], vocabulary.index
    lead, words = clause.before(run.start, 3), clause.words(run)
    is_a_quality = not _BEFORE_A_QUALITY.isdisjoint(lead) or clause.said.word(run.stop) in ("one", "ones")
    if not lead or is_a_quality or not clause.is_object(run.start):
        return None
    is_described = all(clause.stems[at] in index.terms for at in run)
    if is_described or vocabulary.column_called([words.lower()], index.items.columns, 0.5):
        return None
    vector = vocabulary.meanings.vectors([words.lower()])[0]
    return None if vocabulary.meanings.is_a_service(vector) or vector @ vocabulary.whole >= OF_THE_WHOLE else words
