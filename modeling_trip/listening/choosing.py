"""Choosing the target that suits this user, and answering what was asked of the catalogue."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from ..data.samples import Step
from ..data.text import is_chinese, name_key, tidy
from ..knowledge.catalogue import Catalogue
from ..knowledge.search import Numbers
from ..knowledge.turn import Turn
from ..knowledge.wants import KIND, Leaning, Want
from .choice import Choice, Courtesy
from .dialogue import Dialogue, Reader
from .gathering import LIKE, kinds_of
from .heard import Heard
from .meanings import Act, Embed, Meanings
from .questions import Question, reasons
from .values import GUESS

LONGEST_COURTESY = 80  # characters
_GREETING = re.compile(
    r"(?i)\b(?:h+i+(?:ya)?|h[aeu]llo+|he+y+a?|howdy|yo|greetings|morning|afternoon|evening|g'?day)\b"
)
_FAREWELL = re.compile(r"(?i)\b(?:(?:good)?bye|(?:thanks|thank you|cheers) anyway)\W*$")


class Chooser:
    """`embed` gives the frozen sentence encoder's embeddings of some texts."""

    def __init__(self, embed: Embed) -> None:
        self.embed, self._meanings = embed, Meanings(embed)
        self._readers = WeakKeyDictionary[Catalogue, Reader]()  # each lives as long as its catalogue

    def __reduce__(self) -> tuple[type, tuple[Embed]]:
        return Chooser, (self.embed,)

    def choose(self, turns: Sequence[Turn], heard: Sequence[Heard]) -> list[Choice]:
        return [self._choice(turn, own) for turn, own in zip(turns, heard, strict=True)]

    def _choice(self, turn: Turn, heard: Heard) -> Choice:
        if not _is_among_items(turn):
            return _by_verdicts(turn, heard)
        if (reader := self._readers.get(turn.catalogue)) is None:
            reader = self._readers[turn.catalogue] = Reader(turn.catalogue.item_index, self._meanings)
        dialogue = reader.read(turn, heard)
        choice = Choosing(turn, heard, dialogue, reader).choice()
        if heard.handoff or not dialogue.latest:
            return choice
        if courtesy := self._courtesy(turn, heard, dialogue):
            return replace(choice, courtesy=courtesy)
        offer = turn.catalogue.items.number(choice.offer or "")
        said = " ".join(reply.content for reply in turn.replies[-3:])
        asked = dialogue.latest, dialogue.gathered, heard, reader.vocabulary
        spoken_of = dialogue.pair, dialogue.listed
        question = Question(*asked, offer, choice.target is not None, *spoken_of, said, bool(turn.catalogues))
        return replace(choice, answer=question.answer())

    def _courtesy(self, turn: Turn, heard: Heard, dialogue: Dialogue) -> Courtesy | None:
        """The message is judged whole, as the listener has already encoded it."""
        text = tidy(turn.conversation[-1].content)
        if _FAREWELL.search(text) and not (heard.asks or heard.requests):
            return "leaves"
        if heard.named or dialogue.has_new_wants or is_chinese(text) or len(text) > LONGEST_COURTESY:
            return None
        courtesy = self._meanings.courtesy(text)
        if courtesy == "greets" and not _GREETING.search(text):
            return None
        is_more_asked = len(dialogue.latest) > 1 and any(wish.act in (Act.ASKS, Act.LISTS) for wish in dialogue.latest)
        return None if is_more_asked or (heard.requests and courtesy != "chats") else courtesy


def _is_among_items(turn: Turn) -> bool:
    """Wants need items that can be compared. In other knowledge, "I like his films" says nothing against a song."""
    topics = [target.topic for target in turn.targets]
    if not turn.catalogue.is_table:
        return not all(topics) and len(turn.catalogue.items) > 0
    return bool(turn.catalogues) or any(
        topic is None or turn.catalogue.items.number(topic) is not None for topic in topics
    )


