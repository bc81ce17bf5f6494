"""Batched beam search that can hold a path to start or to end with the target (TRIP, section 4.3)."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from ..configuration import TripPlannerConfig

# (paths [batch, beams, length], parents [batch, beams]) to log-probabilities [batch, beams, tokens]
StepFunction = Callable[[Tensor, Tensor], Tensor]


class Paths(NamedTuple):
    ids: Tensor  # [batch, beams, length], each with its end token and then padding
    log_probability: Tensor  # [batch, beams], falling; -inf where fewer paths exist


class Extensions(NamedTuple):
    """The next beams, each [batch, beams]."""

    scores: Tensor
    parents: Tensor
    tokens: Tensor


class Unconstrained:
    given: Tensor | None = None  # [batch, length]: first tokens that leave no choice, and so need no search

    def restrict(self, log_probabilities: Tensor, position: int) -> Tensor:
        return log_probabilities

    def can_end(self, scores: Tensor) -> Tensor:
        return torch.ones_like(scores, dtype=torch.bool)

    def extend(self, scores: Tensor, beams: int, room: int) -> Extensions:
        """Choose among `scores` [batch, beams, tokens]. After this token, `room` more fit before the end."""
        best = scores.flatten(1).topk(min(beams, scores[0].numel()))
        return Extensions(best.values, best.indices // scores.shape[-1], best.indices % scores.shape[-1])


class StartsWith(Unconstrained):
    """The target is given, so its tokens cost nothing. `boundaries` are the tokens that may follow it."""

    def __init__(self, target_ids: Tensor, pad_token_id: int, boundaries: list[int] | None = None) -> None:
        self.target_ids = target_ids
        self.lengths = (target_ids != pad_token_id).sum(dim=1)[:, None, None]
        self.given = target_ids[:, : int(self.lengths.min())]
        self.boundaries = target_ids.new_tensor(boundaries) if boundaries else None

    def restrict(self, log_probabilities: Tensor, position: int) -> Tensor:
        if position > self.target_ids.shape[1]:
            return log_probabilities
        tokens = torch.arange(log_probabilities.shape[-1], device=log_probabilities.device)
        if position < self.target_ids.shape[1]:
            given = torch.where(tokens == self.target_ids[:, position, None, None], 0.0, -torch.inf)
            log_probabilities = torch.where(position < self.lengths, given, log_probabilities)
        if self.boundaries is not None:
            continues_name = (tokens[:, None] != self.boundaries).all(dim=1)
            log_probabilities = log_probabilities.masked_fill(continues_name & (position == self.lengths), -torch.inf)
        return log_probabilities


class EndsWith(Unconstrained):
    """Dynamic beam allocation (Post and Vilar, 2018), with the target as the path's last tokens.

    A beam's bank is how many of the target's first tokens it now ends with. On a mismatch it falls back to
    the longest match that still holds, as in Knuth-Morris-Pratt, so a target may overlap a false start.
    """

    def __init__(self, target_ids: Tensor, pad_token_id: int) -> None:
        self.target_ids = target_ids
        self.lengths = (target_ids != pad_token_id).sum(dim=1, keepdim=True)
        self.banks = torch.zeros_like(self.lengths)
        width = target_ids.shape[1]
        # borders[b, s, i]: the target's first s tokens end with its first i.
        self.borders = target_ids.new_ones(len(target_ids), width + 1, width, dtype=torch.bool).tril()
        for bank in range(1, width + 1):
            same = target_ids[:, : width - 1] == target_ids[:, bank - 1, None]
            self.borders[:, bank, 1:] = self.borders[:, bank - 1, :-1] & same
        self.borders &= (target_ids != pad_token_id)[:, None]

    def can_end(self, scores: Tensor) -> Tensor:
        return self.banks == self.lengths

    def extend(self, scores: Tensor, beams: int, room: int) -> Extensions:
        # Each beam offers its likeliest tokens, and the one that takes it a token further into the target.
        advance = self.target_ids.gather(1, self.banks.minimum(self.lengths - 1))[..., None]
        others = scores.scatter(2, advance, -torch.inf).topk(min(beams, scores.shape[-1]))
        tokens = torch.cat([advance, others.indices], dim=2)
        offered = torch.cat([scores.gather(2, advance), others.values], dim=2).flatten(1)
        banks = self._banks_after(tokens).flatten(1)
        offered = offered.masked_fill(self.lengths - banks > room, -torch.inf)

        offered, order = offered.sort(dim=1, descending=True, stable=True)
        banks = banks.gather(1, order)
        kept = self._turns(banks, offered).argsort(dim=1, stable=True)[:, :beams]
        self.banks = banks.gather(1, kept)
        chosen = order.gather(1, kept)
        return Extensions(offered.gather(1, kept), chosen // tokens.shape[2], tokens.flatten(1).gather(1, chosen))

    def _banks_after(self, tokens: Tensor) -> Tensor:
        """[batch, beams, offers]"""
        borders = self.borders.take_along_dim(self.banks[..., None], dim=1)
        extends = borders[:, :, None] & (tokens[..., None] == self.target_ids[:, None, None])
        return (extends * torch.arange(1, extends.shape[-1] + 1, device=tokens.device)).amax(dim=-1)

    def _turns(self, banks: Tensor, scores: Tensor) -> Tensor:
        """The order in which offers, sorted by score, get a beam: the banks take turns, the fullest first.

        The likeliest offer goes before all. With fewer beams than banks it would otherwise lose its place to
        paths that are only being forced towards the target.
        """
        bank_count = self.target_ids.shape[1] + 1
        place_in_bank = functional.one_hot(banks, bank_count).cumsum(dim=1).gather(2, banks[..., None])[..., 0]
        turns = place_in_bank * bank_count - banks
        turns[:, 0] = 0
        return turns.masked_fill(scores == -torch.inf, torch.iinfo(turns.dtype).max)


def limit_steps(step: StepFunction, limits: Tensor, last: Tensor | None, config: TripPlannerConfig) -> StepFunction:
    """Lets a path have at most `limits` [batch] steps. A path that takes them all spends the last on `last`."""
    mark, end = config.step_token_id, config.eos_token_id
    if last is not None:
        last = functional.pad(last, (0, 1), value=end)
        last = last.masked_fill(last == config.pad_token_id, end)

    def limited(paths: Tensor, parents: Tensor) -> Tensor:
        log_probabilities, length = step(paths, parents), paths.shape[2]
        tokens = torch.arange(log_probabilities.shape[-1], device=paths.device)
        # Word pieces mark where a step begins. Otherwise each step is two tokens.
        begins = (
            (torch.arange(length, device=paths.device) % 2 == 0).expand_as(paths) if mark is None else paths == mark
        )
        would_begin = (tokens != end) & (length % 2 == 0) if mark is None else tokens == mark
        spare = limits[:, None, None] - begins.sum(dim=2, keepdim=True)
        banned = would_begin & (spare <= 0)
        if last is not None:
            into_step = (begins.flip(2).cumsum(dim=2) == 0).sum(dim=2) + 1
            due = last.gather(1, into_step.clamp(max=last.shape[1] - 1))[..., None]
            banned |= (spare <= 0) & (tokens != due)
            banned |= (spare == 1) & would_begin & (tokens != last[:, :1, None])
        return log_probabilities.masked_fill(banned, -torch.inf)

    return limited


def _unwaiting() -> Callable[[Tensor], bool]:
    """Reads a GPU's flag that only ever turns true, without waiting for the GPU: the answer may be some steps old."""
    latest = torch.zeros((), dtype=torch.bool, pin_memory=True)
    return lambda flag: bool(latest.copy_(flag, non_blocking=True))


