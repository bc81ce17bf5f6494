import json
import subprocess
import sys
import time
from unittest.mock import patch

import pytest
import torch
import yaml
from datasets import Dataset
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from transformers import AutoProcessor

import tiny
from modeling_trip import InputError
from modeling_trip.data.labels import LabelledSample
from modeling_trip.data.splits import load_split
from modeling_trip.training import GeneratorRecipe, PlannerRecipe, train_generator, train_planner
from modeling_trip.training.generator import GeneratorTask
from modeling_trip.training.loop import learning_rate, schedule
from modeling_trip.training.planner import PlannerTask
from modeling_trip.training.weights import KeptWeights
from support import read_lines, torchrun, write_lines

TRIP = ["-m", "modeling_trip.cli", "train"]


def weights(folder):
    return load_file(folder / "model.safetensors")


def report(folder):
    """Without the times, which differ from run to run."""
    text = (folder / "training.json").read_text()
    return json.loads(text, object_hook=lambda own: {key: own[key] for key in own if "seconds" not in key})


def recipe_file(folder, recipe):
    (folder / "recipe.yaml").write_text(yaml.safe_dump(recipe.model_dump()))
    return folder / "recipe.yaml"


def test_two_processes_train_the_planner_that_one_does(small_data, encoder, tmp_path):
    # The last batch of each epoch has one sample, so one process has none.
    size = len(read_lines(small_data / "train.jsonl")) - 1
    recipe = tiny.planner_recipe(encoder, epochs=3, batch_size=size, learning_rate=1e-3)
    train_planner(small_data, tmp_path / "one", recipe)
    torchrun(*TRIP, "planner", small_data, "--out", tmp_path / "two", "--recipe", recipe_file(tmp_path, recipe))
    assert report(tmp_path / "two")["processes"] == 2
    assert report(tmp_path / "two")["planner"] == report(tmp_path / "one")["planner"]
    torch.testing.assert_close(weights(tmp_path / "two"), weights(tmp_path / "one"), atol=5e-5, rtol=0)


def test_two_processes_with_accumulation_train_the_generator_that_one_does(small_data, planner_dir, backbone, tmp_path):
    recipe = tiny.generator_recipe(backbone, epochs=1, learning_rate=1e-3, plan_model_layers=1)
    train_generator(small_data, planner_dir, tmp_path / "one", recipe)
    options = ["--recipe", recipe_file(tmp_path, recipe), "--gradient-accumulation-steps", "3"]
    torchrun(*TRIP, "generator", small_data, "--planner", planner_dir, "--out", tmp_path / "two", *options)
    assert report(tmp_path / "two")["processes"] == 2
    torch.testing.assert_close(weights(tmp_path / "two"), weights(tmp_path / "one"), atol=5e-5, rtol=0)


def test_a_killed_and_resumed_run_equals_an_unbroken_one(small_data, encoder, tmp_path, caplog):
    recipe = tiny.planner_recipe(encoder, epochs=10, batch_size=8, dropout=0.1, save_steps=4)
    out = tmp_path / "killed"
    arguments = ["planner", small_data, "--out", out, "--recipe", recipe_file(tmp_path, recipe)]
    with subprocess.Popen([sys.executable, *TRIP, *arguments]) as process:
        while not any(out.glob("unfinished/planner/step-??")):
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
    assert not (out / "config.json").exists()

    with pytest.raises(InputError, match=r"unfinished run with other settings \(seed\)"):
        train_planner(small_data, out, recipe.model_copy(update={"seed": 1}))
    with caplog.at_level("INFO", "modeling_trip"):
        train_planner(small_data, out, recipe)
    assert "Resuming the planner from step" in caplog.text
    train_planner(small_data, tmp_path / "whole", recipe)
    torch.testing.assert_close(weights(out), weights(tmp_path / "whole"), atol=0, rtol=0)
    assert report(out) == report(tmp_path / "whole")
    assert not (out / "unfinished").exists()


def test_an_interrupted_generator_resumes_with_its_scorer_and_adapters(small_data, planner_dir, backbone, tmp_path):
    recipe = tiny.generator_recipe(backbone, epochs=3, save_steps=2, lora_rank=2, dropout=0.1)
    train_generator(small_data, planner_dir, tmp_path / "whole", recipe)
    with patch.object(GeneratorTask, "dev_scores", side_effect=KeyboardInterrupt), pytest.raises(KeyboardInterrupt):
        train_generator(small_data, planner_dir, tmp_path / "broken", recipe)
    assert any(tmp_path.glob("broken/unfinished/generator/step-*"))
    train_generator(small_data, planner_dir, tmp_path / "broken", recipe)
    torch.testing.assert_close(weights(tmp_path / "broken"), weights(tmp_path / "whole"), atol=0, rtol=0)


def test_the_checkpoint_that_is_best_on_dev_is_kept(small_data, encoder, tmp_path, monkeypatch):
    scores, seen = iter([1.0, 3.0, 2.0]), []

    def dev_scores(task, totals):
        seen.append(task.model.reached.weight.detach().clone())
        return {"score": next(scores)}

    monkeypatch.setattr(PlannerTask, "dev_scores", dev_scores)
    train_planner(small_data, tmp_path, tiny.planner_recipe(encoder, epochs=3))
    assert [torch.equal(weights(tmp_path)["reached.weight"], each) for each in seen] == [False, True, False]


