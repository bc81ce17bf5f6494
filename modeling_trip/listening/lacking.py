"""Things that the user speaks of and the shop does not have."""

from collections.abc import Iterator

from ..knowledge.english_words import is_ordinary
from ..knowledge.item_index import ItemIndex, phrase
from ..knowledge.phrases import plain_words
from .clauses import Clause
from .meanings import is_mistyped_talk
from .vocabulary import OF_THE_WHOLE, Vocabulary

_BEFORE_A_QUALITY = {"something", "anything", "be", "is", "it"}
_AFTER_A_QUALITY = {"one", "ones", "something", "thing", "things", "stuff"}
_BEFORE_A_THING = frozenset(
    plain_words("a an some any what which many sell stock carry do have got need want buy after for me about")
)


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
    """The thing that the clause asks for, if it is surely a thing, and like nothing in the catalogue."""
    if not (runs := clause.runs()):
        return None
    run, index = runs[0], vocabulary.index
    lead, words = clause.before(run.start, 3), clause.words(run)
    is_a_quality = not _BEFORE_A_QUALITY.isdisjoint(lead) or clause.said.word(run.stop) in _AFTER_A_QUALITY
    if _BEFORE_A_THING.isdisjoint(lead) or is_a_quality or not clause.is_object(run.start):
        return None
    if clause.is_negated(run.start) or is_mistyped_talk(clause.said.words[run[-1]]):
        return None
    if _is_known(clause.stems[run[-1]], index) or asks_for_a_service(clause, vocabulary):
        return None
    if vocabulary.column_called([words.lower()], index.items.columns, 0.5):
        return None
    return None if vocabulary.meanings.vectors([words.lower()])[0] @ vocabulary.whole >= OF_THE_WHOLE else words


def asks_for_a_service(clause: Clause, vocabulary: Vocabulary) -> bool:
    """No catalogue says whether the shop does repairs."""
    texts = [clause.words(run).lower() for run in clause.runs()]
    return bool(texts) and any(map(vocabulary.meanings.is_a_service, vocabulary.meanings.vectors(texts)))


def _is_known(word: str, index: ItemIndex) -> bool:
    """Whether the catalogue has the word in some form, or as the end of a compound."""
    ends = [word, *(word[at:] for at in range(1, len(word) - 3))]
    headers = {each for name in index.columns for each in phrase(name).split()}
    is_a_value = any(each in index.values or each in index.value_words or each in headers for each in ends)
    return is_a_value or index.term_for(word) in index.terms or word in index.name_words
