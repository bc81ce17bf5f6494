"""A logit bias towards the facts in view, and away from names and numbers that are not."""

from collections.abc import Sequence
from itertools import pairwise

from torch import Tensor
from transformers import LogitsProcessor

from ..data.tokens import Ids, PlainTokenizer, begun_tokens
from .brief import Brief


class FactBias(LogitsProcessor):
    """`copy_bonus` goes to a token that begins or continues the topic or a fact, until the reply holds that.

    `lead_bonus` adds to it for the target's topic on the target step, and for the link that leads to a new topic.

    `invention_penalty` is taken from a number, or a capitalised word in mid-sentence, that the prompt lacks. It is
    no ban: a guess is unlikely and gives way, while "April" for a date in the prompt is likely and stays.
    """

    def __init__(
        self,
        tokenizer: PlainTokenizer,
        briefs: Sequence[Brief],
        prompts: Sequence[Ids],
        start: int,
        copy_bonus: float,
        invention_penalty: float,
        lead_bonus: float = 0.0,
    ) -> None:
        self.tokenizer, self.start, self.bonus, self.penalty = tokenizer, start, copy_bonus, invention_penalty
        self.lead_bonus = lead_bonus
        self._penalties: Tensor | None = None
        self.views = [_View(tokenizer, brief, prompt) for brief, prompt in zip(briefs, prompts, strict=True)]

    def keep(self, rows: list[int]) -> None:
        self.views = [self.views[at] for at in rows]

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        replies, beams = list(map(tuple, input_ids[:, self.start :].tolist())), len(scores) // len(self.views)
        if self._penalties is None:
            capitals, numbers = self.tokenizer.capitals_and_numbers
            self._penalties = scores.new_zeros(2, scores.shape[1])  # where a sentence begins, and within one
            self._penalties[:, numbers] = self._penalties[1, capitals] = -self.penalty
        shift = self._penalties[[int(bool(reply) and not self.tokenizer.ends_sentence(reply)) for reply in replies]]
        rows, tokens, values = list[int](), list[int](), list[float]()
        for row, reply in enumerate(replies):
            view = self.views[row // beams]
            own = dict.fromkeys(view.prompt, 0.0)
            # A model that is kept from a name may stall on the word before it.
            if reply and reply[-1] not in view.doubled:
                own[reply[-1]] = -self.penalty
            own |= {token: self.bonus for entry in view.entries for token in _next_of(entry, reply)}
            for token in {token for lead in view.leads for token in _next_of(lead, reply)}:
                own[token] = (own[token] if token in own else shift[row, token].item()) + self.lead_bonus
            rows += [row] * len(own)
            tokens += own
            values += own.values()
        shift[rows, tokens] = shift.new_tensor(values)
        return shift.add_(scores)


class _View:
    """What one sample's reply may copy."""

    def __init__(self, tokenizer: PlainTokenizer, brief: Brief, prompt: Ids) -> None:
        self.entries = [tokenizer.encode(f" {text}") for text in _entries(brief)]
        self.leads = [tokenizer.encode(f" {text}") for text in _leads(brief)]
        self.prompt = [*prompt, *tokenizer.encode(" I")]
        self.doubled = {token for token, following in pairwise(self.prompt) if token == following}


def _leads(brief: Brief) -> set[str]:
    topic, leads = brief.step.topic, set()
    if brief.step.matches(brief.turn.target_step):
        leads.add(brief.turn.target_topic)
    if brief.rule.must_name and brief.facts and (best := brief.facts[0].triple) and topic in best[::2]:
        leads.add(best[0] if best[2] == topic else best[2])
    return leads


def _entries(brief: Brief) -> set[str]:
    return {text for fact in brief.facts for text in (fact.subject, fact.object) if text} | set(
        filter(None, [brief.step.topic])
    )


def _next_of(entry: Ids, reply: Ids) -> Ids:
    """The entry's token that follows what the reply ends with of it, or its first; none once it has been said."""
    if any(reply[at : at + len(entry)] == entry for at in range(len(reply))):
        return ()
    begun = begun_tokens(entry, reply)
    return entry[begun : begun + 1]
