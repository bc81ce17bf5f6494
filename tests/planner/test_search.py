from itertools import product

import pytest
import torch
from hypothesis import example, given
from hypothesis import strategies as st

from modeling_trip import TripPlanner, TripPlannerConfig
from modeling_trip.data.tokens import pad
from modeling_trip.planner.search import EndsWith, StartsWith, Unconstrained, beam_search

PAD, EOS, WORDS, MAX_LENGTH = 0, 1, (2, 3, 4), 6
EVERY_PATH = [path for length in range(MAX_LENGTH) for path in product(WORDS, repeat=length)]
targets = st.lists(st.sampled_from(WORDS), min_size=1, max_size=MAX_LENGTH - 1).map(tuple)


def random_model(seed):
    """Any distribution at all: each prefix has its own row of a table."""
    logits = 2 * torch.randn(5**MAX_LENGTH, 5, generator=torch.Generator().manual_seed(seed))
    table = logits.index_fill(1, torch.tensor(PAD), -torch.inf).log_softmax(dim=1)
    return lambda paths, parents=None: table[(paths * 5 ** torch.arange(paths.shape[-1])).sum(dim=-1)]


def search(step, constraint, beams, batch=1):
    found = beam_search(step, constraint, batch, beams, MAX_LENGTH, EOS, PAD, torch.device("cpu"))
    return [
        {tuple(ids[: ids.index(EOS)]): score for ids, score in zip(*row, strict=True) if score > -torch.inf}
        for row in zip(found.ids.tolist(), found.log_probability.tolist(), strict=True)
    ]


def brute_force(step, paths, given_tokens=0):
    def log_probability(path):
        ids = torch.tensor([*path, EOS])
        return sum(step(ids[:at])[ids[at]].item() for at in range(given_tokens, len(ids)))

    return {path: log_probability(path) for path in paths}


@given(targets, st.integers(0, 99))
@example((2, 2, 3), 0)
@example((2, 3, 2, 4), 1)
@example((2, 2), 2)
def test_a_wide_forward_search_finds_every_path_that_ends_with_the_target(target, seed):
    step = random_model(seed)
    expected = brute_force(step, [path for path in EVERY_PATH if path[-len(target) :] == target])
    (found,) = search(step, EndsWith(pad([target]), PAD), beams=243)
    assert found == pytest.approx(expected, abs=1e-4)
    assert list(found.values()) == sorted(found.values(), reverse=True)


@given(targets, st.integers(0, 99))
def test_a_wide_backward_search_finds_every_path_that_starts_with_the_target(target, seed):
    step = random_model(seed)
    fitting = [p for p in EVERY_PATH if p[: len(target)] == target and (*p, EOS)[len(target)] in (2, EOS)]
    (found,) = search(step, StartsWith(pad([target]), PAD, boundaries=[2, EOS]), beams=243)
    assert found == pytest.approx(brute_force(step, fitting, len(target)), abs=1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_stopping_early_loses_none_of_the_likeliest_paths(seed):
    step = random_model(seed)
    best = sorted(brute_force(step, EVERY_PATH).items(), key=lambda item: -item[1])[:81]
    assert search(step, Unconstrained(), beams=81)[0] == pytest.approx(dict(best), abs=1e-4)


@given(st.lists(targets, min_size=2, max_size=4), st.integers(1, 4), st.integers(0, 99))
def test_a_narrow_search_always_reaches_the_target_and_ignores_its_batch(batch, beams, seed):
    step = random_model(seed)
    for constraint, has_target in [
        (EndsWith, lambda path, target: path[-len(target) :] == target),
        (StartsWith, lambda path, target: path[: len(target)] == target),
    ]:
        together = search(step, constraint(pad(batch), PAD), beams, len(batch))
        for target, found in zip(batch, together, strict=True):
            assert found
            assert all(has_target(path, target) for path in found)
            assert found == search(step, constraint(pad([target]), PAD), beams)[0]


@pytest.mark.parametrize("direction", ["backward", "forward"])
@pytest.mark.parametrize("target", [(3, 3, 4), (3, 4, 3), (4,)])
def test_the_planners_cached_search_equals_brute_force_without_a_cache(direction, target):
    torch.manual_seed(0)
    sizes = {"hidden_size": 8, "num_attention_heads": 2, "intermediate_size": 8}
    encoder = {"model_type": "bert", "vocab_size": 6, "num_hidden_layers": 1, **sizes}
    model = TripPlanner(TripPlannerConfig(spelling="wordpiece", encoder=encoder, max_path_length=6, **sizes)).eval()
    context = {"context_ids": torch.tensor([[1, 4, 5, 2]]), "context_mask": torch.ones(1, 4, dtype=torch.bool)}
    decoding = model.decoding(direction, model.encoder(pad([target]), **context))

    def likelihood(path):
        ids = torch.tensor([[[*path, 2]]])
        each = decoding.logits(decoding.states(decoding.inputs(ids))).log_softmax(-1).gather(3, ids[..., None])
        return (each.flatten()[len(target) * (direction == "backward") :].sum() / ids.numel()).exp().item()

    rests = [rest for length in range(6 - len(target)) for rest in product((3, 4, 5), repeat=length)]
    paths = [target + rest if direction == "backward" else rest + target for rest in rests]
    options = {"num_beams": 243, "rank": direction, "agreement_weight": 0}
    output = model.generate(pad([target]), lexicons=[], **context, **options)
    found = output.candidates[direction]
    assert found.likelihood[0, : len(paths)].tolist() == pytest.approx(sorted(map(likelihood, paths))[::-1], abs=1e-5)
    assert found.score[0, len(paths)] == -torch.inf
    best = max(paths, key=likelihood)
    assert output.sequences[0, : len(best) + 1].tolist() == [*best, 2]
