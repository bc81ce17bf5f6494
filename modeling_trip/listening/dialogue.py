"""Going through a conversation for its wants. Each message is read once for a catalogue."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from ..data.caching import MEGABYTE, ByteCache
from ..data.text import tidy
from ..knowledge.headers import CONTENTS
from ..knowledge.item_index import ItemIndex
from ..knowledge.turn import Turn
from ..knowledge.wants import KIND, Want
from .clauses import PRONOUNS, items_named
from .gathering import Gathered
from .heard import Heard, Move
from .meanings import Act, Meanings
from .vocabulary import Vocabulary
from .wishes import Message, Wish, wishes

BYTES_A_CHARACTER = 100  # about what the reading of a message takes
_ELLIPSIS = re.compile(r"(?i)(?:(?:ok|okay|and|(?:what|how) about|for),? )+it(?: then)?\W*|it\?+")
_readings = ByteCache(32 * MEGABYTE)  # for all catalogues


@dataclass
class Dialogue:
    gathered: Gathered
    latest: list[Wish] = field(default_factory=list)  # none if the bot spoke last
    pursued: int | None = None  # the item that the bot last put forward
    pair: list[int] = field(default_factory=list)  # the last two items spoken of before the latest message
    listed: list[int] = field(default_factory=list)  # the items that the bot last named together
    asked: list[Wish] = field(default_factory=list)  # the questions of the user's previous message
    has_new_wants: bool = False
    stated: list[Want] = field(default_factory=list)
    first_named: dict[int, int] = field(default_factory=dict)  # for each item, how many wants were stated by then

    def wants_since(self, item: int) -> list[Want]:
        return self.stated[self.first_named.get(item, 0) :]

    def aimed(self, wish: Wish) -> Wish:
        """With a tent in hand, "how much is the stove?" is about the stove spoken of before, or else about stoves."""
        clause, in_hand, met_by = wish.clause, self.gathered.in_hand, self.gathered.search.met_by
        kind = next((want for want in wish.wants if want.slot == KIND and not want.is_negated), None)
        if wish.act is not Act.ASKS or kind is None or clause.items or PRONOUNS & {*clause.said.words}:
            return wish
        if in_hand is not None and met_by(kind)[in_hand]:
            return wish
        earlier = [item for item in (*self.first_named, *self.pair) if met_by(kind)[item]]
        return replace(wish, clause=replace(clause, items=earlier[-1:])) if earlier else replace(wish, act=Act.LISTS)

    def completed(self, wishes: list[Wish]) -> list[Wish]:
        """ "And the Breeze?" asks the previous question again, of that item."""
        clause = wishes[-1].clause if wishes else None
        if not (self.asked and clause and len(clause.items) == 1 and _ELLIPSIS.fullmatch(clause.text)):
            return wishes
        return [*wishes[:-1], *(replace(wish, clause=replace(wish.clause, items=clause.items)) for wish in self.asked)]

    def unmet(self) -> list[Want]:
        """What the user has just asked of the item in hand, and was told that it lacks."""
        item, search = self.gathered.in_hand, self.gathered.search
        wants = (want for wish in self.asked for want in wish.wants if want.slot != KIND)
        wanted = (want for want in wants if want.is_negated or not CONTENTS.within(want.slot))
        return [want for want in wanted if item is not None and search.breaks(want, item)]

    def note(self, items: list[int]) -> None:
        for item in items:
            self.first_named.setdefault(item, len(self.stated))
            self.pair = [*(each for each in self.pair if each != item), item][-2:]


def _asks_of_one_item(wish: Wish) -> bool:
    clause = wish.clause
    is_of_the_shop = "you" in clause.stems and PRONOUNS.isdisjoint(clause.said.words)
    return wish.act is Act.ASKS and len(clause.items) < 2 and not is_of_the_shop


class Reader:
    def __init__(self, index: ItemIndex, meanings: Meanings) -> None:
        self.index, self.vocabulary = index, Vocabulary(index, meanings)
        self._identity = object()

    def read(self, turn: Turn, heard: Heard) -> Dialogue:
        gathered = Gathered(self.vocabulary.search)
        dialogue, line, number = Dialogue(gathered), "", self.index.items.number
        moves = iter(heard.moves)
        pitches = {target.key()[0] for target in turn.targets}
        for message in turn.conversation:
            dialogue.note([item for wish in dialogue.latest for item in wish.clause.items])
            if message.role == "assistant":
                was_asked = any(
                    wish.clause.items or wish.degrees for wish in dialogue.latest if wish.clause.is_question
                )
                line, dialogue.latest, dialogue.has_new_wants = message.content.strip(), [], False
                named = self._once(line, partial(self._named, line, turn))
                dialogue.listed = named if len(named) > 1 else dialogue.listed
                topic = number(message.step.topic or "") if message.step else None
                dialogue.note([*named, *([] if topic is None else [topic])])
                item = (
                    topic
                    if topic is not None or not named
                    else gathered.in_hand
                    if gathered.in_hand in named
                    else named[0]
                )
                if item is not None:
                    gathered.in_hand = item
                    is_pitch = message.step.key()[0] in pitches if message.step else not was_asked
                    dialogue.pursued = item if is_pitch else dialogue.pursued
                continue
            if not message.content.strip():
                continue
            move = next(moves, Move())
            only_asks = move.asks and not move.requests
            said = Message(line, message.content, gathered.in_hand is None, only_asks, move.pointed)
            dialogue.latest = self._once(said, partial(self._wishes, said, turn))
            if message is turn.conversation[-1] and gathered.in_hand is None:
                gathered.in_hand = number(heard.in_hand or "")
            dialogue.latest = [dialogue.aimed(wish) for wish in dialogue.completed(dialogue.latest)]
            picked = gathered.picked
            gathered.hear(dialogue.latest, move, dialogue.unmet())
            dialogue.asked = [wish for wish in dialogue.latest if _asks_of_one_item(wish)]
            dialogue.stated += gathered.new
            dialogue.has_new_wants = bool(gathered.new) or gathered.picked not in (picked, None)
        return dialogue

    def _named(self, text: str, turn: Turn) -> list[int]:
        return list(dict.fromkeys(item for item, _, _ in items_named(tidy(text), turn.matcher, self.index)))

    def _wishes(self, message: Message, turn: Turn) -> list[Wish]:
        return wishes(message._replace(text=tidy(message.text)), turn.matcher, self.vocabulary)

    def _once(self, text: Hashable, work: Callable[[], Any]) -> Any:
        key = self._identity, hash(text)
        if (found := _readings.get(key)) is None:
            _readings.put(key, found := work(), BYTES_A_CHARACTER * len(str(text)))
        return found
