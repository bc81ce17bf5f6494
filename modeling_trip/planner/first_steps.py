"""Holding the search to a choice of first steps. A forward path begins with one, and a backward path ends with one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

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

    def held(paths: Tensor, parents: Tensor) -> Tensor:
        log_probabilities = step(paths, parents)
        for row, trie in tries.items():
            for beam, ids in enumerate(paths[row].tolist()):
                if tokens := trie.followers.get(tuple(ids)):
                    kept = log_probabilities[row, beam, tokens]
                    log_probabilities[row, beam] = -torch.inf
                    log_probabilities[row, beam, tokens] = kept
        return log_probabilities

    return held


class EndsWithOneOf(Unconstrained):
    """A path may end only after one of its sample's `steps`.

    The likeliest paths may never come to one. So, as in dynamic beam allocation, one more beam is kept for the path
    that is furthest into such a step. `mark` is the token that begins a step; without one, each step is two tokens.
    """

    def __init__(self, inner: Unconstrained, steps: Sequence[Sequence[Ids]], mark: int | None) -> None:
        self.inner, self.mark = inner, mark
        self.tries = {row: Trie(own) for row, own in enumerate(steps) if own}
        self.tails: dict[int, list[Ids]] = {row: [()] for row in self.tries}  # each beam's latest step, so far

    def restrict(self, log_probabilities: Tensor, position: int) -> Tensor:
        return self.inner.restrict(log_probabilities, position)

    def can_end(self, scores: Tensor) -> Tensor:
        allowed = self.inner.can_end(scores)
        for row, trie in self.tries.items():
            allowed[row] &= allowed.new_tensor([tail in trie.whole for tail in self.tails[row]])
        return allowed

    def extend(self, scores: Tensor, beams: int, room: int) -> Extensions:
        best = self.inner.extend(scores, beams, room)
        chosen = Extensions(
            functional.pad(best.scores, (0, 1), value=-torch.inf), *(functional.pad(part, (0, 1)) for part in best[1:])
        )
        for row in self.tries:
            taken = list(zip(best.parents[row].tolist(), best.tokens[row].tolist(), strict=True))
            furthest = self._furthest(row, scores[row])
            if furthest is not None and furthest not in taken:
                chosen.scores[row, -1] = scores[row][furthest]
                chosen.parents[row, -1], chosen.tokens[row, -1] = furthest
            tails = self.tails[row]
            self.tails[row] = [self._after(tails[parent], token) for parent, token in (*taken, furthest or (0, 0))]
        return chosen

    def _after(self, tail: Ids, token: int) -> Ids:
        begins_step = len(tail) == 2 if self.mark is None else token == self.mark
        return (token,) if begins_step else (*tail, token)

    def _furthest(self, row: int, scores: Tensor) -> tuple[int, int] | None:
        """The beam and the token."""
        followers, offers = self.tries[row].followers, list[tuple[int, float, int, int]]()
        for beam, tail in enumerate(self.tails[row]):
            may_begin = len(tail) == 2 or self.mark is not None
            for begun in {tail, ()} if may_begin else {tail}:
                tokens = followers.get(begun, [])
                own = zip(scores[beam, tokens].tolist(), tokens, strict=True)
                offers += ((len(begun), score, beam, token) for score, token in own if score > -torch.inf)
        return max(offers)[2:] if offers else None
