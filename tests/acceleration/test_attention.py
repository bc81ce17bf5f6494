import pytest
import torch
from torch.nn import functional

from modeling_trip.acceleration.attention import UnfusedAttention

VISIBLE = torch.arange(5) < torch.tensor([5, 2])[:, None, None, None]


@pytest.mark.parametrize(
    "options",
    [{}, {"attn_mask": VISIBLE}, {"attn_mask": VISIBLE.float().log(), "scale": 0.1}, {"is_causal": True}],
)
def test_it_gives_the_fused_kernels_values_and_gradients(options):
    torch.manual_seed(0)
    inputs = torch.randn(3, 2, 2, 5, 8, requires_grad=True)
    expected = functional.scaled_dot_product_attention(*inputs, **options)
    with torch.autocast("cpu", torch.bfloat16), UnfusedAttention():
        found = functional.scaled_dot_product_attention(*inputs, **options).float()
    assert ("Flash" in found.grad_fn.next_functions[0][0].name()) == ("is_causal" in options)
    torch.testing.assert_close(found, expected, atol=0.05, rtol=0)
    torch.testing.assert_close(
        *(torch.autograd.grad(each.sum(), inputs) for each in (found, expected)), atol=0.1, rtol=0
    )
