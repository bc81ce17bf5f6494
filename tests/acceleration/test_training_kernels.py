import pytest
import torch
from torch.nn import functional

from modeling_trip.acceleration.training_kernels import TrainingKernels

VISIBLE = torch.arange(5) < torch.tensor([5, 2])[:, None, None, None]


@pytest.mark.parametrize(
    "options",
    [{}, {"attn_mask": VISIBLE}, {"attn_mask": VISIBLE.float().log(), "scale": 0.1}, {"is_causal": True}],
)
def test_attention_gives_the_fused_kernels_values_and_gradients(options):
    torch.manual_seed(0)
    inputs = torch.randn(3, 2, 2, 5, 8, requires_grad=True)
    expected = functional.scaled_dot_product_attention(*inputs, **options)
    with torch.autocast("cpu", torch.bfloat16), TrainingKernels():
        found = functional.scaled_dot_product_attention(*inputs, **options).float()
    assert ("Flash" in found.grad_fn.next_functions[0][0].name()) == ("is_causal" in options)
    torch.testing.assert_close(found, expected, atol=0.05, rtol=0)
    torch.testing.assert_close(
        *(torch.autograd.grad(each.sum(), inputs) for each in (found, expected)), atol=0.1, rtol=0
    )


def dropped(values, p, seed=0, **options):
    torch.manual_seed(seed)
    with torch.autocast("cpu", torch.bfloat16), TrainingKernels():
        return functional.dropout(values, p, **options)


@pytest.mark.parametrize("p", [0, 0.1, 0.5, 0.9])
def test_dropout_drops_its_share_and_scales_the_rest_and_their_gradients(p):
    values = (torch.rand(401, 251) + 1).T.requires_grad_()
    found = dropped(values, p)
    kept = found != 0
    assert kept.float().mean() == pytest.approx(1 - p, abs=0.01)
    torch.testing.assert_close(found, values * kept / (1 - p))
    torch.testing.assert_close(torch.autograd.grad(found.sum(), values)[0], kept / (1 - p))


def test_dropout_follows_torchs_seed_and_is_off_outside_training():
    values = torch.ones(1000)
    assert dropped(values, 0.5).equal(dropped(values, 0.5))
    assert not dropped(values, 0.5).equal(dropped(values, 0.5, seed=1))
    assert dropped(values, 0.5, training=False).equal(values)
