"""The catalogue's answer to the latest message. Every answer is computed from the columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..data.samples import Triple
from ..knowledge.english_words import is_ordinary
from ..knowledge.item_index import phrase
from ..knowledge.phrases import plain_words
from ..knowledge.search import Numbers
from ..knowledge.wants import KIND, Leaning, Want
from .asking import PLAINLY, columns_asked, parts
from .attributes import about, noted, overview
from .choice import Answer
from .clauses import QUESTION_WORDS
from .comparisons import comparison
from .degrees import Degree, Form
from .gathering import Gathered, column_of, kinds_of
from .heard import Heard
from .lacking import asks_for_a_service, unknown_kind, unknown_names
from .meanings import Act
from .values import GUESS, WORDS
from .vocabulary import Vocabulary
from .wishes import STATING, Wish

LISTED, KINDS_NAMED = 3, 8
A_QUESTION = 0.1  # what its form adds to the likeness of a clause to a column
_ABBREVIATION = re.compile(r"\b(?:[^\Waeiouy]+|[A-Z]{2,4}s?)$")  # "mtbs", "SUVs"
_ANYWHERE = {"shop", "store", "overall"}


def reasons(wants: Sequence[Want], item: int, vocabulary: Vocabulary) -> tuple[Triple, ...]:
    """The kind comes last, since it tells least."""
    ordered = sorted(wants, key=lambda want: want.slot == KIND)
    return tuple(dict.fromkeys(fact for want in ordered for fact in want.facts(vocabulary.index, item)[:3]))


@dataclass
class Question:
    wishes: list[Wish]  # of the latest message
    gathered: Gathered
    heard: Heard
    vocabulary: Vocabulary
    offer: int | None  # the item that was chosen
    is_kept: bool  # as the target, whatever is wanted beside it
    pair: list[int]  # the two items last spoken of together, if any
    listed: list[int]  # those that the bot last named together
    said: str  # the bot's last lines
    is_whole: bool  # whether the knowledge is all that there is, so that what it lacks does not exist

    def __post_init__(self) -> None:
        self.index, self.search = self.vocabulary.index, self.vocabulary.search
        # "Where is it?" has no word about a catalogue, so it may not have been judged yet.
        if self.heard.asks or len(self.wishes) == 1:
            act = self.vocabulary.meanings.act
            self.wishes = [replace(wish, act=wish.act or act(wish.clause.text)) for wish in self.wishes]

    def answer(self) -> Answer | None:
        ways = self._missing_name, self._comparison, self._extreme, self._about_an_item, self._sold_out, self._list
        return next(filter(None, (way() for way in ways)), None)

    def _doing(self, *acts: Act) -> list[Wish]:
        return [wish for wish in self.wishes if wish.act in acts]

    @cached_property
    def _named(self) -> list[int]:
        return list(dict.fromkeys(item for wish in self.wishes for item in wish.clause.items))

    @cached_property
    def _questions(self) -> list[Wish]:
        """So is "I want it in red", if that has to be looked up."""
        is_a_yes = self.heard.reaction == "accepts"
        return [
            wish
            for wish in self.wishes
            if (wish.act is Act.ASKS and (self.heard.asks or wish.clause.is_question))
            or (wish.act is Act.ASKS and wish.wants and not (is_a_yes and wish.clause.items))
            or (wish.act in (None, Act.OTHER, Act.TELLS) and is_a_yes and wish.clause.wants_to_know)
        ]

    def _missing_name(self) -> Answer | None:
        wishes = self._doing(Act.ASKS, Act.ASKS_FOR_MORE, Act.PICKS, *STATING)
        if not (self.is_whole and self.index.sells_things):
            return None
        names = [name for wish in wishes for name in unknown_names(wish.clause)]
        if not names:
            return None
        kinds = [want for wish in wishes for want in wish.wants if want.slot == KIND][:1]
        items = self._named or (self.search.meeting(kinds, self.search.in_stock)[:LISTED].tolist() if kinds else [])
        return Answer("no_such_thing", None, self._priced(items, []), False, " or ".join(names))

    def _comparison(self) -> Answer | None:
        asking = [wish for wish in self._doing(Act.ASKS, Act.LISTS) if wish.clause.is_question or wish.act is Act.ASKS]
        return comparison(asking, self._named, self.pair, self.listed, self.vocabulary)

    def _extreme(self) -> Answer | None:
        asking = [wish for wish in self._doing(Act.ASKS, *STATING) if wish.clause.is_question or wish.act is Act.LISTS]
        most = [(wish, each) for wish in asking for each in wish.degrees if each.form is Form.MOST]
        if not most:
            return None
        wish, degree = most[0]
        wants = self._scope(wish, degree)
        name = column_of(degree, self.search, next((want for want in wants if want.slot == KIND), None), None)
        among = self.search.meeting(wants, self.search.in_stock)
        if not len(among):
            return self._nothing(wants)
        ranks, label = self.search.ranked(name, degree.sign, among), self.vocabulary.labels[name]
        if np.isnan(ranks).all():
            return Answer("unknown", asked=label)
        item = int(among[np.nanargmax(ranks)])
        facts = (*self.index.facts(item, name), *self._priced([item], []))
        return Answer("extreme", self.index.items.names[item], tuple(dict.fromkeys(facts)), asked=label)

    def _scope(self, wish: Wish, degree: Degree) -> list[Want]:
        """ "Your cheapest tent" is of all tents, and "the cheapest one" of those that have been spoken of."""
        own = [want for want in wish.wants if want.is_firm]
        if wish.is_of_all or _ANYWHERE & {*wish.clause.stems} or any(want.slot == KIND for want in own):
            return own
        in_hand = None if self.gathered.kind or self.gathered.is_of_all else self.gathered.in_hand
        kinds = [] if in_hand is None else kinds_of(in_hand, self.index)[:1]
        return [*own, *kinds, *(want for want in self.gathered.wants if want.slot not in degree.columns)]

    def _about_an_item(self) -> Answer | None:
        is_only_a_name = len(self.wishes) == 1 and self._named and self.wishes[0].clause.text.rstrip("?") == "it"
        more = self.wishes if is_only_a_name and self.heard.asks else self._doing(Act.ASKS_FOR_MORE)
        asked_of = [item for wish in (*self._questions, *more) for item in wish.clause.items]
        item = asked_of[-1] if asked_of else self._in_hand()
        if item is None:
            is_about_the_shop = self._questions and not any(wish.wants for wish in self._questions) and self.is_whole
            if not (is_about_the_shop and self.heard.asks) or self.gathered.new:
                return None
            columns = (name for wish in self._questions for name in columns_asked(wish.clause, self.vocabulary, None))
            left = [wish.clause.words(run) for wish in self._questions for run in wish.clause.runs()]
            return Answer("unknown", asked=" ".join(left)) if left and not any(columns) else None
        questions = [wish for wish in self.wishes if wish in self._questions or self._asks_plainly(wish, item)]
        if self._doing(Act.LISTS):  # the "hm" before a search asks nothing of this item
            questions = [wish for wish in questions if wish.clause.is_question or not self._asks_nothing(wish, item)]
        answer = about(item, questions, self.vocabulary) if questions else None
        acts = (part.act for wish in questions for part in parts(wish.clause, self.vocabulary, item))
        if more or Act.ASKS_FOR_MORE in acts:
            return overview(item, self.said, self.vocabulary, answer.facts if answer else ())
        is_a_search = bool(self._doing(Act.LISTS)) or any(wish.clause.seeks_another for wish in self.wishes)
        if answer is None:
            is_asked = self.heard.asks and not (self.heard.requests or is_a_search) and len(self.wishes) > 1
            return noted(item, self.wishes, self.vocabulary) if is_asked and self.is_whole else None
        if answer.kind in ("unknown", "stock") and (lacking := self._not_sold()):
            return lacking
        if answer.kind != "unknown":
            return answer
        if self.is_whole and asked_of and all(self._asks_nothing(wish, item) for wish in questions):
            return overview(item, self.said, self.vocabulary)
        # Among a sample's restaurants, a dish has hardly any column, and "where is it?" is not about that.
        filled = [bool(column.of(item)) for column in self.index.items.columns.values()]
        is_one_of_them = self.is_whole or 2 * sum(filled) > len(filled)
        is_asked = self.heard.asks or any(wish.clause.wants_to_know for wish in questions)
        is_a_search |= bool(self.gathered.new)
        if not asked_of and any(want.slot == KIND and self.search.breaks(want, item) for want in self.gathered.new):
            return None  # the user has moved on to another kind
        if not (is_one_of_them and is_asked) or (self.heard.requests and (is_a_search or not self.is_whole)):
            return None
        is_bare = not all(wish.clause.left() for wish in questions)
        return (noted(item, self.wishes, self.vocabulary) if is_bare else None) or answer

    def _asks_nothing(self, wish: Wish, item: int) -> bool:
        """As "what about it?" does, unlike "where is it?"."""
        clause = wish.clause
        is_pointed = not QUESTION_WORDS.isdisjoint(clause.said.words) and "about" not in clause.said.words
        if is_pointed or clause.left() or wish.wants or wish.degrees:
            return False
        return not any(part.topic for part in parts(clause, self.vocabulary, item))

    def _not_sold(self) -> Answer | None:
        """Whichever item is in hand, "do you have cacti?" is about the shop."""
        act = self.vocabulary.meanings.act
        listing = [replace(wish, act=Act.LISTS) for wish in self._questions if act(wish.clause.text) is Act.LISTS]
        return self._missing_kind([wish for wish in listing if "you" in wish.clause.stems])

    def _in_hand(self) -> int | None:
        """The matcher is wary of a plain word in lower case, but the bot's "a compact bolt" is the Bolt on offer."""
        if self.gathered.in_hand is not None or self.offer is None:
            return self.gathered.in_hand
        return self.offer if f" {phrase(self.index.items.names[self.offer])} " in f" {phrase(self.said)} " else None

    def _asks_plainly(self, wish: Wish, item: int) -> bool:
        """Where the listener hears a question, a clause that looks like none may be it: "let me know the address"."""
        clause, is_compared = wish.clause, any(each.form is not Form.PLAIN for each in wish.degrees)
        is_for_another = is_compared or any(want.slot == KIND or clause.seeks_another for want in wish.wants)
        is_a_search = wish.act in STATING and (is_for_another or clause.asks_which)
        is_heard = (self.heard.asks or clause.is_question) and not self.heard.requests
        has_values = bool(wish.wants) or any(map(str.isdigit, clause.said.words))
        is_an_aside = has_values and self._questions and not clause.is_question  # "I'll take 6, do you deliver?"
        if not is_heard or is_a_search or is_an_aside or wish.act in (Act.PICKS, Act.DOES_NOT_MIND):
            return False
        return any(columns_asked(clause, self.vocabulary, item, PLAINLY - A_QUESTION * clause.is_question))

    def _sold_out(self) -> Answer | None:
        """For an item that was just asked for by name."""
        item = self.gathered.picked
        if item is None or item not in self._named or item == self.offer or self.index.items.in_stock[item]:
            return None
        facts = (fact for name in self.vocabulary.columns_on("stock") for fact in self.index.facts(item, name))
        return Answer("stock", self.index.items.names[item], tuple(facts), False, "in stock")

    def _list(self) -> Answer | None:
        stating, listing = self._doing(*STATING), self._doing(Act.LISTS)
        if missing := self._missing_kind(stating):
            return missing
        new = [want for want in self.gathered.new if not isinstance(want, Leaning)]
        if not listing and self.is_whole and self.offer is not None and self.is_kept:
            listing = stating if any(self.search.breaks(want, self.offer) for want in new) else []
        listing = listing or (stating if self._are_only_left_behind(new) else [])
        if not listing or any(each.form is Form.MORE for wish in stating for each in wish.degrees):
            return None
        if not any(want.is_firm for want in new):
            if (
                self.is_whole
                and "you" in listing[0].clause.stems
                and asks_for_a_service(listing[0].clause, self.vocabulary)
            ):
                return Answer("unknown", asked=" ".join(map(listing[0].clause.words, listing[0].clause.runs())))
            is_only_a_guess = all(want.slot in (KIND + GUESS, WORDS) or want.is_negated for want in new)
            return self._values(listing[0]) if self.is_whole and is_only_a_guess and not self._named else None
        # "Which tents are red?" is of all tents. What was wanted before only orders them, unless it is a need.
        is_for_all = listing[0].clause.is_question or "your" in listing[0].clause.stems
        names_a_kind = is_for_all and any(want.slot == KIND for want in listing[0].wants)
        is_afresh = names_a_kind or any(wish.is_of_all for wish in listing)
        possible = [want for want in new if self.search.is_possible(want, self.gathered.kind)]
        needs = [want for want in self.gathered.wants if self.gathered.is_a_need(want) and want not in possible]
        wants = [*possible, *needs] if is_afresh else self.gathered.wants
        among = self.search.meeting(wants, self.search.in_stock)
        if not len(among):
            is_certain = self.is_whole and not any(self.index.is_open(want.slot) for want in wants)
            # Where only an earlier want stands in the way, the offer of the nearest item says which.
            is_offer_new = not self.is_kept and self.offer not in map(self.index.items.number, self.heard.offered)
            is_there = is_offer_new and len(self.search.meeting(possible, self.search.in_stock)) > 0
            return self._nothing(wants, possible) if is_certain and not is_there else None
        items = self._first(among, is_afresh or self._are_only_left_behind(new))
        is_open = listing[0].clause.said.word(0) in ("what", "which", "how", "list", "show")
        is_yes = None if is_open or not self._is_understood(listing[0], wants) else True
        return Answer("list", self.index.items.names[items[0]], self._priced(items, wants), is_yes) if items else None

    def _are_only_left_behind(self, new: list[Want]) -> bool:
        """Whether all that meet the new wants were turned down earlier. It would be false that none does."""
        is_for_another = any(wish.clause.seeks_another or "else" in wish.clause.stems for wish in self.wishes)
        if self.offer is None or is_for_another or not any(want.is_firm for want in new):
            return False
        among = self.search.meeting(self.gathered.wants, self.search.in_stock)
        return len(among) > 0 and self.offer not in among and self.gathered.in_hand not in among

    def _is_understood(self, wish: Wish, wants: list[Want]) -> bool:
        """Whether the wants cover every word, so that what meets them is what was asked for."""
        clause, slots = wish.clause, {want.slot for want in wants if want.is_firm}
        slots = slots.union(*self.vocabulary.label_words.values())
        left = [at for at in clause.left() if self.index.term_for(clause.stems[at]) not in slots]
        if any(want.slot == KIND for want in wish.wants):  # a tablet is like an iPad, and is none
            own = self.index.values, self.index.value_words, self.index.kinds
            return not left and any(word in each for word in clause.stems for each in own)
        return all(self.vocabulary.is_the_whole(clause.said.words[at]) for at in left)

    def _first(self, among: Numbers, is_afresh: bool) -> list[int]:
        """The offer leads. What the user has turned down is left out, or comes last in a list of all that there are."""
        offer = [self.offer] if self.offer is not None and self.offer in among else []
        room = LISTED + len(self.heard.verdicts) + len(self.gathered.models)
        best = self.search.best(self.gathered.wants, among)
        items = dict.fromkeys([*offer, *best[:room].tolist(), *among[:room].tolist()])
        gone = {self.index.items.number(name) for name in self.heard.verdicts if self.heard.declines(name)}
        left = [item for item in items if item not in gone | self.gathered.models]
        return [*left, *(item for item in items if is_afresh and item in gone)][:LISTED]

    def _missing_kind(self, stating: list[Wish]) -> Answer | None:
        """An odd word may be the user's own for something that is sold. Then the kinds are named, and none denied."""
        if not (self.is_whole and self.index.sells_things and (self.index.kind_column or self.index.kinds)):
            return None
        # "Do you sell kayaks?" takes no guess.
        slots = {KIND} if self._doing(Act.LISTS) else {KIND, KIND + GUESS, WORDS}
        if any(want.slot in slots for want in self.gathered.new) or self._named:
            return None
        # In "any vegan treats?", the noun may be any word for the goods.
        plain = (wish for wish in stating if not any(map(self.gathered.is_a_need, wish.wants)))
        for wish in plain:
            if (wish.act is Act.LISTS or self.heard.requests) and (words := unknown_kind(wish.clause, self.vocabulary)):
                is_plain = all(map(is_ordinary, plain_words(words))) and not (wish.wants or wish.degrees)
                if is_plain or (wish.act is Act.LISTS and not _ABBREVIATION.search(words)):
                    return Answer("no_such_thing", None, self._range(), False, words)
                return self._listing(self._range())
        return None

    def _values(self, wish: Wish) -> Answer | None:
        """For "which brands do you have?" and "what do you sell?"."""
        words = [wish.clause.said.words[at] for at in wish.clause.left()]
        name = self.vocabulary.column_called(words, (column.name for column in self.index.facets), 0.6)
        said = {*wish.clause.stems}
        is_of_the_shop = wish.is_of_all or {"sell", "offer", "stock"} & said
        is_general = is_of_the_shop and not (words or {"else", "other"} & said)
        is_unread = bool(words) and wish.clause.is_question and not (wish.clause.seeks_another or wish.degrees)
        return self._listing(self._range(name) if name or is_general or is_unread else ())

    def _listing(self, facts: tuple[Triple, ...]) -> Answer | None:
        return Answer("list", None, facts, asked=self.vocabulary.labels[facts[0][1]]) if facts else None

    def _range(self, name: str | None = None) -> tuple[Triple, ...]:
        """The column's commonest values, each with an item that has it."""
        column = self.index.columns[name] if name else self.index.kind_column
        if column is None:
            return ()
        common = np.argsort(-self.index.counts[column.name], kind="stable")[:KINDS_NAMED].tolist()
        owners = (column.owners[np.argmax(column.entries == at)] for at in common)
        return tuple(
            (self.index.items.names[item], column.name, column.values[at])
            for item, at in zip(owners, common, strict=True)
        )

    def _nothing(self, wants: list[Want], asked: Sequence[Want] = ()) -> Answer:
        """Where the nearest item is all that was just `asked` for, nothing is denied: only an earlier want fails."""
        nearest = self.search.best(wants, self.search.in_stock)[:1].tolist()
        topic = self.index.items.names[nearest[0]] if nearest else None
        missed = [want for want in wants for item in nearest if not self.search.met_by(want)[item]]
        if nearest and any(want.is_firm for want in asked) and len(self.search.meeting(asked, np.array(nearest))):
            return Answer("list", topic, self._priced(nearest, [*missed, *asked]))
        return Answer("no_such_thing", topic, self._priced(nearest, missed), False)

    def _priced(self, items: list[int], wants: Sequence[Want]) -> tuple[Triple, ...]:
        """A fact that names each item comes before the rest."""
        price = self.index.items.price
        prices = [fact for item in items for fact in self.index.facts(item, price.name)[:1]] if price else []
        telling = [want for want in wants if want.slot != KIND or not price]
        return tuple(
            dict.fromkeys([*prices, *(fact for item in items for fact in reasons(telling, item, self.vocabulary))])
        )
