import pytest
import torch
from transformers import AutoConfig, AutoModel

from modeling_trip.acceleration.unpadded import hidden_states

TEXTS = [(5,), (6, 7, 8), (8, 7, 6), (9, 5), (5, 6, 7, 8, 9)]


@pytest.mark.parametrize("kind", ["bert", "roberta"])
@torch.no_grad()
def test_texts_together_have_the_states_that_transformers_gives_each_alone(kind):
    torch.manual_seed(0)
    sizes = {"hidden_size": 8, "num_attention_heads": 2, "intermediate_size": 8, "num_hidden_layers": 2}
    model = AutoModel.from_config(AutoConfig.for_model(kind, vocab_size=10, initializer_range=0.5, **sizes)).eval()
    alone = [model(torch.tensor([text]), output_hidden_states=True).hidden_states for text in TEXTS]
    expected = [torch.cat(layer, dim=1)[0] for layer in zip(*alone, strict=True)]
    torch.testing.assert_close(hidden_states(model, TEXTS), expected)
