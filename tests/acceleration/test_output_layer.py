import pytest
import torch
from transformers import AutoConfig

from modeling_trip.acceleration.output_layer import logits_at
from modeling_trip.replies.generator import language_model_class
from modeling_trip.replies.output_states import output_states

COMMON = {"vocab_size": 12, "hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
SIZES = {"gpt2": {}, "llama": {"intermediate_size": 8}, "t5": {"d_ff": 8, "num_decoder_layers": 1}}


@pytest.mark.parametrize("tokens", [None, torch.tensor([1, 4, 5, 9])])
@pytest.mark.parametrize("kind", SIZES)
def test_chosen_logits_their_states_and_gradients_are_the_whole_models(kind, tokens):
    torch.manual_seed(0)
    config = AutoConfig.for_model(kind, **COMMON, **SIZES[kind])
    model = language_model_class(config).from_config(config).double().eval()
    ids, positions = torch.randint(12, (3, 7)), torch.rand(3, 7) < 0.4
    inputs = {"input_ids": ids} | ({"decoder_input_ids": ids} if config.is_encoder_decoder else {})
    with output_states(model) as states:
        found = logits_at(model, positions, tokens, **inputs)
        whole = model(**inputs).logits[positions][:, slice(None) if tokens is None else tokens]
    torch.testing.assert_close(found, whole)
    torch.testing.assert_close(*(each[positions] for each in states))
    torch.testing.assert_close(
        *(torch.autograd.grad(each.square().sum(), model.parameters()) for each in (found, whole))
    )