def beam_search(
    step: StepFunction,
    constraint: Unconstrained,
    batch: int,
    beams: int,
    max_length: int,
    eos_token_id: int,
    pad_token_id: int,
    device: torch.device,
) -> Paths:
    """The `beams` most probable paths found, of at most `max_length` tokens with the end token.

    A path only loses probability as it grows. So the search stops once no live beam can displace a finished
    path, and going on for the sake of another sample in the batch changes nothing.
    """
    parents = torch.zeros(batch, 1, dtype=torch.long, device=device)
    paths = parents.new_zeros(batch, 1, 0) if constraint.given is None else constraint.given[:, None, : max_length - 1]
    scores = torch.zeros(batch, 1, device=device)
    best = scores.new_full((batch, beams), -torch.inf)  # the scores of the likeliest paths that have ended
    endings = []
    is_over = _unwaiting() if device.type == "cuda" else bool
    for position in range(paths.shape[2], max_length):
        extended = scores.unsqueeze(2) + constraint.restrict(step(paths, parents), position)
        with_end = extended.select(2, eos_token_id)
        ended = with_end.where(constraint.can_end(scores), -torch.inf)
        endings.append(Paths(paths, ended))
        best = torch.cat([best, ended], dim=1).topk(beams).values

        with_end.fill_(-torch.inf)
        scores, parents, tokens = constraint.extend(extended, beams, room=max_length - position - 2)
        if is_over((scores <= best[:, -1:]).all()):
            break
        paths = torch.cat([paths.gather(1, parents.unsqueeze(2).expand(-1, -1, position)), tokens.unsqueeze(2)], dim=2)
    return _likeliest(endings, beams, eos_token_id, pad_token_id)


def _likeliest(endings: list[Paths], beams: int, eos_token_id: int, pad_token_id: int) -> Paths:
    """Of the paths at each position, which still lack their end token. Where too few exist, all padding follows."""
    scores = functional.pad(torch.cat([each.log_probability for each in endings], dim=1), (beams, 0), value=-torch.inf)
    ids = endings[-1].ids.new_full((*scores.shape, endings[-1].ids.shape[2] + 1), pad_token_id)
    sizes = [beams, *(each.ids.shape[1] for each in endings)]
    for rows, (paths, _) in zip(ids.split(sizes, dim=1)[1:], endings, strict=True):
        rows.narrow(2, 0, paths.shape[2]).copy_(paths)
        rows.select(2, paths.shape[2]).fill_(eos_token_id)
    scores, order = scores.sort(descending=True, stable=True)
    return Paths(ids.take_along_dim(order[:, :beams, None], dim=1), scores[:, :beams])
