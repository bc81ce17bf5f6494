import copy
import pickle

import numpy as np
import pytest
import torch
from peft import LoraConfig, get_peft_model
from torch import nn
from torch.nn.utils import parametrize, prune
from transformers.pytorch_utils import Conv1D

from modeling_trip.acceleration import fingerprints, packing
from modeling_trip.acceleration.packing import packed

pytestmark = pytest.mark.skipif(torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"), reason="not x86")


@pytest.fixture
def layers(monkeypatch):
    monkeypatch.setattr(packing, "LARGEST_PART", 50_000)
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(300, 400), Conv1D(300, 400), nn.Linear(300, 5))


def rounded(layers):
    twin = copy.deepcopy(layers)
    for layer in twin[:2]:
        layer.weight.data = layer.weight.data.half().float()
    return twin


def test_packed_layers_multiply_by_float16_weights_forward_and_backward(layers):
    inputs, saved = torch.randn(2, 3, 300, requires_grad=True), copy.deepcopy(layers.state_dict())
    exact, expected = layers(inputs), rounded(layers)(inputs)
    with packed(layers):
        outputs = layers(inputs)
    assert (outputs - expected).abs().max() < 1e-6 < (outputs - exact).abs().max()
    torch.testing.assert_close(*(torch.autograd.grad(each.sum(), inputs) for each in (outputs, expected)))
    torch.testing.assert_close(layers.state_dict(), saved, rtol=0, atol=0)
    assert torch.equal(pickle.loads(pickle.dumps(layers))(inputs), exact)


@torch.no_grad()
def packed_outputs(layers):
    with packed(layers):
        return layers(torch.linspace(-1, 1, 300)[None])


def train(layers):
    layers(torch.ones(300)).sum().backward()
    torch.optim.AdamW(layers.parameters(), fused=True).step()


def merge_adapter(layers):
    get_peft_model(layers, LoraConfig(target_modules=["0"], init_lora_weights=False)).merge_and_unload()


EDITS = {
    "in place": lambda layers: layers[0].weight.detach().mul_(2),
    "one value through data": lambda layers: layers[1].weight.data[17, 5].add_(1),
    "one value through numpy": lambda layers: layers[0].weight.detach().numpy()[17, 5:6].fill(1),
    "one bias": lambda layers: layers[0].bias.data[17].add_(1),
    "rows swapped": lambda layers: layers[0].weight.data.copy_(layers[0].weight.data.flip(0)),
    "columns swapped": lambda layers: layers[0].weight.data.copy_(layers[0].weight.data.flip(1)),
    "another view": lambda layers: setattr(layers[0].weight, "data", layers[0].weight.data.view(300, 400).T),
    "replaced": lambda layers: setattr(layers[0], "weight", nn.Parameter(torch.randn(400, 300) / 20)),
    "loaded": lambda layers: layers.load_state_dict({name: -each for name, each in layers.state_dict().items()}),
    "trained": train,
    "adapter merged": merge_adapter,
}


@pytest.mark.parametrize("edit", EDITS)
def test_edited_weights_are_packed_anew(layers, edit):
    before = packed_outputs(layers)
    EDITS[edit](layers)
    assert not torch.equal(packed_outputs(layers), before)
    assert torch.equal(packed_outputs(layers), packed_outputs(copy.deepcopy(layers)))


def borrowed(weight):
    array = weight.detach().numpy().copy()
    weight.data = torch.from_numpy(array)
    return array


VIEWS = {
    "torch": lambda weight: weight.data,
    "numpy": lambda weight: weight.detach().numpy(),
    "dlpack": lambda weight: np.from_dlpack(weight.requires_grad_(False)),
    "borrowed": borrowed,
}


@pytest.mark.parametrize("is_packed_first", [False, True])
@pytest.mark.parametrize("kind", VIEWS)
def test_edits_through_a_view_that_is_held_across_calls_are_seen(layers, kind, is_packed_first):
    if is_packed_first:
        packed_outputs(layers)
    view = VIEWS[kind](layers[0].weight)
    for row in (3, 4):
        before = packed_outputs(layers)
        view[row, 7] += 1
        assert not torch.equal(packed_outputs(layers), before)
    assert torch.equal(packed_outputs(layers), packed_outputs(copy.deepcopy(layers)))


@pytest.mark.parametrize(
    "wrap",
    [
        lambda layer: prune.l1_unstructured(layer, "weight", 0.5),
        lambda layer: parametrize.register_parametrization(layer, "weight", nn.ReLU()),
    ],
)
def test_a_layer_that_now_computes_its_weight_runs_unpacked(layers, wrap):
    packed_outputs(layers[:1])
    wrap(layers[0])
    assert torch.equal(packed_outputs(layers[:1]), layers[0](torch.linspace(-1, 1, 300)[None]))


def test_unchanged_weights_are_neither_read_nor_packed_again(layers, monkeypatch):
    before = packed_outputs(layers)
    monkeypatch.delattr(packing._Forward, "pack")
    layers[0].weight.data.mul_(1)
    assert torch.equal(packed_outputs(layers), before)
    monkeypatch.delattr(fingerprints, "_checksum")
    assert torch.equal(packed_outputs(layers), before)


def test_a_block_for_a_part_of_the_model_checks_nothing_again(layers, monkeypatch):
    part = layers[0]
    alone = packed_outputs(part)
    with packed(layers):
        monkeypatch.delattr(packing, "_refresh")
        assert torch.equal(packed_outputs(part), alone)


def test_a_weight_beyond_float16_stays_as_it_is(layers):
    layers[0].weight.data[3, 4] = 1e6
    packed_outputs(layers)
    assert layers[0].weight[3, 4] == 1e6


def test_packing_can_be_turned_off(layers, monkeypatch):
    monkeypatch.setenv("TRIP_FLOAT32", "1")
    inputs = torch.randn(3, 300)
    exact = layers(inputs)
    with packed(layers):
        assert torch.equal(layers(inputs), exact)


def test_a_fingerprint_is_taken_once_in_a_block_and_anew_after_it(layers):
    with fingerprints.weights_unchanged():
        before = fingerprints.fingerprint(layers)
        layers[2].bias.data.add_(1)
        assert fingerprints.fingerprint(layers) == before
    assert fingerprints.fingerprint(layers) != before
