"""The user's wants over a conversation. The latest wins."""

from dataclasses import dataclass, field, replace

import numpy as np

from ..knowledge.headers import CONTENTS
from ..knowledge.item_index import PLACE, ItemIndex
from ..knowledge.kinds import Kind
from ..knowledge.search import Search
from ..knowledge.wants import KIND, Having, Leaning, Want, Within
from .bounds import A_LITTLE
from .degrees import Degree, Form
from .heard import Move
from .meanings import Act
from .values import GUESS
from .wishes import STATING, Wish

LIKE = "like" + GUESS  # the slot of being like an item that the user named
COMMON = 0.3  # a value that more of the items have makes no two of them alike


def kinds_of(item: int, index: ItemIndex) -> list[Having]:
    """The item's category, and then what its name calls it."""
    values = index.values_of(item, index.kind_column)[-1:] if index.kind_column else ()
    named = index.kind_in_name(item)
    return [Having(KIND, values)] * bool(values) + ([Having(KIND, kinds=(named,))] if named else [])


def like(item: int, search: Search) -> Having:
    """Of the same kind, or else with some telling value in common, such as the author."""
    index = search.index
    if index.sells_things and (kinds := kinds_of(item, index)):
        return replace(kinds[-1], slot=LIKE, is_firm=False)
    values = (value for column in index.facets for value in index.values_of(item, column))
    telling = (each for each in values if 1 < index.counts[each[0]][each[1]] <= max(COMMON * index.size, 3))
    return Having(LIKE, tuple(telling), is_firm=False)


