"""A logits processor that leans a reply towards the facts in view, and away from names and numbers that are not."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor
from transformers import LogitsProcessor

from .brief import Brief
from .tokens import Ids, PlainTokenizer, begun_tokens


class Grounding(LogitsProcessor):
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
        self.entries = [[tokenizer.encode(f" {text}") for text in _entries(brief)] for brief in briefs]
        self.leads = [[tokenizer.encode(f" {text}") for text in _leads(brief)] for brief in briefs]
        self.lead_bonus = lead_bonus
        self.prompts = [[*prompt, *tokenizer.encode(" I")] for prompt in prompts]

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        shift, beams = torch.zeros_like(scores), len(scores) // len(self.prompts)
        capitals, numbers = (tokens.to(scores.device) for tokens in self.tokenizer.capitals_and_numbers)
        for row, reply in enumerate(map(tuple, input_ids[:, self.start :].tolist())):
            shift[row, numbers] = -self.penalty
            if reply and not self.tokenizer.ends_sentence(reply):
                shift[row, capitals] = -self.penalty
            shift[row, self.prompts[row // beams]] = 0.0
            # A model that is kept from a name may stall on the word before it.
            if reply and (reply[-1], reply[-1]) not in pairwise(self.prompts[row // beams]):
                shift[row, reply[-1]] = -self.penalty
            shift[row, [token for entry in self.entries[row // beams] for token in _next_of(entry, reply)]] = self.bonus
            shift[row, [token for lead in self.leads[row // beams] for token in _next_of(lead, reply)]] += (
                self.lead_bonus
            )
        return scores + shift


def _leads(brief: Brief) -> set[str]:
    topic, leads = brief.step.topic, set()
    if brief.step.matches(brief.sample.target_step):
        leads.add(brief.sample.target_topic)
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
