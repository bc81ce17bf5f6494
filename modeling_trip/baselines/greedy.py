"""Greedy decoding as a constraint on the one search, and holding it to known names."""

from collections.abc import Sequence

import torch
from torch import Tensor

from ..data.samples import NO_TOPIC
from ..data.tokens import Ids
from ..planner.first_steps import Trie
from ..planner.search import StepFunction, Unconstrained
from ..planner.wordpiece_format import WordPieceLexicon


class Greedy(Unconstrained):
    """Leaves only the likeliest token that `inner` allows, and at the last position only the end."""

    def __init__(self, inner: Unconstrained, max_length: int, eos_token_id: int) -> None:
        self.inner, self.last, self.eos_token_id = inner, max_length - 1, eos_token_id

    def restrict(self, log_probabilities: Tensor, position: int) -> Tensor:
        values, tokens = self.inner.restrict(log_probabilities, position).max(dim=-1, keepdim=True)
        if position == self.last:
            values, tokens = torch.zeros_like(values), torch.full_like(tokens, self.eos_token_id)
        return torch.full_like(log_probabilities, -torch.inf).scatter(-1, tokens, values)


def _followers(lexicon: WordPieceLexicon) -> dict[Ids, list[int]]:
    """For a mark and the pieces written since, the tokens that may come next."""
    path_format = lexicon.path_format
    action, topic = path_format.action_mark, path_format.topic_mark
    spelled = [(action, *path_format.name_ids(name), topic) for name in (lexicon.target.action, *path_format.actions)]
    for end in (action, path_format.eos_token_id):
        spelled += ((topic, *path_format.name_ids(name), end) for name in (NO_TOPIC, *lexicon.topics))
    return Trie(spelled).followers | {(): [action]}


def hold_to_names(step: StepFunction, lexicons: Sequence[WordPieceLexicon]) -> StepFunction:
    """One path a sample may spell only the known actions, and the topics of that sample's knowledge."""
    followers, path_format = list(map(_followers, lexicons)), lexicons[0].path_format

    def held(paths: Tensor, parents: Tensor) -> Tensor:
        log_probabilities = step(paths, parents)
        allowed = torch.zeros(log_probabilities.shape, dtype=torch.bool)
        for row, ids in enumerate(paths[:, 0].tolist()):
            marks = (at for at, token in enumerate(ids) if token in (path_format.action_mark, path_format.topic_mark))
            allowed[row, 0, followers[row].get(tuple(ids[max(marks, default=0) :]), [])] = True
        return log_probabilities.masked_fill(~allowed.to(paths.device), -torch.inf)

    return held
