"""Logits processors that keep a reply from looping, and from stopping too soon or in mid-sentence."""

from collections.abc import Sequence

import torch
from torch import Tensor
from transformers import LogitsProcessor, NoRepeatNGramLogitsProcessor, RepetitionPenaltyLogitsProcessor

from ..data.tokens import PlainTokenizer
from .topic_guarantee import SENTENCE_TOKENS


class RepeatGuard(LogitsProcessor):
    """The stock rules against repeats, over the reply alone. Over the prompt too, they would forbid its facts."""

    def __init__(self, start: int, repetition_penalty: float | None, no_repeat_ngram_size: int | None) -> None:
        self.start = start
        self.rules = [RepetitionPenaltyLogitsProcessor(repetition_penalty)] if repetition_penalty else []
        self.rules += [NoRepeatNGramLogitsProcessor(no_repeat_ngram_size)] if no_repeat_ngram_size else []

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        for rule in self.rules:
            scores = rule(input_ids[:, self.start :], scores)
        return scores


class Ending(LogitsProcessor):
    """Forbids an empty reply, applies `penalty`, and ends at a full stop where the next sentence would be cut."""

    def __init__(
        self, tokenizer: PlainTokenizer, ends: list[int], start: int, limits: Sequence[int], penalty: float
    ) -> None:
        self.tokenizer, self.ends, self.start, self.penalty = tokenizer, ends, start, penalty
        self.last_openings = [limit - min(SENTENCE_TOKENS, limit // 2) for limit in limits]

    def keep(self, rows: list[int]) -> None:
        self.last_openings = [self.last_openings[at] for at in rows]

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        reply, scores = input_ids[:, self.start :], scores.clone()
        scores[:, self.ends] -= self.penalty if reply.shape[1] else torch.inf
        if reply.shape[1] >= min(self.last_openings):
            beams = len(reply) // len(self.last_openings)
            for row, ids in enumerate(reply.tolist()):
                is_late = len(ids) >= self.last_openings[row // beams]
                if is_late and self.tokenizer.ends_sentence(ids) and scores[row, self.ends[0]] > -torch.inf:
                    best = scores[row].max()
                    scores[row] = -torch.inf
                    scores[row, self.ends[0]] = best
        return scores
