"""BERT with two heads, as section 6.2 of the TRIP paper describes it."""

from torch import Tensor
from transformers import AutoModel

from ..configuration import TripPlannerConfig
from .base import StepClassifier, register_planner


@register_planner("bert")
class BertPlanner(StepClassifier):
    def __init__(self, config: TripPlannerConfig) -> None:
        super().__init__(config)
        self.encoder = AutoModel.from_config(config.encoder, trust_remote_code=False)
        self.post_init()

    def encode(self, context_ids: Tensor, context_mask: Tensor) -> Tensor:
        return self.encoder(input_ids=context_ids, attention_mask=context_mask).last_hidden_state[:, 0]
