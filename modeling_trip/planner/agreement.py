"""Ranking one direction's paths by their likelihood and their agreement with the other's (TRIP, Eq. 13)."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from ..data.samples import Step
from .losses import average_pool, gap
from .search import Paths


class Candidate(NamedTuple):
    """A path that the search found, from this turn's step onwards, with the terms of Eq. 13."""

    plan: tuple[Step, ...]
    likelihood: float
    agreement: float
    score: float


@dataclass
class Candidates:
    """One direction's paths, best first. All but `ids` are [batch, beams]."""

    ids: Tensor  # [batch, beams, length], in the order that the decoder wrote them
    likelihood: Tensor  # exp of the length-normalised log-probability
    agreement: Tensor  # minus the mean distance to the other direction's paths; 0 without any
    score: Tensor  # -inf where the search found fewer paths than beams
    reached_earlier: Tensor  # the probability that an earlier turn carried out the target


@dataclass
class Found:
    """One direction's paths, with what the model makes of them."""

    paths: Paths
    likelihood: Tensor  # [batch, beams]
    pooled: Tensor  # [batch, beams, width], Eq. 6
    reached_earlier: Tensor  # [batch, beams]

    @property
    def exists(self) -> Tensor:
        return self.paths.log_probability > -torch.inf


def is_settled(own: Found, agreement_weight: float) -> Tensor:
    """[batch]: whether the likeliest path ranks first, whatever the other direction finds.

    By the triangle inequality, two paths' agreements differ by no more than the distance between them.
    """
    likelihood, order = own.likelihood.masked_fill(~own.exists, -torch.inf).sort(dim=1, descending=True)
    pooled = own.pooled.take_along_dim(order[..., None], dim=1)
    reach = likelihood[:, 1:] + agreement_weight * gap(pooled[:, :1], pooled[:, 1:])
    return (reach < likelihood[:, :1]).all(dim=1)


def rank(own: Found, other: Found | None, agreement_weight: float) -> Candidates:
    agreement = torch.zeros_like(own.likelihood)
    if other is not None:
        distances = gap(own.pooled[:, :, None], other.pooled[:, None])
        agreement = -average_pool(distances[..., None], other.exists[:, None])[..., 0]
    score = (own.likelihood + agreement_weight * agreement).masked_fill(~own.exists, -torch.inf)
    score, order = score.sort(dim=1, descending=True, stable=True)
    return Candidates(
        ids=own.paths.ids.take_along_dim(order[..., None], dim=1),
        likelihood=own.likelihood.gather(1, order),
        agreement=agreement.gather(1, order),
        score=score,
        reached_earlier=own.reached_earlier.gather(1, order),
    )
