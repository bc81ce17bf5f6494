"""Holding a local model to a `FactRule`, token by token."""

from collections.abc import Callable, Sequence

from ..data.text import has_final_stop
from ..data.tokens import Ids, PlainTokenizer
from .fact_rule import FactRule

SPARE_TOKENS = 12  # to finish a number before the reply is interrupted


class FactGuard:
    """It depends only on the tokens so far. `text` reads them as the user will."""

    def __init__(self, tokenizer: PlainTokenizer, rule: FactRule, text: Callable[[Ids], str]) -> None:
        self.tokenizer, self.rule, self.text = tokenizer, rule, text
        opening = max((len(tokenizer.encode(f" {each}")) for each in rule.openings), default=0)
        self.least_tokens = opening + sum(map(len, self._owed((), "x")))

    def allows(self, text: str, room: int) -> bool:
        """A number may be begun only with `room` enough to finish it."""
        can_finish = len(self.tokenizer.encode(self.rule.sources.rest_of_number(text))) <= room
        return can_finish and self._opening(text) is not None and self.rule.allows(text)

    def can_stop(self, text: str) -> bool:
        """Whether a new sentence may begin here: not inside the opening, nor inside a number."""
        return self._opening(text) == "" and not self.rule.sources.rest_of_number(text)

    def can_end(self, text: str) -> bool:
        return self.can_stop(text) and not self.rule.unstated(text)

    def forced(self, ids: Ids, text: str, best: Sequence[int], would_end: bool, room: int) -> Ids:
        """What must come next, in place of the model's `best` token: an opening, a number's end, or a missing value."""
        if rest := self._opening(text):
            longer = self.text((*ids, *best))
            is_on_course = not would_end and longer != text and self._opening(longer) is not None
            return () if is_on_course and room > self.least_tokens else self.tokenizer.encode(rest)
        if rest := self.rule.sources.rest_of_number(text):
            return self.tokenizer.encode(rest) if would_end or room <= self.least_tokens + SPARE_TOKENS else ()
        owed = self._owed(ids, text)
        return owed[0] if owed and (would_end or room <= sum(map(len, owed)) + SPARE_TOKENS) else ()

    def _opening(self, text: str) -> str | None:
        """The rest of the opening that the text is on its way to; empty once it has one, and None if it cannot."""
        said = "".join(text.split()).casefold().replace("’", "'")
        bare = {"".join(each.split()).casefold(): each for each in self.rule.openings}
        if not bare or said.startswith(tuple(bare)):
            return ""
        if (opening := next((each for key, each in bare.items() if key.startswith(said)), None)) is None:
            return None
        ends = [at + 1 for at, letter in enumerate(opening) if letter != " "]
        return opening[ends[len(said) - 1] :] if said else f" {opening}"

    def _owed(self, ids: Ids, text: str) -> list[Ids]:
        """A sentence for each missing value. It comes only once, since a tokenizer may be unable to spell it."""
        stop = "" if not text or has_final_stop(text) or text.endswith((",", "，")) else "."
        owed = (
            self.tokenizer.encode(f" {each.sentence(self.rule.brief.step.topic)}") for each in self.rule.unstated(text)
        )
        unsaid = (own for own in owed if not any(ids[at : at + len(own)] == own for at in range(len(ids))))
        return [self.tokenizer.encode(stop) + own for own in unsaid]
