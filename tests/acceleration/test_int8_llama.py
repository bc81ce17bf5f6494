from itertools import pairwise

import pytest
import torch
from transformers import DynamicCache, GPT2Config, GPT2LMHeadModel, LlamaConfig, LlamaForCausalLM

from modeling_trip.acceleration.int8_llama import OPERATIONS, Int8Llama
from modeling_trip.acceleration.packing import OFF_VARIABLE, can_pack

pytestmark = pytest.mark.skipif(not can_pack(OPERATIONS), reason="this processor has no FBGEMM")
IDS = torch.arange(3, 23)[None]


def llama(**changes):
    torch.manual_seed(0)
    sizes = {"hidden_size": 128, "intermediate_size": 192, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = LlamaConfig(vocab_size=50, num_hidden_layers=2, initializer_range=0.08, **sizes | changes)
    return LlamaForCausalLM(config).eval()


@torch.no_grad()
def error(quick, cuts=(0, 20)):
    """Relative to the model's own logits, when the tokens are read in these parts."""
    assert quick.is_ready()
    cache, positions = DynamicCache(), torch.arange(20)[None]
    parts = [slice(*each) for each in pairwise(cuts)]
    found = torch.cat([quick(IDS[:, at], positions[:, at], cache, at.stop - at.start).logits for at in parts], dim=1)
    exact = quick.model(IDS).logits
    return (found - exact).norm() / exact.norm()


@pytest.mark.parametrize("cuts", [(0, 20), (0, 7, 8, 20)])
def test_it_gives_the_models_logits_but_for_rounding(cuts):
    assert error(Int8Llama(llama()), cuts) < 0.08


def test_a_huge_feature_leaves_the_others_their_digits():
    model = llama()
    with torch.no_grad():
        model.model.norm.weight[5] *= 100
        model.lm_head.weight[:, 5] /= 100
    assert error(Int8Llama(model)) < 0.2


def test_it_follows_an_edit_of_the_weights():
    quick = Int8Llama(model := llama())
    assert quick.is_ready()
    model.lm_head.weight.data.neg_()
    assert error(quick) < 0.08


def test_it_stands_aside_for_what_it_does_not_compute(monkeypatch):
    (hooked := llama()).model.layers[0].register_forward_hook(lambda *_: None)
    others = hooked, llama(mlp_bias=True), llama(intermediate_size=100), llama().double()
    assert not any(Int8Llama(each).is_ready() for each in (*others, GPT2LMHeadModel(GPT2Config(n_layer=1, n_embd=24))))
    monkeypatch.setenv(OFF_VARIABLE, "1")
    assert not Int8Llama(llama()).is_ready()
