import torch
from hypothesis import example, given, settings
from hypothesis import strategies as st
from transformers import GPT2Config, GPT2LMHeadModel, LlamaConfig, LlamaForCausalLM

from modeling_trip.acceleration.token_loop import draft, write_tokens
from modeling_trip.data.tokens import passes


def test_a_draft_follows_the_longest_match():
    assert draft([1, 2, 3, 4, 5, 6, 9, 2, 7, 1, 2]) == [3, 4, 5, 6]
    assert draft([1, 2, 3, 4, 9, 2]) == [3, 4]
    assert not draft([1, 2, 3])


def test_what_is_expected_is_drafted_whole_and_found_again_after_a_surprise():
    expected = list(range(40))
    assert draft([99, 0, 1, 2, 3, 4, 5], expected) == expected[6:]
    assert not draft([0, 1, 2, 99], expected)
    assert draft([0, 1, 2, 99, 7], expected) == [8, 9, 10, 11, 12]


def test_a_long_row_never_swells_a_pass():
    found = passes([5, 5, 5, 40, 3, 3, 9], torch.device("cpu"), tokens=20)
    assert [(each.start, each.stop) for each in found] == [(0, 3), (3, 4), (4, 6), (6, 7)]


def small_models():
    torch.manual_seed(0)
    common = {"vocab_size": 8, "initializer_range": 0.5, "bos_token_id": 0, "eos_token_id": 0}
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 4}
    return [
        GPT2LMHeadModel(GPT2Config(n_embd=16, n_layer=2, n_head=2, **common)).double().eval(),
        LlamaForCausalLM(LlamaConfig(num_key_value_heads=2, **sizes, **common)).double().eval(),
    ]


MODELS = small_models()


@given(
    st.sampled_from([0, 1]),
    st.lists(st.lists(st.integers(1, 7), min_size=1, max_size=12), min_size=1, max_size=5),
    st.lists(st.integers(1, 7), max_size=3),
    st.lists(st.integers(1, 7), max_size=12),
)
@example(0, [[1], [1]], [], [])
@example(1, [[2, 3], [1, 4, 5] * 100, [6, 7, 1, 2] * 100, [3]], [5, 6], [])  # read in several groups
@settings(max_examples=30)
@torch.no_grad()
def test_the_lean_loop_writes_what_generate_writes(kind, prompts, opening, expected):
    model, options, longest = MODELS[kind], {"max_new_tokens": 9, "pad_token_id": 0}, max(map(len, prompts))
    ids = torch.tensor([opening + [0] * (longest - len(prompt)) + prompt for prompt in prompts])
    cache = model(torch.tensor([opening])).cache if opening else None
    written = model.generate(
        ids, attention_mask=(ids > 0).long(), custom_generate=write_tokens, opening=cache, expected=expected, **options
    )
    for prompt, row in zip(prompts, written[:, ids.shape[1] :].tolist(), strict=True):
        alone = model.generate(torch.tensor([opening + prompt]), **options)[0, len(opening + prompt) :].tolist()
        assert row == alone + [0] * (len(row) - len(alone))
