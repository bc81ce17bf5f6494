"""A leaner loop for `generate`, which writes the same tokens.

It drops each reply that has ended from the batch, and reads a shared opening once. A lone reply is drafted from its
prompt: the model checks several tokens in the time that it takes to write one.
"""

from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import DynamicCache, GenerationConfig, LogitsProcessorList, PreTrainedModel, StoppingCriteriaList
from transformers.cache_utils import DynamicLayer

from ..data.tokens import passes
from .output_layer import last_block_at

DRAFT_TOKENS, MATCHED_TOKENS = 5, 6


def can_drop_rows(model: PreTrainedModel) -> bool:
    return (
        not model.config.is_encoder_decoder
        and (model.generation_config.num_beams or 1) == 1
        and not (model.generation_config.stop_strings or model.generation_config.token_healing)
        and {"position_ids", "logits_to_keep"} <= signature(model.forward).parameters.keys()
        and all(type(layer) is DynamicLayer for layer in DynamicCache(config=model.config).layers)
    )


def draft(ids: Sequence[int], expected: Sequence[int] = ()) -> Sequence[int]:
    """What followed the last tokens of `ids` before, in them or in `expected`. The longest match wins, then the latest.

    A longer match earns a longer draft. The longest, with what is expected, earns all the rest of that.
    """
    own, foreseen = ("".join(map(chr, each)) for each in (ids, expected))  # to search at the speed of `str`
    for matched in range(min(MATCHED_TOKENS, len(ids)), 0, -1):
        if (at := foreseen.find(own[-matched:], 0, -1)) >= 0:
            return expected[at + matched :][: None if matched == MATCHED_TOKENS else DRAFT_TOKENS * matched]
        if (at := own.rfind(own[-matched:], 0, -1)) >= 0:
            return ids[at + matched :][: min(DRAFT_TOKENS, 2 * matched)]
    return ()


def write_tokens(
    model: PreTrainedModel,
    input_ids: Tensor,
    logits_processor: LogitsProcessorList,
    stopping_criteria: StoppingCriteriaList,
    generation_config: GenerationConfig,
    opening: DynamicCache | None = None,
    speculates: bool = True,
    phrases: Sequence[int] = (),
    expected: Sequence[int] = (),
    stand_in: Callable[..., Any] | None = None,
    **inputs: Any,
) -> Tensor:
    """For `generate(custom_generate=...)`. A processor or criterion that knows of rows must have `keep(rows)`.

    `opening` holds one row's keys and values of the tokens that all rows begin with. To draft from, `phrases` are
    tokens that the model often writes, and `expected` is a guess at a lone row's whole reply. `stand_in` is
    called for a lone row in place of the model.
    """
    mask = torch.ones_like(input_ids) if inputs.get("attention_mask") is None else inputs["attention_mask"]
    limit, live = generation_config.max_length, list(range(len(input_ids)))
    if len(live) > 1 and input_ids.shape[1] > _length(opening) + 1:
        cache = _read_prompts(model, input_ids[:, :-1], mask[:, :-1], opening)
    else:
        cache = _begin(opening, len(live))
    written = input_ids.new_full((len(live), limit), generation_config.pad_token_id)
    expected = [*input_ids[0, -MATCHED_TOKENS:].tolist(), *expected] if expected else ()
    guesses: Sequence[int] = ()
    while True:
        if speculates and len(live) == 1:
            guesses = draft([*phrases, *input_ids[0].tolist()], expected)[: limit - input_ids.shape[1] - 1]
        for guess, logits in zip(
            [*guesses, None], _read(stand_in or model, input_ids, mask, cache, guesses), strict=True
        ):
            scores = logits.float()
            for processor in logits_processor:  # the list's own call inspects each one's signature every time
                scores = processor(input_ids, scores)
            tokens = scores.softmax(-1).multinomial(1) if generation_config.do_sample else scores.argmax(-1, True)
            input_ids, mask = torch.cat([input_ids, tokens], dim=1), functional.pad(mask, (0, 1), value=1)
            ended = stopping_criteria(input_ids, scores).tolist()
            if any(ended) or guess is None or guess != tokens.item():
                break
        if any(ended):
            written[live, : input_ids.shape[1]] = input_ids
            if not (rows := [at for at, has_ended in enumerate(ended) if not has_ended]):
                return written[:, : input_ids.shape[1]]
            cache.batch_select_indices(rows)
            live, input_ids, mask = [live[at] for at in rows], input_ids[rows], mask[rows]
            for each in (*logits_processor, *stopping_criteria):
                if hasattr(each, "keep"):
                    each.keep(rows)
        if wrong := cache.get_seq_length() - input_ids.shape[1] + 1:
            cache.crop(-wrong)


def _length(opening: DynamicCache | None) -> int:
    return 0 if opening is None else opening.get_seq_length()


def _begin(opening: DynamicCache | None, rows: int) -> DynamicCache:
    cache = DynamicCache()
    for at, layer in enumerate(() if opening is None else opening.layers):
        cache.update(layer.keys.expand(rows, -1, -1, -1), layer.values.expand(rows, -1, -1, -1), at)
    return cache


def _read_prompts(model: PreTrainedModel, ids: Tensor, mask: Tensor, opening: DynamicCache | None) -> DynamicCache:
    """A few rows at a time, so that the shorter ones are not read with the padding of the longest."""
    shared, width = _length(opening), ids.shape[1]
    lengths, groups = (mask.sum(dim=1) - shared).clamp(min=1).tolist(), []
    for rows in passes(lengths, model.device):
        columns = [*range(shared), *range(width - max(lengths[rows]), width)]
        groups.append(_begin(opening, len(lengths[rows])))
        inputs = _unread(ids[rows, columns], mask[rows, columns], groups[-1])
        with last_block_at(model, torch.zeros_like(inputs["input_ids"], dtype=torch.bool)):
            model.base_model(**inputs)

    def padded(part: Tensor) -> Tensor:
        own = functional.pad(part[:, :, shared:], (0, 0, width - part.shape[2], 0))
        return torch.cat([part[:, :, :shared], own], dim=2)

    cache = DynamicCache()
    for at in range(len(groups[0].layers)):
        layers = [group.layers.pop(0) for group in groups]  # so that only one layer is ever held twice
        keys, values = [padded(layer.keys) for layer in layers], [padded(layer.values) for layer in layers]
        cache.update(torch.cat(keys), torch.cat(values), at)
    return cache


def _unread(ids: Tensor, mask: Tensor, cache: DynamicCache) -> dict[str, Any]:
    known, positions = cache.get_seq_length(), (mask.cumsum(dim=1) - 1).clamp(min=0)
    unread = {"input_ids": ids[:, known:], "position_ids": positions[:, known:]}
    return unread | {"attention_mask": mask, "cache": cache, "use_cache": True}


def _read(model: Callable[..., Any], ids: Tensor, mask: Tensor, cache: DynamicCache, guesses: Sequence[int]) -> Tensor:
    """Read what the cache lacks, and the guesses. Logits [1 + guesses, rows, tokens] of what follows `ids` and each."""
    ids = torch.cat([ids, ids.new_tensor([guesses]).expand(len(ids), -1)], dim=1)
    inputs = _unread(ids, functional.pad(mask, (0, len(guesses)), value=1), cache)
    return model(**inputs, logits_to_keep=1 + len(guesses)).logits.transpose(0, 1)
