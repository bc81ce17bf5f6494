import json

import pytest
import torch
from transformers import pipeline

import tiny
from modeling_trip.planner import model as planner_model
from modeling_trip.planner import search
from modeling_trip.training import train_planner

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")


def test_a_gpu_answers_as_the_processor_does(bot_dir, samples):
    on_gpu, on_cpu = (pipeline("target-dialogue", model=bot_dir, device=device) for device in ("cuda", "cpu"))
    assert on_gpu(samples) == on_cpu(samples)


@pytest.mark.parametrize("folder", ["planner_dir", "wordpiece_dir"])
def test_the_search_never_waits_for_the_gpu(folder, samples, request, monkeypatch):
    def watched(*arguments, **options):
        torch.cuda.set_sync_debug_mode("error")
        try:
            return search.beam_search(*arguments, **options)
        finally:
            torch.cuda.set_sync_debug_mode("default")

    bot = pipeline("target-dialogue", model=request.getfixturevalue(folder), plan_only=True, max_turns=2)
    expected = bot(samples)
    monkeypatch.setattr(planner_model, "beam_search", watched)
    assert bot(samples) == expected


def test_a_planner_learns_in_bfloat16(data, encoder, tmp_path):
    train_planner(data, tmp_path, tiny.planner_recipe(encoder, mixed_precision="bf16"))
    assert json.loads((tmp_path / "training.json").read_text())["planner"]["dev"][-1]["topic_f1"] > 95
