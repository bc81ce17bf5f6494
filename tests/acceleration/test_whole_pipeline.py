import copy
from collections import Counter
from types import SimpleNamespace

import pytest
import torch

from modeling_trip.acceleration import fingerprints, packing
from modeling_trip.pipeline import load_pipeline
from support import ROOT

pytestmark = pytest.mark.skipif(torch.backends.cpu.get_cpu_capability() not in ("AVX2", "AVX512"), reason="not x86")


@pytest.fixture(autouse=True)
def products(monkeypatch):
    """Packs even these tiny models, and counts the products by each packed matrix."""
    counts, multiply = Counter(), packing._Matrix.__call__
    monkeypatch.setattr(packing, "SMALLEST_LAYER", 0)
    monkeypatch.setattr(packing._Matrix, "__call__", lambda own, inputs: counts.update([own]) or multiply(own, inputs))
    return counts


def load(**options):
    """With weights that float16 holds exactly, so that packing may change nothing but the order of sums."""
    bot = load_pipeline(ROOT / "tests/checkpoints/format-1", max_new_tokens=12, return_candidates=True, **options)
    for weight in (*bot.model.parameters(), *bot.writer.language_model.parameters()):
        weight.data.copy_(weight.half())
    return bot


def roughly(value):
    if isinstance(value, dict):
        return {name: roughly(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(roughly, value))
    return pytest.approx(value, abs=1e-4) if isinstance(value, float) else value


def stand_ins(model):
    return [vars(layer)["forward"] for layer in model.modules() if "forward" in vars(layer)]


@pytest.mark.parametrize("batch_size", [1, 4])
@pytest.mark.parametrize("writer", ["tuned", "controlled", "chat"])
def test_the_accelerated_pipeline_gives_the_plain_ones_results(
    writer, batch_size, samples, chat_dir, products, monkeypatch
):
    options = {"tuned": {}, "controlled": {"control_step_size": 5.0}, "chat": {"generator": chat_dir}}[writer]
    fast, plain, samples = load(**options), load(**options), samples[:6]
    results = fast(samples, batch_size=batch_size)
    for part in (fast.model.planner.encoder.sentences, fast.model.planner.decoders, fast.writer.language_model):
        assert any(products[own.matrix] for own in stand_ins(part))
    if writer == "controlled":
        assert any(products[own.transposed] for own in stand_ins(fast.writer.language_model))
        assert results != roughly(fast(samples, control_step_size=0.0))

    monkeypatch.setenv("TRIP_FLOAT32", "1")
    monkeypatch.setattr(plain.writer, "_can_drop_rows", False)  # transformers' own loop and cache
    assert results == roughly(plain(samples, batch_size=batch_size))
    assert not stand_ins(plain.model) + stand_ins(plain.writer.language_model)


def drop_private_operations(monkeypatch):
    monkeypatch.setattr(torch.ops, "quantized", SimpleNamespace())
    monkeypatch.setattr("modeling_trip.acceleration.fingerprints._marked", {})  # the listener's encoder outlives a test
    monkeypatch.delattr(torch, "_lazy_clone")
    for name in ("_is_cow_tensor", "_storage_Use_Count"):
        monkeypatch.delattr(torch._C, name)


def test_the_pipeline_runs_unpacked_on_a_torch_without_the_private_operations(samples, products, monkeypatch):
    expected = load()(samples[:3])
    products.clear()
    drop_private_operations(monkeypatch)
    assert load()(samples[:3]) == roughly(expected)
    assert not products


@pytest.mark.parametrize("has_private_operations", [True, False])
@pytest.mark.parametrize("part", ["chat model", "sentence encoder"])
def test_nothing_is_remembered_from_before_an_edit(part, has_private_operations, samples, chat_dir, monkeypatch):
    if not has_private_operations:
        drop_private_operations(monkeypatch)
    used, fresh = load(generator=chat_dir), load(generator=chat_dir)
    before = used(samples[:3])
    for bot in (used, fresh):
        model = bot.writer.language_model if part == "chat model" else bot.model.planner.encoder.sentences.model
        embeddings = model.get_input_embeddings().weight
        embeddings.data.copy_(embeddings.roll(1, dims=1))
    assert before != used(samples[:3]) == fresh(samples[:3])


@pytest.mark.parametrize("is_chat", [False, True])
def test_a_turn_reads_no_weight_just_to_check_it(is_chat, samples, chat_dir, monkeypatch):
    bot = load(generator=chat_dir if is_chat else None)
    bot(samples[0])
    monkeypatch.delattr(fingerprints, "_checksum")
    assert all(bot(sample)["response"] for sample in samples[1:3])


def test_a_model_that_was_loaded_in_inference_mode_or_copied_gives_the_same(samples):
    bot = load()
    expected = bot(samples[:2])
    bot.model = copy.deepcopy(bot.model)
    with torch.inference_mode():
        other = load()
    assert bot(samples[:2]) == other(samples[:2]) == expected
