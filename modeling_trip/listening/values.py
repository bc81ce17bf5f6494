"""Wants that a clause states in words: the catalogue's own, or others that mean the same."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..knowledge.english_words import FUNCTION_WORDS, is_ordinary
from ..knowledge.headers import CONTENTS
from ..knowledge.item_index import NOT, Value
from ..knowledge.kinds import Kind
from ..knowledge.phrases import forms
from ..knowledge.wants import KIND, Described, Having, Resembling, Want, Within
from .clauses import Clause
from .contents import is_a_family
from .meanings import Vectors, is_talk
from .vocabulary import MOST_ITEMS, SAME_HEADER, Choices, Vocabulary

LONGEST_VALUE = 6  # words
MOST_PHRASES = 12
MOST_SPELLINGS = 5000
# Likeness by the encoder. From `HINT` it is a preference, from `ALIKE` it replaces an earlier want, and from
# `SAME` it is as good as the value's own name. A kind is firm from `ALIKE`, since it is known by its items too.
HINT, ALIKE, SAME = 0.2, 0.42, 0.75
THING_HINT, NAME_HINT = 0.34, 0.45  # any two things are a little alike, and so are any two names
FLAG_HINT, PURPOSE_HINT = 0.36, 0.27
LIKE_THE_REST = 0.3  # "something to play" is this like most kinds of game, and so insists on none
STANDS_OUT, PLAINLY_OUT = 0.16, 0.25  # how much more like an item some words are than like most items
COMPOUND = 0.12  # what it adds that a word is a part of the kind's name
GUESS = "?"  # ends the slot of a hint
WORDS = "words" + GUESS
_SAY_NOTHING = {"free", "serve", "offer", "allowed", "included", "available", "option"}  # in a yes-or-no header
_OWNERS = {"my", "our", "his", "her"}
_PURPOSES = {"for", "on", "at", "to", "in", *_OWNERS}


def named_values(clause: Clause, vocabulary: Vocabulary) -> Iterator[Want]:
    """Whole values and kinds, the longest first."""
    index, stems = vocabulary.index, clause.stems
    found: dict[int, Want] = {}
    for length in range(LONGEST_VALUE, 0, -1):
        for start in range(len(stems) - length + 1):
            places = range(start, start + length)
            words = " ".join(stems[start : start + length])
            if (words not in index.values and words not in index.kinds) or clause.taken.intersection(places):
                continue
            if all(map(is_talk, clause.said.words[start : start + length])) and not _is_meant(clause, places):
                continue
            if words not in index.values and words not in index.value_words and vocabulary.names_all(words):
                clause.taken.update(places)
                continue
            if words in index.values:
                want = _having(index.values[words], vocabulary)
            elif length == 1 or stems[start] not in {*index.values, *index.value_words} - {*index.terms}:
                want = Having(KIND, kinds=(words,))
            else:  # in "a red jacket", the colour is a want of its own
                continue
            is_owned = _OWNERS & {*clause.before(start, 2)} and clause.said.word(places.stop) != "done"
            if not (want.slot == KIND and is_owned):  # "pegs for my tent", unlike "get my nails done"
                is_free_of = CONTENTS.within(want.slot) and clause.said.word(places.stop) == "free"
                found[start] = replace(want, is_negated=clause.is_negated(start) or is_free_of)
            clause.taken.update(places)
    return (found[start] for start in sorted(found))


def values_with_numbers(clause: Clause, vocabulary: Vocabulary) -> Iterator[Want]:
    """Whole values such as "9 to 5" and "3 and up", which would otherwise be read as bounds."""
    stems, values = clause.stems, vocabulary.index.values
    for length in range(LONGEST_VALUE, 2, -1):
        for start in range(len(stems) - length + 1):
            places, end = range(start, start + length), start + length
            own = values.get(" ".join(stems[start:end])) if any(stems[at].isdigit() for at in places) else None
            is_whole = clause.said.is_break_before(end) or clause.said.word(end) in FUNCTION_WORDS
            if own and is_whole and not clause.taken.intersection(places):  # but "up to 10 euros" is a bound
                clause.taken.update(places)
                yield replace(_having(own, vocabulary), is_negated=clause.is_negated(start))


def _is_meant(clause: Clause, places: range) -> bool:
    """A value such as "Other", "Books" or "M" is also a word of any talk."""
    said, at = clause.said, places.start
    if clause.stems[at].endswith("day") and clause.stems[at] in FUNCTION_WORDS:
        return True
    if said.words[at] in FUNCTION_WORDS or len(said.words[at]) == 1:
        return (
            len(places) == 1
            and (said.word(at - 1) in ("size", "in") or len(said.words) == 1)
            and len(said.words[at]) < 2
        )
    before, is_plural = said.word(at - 1), said.words[at] != clause.stems[at]
    is_a_noun = is_plural or before in ("a", "an", "some", "any") or not is_talk(before or "a")
    is_alone = said.is_break_before(places.stop) or said.word(places.stop) in ("or", "one", "ones")
    is_a_quality = is_alone and (before in ("it", "that", "or", "anything", "something") or said.word(at + 1) == "one")
    return is_a_noun or is_a_quality or said.stands_out(at) or len(said.words) <= 2


def _having(values: list[Value], vocabulary: Vocabulary) -> Having:
    slots = [vocabulary.slot(name) for name, _ in values]
    return Having(KIND if KIND in slots else slots[0], tuple(values))


def parts_of_values(clause: Clause, vocabulary: Vocabulary) -> Iterator[Want]:
    """ "green" for Forest Green, "NY" for New York, "fold" for Folding, and slips of the pen."""
    index = vocabulary.index
    for run in clause.runs():
        if values := _misspelled(clause, run, vocabulary):
            clause.taken.update(run)
            yield replace(_having(values, vocabulary), is_negated=clause.is_negated(run.start))
    for at in clause.left():
        if values := next((index.values[form] for form in forms(clause.stems[at]) if form in index.values), []):
            clause.taken.add(at)
            yield replace(_having(values, vocabulary), is_negated=clause.is_negated(at))
    for run in clause.runs():
        for at in run:
            # A part of another name is no part of this one: "San Fran" is not San Jose.
            is_alone = len(run) == 1 or not any(clause.said.stands_out(each) for each in run)
            if is_alone and (values := index.value_words.get(word := clause.stems[at], [])):
                is_last = all(
                    index.columns[name].values[own].lower().rstrip("s").endswith(word) for name, own in values
                )
                want = _having(values, vocabulary)
                is_a_kind = want.slot == KIND and len(run) == 1 and clause.said.word(at - 1) in ("a", "an")
                is_a_kind &= at + 1 not in clause.taken  # "an acoustic"
                if is_last and len(values) > max(1, 0.7 * len(index.columns[values[0][0]].values)):  # "games", of games
                    clause.taken.add(at)
                elif (is_last or is_a_kind) and (index.sells_things or clause.said.stands_out(at)):
                    clause.taken.add(at)
                    yield replace(want, is_negated=clause.is_negated(at))


def _misspelled(clause: Clause, run: range, vocabulary: Vocabulary) -> list[Value]:
    index, words = vocabulary.index, " ".join(clause.stems[run.start : run.stop])
    if len(index.values) <= MOST_SPELLINGS and 1 < len(words) < 4 and clause.words(run).isupper():  # initials
        return next((own for name, own in index.values.items() if [each[:1] for each in name.split()] == [*words]), [])
    if len(index.values) > MOST_SPELLINGS or all(map(is_ordinary, clause.said.words[run.start : run.stop])):
        return []
    slips = 0 if len(words) < 5 or words in index.terms else 1 + (len(words) > 9)
    nearest = process.extractOne(words, list(index.values), scorer=OSA.distance, score_cutoff=slips)
    return index.values[nearest[0]] if nearest and nearest[0][0] == words[0] else []


def yes_or_no(clause: Clause, vocabulary: Vocabulary) -> Iterator[Want]:
    """ "kid friendly" for a column "good for kids". It is firm where the header's own word is said."""
    columns = vocabulary.of_kind(Kind.YES_NO)
    for run in clause.runs()[:MOST_PHRASES] if columns else ():
        said = {word.removeprefix("un"): at for at in run if (word := clause.stems[at])}
        shared = {name: said.keys() & vocabulary.label_words[name] - _SAY_NOTHING for name in columns}
        if any(shared.values()):
            found = {name: min(said[word] for word in own) for name, own in shared.items() if own}
        else:
            if any(is_a_family(word) for word in said):  # to be free of dairy is not to be vegan
                continue
            scores = vocabulary.likeness([clause.words(part).lower() for part in (run, run[:2], run[-2:])])
            name = max(columns, key=scores.__getitem__)
            # A smartphone is a phone before it is a touchscreen.
            if scores[name] < FLAG_HINT or scores[name] < vocabulary.likeness_to_the_goods(clause.words(run).lower()):
                continue
            found = {name: run.start}
        for name, at in found.items():
            label, word = vocabulary.labels[name].split(), clause.stems[at]
            is_free_of = clause.said.word(at + 1) == "free"
            is_un = word.startswith("un") and word not in vocabulary.label_words[name]
            is_denied = (clause.is_negated(at) or is_free_of or is_un) != (
                "free" in label[1:] or label[0] in ("no", "non")
            )
            if label[0] == "free" and "free" not in clause.stems:  # "no entry fee"
                is_denied = not is_denied
            truth = float(not is_denied)
            clause.taken.update([at, at + 1] if is_free_of or clause.said.word(at + 1) in label else [at])
            yield Within(name, truth, truth, is_firm=any(shared.values()) or scores[name] >= 0.5)