def _by_verdicts(turn: Turn, heard: Heard) -> Choice:
    left = [target for target in turn.targets if not heard.declines(target.key()[1])]
    target = next((each for each in left if heard.verdicts.get(each.key()[1]) == "accepts"), left[0] if left else None)
    if not (target and target.topic and heard.requests and heard.named):
        return Choice(target)
    near = turn.catalogue.near([target.topic], (), {})
    links = [(fact, {name_key(fact[0]), name_key(fact[2])}) for fact in near]
    own = [(fact, ends) for fact, ends in links if name_key(target.topic) in ends]
    asked = {*heard.named}.union(*(ends for _, ends in links if not ends.isdisjoint(heard.named)))
    shared = tuple(fact for fact, ends in own if (ends - {name_key(target.topic)}) & asked)
    return Choice(target, is_wanted=bool(shared), reasons=shared[:1])


@dataclass
class Choosing:
    turn: Turn
    heard: Heard
    dialogue: Dialogue
    reader: Reader

    def __post_init__(self) -> None:
        self.search, self.gathered = self.reader.vocabulary.search, self.dialogue.gathered
        self.items, self.wants = self.search.index.items, self.gathered.wants
        self.declined = self._numbers(name for name in self.heard.verdicts if self.heard.declines(name))

    def choice(self) -> Choice:
        picked, accepted = self.gathered.picked, self._accepted()
        is_overtaken = accepted not in (None, picked) and accepted == self.gathered.in_hand
        if picked is not None and picked not in self.declined and self._may_offer(picked) and not is_overtaken:
            return self._offering(picked, is_picked=True)
        if accepted is not None and self._step(accepted):
            return self._offering(accepted)
        if len(self.turn.targets) == 1 and (topic := self.turn.targets[0].topic):
            item = self.items.number(topic)
            if item is None and not self.heard.declines(name_key(topic)):  # nothing is known against it
                return Choice(self.turn.targets[0], has_new_wants=self.dialogue.has_new_wants)
            if item is not None and self._may_offer(item) and self._stands(item):
                return self._offering(item)
        if len(self.turn.targets) > 1 and (choice := self._among_targets()):
            return choice
        if accepted is not None:
            return self._offering(accepted)
        among = self._without_declined(self.search.in_stock)
        meeting = self.search.meeting(self.wants, among)
        if not len(among):
            return Choice(None, has_new_wants=bool(self.gathered.new))
        item = self._best(meeting if len(meeting) else among, self._kinds_passed_on)
        return self._offering(item, is_nearest=not len(meeting))

    def _numbers(self, names: Iterable[str]) -> list[int]:
        return [number for name in names if (number := self.items.number(name)) is not None]

    def _may_offer(self, item: int) -> bool:
        """Among a sample's own triples, "stock" may be any word, so there it does not rule out the only target."""
        is_only = len(self.turn.targets) == 1 and item in self._targets
        return bool(self.items.in_stock[item]) or (is_only and not self.turn.catalogues)

    @cached_property
    def _targets(self) -> dict[int, Step]:
        numbered = ((self.items.number(step.topic or ""), step) for step in self.turn.targets)
        found: dict[int, Step] = {}
        for item, step in numbered:
            if item is not None:
                found.setdefault(item, step)
        return found

    def _step(self, item: int) -> Step | None:
        open_steps = (Step(action, self.items.names[item]) for action, topic in self.turn.targets if not topic)
        return self._targets.get(item) or next(open_steps, None)

    def _accepted(self) -> int | None:
        """It stays until the user asks for something that it is not. A single target stays even then."""
        accepted = self._numbers(name for name, verdict in self.heard.verdicts.items() if verdict == "accepts")
        for item in reversed(accepted):
            is_only = len(self.turn.targets) == 1 and item in self._targets
            later = [want for want in self.dialogue.wants_since(item) if want.slot == KIND and want in self.wants]
            guessed = [want for want in self.gathered.new if want.slot == KIND + GUESS and self.heard.requests]
            is_left = any(not self.search.met_by(want)[item] for want in guessed) and self.heard.reaction != "accepts"
            is_left |= any(self.search.breaks(want, item) for want in later)
            if self._may_offer(item) and (is_only or not is_left):
                return item
        return None

    def _stands(self, item: int) -> bool:
        """A single target falls only to a want that it plainly breaks."""
        plain = [want for want in self.wants if want.is_negated or not self.search.index.is_open(want.slot)]
        if item in self.declined or any(self.search.breaks(want, item) for want in plain):
            return False
        leanings = [want for want in self.wants if isinstance(want, Leaning)] if len(self.turn.targets) == 1 else []
        return not any(self._leans_against(want, item) for want in leanings)

    def _leans_against(self, want: Leaning, item: int) -> bool:
        """An item is not "the cheapest" if another is cheaper, and plainly not "cheap" if it is among the dearest."""
        rivals = self._rivals(item)
        if want.is_extreme:
            return want.is_firm and item not in self.search.best([want], rivals)
        is_opposite = self.search.met_by(want)[item] and item in self.search.best(
            [replace(want, sign=-want.sign)], rivals
        )
        return bool(self.search.index.sells_things and is_opposite and item not in self.search.best([want], rivals))

    def _rivals(self, item: int) -> Numbers:
        return np.append(self.search.meeting(self.wants, self._without_declined(self.search.in_stock)), item)

    def _among_targets(self) -> Choice | None:
        own = np.array([item for item in self._targets if self.items.in_stock[item]], np.intp)
        own = self._without_declined(own)
        if not len(meeting := self.search.meeting(self.wants, own)):
            meeting = np.array([item for item in own.tolist() if self._stands(item)], np.intp)
        if len(meeting):
            return self._offering(self._best(meeting, []))
        unknown = [step for step in self.turn.targets if step.topic and self.items.number(step.topic) is None]
        left = next((step for step in unknown if not self.heard.declines(step.key()[1])), None)
        return Choice(left) if left and not self.wants else None

    def _without_declined(self, among: Numbers) -> Numbers:
        gone = [*self.declined, *self.gathered.models]
        return among[~self.search.index.marked(gone)[among]] if gone else among

    @cached_property
    def _kinds_passed_on(self) -> list[Want]:
        if self.gathered.kind or not self.declined or [*self.heard.verdicts.values()][-1] == "accepts":
            return []
        return [replace(kind, is_firm=False) for kind in kinds_of(self.declined[-1], self.search.index)]

    def _best(self, among: Numbers, preferences: list[Want]) -> int:
        """The item that the bot last put forward stays while it is as good as any."""
        best = self.search.best([*self.wants, *preferences], among)
        pursued = self.dialogue.pursued
        return pursued if pursued is not None and pursued in best else int(best[0])

    def _offering(self, item: int, is_nearest: bool = False, is_picked: bool = False) -> Choice:
        step = None if is_nearest else self._step(item)
        met = [want for want in self.wants if self.search.met_by(want)[item]]
        if any(isinstance(want, Leaning) for want in met):  # "cheap" is met only beside the others of the kind
            rivals = self._rivals(item)
            met = [want for want in met if not isinstance(want, Leaning) or item in self.search.best([want], rivals)]
        if len(self.turn.targets) == 1 and item in self._targets:  # a guess did not choose it, and is no reason for it
            met = [want for want in met if want.slot == LIKE or not want.slot.endswith(GUESS)]
        missed = [want for want in self.wants if want.is_firm and want not in met]
        return Choice(
            target=step,
            alternative=None if step else self.items.names[item],
            is_nearest=is_nearest,
            is_wanted=is_picked or (bool(met) and not missed),
            has_new_wants=self.dialogue.has_new_wants,
            reasons=reasons([*missed, *met] if is_nearest else met, item, self.reader.vocabulary),
        )
