"""A Llama model's forward pass in 8-bit integers, for one sequence on an x86 processor.

With a good draft, a short reply is bound by arithmetic, which is about three times as fast in integers. The rounding is
far coarser than that of `packing`, so this is only for a model that was measured to bear it.
"""

import warnings
from functools import reduce
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import DynamicCache
from transformers.modeling_outputs import CausalLMOutput

from .direct_calls import has_hooks
from .fingerprints import fingerprint
from .packing import can_pack

OPERATIONS = "linear_prepack", "linear_with_input_q_dq_qweight_dq_output_fp32"  # private to torch, which may drop them
WEIGHT_STEPS, INPUT_STEPS = 127, 63  # on each side of zero; with more for the inputs, AVX2's sums would overflow
HADAMARD = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]], device="cpu") / 2**0.5] * 6)


def _spread(rows: Tensor) -> Tensor:
    """A few huge features would leave the others no digits. A rotation spreads them (Ashkboos et al., 2024)."""
    return (rows.reshape(-1, len(HADAMARD)) @ HADAMARD).view(rows.shape)


class _Matrix:
    """Linear layers on one input, as one. Each row of weights, and each token, has a scale of its own."""

    def __init__(self, *layers: nn.Linear) -> None:
        weight = _spread(torch.cat([layer.weight for layer in layers]))
        scales = weight.abs().amax(dim=1).double() / WEIGHT_STEPS
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*quantized tensor creation")
            rounded = torch.quantize_per_channel(weight, scales, torch.zeros_like(scales).long(), 0, torch.qint8)
        self.packed = torch.ops.quantized.linear_prepack(rounded, None)

    def __call__(self, inputs: Tensor) -> Tensor:
        scales = (inputs := _spread(inputs)).abs().amax(dim=1, keepdim=True)
        product = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
        return product(inputs.div_(scales), 1 / INPUT_STEPS, INPUT_STEPS + 1, self.packed).mul_(scales)


class _Layer:
    def __init__(self, layer: Any) -> None:
        attention, block = layer.self_attn, layer.mlp
        self.norms = layer.input_layernorm, layer.post_attention_layernorm
        self.heads_in, self.heads_out = (
            _Matrix(attention.q_proj, attention.k_proj, attention.v_proj),
            _Matrix(attention.o_proj),
        )
        self.up, self.down = _Matrix(block.gate_proj, block.up_proj), _Matrix(block.down_proj)


class Int8Llama:
    """Stands in for the model's `forward`. The model's own weights are never changed."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self._rounded_from: object = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Int8Llama, (self.model,)

    def is_ready(self) -> bool:
        """Whether it can stand in now. It rounds the weights again if they have changed."""
        model, config = self.model, self.model.config
        is_plain = config.model_type == "llama" and config.hidden_act == "silu"
        if not (is_plain and not config.attention_bias and not config.mlp_bias and can_pack(OPERATIONS)):
            return False
        widths = config.hidden_size, config.intermediate_size, config.head_dim * config.num_attention_heads
        if model.device.type != "cpu" or model.dtype != torch.float32 or any(each % len(HADAMARD) for each in widths):
            return False
        if any(has_hooks(part) or hasattr(part, "base_layer") for part in model.modules()):  # as peft's layers have
            return False
        if (source := fingerprint(model)) != self._rounded_from:
            with torch.no_grad():
                self.layers, self.head = list(map(_Layer, model.model.layers)), _Matrix(model.lm_head)
            self._rounded_from = source
        return True

    def __call__(
        self, input_ids: Tensor, position_ids: Tensor, cache: DynamicCache, logits_to_keep: int, **_: Any
    ) -> CausalLMOutput:
        base, config = self.model.model, self.model.config
        states, known = base.embed_tokens(input_ids[0]), cache.get_seq_length()
        cos, sin = base.rotary_emb(states, position_ids)  # each [1, length, head_dim]
        half, turned = config.head_dim // 2, config.num_attention_heads + config.num_key_value_heads
        sin = torch.cat([-sin[..., :half], sin[..., half:]], dim=-1)
        mask = torch.full((len(states), known + len(states)), -torch.inf).triu(known + 1)
        for at, layer in enumerate(self.layers):
            heads = layer.heads_in(_normed(states, layer.norms[0])).view(1, len(states), -1, 2 * half).transpose(1, 2)
            placed = torch.addcmul(heads[:, :turned] * cos, heads[:, :turned].roll(half, dims=-1), sin)
            queries, keys = placed.split(config.num_attention_heads, dim=1)
            keys, values = cache.update(keys, heads[:, turned:], at)
            if layer is self.layers[-1]:
                states, queries, mask = (
                    states[-logits_to_keep:],
                    queries[:, :, -logits_to_keep:],
                    mask[-logits_to_keep:],
                )
            mixed = functional.scaled_dot_product_attention(queries, keys, values, mask, enable_gqa=True)
            states = states + layer.heads_out(mixed.transpose(1, 2).reshape(len(states), -1))
            gates, features = layer.up(_normed(states, layer.norms[1])).chunk(2, dim=1)
            states = states + layer.down(functional.silu(gates) * features)
        return CausalLMOutput(logits=self.head(_normed(states, base.norm))[None])


def _normed(states: Tensor, norm: Any) -> Tensor:
    return functional.rms_norm(states, states.shape[1:], norm.weight, norm.variance_epsilon)