@dataclass
class Gathered:
    search: Search
    in_hand: int | None = None
    picked: int | None = None  # an item that the user has asked for by name
    models: set[int] = field(default_factory=set)  # items that the user wants something like, and so not themselves
    new: list[Want] = field(default_factory=list)  # of the latest message
    is_of_all: bool = False  # the user has asked about the whole catalogue, and named no kind since
    _wants: dict[tuple[str, bool], Want] = field(default_factory=dict)
    _has_taken_one: bool = False  # since the last want
    _before_any_kind: set[Want] = field(default_factory=set)

    @property
    def wants(self) -> list[Want]:
        """The latest first."""
        kind = self._wants.get((KIND, False))
        return [want for want in reversed(self._wants.values()) if self.search.is_possible(want, kind)]

    @property
    def kind(self) -> Want | None:
        return self._wants.get((KIND, False))

    def hear(self, wishes: list[Wish], move: Move, unmet: list[Want]) -> None:
        """`unmet` is what the item in hand was just found to lack. To turn it down then is to want that."""
        stating = [wish for wish in wishes if wish.act in (*STATING, Act.FINDS_IT_DEAR)]
        named = [item for wish in wishes for item in wish.clause.items]
        for slot in (slot for wish in wishes for slot in wish.freed):
            self._wants = {key: want for key, want in self._wants.items() if key[0].removesuffix(GUESS) != slot}
        self._has_taken_one = move.reaction == "accepts" or (self._has_taken_one and move.reaction != "passes")
        is_for_more = any(wish.clause.seeks_another and wish.wants and not wish.degrees for wish in stating)
        if any(wish.is_of_all for wish in wishes) or (self._has_taken_one and is_for_more):
            self._leave_the_kind()
        self.in_hand = self.in_hand if self.in_hand in named or not named else named[-1]
        self.new = [want for wish in stating for want in wish.wants]
        asks_which = any(wish.act is Act.LISTS and "ones" in wish.clause.said.words for wish in wishes)
        if (move.reaction == "passes" or asks_which) and not any(want.is_firm for want in self.new):
            self.new += unmet
        for want in sorted(self.new, key=lambda want: want.slot != KIND):
            self._add(want, is_only_a_kind=len(self.new) == 1)
        for wish in stating:
            for degree in wish.degrees:
                self._add_degree(degree, wish.clause.is_question)
        is_asking = (move.asks and not move.requests) or any(wish.clause.is_question for wish in wishes)
        picks = [item for wish in wishes if _picks(wish, is_asking) for item in wish.clause.items[:1]]
        is_taken = move.reaction == "accepts" and not move.requests
        if not named and self.in_hand is not None and any(wish.clause.seeks_the_like for wish in stating):
            named = [self.in_hand]
        if stating and named and not (picks or is_taken or any(wish.degrees for wish in stating)):
            self.models.update(named)
            self.new.append(want := like(named[-1], self.search))
            self._add(want)
        if self.new:
            self._has_taken_one = move.reaction == "accepts"
            self._drop_stale_tags()
        if picks:
            self.picked = self.in_hand = picks[-1]
        elif self.picked is not None and any(self.search.breaks(want, self.picked) for want in self.new):
            self.picked = None

    def _add(self, want: Want, is_only_a_kind: bool = False) -> None:
        met_by, key = self.search.met_by, (want.slot, want.is_negated)
        earlier = self._wants.pop(key, None)
        if key == (KIND, False):
            self.is_of_all = False
            if earlier is None:
                self._before_any_kind = {*self._wants.values()} - {*self.new}
            elif not (met_by(want) & met_by(earlier)).any():
                self._wants = {key: each for key, each in self._wants.items() if self._outlasts_a_kind(each)}
            elif not is_only_a_kind and not (met_by(earlier) & ~met_by(want)).any():
                want = earlier  # after "a down jacket", "the jacket must be red" is still about that
        elif isinstance(want, Having) and isinstance(earlier, Having) and want.is_negated:
            want = replace(want, values=earlier.values + want.values, kinds=earlier.kinds + want.kinds)
        elif isinstance(want, Within) and isinstance(earlier, Within) and earlier.best is None:
            want = _with_other_end(want, earlier)
        opposite = self._wants.get((want.slot, not want.is_negated))
        if opposite:
            positive, negative = (opposite, want) if want.is_negated else (want, opposite)
            if not (met_by(positive) & met_by(replace(negative))).any():
                del self._wants[want.slot, not want.is_negated]
        self._wants.pop((want.slot + GUESS, False), None)
        self._wants[key] = want

    def _leave_the_kind(self) -> None:
        self.is_of_all, self.new = True, []
        if self.kind:
            self._wants = {key: want for key, want in self._wants.items() if self._outlasts_a_kind(want)}

    def _drop_stale_tags(self) -> None:
        """Talk of books moves from an author to a genre, and the author is then no longer asked for."""
        index = self.search.index
        stale = [key for key, want in self._wants.items() if index.is_open(want.slot) and want not in self.new]
        if stale and not len(self.search.meeting(self.wants, self.search.in_stock)):
            self._wants = {key: want for key, want in self._wants.items() if key not in stale}

    def _outlasts_a_kind(self, want: Want) -> bool:
        is_lasting = self.is_a_need(want) or PLACE.within(want.slot) or want in self._before_any_kind
        return want in self.new or (is_lasting and self._applies(want))

    def _applies(self, want: Want) -> bool:
        """Guitars are left-handed or not, and of amplifiers the catalogue says neither. Where it never says no, a
        blank is one."""
        column = self.search.index.columns.get(want.slot)
        kind = next((each for each in self.new if each.slot == KIND and not each.is_negated), None)
        if kind is None or column is None or CONTENTS.within(want.slot):
            return True
        is_blank_a_no = column.kind is Kind.YES_NO and not (column.low == 0).any()
        return is_blank_a_no or bool(self.search.met_by(kind)[column.owners].any())

    def is_a_need(self, want: Want) -> bool:
        """That there are children, or an allergy, holds for the next thing too."""
        column = self.search.index.columns.get(want.slot)
        return column is not None and (column.kind is Kind.YES_NO or (want.is_negated and CONTENTS.within(want.slot)))

    def _add_degree(self, degree: Degree, is_question: bool) -> None:
        index, item = self.search.index, self.in_hand
        if item is not None and self.kind and self.kind in self.new and not self.search.met_by(self.kind)[item]:
            item = None  # "a cheaper stove" is not measured against a tent
        name = column_of(degree, self.search, self.kind, item)
        column = index.columns[name]
        if degree.form is not Form.MORE or item is None or np.isnan(column.least[item]):
            is_extreme = degree.form is Form.MOST
            self.new.append(want := Leaning(name, degree.sign, is_extreme, is_firm=is_extreme and not is_question))
            self._wants[name + GUESS, False] = want
            return
        # In "14 inch is tiny, is there a bigger one?", the number is the item's own.
        self.new = [want for want in self.new if want.slot != name or not self.search.met_by(want)[item]]
        is_bounded = any(isinstance(each, Within) and each.slot == name for each in self.new)
        is_qualified = any(want.is_firm and want.slot not in (name, KIND) for want in self.wants)
        kinds = kinds_of(item, index)
        wants: list[Want] = [*kinds[:1]] if not (self.kind and self.search.met_by(self.kind)[item]) else []
        wants += [replace(kind, slot=KIND + GUESS, is_firm=False) for kind in kinds[1:]]
        low, high = float(column.most[item]) + A_LITTLE, float(column.least[item]) - A_LITTLE
        bound = Within(name, high=high) if degree.sign < 0 else Within(name, low=low)
        earlier = self._wants.get((name, False))
        if isinstance(earlier, Within) and earlier.low < bound.high and earlier.high > bound.low:
            bound = Within(name, max(earlier.low, bound.low), min(earlier.high, bound.high))
        asked = [*(want for want in self.wants if want.slot != name or is_bounded), *[bound] * (not is_bounded)]
        if is_qualified and not len(self.search.meeting([*wants, *asked], self.search.in_stock)):
            wants = [want for want in wants if not want.is_firm]  # the user never named the item's kind
        for each in [*wants, *[bound] * (not is_bounded)]:
            self.new.append(each)
            self._add(each)


def column_of(degree: Degree, search: Search, kind: Want | None, item: int | None) -> str:
    """The first of the degree's columns that the item has, or else that the kind has."""
    columns = search.index.columns
    of_item = (name for name in degree.columns if item is not None and columns[name].of(item))
    of_kind = (name for name in degree.columns if kind and search.met_by(kind)[columns[name].owners].any())
    return next(of_item, None) or next(of_kind, degree.columns[0])


def _picks(wish: Wish, is_asking: bool) -> bool:
    """A name alone picks the item, unless it only leads up to a question."""
    clause, length = wish.clause, len(wish.clause.said.words)
    is_meant = wish.act is Act.PICKS and clause.name_at < length and not (is_asking and length == 1)
    return is_meant and not clause.is_negated(clause.name_at)


def _with_other_end(want: Within, earlier: Within) -> Within:
    """ "Under 200" after "over 100" is a range."""
    low = earlier.low if np.isinf(want.low) and earlier.low < want.high else want.low
    high = earlier.high if np.isinf(want.high) and earlier.high > want.low else want.high
    return replace(want, low=low, high=high)
