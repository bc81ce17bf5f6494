"""What is in a dish, where a column lists that. People ask about nuts, and the column says "almonds"."""

from collections.abc import Iterator

from ..knowledge.headers import CONTENTS
from ..knowledge.item_index import ItemIndex
from ..knowledge.wants import Having
from .clauses import Clause

_FAMILIES = {
    "nut": "almond walnut peanut hazelnut pecan cashew pistachio macadamia",
    "dairy": "milk lactose cream butter cheese yoghurt yogurt",
    "gluten": "wheat rye barley spelt",
    "shellfish": "crustacean mollusc prawn shrimp crab lobster mussel",
    "seafood": "fish shellfish crustacean mollusc prawn shrimp crab lobster mussel",
    "meat": "beef pork lamb chicken bacon ham",
}


def contained(clause: Clause, index: ItemIndex) -> Iterator[Having]:
    """Only to avoid them is firm, as no list of a family is whole."""
    for at in clause.left():
        word = clause.stems[at]
        members = [word, *_FAMILIES[word].split()] if word in _FAMILIES else []
        found = (value for own in (index.values, index.value_words) for each in members for value in own.get(each, ()))
        if values := tuple(dict.fromkeys(value for value in found if CONTENTS.within(value[0]))):
            is_avoided = clause.is_avoided(at)
            clause.taken.update([at, at + 1] if clause.said.word(at + 1) == "free" else [at])
            yield Having(values[0][0], values, is_firm=is_avoided, is_negated=is_avoided)


def is_a_family(word: str) -> bool:
    return word in _FAMILIES
