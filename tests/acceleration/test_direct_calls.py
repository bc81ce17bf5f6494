import torch
from torch import nn

from modeling_trip.acceleration.direct_calls import direct


def test_a_twin_computes_the_same_runs_hooks_and_leaves_the_module_alone():
    torch.manual_seed(0)
    layers, inputs = nn.Sequential(nn.Linear(3, 4), nn.ReLU(), nn.Linear(4, 4), nn.LayerNorm(4)), torch.randn(2, 3)
    before = layers(inputs)
    assert torch.equal(direct(layers)(inputs), before)
    with layers[2].register_forward_hook(lambda _, __, outputs: -outputs):
        assert torch.equal(direct(layers)(inputs), layers(inputs))
        assert not torch.equal(layers(inputs), before)
    assert all(isinstance(layer, nn.Module) for layer in layers)
