"""Finding the items that meet some wants, or that come nearest."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..data.caching import MEGABYTE, ByteCache
from .item_index import ItemIndex, Mask
from .wants import KIND, Described, Having, Leaning, Resembling, Want, Within

_masks = ByteCache(32 * MEGABYTE)  # of all catalogues
Numbers = NDArray[np.intp]  # of items, in order of preference


class Search:
    def __init__(self, index: ItemIndex) -> None:
        self.index = index
        self.met_by = _masks(self._met_by)
        self.in_stock = np.flatnonzero(index.items.in_stock)

    def _met_by(self, want: Want) -> Mask:
        return want.met_by(self.index)

    def meeting(self, wants: Sequence[Want], among: Numbers) -> Numbers:
        """Those that meet every firm want."""
        firm = [self.met_by(want) for want in wants if want.is_firm]
        return among[np.logical_and.reduce(firm)[among]] if firm else among

    def best(self, wants: Sequence[Want], among: Numbers) -> Numbers:
        """Each want narrows the choice as far as it can: the kind first, then firm wants, then preferences."""
        for want in sorted(wants, key=lambda w: (not w.is_firm, isinstance(w, Leaning), w.slot != KIND, _is_bound(w))):
            if len(among) > 1:
                among = self._narrowed(want, among)
        for want in wants:
            if isinstance(want, Within) and want.best is not None and len(among) > 1:
                among = self._closest(want.slot, want.best, want.best, among)
        return among

    def breaks(self, want: Want, item: int) -> bool:
        """Whether the catalogue shows that the item is not what is wanted."""
        is_shown = isinstance(want, Having) and bool(want.kinds)
        return want.is_firm and not self.met_by(want)[item] and (is_shown or bool(want.facts(self.index, item)))

    def is_possible(self, want: Want, kind: Want | None) -> bool:
        """A word that describes no item of the kind matches nothing: "waterproof" may be said only of boots."""
        return not (isinstance(want, Described) and kind) or bool((self.met_by(want) & self.met_by(kind)).any())

    def ranked(self, column: str, sign: int, among: Numbers) -> NDArray[np.float64]:
        """(among,): the greater, the further in that direction. NaN where the item has no such number."""
        own = self.index.columns[column]
        return own.most[among] if sign > 0 else -own.least[among]

    def _narrowed(self, want: Want, among: Numbers) -> Numbers:
        kept = among[self.met_by(want)[among]]
        if isinstance(want, Leaning) and len(kept):
            ranks = self.ranked(want.slot, want.sign, kept)
            sample = ranks[:: len(ranks) // 1000 + 1]
            return kept[ranks >= (ranks.max() if want.is_extreme else np.quantile(sample, 0.67))]
        if isinstance(want, Resembling) and len(kept):
            return np.array([min(kept.tolist(), key=want.items.index)], np.intp)
        if isinstance(want, Within) and not len(kept):
            return self._closest(want.slot, want.low, want.high, among)
        return kept if len(kept) else among

    def _closest(self, name: str, low: float, high: float, among: Numbers) -> Numbers:
        column = self.index.columns[name]
        misses = np.maximum(np.maximum(column.least[among] - high, low - column.most[among]), 0)
        return among if np.isnan(misses).all() else among[misses == np.nanmin(misses)]


def _is_bound(want: Want) -> bool:
    """A bound can be missed narrowly, so it gives way first."""
    return isinstance(want, Within) and want.low != want.high and want.best is None
