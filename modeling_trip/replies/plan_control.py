"""Plan-controlled generation (TRIP, section 5.2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import DynamicCache, LogitsProcessor, PreTrainedModel

from ..planner.layers import DecoderStack, LayerSize
from .output_states import output_states

MAX_PLAN_TOKENS = 96
RELEASED_TERM_WEIGHT = 0.01
RELEASED_NORM_POWER = 1.5


def _exact(logits: Tensor) -> Tensor:
    return logits.to(torch.promote_types(logits.dtype, torch.float32))


class PlanModel(nn.Module):
    """p(a | y): writes the plan from the states of the reply so far, in the language model's own embeddings."""

    def __init__(self, embedding_size: int, state_size: int, size: LayerSize, layers: int) -> None:
        super().__init__()
        self.token = nn.Linear(embedding_size, size.width)
        self.state = nn.Sequential(nn.LayerNorm(state_size), nn.Linear(state_size, size.width))
        self.stack = DecoderStack(size, layers, MAX_PLAN_TOKENS)
        self.output = nn.Linear(size.width, embedding_size)

    def forward(
        self,
        embeddings: Tensor,
        states: Tensor,
        state_mask: Tensor,
        plan_ids: Tensor,
        plan_mask: Tensor,
        head: nn.Module | None = None,
    ) -> Tensor:
        """Each plan's log-likelihood [batch], given `states` [batch, length, width].

        `head` is a layer that multiplies by the embeddings, and may be faster at it.
        """
        embeddings = embeddings.detach()
        inputs = self.token(functional.pad(embeddings[plan_ids[:, :-1]], (0, 0, 1, 0)))
        decoded, _ = self.stack(inputs, self.stack.read(self.state(states), state_mask))
        outputs = self.output(decoded[plan_mask])
        logits = outputs @ embeddings.T if head is None else head(outputs)
        losses = functional.cross_entropy(_exact(logits), plan_ids[plan_mask], reduction="none")
        return -losses.new_zeros(plan_mask.shape).masked_scatter(plan_mask, losses).sum(dim=1)


@dataclass
class _Pass:
    """The language model's latest step: how to repeat it, and what it gave."""

    inputs: dict[str, Tensor]
    cache: DynamicCache
    log_probabilities: Tensor  # [rows, tokens]


