"""The numbers and names that a reply may use: those of its brief and of the conversation."""

import re
from collections.abc import Iterator
from functools import cached_property

from ..data.text import fold, name_key, words
from ..knowledge.english_words import FUNCTION_WORDS, is_ordinary
from ..knowledge.phrases import Said, plain_words
from .brief import Brief
from .numbers import NUMBER, spellings_in, value_of

TELLING_LETTERS = 3
RECENT_UTTERANCES = 8
CURRENCIES = {"$": r"\$|\b(US|CA|AU|NZ)D\b|dollar", "€": r"€|\beur", "£": r"£|\bGBP\b|pound"}
_CODE = re.compile(r"\b(?!EUR|USD|GBP|CHF)[A-Z]{2,}[-_]?\d[\dA-Z-]*")
_LAST_NUMBER = re.compile(r"\d(?:[.,]?\d)*[.,]?$")


class Sources:
    """With `so_far`, the text may go on, so its last number or word need only begin one that is allowed."""

    def __init__(self, brief: Brief) -> None:
        self.turn, self.hidden = brief.turn, brief.rule.hidden
        self.matcher = brief.turn.matcher_with(brief.step.topic)
        facts = (part for fact in brief.facts for part in fact)
        examples = brief.narrowing.examples if brief.narrowing else ()
        self.told = list(filter(None, [*brief.step, *facts, *examples, brief.instructions]))

    @property
    def _texts(self) -> list[str]:
        return [*self.told, *(message.content for message in self.turn.conversation[::-1])]

    @cached_property
    def _spellings(self) -> set[str]:
        return spellings_in(" ".join(self._texts))

    @cached_property
    def _folded(self) -> str:
        return "|".join(map(fold, self._texts))

    def invented(self, text: str, so_far: bool = False) -> list[str]:
        begun = _LAST_NUMBER.search(text) if so_far else None
        is_open = begun is not None and any(each.startswith(begun[0]) for each in self._spellings)
        numbers = NUMBER.findall(text[: begun.start()] if begun and is_open else text)
        unknown = [each for each in numbers if value_of(each) not in self._spellings]
        return [
            *unknown,
            *(code for code in _CODE.findall(text) if "".join(words(code)) not in self._folded.replace(" ", "")),
            *(sign for sign in CURRENCIES if sign in text and self._lacks(sign)),
            *self._names(text, so_far),
        ]

    def _lacks(self, sign: str) -> bool:
        return not any(re.search(CURRENCIES[sign], each, re.IGNORECASE) for each in self._texts)

    def rest_of_number(self, text: str) -> str:
        """What would finish the number that the text ends with, if that is not yet an allowed one."""
        begun = _LAST_NUMBER.search(text)
        if begun is None or value_of(begun[0].rstrip(".,")) in self._spellings:
            return ""
        return min((each[len(begun[0]) :] for each in self._spellings if each.startswith(begun[0])), default="")

    def _names(self, text: str, so_far: bool) -> Iterator[str]:
        for entity, start, end in self.matcher.mentions(text):
            phrase = fold(text[start:end])
            if (
                entity != name_key(self.hidden or "")  # the topic guarantee sees to that
                and (phrase.rstrip() if so_far and end == len(text) else phrase) not in self._folded
                and self._is_written_as_a_name(entity, text, start, end)
                and not any(entity in self.matcher.occurring_in(each) for each in self._texts)
            ):
                yield text[start:end]

    def _is_written_as_a_name(self, entity: str, text: str, start: int, end: int) -> bool:
        """A large catalogue has a title for every saying, and values such as "red" are words like any other."""
        said = Said(text)
        own = [at for at, span in enumerate(said.spans) if start <= span[0] < end]
        rare = [at for at in own if said.words[at].isalpha() and not is_ordinary(said.words[at])]
        if self.matcher.is_title(entity):
            return bool(rare) or any(map(said.stands_out, own))
        return any(said.written(at)[0].isupper() for at in rare) or sum(map(said.stands_out, own)) > 1

    @cached_property
    def _harmless(self) -> str:
        """The words at hand, but for the hidden name's own."""
        recent = (message.content for message in self.turn.conversation[-RECENT_UTTERANCES:])
        texts = (*self.told, *(self.matcher.replace(self.hidden or "", each, "|") for each in recent))
        return f" {' | '.join(' '.join(plain_words(each)) for each in texts)} "

    def approaches_hidden(self, text: str) -> bool:
        """A model that is stopped only at a name's last token says it all the same, misspelled."""
        if not (self.hidden and text[-1:].isalpha()):
            return False
        said, own = Said(text), [word for word in plain_words(self.hidden) if word not in FUNCTION_WORDS]
        at, last = len(said.words) - 1, said.words[-1]
        if len(last) < TELLING_LETTERS or last in FUNCTION_WORDS or name_key(self.hidden) in map(name_key, self.told):
            return False
        near = [place for place, word in enumerate(own) if word.startswith(last) or last[:-1] == word]
        if 1 in near and said.word(at - 1) == own[0]:
            return f" {own[0]} {last}" not in self._harmless
        is_a_name = said.stands_out(at) or (said.written(at)[0].isupper() and not is_ordinary(last))
        return bool(near) and is_a_name and f" {last}" not in self._harmless