def described(clause: Clause, vocabulary: Vocabulary) -> Iterator[Want]:
    """Words of descriptions. "A waterproof jacket" and "must be waterproof" are firm; "for a festival" is not."""
    index, said = vocabulary.index, clause.said
    for run in clause.runs():
        for at in run:
            word, is_free_of = vocabulary.index.term_for(clause.stems[at]), said.word(at + 1) == "free"
            if word == "free" or not (word in index.terms or NOT + word in index.terms):
                continue
            lead = clause.before(run.start, 3)
            is_property = bool({"be", "is", "are", "s", "with", "something", "anything"} & {*lead[:2]}) or not lead
            is_property |= lead[:1] in (["what"], ["which"], ["sell"])  # "what fizz have you got?"
            is_before_kind = run.stop in clause.taken or said.word(run.stop) in ("one", "ones")
            is_firm = (is_property or is_before_kind or is_free_of) and not _PURPOSES & {*lead[:2]} - {"to"}
            is_negated = clause.is_negated(at) or is_free_of
            yield Described(word, is_firm=is_firm or is_negated, is_negated=is_negated)


def alike(clause: Clause, vocabulary: Vocabulary, filled: set[str]) -> Iterator[Want]:
    """For each slot that is not `filled`, the value that the words left over are most like."""
    runs = clause.runs()
    phrases = {clause.words(run).lower(): run for run in runs}
    phrases |= {clause.said.words[at]: range(at, at + 1) for run in runs for at in run}
    if not (phrases := dict(list(phrases.items())[:MOST_PHRASES])):
        return
    purpose = _purpose(clause, runs) if KIND not in filled and vocabulary.index.sells_things else {}
    texts, places = [*phrases, *purpose], [*phrases.values(), *purpose.values()]
    vectors, found = vocabulary.meanings.vectors(texts), []
    for choices in vocabulary.choices:
        scores = vectors @ choices.vectors.T
        if choices.are_things:
            scores += COMPOUND * np.array([[_is_compound(text, name) for name in choices.names] for text in texts])
            # A purpose says more than any one of its words does.
            rows = [len(phrases)] if purpose and scores[-1].max() >= PURPOSE_HINT else range(len(phrases))
            rows = [row for row in rows if row == len(phrases) or scores[row].max() >= THING_HINT]
        else:
            rows = [row for row in range(len(phrases)) if _is_like_one(vectors[row], choices, vocabulary)]
        found += [(float(scores[row].max()), row, scores[row], choices) for row in rows]
    for score, row, scores, choices in sorted(found, key=lambda each: -each[0]):
        run, want, index = places[row], choices.wants[scores.argmax()], vocabulary.index
        is_described = any(clause.stems[at] in index.terms for at in run)
        is_negated = clause.is_negated(run.start)
        if (
            clause.taken.intersection(run)
            or (is_described and not choices.are_things)
            or (is_negated and score < ALIKE)
            or (CONTENTS.within(want.slot) and score < ALIKE)
        ):
            continue
        if choices.are_things:
            is_thing = "for" not in texts[row].split()[:2] if row == len(phrases) else clause.is_object(run.start)
            is_thing &= {"one", "ones"}.isdisjoint(clause.said.words)  # "one that seats six" is of the same kind
            leads = np.quantile(scores, 0.5, method="lower") < LIKE_THE_REST or len(scores) == 1
            is_sure = is_firm = score >= ALIKE and is_thing and bool(leads)
        else:
            is_part = texts[row].removesuffix("s") in index.value_words  # "attractions" are not all Tourist Attractions
            is_sure, is_firm = score >= ALIKE and not is_part, score >= SAME and not is_part
        if want.slot not in filled:
            filled.add(want.slot)
            yield replace(want, slot=want.slot + GUESS * (not is_sure), is_firm=is_firm, is_negated=is_negated)
            narrower = [at for at in np.argsort(-scores)[:3] if choices.wants[at].kinds and scores[at] >= HINT]
            if is_firm and want.values and narrower and not is_negated:  # of the backpacks, a daypack
                yield replace(choices.wants[narrower[0]], slot=KIND + GUESS, is_firm=False)
        if is_sure:
            clause.taken.update(run)


