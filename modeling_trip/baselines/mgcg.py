"""MGCG's planner as section 6.2 of the TRIP paper describes it: a convolutional network (Kim, 2014) with two tasks."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..configuration import TripPlannerConfig
from .base import StepClassifier, register_planner

WINDOWS = 3, 4, 5


@register_planner("mgcg")
class MgcgPlanner(StepClassifier):
    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__(config)
        width = config.hidden_size
        self.embedding = nn.Embedding(config.encoder.vocab_size, width)
        # A filter sees no position, so each token is told its part: the target, knowledge, history or profile.
        self.part = nn.Embedding(4, width)
        self.filters = nn.ModuleList(nn.Conv1d(width, width, window) for window in WINDOWS)
        self.shared = nn.Linear(len(WINDOWS) * width, width)
        self.post_init()

    def encode(self, context_ids: Tensor, context_mask: Tensor) -> Tensor:
        parts = (context_ids == self.config.separator_token_id).cumsum(dim=1).clamp(max=3)
        tokens = ((self.embedding(context_ids) + self.part(parts)) * context_mask[..., None]).transpose(1, 2)
        pooled = [
            (own(functional.pad(tokens, (0, window - 1))).relu() * context_mask[:, None]).amax(dim=2)
            for own, window in zip(self.filters, WINDOWS, strict=True)
        ]
        return self.shared(torch.cat(pooled, dim=1)).relu()
