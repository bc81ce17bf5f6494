"""What the staff have written into a column for customers: among its tags, or at the end of a description."""

import re
from itertools import chain

from ..data.text import sentences
from .audience import CELLS, staff_odds
from .cells import Cells
from .headers import COST, SEVERAL, Meaning
from .private_words import BUYING, JARGON, MARGIN, STAFF_REMARK, SUPPLIER

VALUES_SEARCHED = 2_000
SURE = 2.0  # log-odds; "push it" and "don't tell" also stand in instructions and plots
_ASIDE = Meaning("(internal|staff|private|admin|office) (only|use|use only|notes?|comments?), note to (self|staff)")
_LABEL = re.compile(r"(?:^|(?<=[.!?;|(\[\n]))\s*([^\W\d][\w ]{1,24}):")
_TAG_KEY = re.compile(r"[^\W\d_]+(?=[:=_]|[ -]?\W?\d)")


def without_remarks(name: str, cells: Cells, is_for_sale: bool) -> tuple[Cells, int]:
    """Also gives the number of values that were cut or left out."""
    values = list(dict.fromkeys(chain(*cells.values())))
    if SEVERAL.within(name):
        cut = dict.fromkeys(filter(_is_staff_tag, values), "")
    else:
        cut = {value: kept for value in values if ":" in value and (kept := _before_aside(value)) != value}
        # Searching every sentence of a large file is slow, and a shop that writes remarks writes them early too.
        if is_for_sale and any(_without_sentences(value) != value for value in values[:VALUES_SEARCHED]):
            cut = {value: kept for value in values if (kept := _without_sentences(cut.get(value, value))) != value}
    if not cut:
        return cells, 0
    left = {row: tuple(filter(None, (cut.get(value, value) for value in cell))) for row, cell in cells.items()}
    return {row: cell for row, cell in left.items() if cell}, len(cut)


def _is_staff_tag(tag: str) -> bool:
    key = _TAG_KEY.match(tag)
    return STAFF_REMARK.within(tag) or bool(key and (COST.is_all_of(key[0]) or _is_private_label(key[0])))


def _is_private_label(label: str) -> bool:
    return any(each.is_all_of(label) for each in (_ASIDE, BUYING, MARGIN, SUPPLIER))


def _before_aside(text: str) -> str:
    """Up to a label such as "Staff note:". "Internal:" is one too, unless it gives a measure."""
    for label in _LABEL.finditer(text):
        is_internal = label[1].lower() == "internal" and not text[label.end() :].lstrip()[:1].isdigit()
        if _is_private_label(label[1]) or (is_internal and "external" not in text.lower()):
            return text[: label.start()].rstrip(" ;|([\n")
    return text


def _without_sentences(text: str) -> str:
    if " " not in text:
        return text
    parts = sentences(text)
    kept = [each for each in parts if not _is_remark(each)]
    return text if kept == parts else " ".join(kept)


def _is_remark(sentence: str) -> bool:
    return STAFF_REMARK.within(sentence) and (JARGON.within(sentence) or staff_odds(sentence, CELLS) > SURE)