class PlanControl(LogitsProcessor):
    """Shifts the cached keys and values towards the plan at each token (Eq. 18 and 19).

        with PlanControl(language_model, plan_model, plan_ids, plan_mask) as control:
            language_model.generate(**inputs, logits_processor=[control])

    The block hooks the model. The scores move by the change in log-probability, so the work of other
    processors is kept. The "paper" variant normalises the whole gradient and carries the shift forward. The
    "released" one follows the authors' code: it adds a bag-of-words and a KL term, divides each layer's
    gradient by its norm to the power 1.5, and discards the shift after each token.
    """

    def __init__(
        self,
        language_model: PreTrainedModel,
        plan_model: PlanModel,
        plan_ids: Tensor,
        plan_mask: Tensor,
        step_size: float = 0.01,
        updates: int = 1,
        variant: Literal["paper", "released"] = "paper",
    ) -> None:
        self.language_model, self.plan_model = language_model, plan_model
        self.plan_ids, self.plan_mask = plan_ids, plan_mask
        self.step_size, self.updates, self.variant = step_size, updates, variant
        self._pass: _Pass | None = None
        self._earlier: tuple[Tensor, Tensor] | None = None  # each row's ids, and its reply's states

    def __enter__(self) -> Self:
        self._hook = self.language_model.register_forward_hook(self._record, with_kwargs=True)
        return self

    def __exit__(self, *error: object) -> None:
        self._hook.remove()
        self._pass = self._earlier = None

    def _record(self, module: nn.Module, args: Any, kwargs: dict[str, Any], output: Any) -> None:
        given = {name: value for name, value in kwargs.items() if isinstance(value, Tensor)}
        last = {name: given[name][:, -1:] for name in ("input_ids", "inputs_embeds", "position_ids") if name in given}
        mask = {name: given[name] for name in ("attention_mask",) if name in given}
        if not isinstance(output.cache, DynamicCache) or any(output.cache.is_sliding):
            raise ValueError("plan control needs a causal model that keeps all its keys and values in a DynamicCache")
        if (
            given["inputs_embeds" if "inputs_embeds" in given else "input_ids"].shape[1]
            == output.cache.get_seq_length()
        ):
            self._earlier = None  # a whole prompt was read, so this is a new call of generate
        self._pass = _Pass(last | mask, output.cache, output.logits[:, -1].float().log_softmax(dim=-1))

    def keep(self, rows: list[int]) -> None:
        self.plan_ids, self.plan_mask = self.plan_ids[rows], self.plan_mask[rows]
        self._earlier = self._earlier and (self._earlier[0][rows], self._earlier[1][rows])

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Tensor:
        if self._pass is None:
            raise RuntimeError("call generate inside a `with PlanControl(...)` block")
        if not self.step_size:
            return scores
        earlier = self._earlier_states(input_ids)
        shifts = self.no_shifts()
        for _ in range(self.updates):
            with torch.enable_grad():
                shifts = [shift.detach().requires_grad_() for shift in shifts]
                gradients = torch.autograd.grad(self.objective(shifts, earlier).sum(), shifts)
            moves = self._normalise(gradients)
            shifts = [shift.detach() + self.step_size * move for shift, move in zip(shifts, moves, strict=True)]

        log_probabilities, state, cache = self._repeat(shifts)
        self._earlier = input_ids, torch.cat([*earlier, state], dim=1)
        if self.variant == "paper":
            for live, shifted in zip(self._pass.cache.layers, cache.layers, strict=True):
                live.keys.copy_(shifted.keys)
                live.values.copy_(shifted.values)
        return scores + (log_probabilities - self._pass.log_probabilities).to(scores.dtype)

    def no_shifts(self) -> list[Tensor]:
        """For each layer, zeros [rows, 2, heads, past, size] to add to its keys and values."""
        assert self._pass is not None
        keys = [layer.keys[:, :, :-1] for layer in self._pass.cache.layers]
        return [each.new_zeros(len(each), 2, *each.shape[1:]) for each in keys]

    def objective(self, shifts: Sequence[Tensor], earlier: Sequence[Tensor] = ()) -> Tensor:
        """log p(a | H + ΔH) of Eq. 18, for each row, given the states of the reply's earlier tokens."""
        assert self._pass is not None
        log_probabilities, state, _ = self._repeat(shifts)
        states = torch.cat([*earlier, state], dim=1)
        beams = len(states) // len(self.plan_ids)
        plan_ids, plan_mask = (plans.repeat_interleave(beams, dim=0) for plans in (self.plan_ids, self.plan_mask))
        embeddings, head = (
            self.language_model.get_input_embeddings().weight,
            self.language_model.get_output_embeddings(),
        )
        head = head if head.weight is embeddings and head.bias is None else None
        value = self.plan_model(embeddings, states, plan_mask.new_ones(states.shape[:2]), plan_ids, plan_mask, head)
        if self.variant == "paper":
            return value
        in_plan = torch.zeros_like(log_probabilities).scatter_add(1, plan_ids, plan_mask.to(log_probabilities)) > 0
        bag_of_words = log_probabilities.masked_fill(~in_plan, -torch.inf).logsumexp(dim=1)
        divergence = (log_probabilities.exp() * (log_probabilities - self._pass.log_probabilities)).sum(dim=1)
        return value + RELEASED_TERM_WEIGHT * (bag_of_words - divergence)

    def _repeat(self, shifts: Sequence[Tensor]) -> tuple[Tensor, Tensor, DynamicCache]:
        """Eq. 19. The live cache already holds the latest token, so that is left out and read again."""
        assert self._pass is not None
        cache = DynamicCache(
            (layer.keys[:, :, :-1] + shift[:, 0], layer.values[:, :, :-1] + shift[:, 1])
            for layer, shift in zip(self._pass.cache.layers, shifts, strict=True)
        )
        with output_states(self.language_model) as states:
            # Calling `forward` itself goes past the hook.
            logits = self.language_model.forward(**self._pass.inputs, cache=cache, use_cache=True).logits[:, -1]
        return _exact(logits).log_softmax(dim=-1), states[0], cache

    def _normalise(self, gradients: Sequence[Tensor]) -> list[Tensor]:
        """Norms are taken row by row, so that a reply does not depend on its batch."""
        norms = torch.stack([gradient.flatten(1).float().norm(dim=1) for gradient in gradients])
        norms = norms.norm(dim=0).expand_as(norms) if self.variant == "paper" else norms**RELEASED_NORM_POWER
        return [
            (gradient / norm.clamp(min=1e-15).view(-1, 1, 1, 1, 1)).to(gradient.dtype)
            for gradient, norm in zip(gradients, norms, strict=True)
        ]

    def _earlier_states(self, input_ids: Tensor) -> list[Tensor]:
        """Beam search reorders the rows, so each finds its parent among its own sample's by the ids."""
        if self._earlier is None:
            return []
        ids, states = self._earlier
        sample = torch.arange(len(ids), device=ids.device) // (len(ids) // len(self.plan_ids))
        is_parent = (input_ids[:, None, :-1] == ids).all(dim=-1) & (sample[:, None] == sample)
        return [states[is_parent.int().argmax(dim=1)]]