def test_seed_and_precision_each_change_the_result(small_data, encoder, tmp_path):
    runs = {"first": {}, "again": {}, "seed": {"seed": 1}, "bf16": {"mixed_precision": "bf16"}}
    for name, changes in runs.items():
        train_planner(small_data, tmp_path / name, tiny.planner_recipe(encoder, epochs=1, **changes))
    first, again, seeded, mixed = (weights(tmp_path / name)["projection.0.weight"] for name in runs)
    assert torch.equal(first, again)
    assert not torch.allclose(first, seeded, atol=0.05)
    assert not torch.equal(first, mixed)
    torch.testing.assert_close(first, mixed, atol=0.05, rtol=0)


def test_a_tracker_gets_the_losses_and_dev_scores(small_data, encoder, tmp_path):
    train_planner(small_data, tmp_path, tiny.planner_recipe(encoder, epochs=4, report_to="tensorboard"))
    events = EventAccumulator(str(tmp_path / "logs" / "trip-planner")).Reload()
    assert [event.step for event in events.Scalars("planner/loss")] == [10]
    assert len(events.Scalars("planner/dev_topic_f1")) == 4


def test_fine_tuning_starts_from_the_checkpoint_and_adds_new_actions(small_data, planner_dir, tmp_path):
    for split in ("train", "dev"):
        text = (small_data / f"{split}.jsonl").read_text().replace('"Greet"', '"Welcome"')
        (tmp_path / f"{split}.jsonl").write_text(text)
    recipe = PlannerRecipe.load(init_from=str(planner_dir), max_steps=1, learning_rate=1e-5)
    train_planner(tmp_path, tmp_path / "tuned", recipe)
    kept = weights(planner_dir)
    torch.testing.assert_close({name: weights(tmp_path / "tuned")[name] for name in kept}, kept, atol=1e-4, rtol=0)
    assert {"Greet", "Welcome"} <= set(AutoProcessor.from_pretrained(tmp_path / "tuned").planning["actions"])


def test_a_finished_run_is_never_overwritten(small_data, encoder, planner_dir):
    with pytest.raises(InputError, match="already exists"):
        train_planner(small_data, planner_dir, tiny.planner_recipe(encoder))


def test_a_mistaken_run_leaves_its_folder_free(small_data, encoder, tmp_path):
    with pytest.raises(InputError, match="not a model"):
        train_planner(small_data, tmp_path / "out", tiny.planner_recipe(tmp_path, report_to="tensorboard"))
    train_planner(small_data, tmp_path / "out", tiny.planner_recipe(encoder, max_steps=1))
    assert report(tmp_path / "out")["planner"]["best_step"] == 1


def test_each_epoch_sees_every_example_once_in_a_new_order():
    batches = schedule([0] * 10, PlannerRecipe.load(epochs=2, batch_size=4))
    first, second = ([index for batch in epoch for index in batch] for epoch in (batches[:3], batches[3:]))
    assert sorted(first) == sorted(second) == list(range(10))
    assert first != second


def test_the_rate_warms_up_and_then_falls():
    recipe = PlannerRecipe.load(learning_rate=1.0, warmup_steps=2)
    assert [learning_rate(step, 6, recipe) for step in range(6)] == [0.5, 1, 1, 0.75, 0.5, 0.25]


def test_the_kept_weights_are_a_moving_average_and_leave_training_as_it_was():
    model = torch.nn.Linear(1, 1, bias=False)
    model.weight.data.fill_(0.0)
    kept = KeptWeights(model, decay=0.75)
    model.weight.data.fill_(8.0)
    kept.update(step=100)
    with kept.in_model():
        assert model.weight.item() == 2
    assert model.weight.item() == 8


def test_parquet_shards_load_like_json_lines(small_data, tmp_path):
    records = [turn | {"user_profile": {"Name": "A"}} for turn in read_lines(small_data / "dev.jsonl")]
    Dataset.from_list(records).to_parquet(tmp_path / "data" / "validation-00000-of-00001.parquet")
    write_lines(tmp_path / "train.jsonl", records)
    assert load_split(tmp_path, "dev", LabelledSample) == load_split(tmp_path, "train", LabelledSample)


def test_a_recipe_file_changes_only_what_it_names(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: paper\nmixed_precision: no\nsearch:\n  num_beams: 5\n")
    recipe = PlannerRecipe.load(tmp_path / "mine.yaml", epochs="2")
    assert (recipe.epochs, recipe.batch_size, recipe.mixed_precision) == (2, 6, "no")
    assert (recipe.search.num_beams, recipe.search.length_penalty) == (5, 1.0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("epoch: 3", "unknown option 'epoch'"),
        ("epochs: 0", "field 'epochs'"),
        ("epochs: [", "not valid YAML"),
        ("extends: mine.yaml", "extends itself"),
        ("backward_decoder: false\nforward_decoder: false", "needs backward_decoder or forward_decoder"),
    ],
)
def test_a_bad_recipe_is_explained(tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        PlannerRecipe.load(tmp_path / "mine.yaml")


def test_the_papers_generator_recipe_has_its_settings():
    recipe = GeneratorRecipe.load("paper-controlled")
    assert (recipe.prompt.max_prompt_tokens, recipe.prompt.max_facts, recipe.reply.max_new_tokens) == (512, None, 100)
    assert (recipe.plan_model_layers, recipe.plan_model_heads, recipe.reply.control_step_size) == (3, 8, 0.01)
