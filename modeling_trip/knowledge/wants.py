"""What a user may want of an item, in the catalogue's own terms, and which items meet that."""

from dataclasses import KW_ONLY, dataclass

import numpy as np

from ..data.samples import Triple
from .item_index import NOT, ItemIndex, Mask, Value, phrase

KIND = ""  # the slot of what sort of thing is wanted


@dataclass(frozen=True)
class Want:
    slot: str  # a later want replaces one of the same slot; most are a column's name
    _: KW_ONLY
    is_firm: bool = True  # or else only a preference among the items that meet the firm ones
    is_negated: bool = False

    def met_by(self, index: ItemIndex) -> Mask:
        raise NotImplementedError

    def facts(self, index: ItemIndex, item: int) -> list[Triple]:
        """By which the item meets the want, or misses it. There are none where the catalogue does not say."""
        return index.facts(item, self.slot)


@dataclass(frozen=True)
class Having(Want):
    """Any of these values, or a name that ends in any of these `kinds`."""

    values: tuple[Value, ...] = ()
    kinds: tuple[str, ...] = ()

    def met_by(self, index: ItemIndex) -> Mask:
        found = np.zeros(index.size, bool)
        for name in self.columns:
            chosen = np.zeros(len(index.columns[name].values), bool)
            chosen[[at for column, at in self.values if column == name]] = True
            found |= index.columns[name].having(chosen)
        for kind in self.kinds:
            found[index.kinds[kind]] = True
        return ~found if self.is_negated else found

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self.values))

    def facts(self, index: ItemIndex, item: int) -> list[Triple]:
        wanted = {(name, index.columns[name].values[at]) for name, at in self.values}
        facts = [fact for name in self.columns for fact in index.facts(item, name)]
        return [fact for fact in facts if fact[1:] in wanted] or facts


@dataclass(frozen=True)
class Described(Want):
    """The slot is a word that the item's description or name has."""

    def met_by(self, index: ItemIndex) -> Mask:
        if self.is_negated and NOT + self.slot in index.terms:
            return index.marked(index.terms[NOT + self.slot])
        found = index.marked(index.terms.get(self.slot, []))
        return ~found if self.is_negated else found

    def facts(self, index: ItemIndex, item: int) -> list[Triple]:
        facts = index.described(item)
        return [fact for fact in facts if self.slot in phrase(fact[2]).split()] or facts[:1]


@dataclass(frozen=True)
class Resembling(Want):
    """The items whose names and descriptions are like the user's own words, the likest first."""

    items: tuple[int, ...] = ()

    def met_by(self, index: ItemIndex) -> Mask:
        return index.marked([*self.items])

    def facts(self, index: ItemIndex, item: int) -> list[Triple]:
        return index.described(item)[:1]


@dataclass(frozen=True)
class Within(Want):
    """A number of the slot's column. Yes is 1 and no is 0."""

    low: float = -np.inf
    high: float = np.inf
    best: float | None = None  # a flat for six will do for four people, but one for four is better

    def met_by(self, index: ItemIndex) -> Mask:
        return index.columns[self.slot].between(self.low, self.high)


@dataclass(frozen=True)
class Leaning(Want):
    """Towards low numbers of the slot's column (-1) or high ones (1): "cheap", or with `is_extreme`, "cheapest"."""

    sign: int = -1
    is_extreme: bool = False

    def met_by(self, index: ItemIndex) -> Mask:
        return ~np.isnan(index.columns[self.slot].least)
