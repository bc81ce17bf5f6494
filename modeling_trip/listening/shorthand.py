"""Short ways of saying a thing, spelled out: "gf", "e-bike", "min", "coeliac", "a nut allergy"."""

import re

from ..knowledge.english_words import FUNCTION_WORDS, is_ordinary
from ..knowledge.headers import core
from ..knowledge.item_index import ItemIndex, phrase
from ..knowledge.kinds import Kind

_ABBREVIATIONS = {
    "min": "minimum",
    "max": "maximum",
    "qty": "quantity",
    "num": "number",
    "avg": "average",
    "wt": "weight",
    "ht": "height",
    "len": "length",
    "dist": "distance",
    "temp": "temperature",
    "yr": "year",
    "mfr": "manufacturer",
}
_NEEDS = {
    r"\b(?:an? )?(?:co?eliacs?)\b": "gluten free",
    r"\b(?:an? )?(?!(?:an?|is|are|am|any|the|for|of|no)\b)(\w+) (?:allergy|intoleran(?:t|ce))\b": r"\1 free",
    r"\blactose\b": "dairy",
    r"\bevs?\b": "electric",
    r"\bveggie\b": "vegetarian",
}
_NOTES = {"fiver": "£5", "tenner": "£10"}
_DAY = re.compile(r"(?i)\b(mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs|ur)?days?\b")


def unabbreviated(words: list[str]) -> list[str]:
    """At the end, "min" is more likely minutes."""
    return [
        word if (word, at) == ("min", len(words) - 1) else _ABBREVIATIONS.get(word, word)
        for at, word in enumerate(words)
    ]


def spelled_out(text: str, index: ItemIndex) -> str:
    for pattern, need in _NEEDS.items():
        text = re.sub(pattern, need, text, flags=re.IGNORECASE)
    if not index.values.keys().isdisjoint(("saturday", "sunday", "sat", "sun")):
        text = re.sub(r"(?i)\b(?:the )?weekends?\b", "Saturday or Sunday", text)
    text = _DAY.sub(lambda day: day[1].title() if day[1].lower() in index.values else day[0], text)
    text = re.sub(r"(?i)\b(?:a )?(tenner|fiver)\b", lambda note: _NOTES[note[1].lower()], text)
    if "used" in index.values:
        text = re.sub(r"(?i)\b(?:second[ -]?hand|2nd hand|pre-?owned|pre-?loved)\b", "Used", text)
    flags = [core(name) for name, column in index.items.columns.items() if column.kind is Kind.YES_NO]
    for flag in flags:
        initials = "".join(word[0] for word in flag.split() if word not in ("is", "has"))
        if len(initials) == 1:
            text = re.sub(rf"(?i)\b{initials}(-?)([a-z]{{3,}})\b", lambda it: _compound(it, flag, index), text)  # noqa: B023
        elif initials and initials not in FUNCTION_WORDS and initials not in index.values:
            is_a_word = len(initials) > 2 and is_ordinary(initials)
            text = text if is_a_word else re.sub(rf"(?i)\b{initials}\b", flag, text)
    return text


def _compound(found: re.Match[str], flag: str, index: ItemIndex) -> str:
    """Beside a column "electric", an "ebike" is an electric bike. A "t-shirt" is what the catalogue calls so."""
    whole, noun = phrase(found[0]), phrase(found[2])
    own = (index.values, index.value_words, index.kinds, index.terms)
    is_known = is_ordinary(whole.replace(" ", "")) or any(whole in each for each in own[::2])
    is_of_the_shop = any(noun in each for each in own) or any(noun in phrase(name).split() for name in index.columns)
    is_compound = is_of_the_shop or (found[0][0] in "eE" and is_ordinary(noun))
    return f"{flag} {found[2]}" if is_compound and not is_known else found[0]
