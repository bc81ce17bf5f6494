"""Holding the search to a choice of first steps. A forward path begins with one, and a backward path ends with one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ..data.tokens import Ids
from .search import Extensions, StepFunction, Unconstrained


class Trie:
    def __init__(self, sequences: Iterable[Ids]) -> None:
        self.whole = set(sequences)
        followers: dict[Ids, set[int]] = defaultdict(set)
        for ids in self.whole:
            for at, token in enumerate(ids):
                followers[ids[:at]].add(token)
        self.followers = {begun: sorted(tokens) for begun, tokens in followers.items()}


def begin_with_one_of(step: StepFunction, steps: Sequence[Sequence[Ids]], boundaries: list[int] | None) -> StepFunction:
    """For each sample, its `steps` in tokens; none leaves it free. `boundaries` are the tokens that may follow one."""
    ends = [(token,) for token in boundaries] if boundaries else [()]
    tries = {row: Trie(ids + end for ids in own for end in ends) for row, own in enumerate(steps) if own}
    longest = max(len(ids) for trie in tries.values() for ids in trie.whole)

    def held(paths: Tensor, parents: Tensor) -> Tensor:
        log_probabilities = step(paths, parents)
        if paths.shape[2] >= longest:
            return log_probabilities
        banned, written = np.zeros(log_probabilities.shape, dtype=bool), paths.tolist()
        for row, trie in tries.items():
            for beam, ids in enumerate(written[row]):
                if tokens := trie.followers.get(tuple(ids)):
                    banned[row, beam] = True
                    banned[row, beam, tokens] = False
        return log_probabilities.masked_fill(torch.from_numpy(banned).to(paths.device), -torch.inf)

    return held


class EndsWithOneOf(Unconstrained):
    """A path may end only after one of its sample's `steps`.

    The likeliest paths may never come to one. So, as in dynamic beam allocation, one more beam is kept for the path
    that is furthest into such a step. `mark` is the token that begins a step; without one, each step is two tokens.
    """

    def __init__(self, inner: Unconstrained, steps: Sequence[Sequence[Ids]], mark: int | None) -> None:
        self.inner, self.mark, self.given = inner, mark, inner.given
        self.tries = {row: Trie(own) for row, own in enumerate(steps) if own}
        self.tails: dict[int, list[Ids]] = {  # each beam's latest step, so far
            row: [() if inner.given is None else tuple(inner.given[row].tolist())] for row in self.tries
        }

    def restrict(self, log_probabilities: Tensor, position: int) -> Tensor:
        return self.inner.restrict(log_probabilities, position)

    def can_end(self, scores: Tensor) -> Tensor:
        allowed = np.ones(scores.shape, dtype=bool)
        for row, trie in self.tries.items():
            allowed[row] = [tail in trie.whole for tail in self.tails[row]]
        return self.inner.can_end(scores) & torch.from_numpy(allowed).to(scores.device)

    def extend(self, scores: Tensor, beams: int, room: int) -> Extensions:
        best = self.inner.extend(scores, beams, room)
        kept, parents, tokens = (part.tolist() for part in best)
        for row, offered in enumerate(scores.numpy(force=True)):
            furthest = self._furthest(row, offered) if row in self.tries else None
            is_new = furthest is not None and furthest not in zip(parents[row], tokens[row], strict=True)
            parent, token = furthest or (0, 0)
            kept[row].append(float(offered[parent, token]) if is_new else -torch.inf)
            parents[row].append(parent)
            tokens[row].append(token)
            if tails := self.tails.get(row):
                self.tails[row] = list(map(self._after, (tails[at] for at in parents[row]), tokens[row]))
        return Extensions(*map(Tensor.new_tensor, best, (kept, parents, tokens)))

    def _after(self, tail: Ids, token: int) -> Ids:
        begins_step = len(tail) == 2 if self.mark is None else token == self.mark
        return (token,) if begins_step else (*tail, token)

    def _furthest(self, row: int, scores: NDArray[np.float32]) -> tuple[int, int] | None:
        """The beam and the token."""
        followers, offers = self.tries[row].followers, list[tuple[int, float, int, int]]()
        for beam, tail in enumerate(self.tails[row]):
            may_begin = len(tail) == 2 or self.mark is not None
            for begun in {tail, ()} if may_begin else {tail}:
                tokens = followers.get(begun, [])
                own = zip(scores[beam, tokens].tolist(), tokens, strict=True)
                offers += ((len(begun), score, beam, token) for score, token in own if score > -torch.inf)
        return max(offers)[2:] if offers else None