def resembled(clause: Clause, vocabulary: Vocabulary, lead: float = STANDS_OUT) -> list[Want]:
    """ "Something we can do together" is nearest to a treatment for couples. The clause is already embedded."""
    index = vocabulary.index
    left = [at for at in clause.left() if index.term_for(clause.stems[at]) not in index.terms]
    if not (left and index.sells_things and index.size <= MOST_ITEMS) or clause.items or clause.is_negated(left[-1]):
        return []
    scores = vocabulary.item_vectors @ vocabulary.meanings.vectors([clause.text])[0]
    items = [at for at in np.argsort(-scores).tolist() if scores[at] >= max(np.median(scores) + lead, HINT)]
    return [Resembling(WORDS, tuple(items), is_firm=False)] if items else []


def _is_like_one(vector: Vectors, choices: Choices, vocabulary: Vocabulary) -> bool:
    """ "A film" is near every genre, and so stands for none. Nor does "genre"."""
    score = (choices.vectors @ vector).max()
    index, slot = vocabulary.index, choices.wants[0].slot
    is_a_detail = index.sells_things and all(column.name != slot for column in index.leading_columns)
    return score >= SAME or (
        score >= (NAME_HINT if choices.are_names or is_a_detail else HINT)
        and (len(choices.wants) == 1 or score >= vector @ choices.centre - 0.06)
        and (vocabulary.label_vectors @ vector).max() < SAME_HEADER
        and score >= vector @ vocabulary.whole - 0.15  # last, since it embeds many items
    )


def _is_compound(text: str, kind: str) -> bool:
    """Whether the kind begins with one of the words ("day", "daypack"), or one of them ends in it ("smartphone")."""
    words = [word for word in text.split() if len(word) > 2 and not is_talk(word)]
    return " " not in kind and any(word != kind and (kind.startswith(word) or word.endswith(kind)) for word in words)


def _purpose(clause: Clause, runs: list[range]) -> dict[str, range]:
    """As in "something to cook on"."""
    words = clause.said.words[: runs[0].start]
    starts = [at for at, word in enumerate(words) if word in ("something", "anything")]
    if not starts or clause.said.word(starts[-1] + 1) not in ("to", "for", "that", "i"):
        return {}
    end = next(
        at for at in range(runs[0].stop, len(clause.stems) + 1) if clause.said.is_break_before(at) or at in clause.taken
    )
    return {clause.words(range(starts[-1], end)).lower(): range(runs[0].start, end)}
