"""Greedy decoding as a constraint on the one search, and holding it to known names."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor

from ..sample import NO_TOPIC
from ..search import StepFunction, Unconstrained
from ..spelling_wordpiece import WordPieceLexicon
from ..tokens import Ids


class Greedy(Unconstrained):
    """Leaves only the likeliest token that `inner` allows, and at the last position only the end."""

    def __init__(self, inner: Unconstrained, max_length: int, eos_token_id: int) -> None:
        self.inner, self.last, self.eos_token_id = inner, max_length - 1, eos_token_id

    def restrict(self, log_probabilities: Tensor, position: int) -> Tensor:
        values, tokens = self.inner.restrict(log_probabilities, position).max(dim=-1, keepdim=True)
        if position == self.last:
            values, tokens = torch.zeros_like(values), torch.full_like(tokens, self.eos_token_id)
        return torch.full_like(log_probabilities, -torch.inf).scatter(-1, tokens, values)


def _followers(lexicon: WordPieceLexicon) -> dict[Ids, set[int]]:
    """For a mark and the pieces written since, the tokens that may come next."""
    spelling = lexicon.spelling
    action, topic = spelling.action_mark, spelling.topic_mark
    spelled = [(action, *spelling.name_ids(name), topic) for name in (lexicon.target.action, *spelling.actions)]
    for end in (action, spelling.eos_token_id):
        spelled += ((topic, *spelling.name_ids(name), end) for name in (NO_TOPIC, *lexicon.topics))
    followers: dict[Ids, set[int]] = defaultdict(set, {(): {action}})
    for ids in spelled:
        for at in range(1, len(ids)):
            followers[ids[:at]].add(ids[at])
    return followers


def hold_to_names(step: StepFunction, lexicons: Sequence[WordPieceLexicon]) -> StepFunction:
    """One path a sample may spell only the known actions, and the topics of that sample's knowledge."""
    followers, spelling = list(map(_followers, lexicons)), lexicons[0].spelling

    def held(paths: Tensor, parents: Tensor) -> Tensor:
        log_probabilities = step(paths, parents)
        allowed = torch.zeros(log_probabilities.shape, dtype=torch.bool)
        for row, ids in enumerate(paths[:, 0].tolist()):
            marks = (at for at, token in enumerate(ids) if token in (spelling.action_mark, spelling.topic_mark))
            allowed[row, 0, list(followers[row][tuple(ids[max(marks, default=0) :])])] = True
        return log_probabilities.masked_fill(~allowed.to(paths.device), -torch.inf)

    return held
