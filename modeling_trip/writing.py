"""A leaner loop for `generate`: it drops each reply that has ended from the batch, and reads a shared opening once."""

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


def write_tokens(
    model: PreTrainedModel,
    input_ids: Tensor,
    logits_processor: LogitsProcessorList,
    stopping_criteria: StoppingCriteriaList,
    generation_config: GenerationConfig,
    opening: DynamicCache | None = None,
    **inputs: Any,
) -> Tensor:
    """For `generate(custom_generate=...)`. The processors still see every row, in its place.

    `opening` holds one row's keys and values of the tokens that all rows begin with.
    """
    mask = torch.ones_like(input_ids) if inputs.get("attention_mask") is None else inputs["attention_mask"]
    cache, live = DynamicCache(config=model.config), torch.arange(len(input_ids), device=input_ids.device)
    for index, layer in enumerate(opening.layers if opening else ()):
        cache.update(*(part.expand(len(live), -1, -1, -1) for part in (layer.keys, layer.values)), index)
    read = cache.get_seq_length()
    latest, positions = input_ids[:, read:], (mask.cumsum(dim=1) - 1).clamp(min=0)[:, read:]
    while len(live):
        logits = model(latest, attention_mask=mask, position_ids=positions, cache=cache, logits_to_keep=1).logits
        scores = logits.new_zeros(len(input_ids), logits.shape[-1], dtype=torch.float32)
        scores[live] = logits[:, -1].float()
        tokens = torch.full_like(input_ids[:, 0], generation_config.pad_token_id)
        own = logits_processor(input_ids, scores)[live]
        tokens[live] = own.softmax(dim=-1).multinomial(1)[:, 0] if generation_config.do_sample else own.argmax(dim=-1)
        input_ids = torch.cat([input_ids, tokens[:, None]], dim=1)

        going_on = ~stopping_criteria(input_ids, scores)[live]
        if not going_on.all():
            cache.batch_select_indices(going_on.nonzero()[:, 0])
            live, mask, positions = live[going_on], mask[going_on], positions[going_on]
        latest, positions = tokens[live, None], positions[:, -1:] + 1
        mask = torch.cat([mask, torch.ones_like(latest)], dim=1)
    return input_ids
