"""Encoding texts of unlike lengths in one pass, with no work spent on padding."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from ..data.tokens import Ids, length_mask, pad
from .direct_calls import has_hooks


def hidden_states(model: Any, texts: Sequence[Ids]) -> list[Tensor]:
    """[tokens, size] before the first layer and after each, text after text. Sort them by length for speed."""
    config, device = model.config, model.device
    is_plain = config.model_type == "bert" and not config.is_decoder and not any(map(has_hooks, model.modules()))
    if is_plain and device.type == "cpu":
        return _bert_states(model, texts)
    mask = length_mask(texts).to(device)
    output = model(input_ids=pad(texts).to(device), attention_mask=mask, output_hidden_states=True)
    return [states[mask] for states in (*output.hidden_states[:-1], output.last_hidden_state)]


def _bert_states(model: Any, texts: Sequence[Ids]) -> list[Tensor]:
    """Only attention needs to know where a text ends. It takes each run of texts of one length as a batch."""
    ids, positions = torch.tensor([[[*chain(*texts)]], [[at for text in texts for at in range(len(text))]]])
    runs = [(len(list(run)), length) for length, run in groupby(map(len, texts))]
    every = [model.embeddings(input_ids=ids, position_ids=positions, token_type_ids=torch.zeros_like(ids))[0]]
    for layer in model.encoder.layer:
        attention, states = layer.attention, every[-1]
        every.append(layer.feed_forward_chunk(attention.output(_attended(attention.self, states, runs), states)))
    return every


def _attended(attention: Any, states: Tensor, runs: list[tuple[int, int]]) -> Tensor:
    """`runs` are counts of texts, each with their length."""
    projected = torch.cat([attention.query(states), attention.key(states), attention.value(states)], dim=1)
    mixed = []
    for run, shape in zip(projected.split_with_sizes([count * length for count, length in runs]), runs, strict=True):
        query, key, value = run.view(*shape, 3, attention.num_attention_heads, -1).permute(2, 0, 3, 1, 4).unbind()
        by_head = functional.scaled_dot_product_attention(query, key, value)
        mixed.append(by_head.transpose(1, 2).reshape(-1, states.shape[1]))
    return torch.cat(mixed)
