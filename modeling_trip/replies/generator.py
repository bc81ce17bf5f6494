"""The fine-tuned reply generator (TRIP, section 5)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import (
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    GenerationConfig,
    PreTrainedConfig,
    PreTrainedModel,
)
from transformers.utils import ModelOutput

from ..acceleration.output_layer import logits_at
from ..configuration import TripGeneratorConfig
from ..data.tokens import Ids, length_mask, pad
from ..planner.layers import LayerSize, initialise
from .facts import FactScorer
from .output_states import output_states
from .plan_control import MAX_PLAN_TOKENS, PlanModel


@dataclass
class GeneratorLosses(ModelOutput):
    loss: Tensor | None = None  # a mean over the replies' tokens
    reply_losses: Tensor | None = None  # [batch]: each reply's negative log-likelihood


def language_model_class(config: PreTrainedConfig) -> Any:
    return AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM


def plan_tensors(plans: Sequence[Ids]) -> dict[str, Tensor]:
    plans = [plan[:MAX_PLAN_TOKENS] for plan in plans]
    return {"plan_ids": pad(plans), "plan_mask": length_mask(plans)}


class TripGenerator(PreTrainedModel):
    config_class = TripGeneratorConfig
    _supports_sdpa = True

    def __init__(self, config: TripGeneratorConfig) -> None:
        super().__init__(config)
        self.language_model = language_model_class(config.language_model).from_config(
            config.language_model, trust_remote_code=False
        )
        # Some backbones come with beams and forced tokens that were meant for another task.
        start = getattr(config.language_model, "decoder_start_token_id", None)
        self.language_model.generation_config = GenerationConfig(decoder_start_token_id=start)
        self.fact_scorer = FactScorer() if config.learned_facts else None
        self.plan_model = None
        if config.plan_model_layers:
            self.plan_model = PlanModel(
                self.language_model.get_input_embeddings().embedding_dim,
                self.language_model.get_output_embeddings().in_features,
                LayerSize(config.plan_model_size, config.plan_model_heads, 4 * config.plan_model_size),
                config.plan_model_layers,
            )
        self.post_init()

    def _init_weights(self, module: nn.Module) -> None:
        initialise(module)

    def collate(self, prompts: Sequence[Ids], replies: Sequence[Ids], plans: Sequence[Ids] = ()) -> dict[str, Tensor]:
        """The inputs of `forward`. `labels` is each position's next token, and -100 outside the reply."""
        pairs = list(zip(prompts, replies, strict=True))
        if self.config.language_model.is_encoder_decoder:
            start = self.language_model.generation_config.decoder_start_token_id
            rows, labels = list(prompts), list(replies)
            batch = {"decoder_input_ids": pad([(start, *reply[:-1]) for reply in replies])}
        else:
            rows = [prompt + reply[:-1] for prompt, reply in pairs]
            labels = [(-100,) * (len(prompt) - 1) + reply for prompt, reply in pairs]
            batch = {}
        batch |= {"input_ids": pad(rows), "attention_mask": length_mask(rows), "labels": pad(labels, -100)}
        return batch | (plan_tensors(plans) if plans and self.plan_model else {})

    def forward(
        self,
        labels: Tensor,
        plan_ids: Tensor | None = None,
        plan_mask: Tensor | None = None,
        shortlist: Tensor | None = None,
        **inputs: Tensor,
    ) -> GeneratorLosses:
        """With a `shortlist` of rising token ids that holds the labels, the softmax is over just those."""
        in_reply = labels >= 0
        with output_states(self.language_model) as states:
            logits = logits_at(self.language_model, in_reply, shortlist, **inputs, use_cache=False)
        answers = labels[in_reply] if shortlist is None else torch.searchsorted(shortlist, labels[in_reply])
        token_losses = functional.cross_entropy(logits.float(), answers, reduction="none")
        reply_losses = token_losses.new_zeros(labels.shape).masked_scatter(in_reply, token_losses).sum(dim=1)
        total = token_losses.sum()
        if self.plan_model is not None and plan_ids is not None:
            embeddings = self.language_model.get_input_embeddings().weight
            plan_likelihoods = self.plan_model(embeddings, states[0], in_reply, plan_ids, plan_mask)
            total = total - self.config.plan_loss_weight * plan_likelihoods.sum()
        return GeneratorLosses(loss=total / len(token_losses), reply_losses=reply_losses)
