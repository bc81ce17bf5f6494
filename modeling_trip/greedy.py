"""Greedy search that stops working on a reply once it has ended. Stock `generate` carries it to the batch's last."""

from inspect import signature
from typing import Any

import torch
from torch import Tensor
from transformers import DynamicCache, GenerationConfig, LogitsProcessorList, PreTrainedModel, StoppingCriteriaList
from transformers.cache_utils import DynamicLayer


def can_drop_rows(model: PreTrainedModel) -> bool:
    return (
        not model.config.is_encoder_decoder
        and (model.generation_config.num_beams or 1) == 1
        and {"position_ids", "logits_to_keep"} <= signature(model.forward).parameters.keys()
        and all(type(layer) is DynamicLayer for layer in DynamicCache(config=model.config).layers)
    )


def greedy_search(
    model: PreTrainedModel,
    input_ids: Tensor,
    logits_processor: LogitsProcessorList,
    stopping_criteria: StoppingCriteriaList,
    generation_config: GenerationConfig,
    **inputs: Any,
) -> Tensor:
    """For `generate(custom_generate=...)`. The processors still see every row, in its place."""
    mask = torch.ones_like(input_ids) if inputs.get("attention_mask") is None else inputs["attention_mask"]
    cache, live = DynamicCache(config=model.config), torch.arange(len(input_ids), device=input_ids.device)
    latest, positions = input_ids, (mask.cumsum(dim=1) - 1).clamp(min=0)
    while len(live):
        logits = model(latest, attention_mask=mask, position_ids=positions, cache=cache, logits_to_keep=1).logits
        scores = logits.new_zeros(len(input_ids), logits.shape[-1], dtype=torch.float32)
        scores[live] = logits[:, -1].float()
        tokens = torch.full_like(input_ids[:, 0], generation_config.pad_token_id)
        tokens[live] = logits_processor(input_ids, scores)[live].argmax(dim=-1)
        input_ids = torch.cat([input_ids, tokens[:, None]], dim=1)

        going_on = ~stopping_criteria(input_ids, scores)[live]
        if not going_on.all():
            cache.batch_select_indices(going_on.nonzero()[:, 0])
            live, mask, positions = live[going_on], mask[going_on], positions[going_on]
        latest, positions = tokens[live, None], positions[:, -1:] + 1
        mask = torch.cat([mask, torch.ones_like(latest)], dim=1)
    return input_ids
