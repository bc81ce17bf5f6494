import json
import re
import runpy
import subprocess
import sys

import pytest
from accelerate.commands.config.config_args import load_config_from_file

import tiny
from modeling_trip.replies.loading import load_chat_model
from support import FILM, ROOT, read_lines, torchrun, write_lines


def test_predict_writes_the_pipelines_results_and_evaluate_scores_them(trip, bot, bot_dir, data, tmp_path):
    gold, out = data / "test.jsonl", tmp_path / "new" / "out.jsonl"
    assert trip("predict", gold, "--out", out, "--model", bot_dir, "--max-new-tokens", 30)[0] == 0
    expected = json.dumps(bot(read_lines(gold), max_new_tokens=30))
    assert '"topic": null' in expected
    assert read_lines(out) == json.loads(expected.replace('"topic": null', '"topic": "NULL"'))
    scores = json.loads(trip("evaluate", out, gold, "--json", "--model", bot_dir)[1])
    assert scores["action_f1"] > 95
    assert 1 < scores["perplexity"] < 2
    assert f"{scores['bleu_2']:.4f}" in trip("evaluate", out, gold)[1]


def test_gold_plan_follows_the_labels(trip, bot_dir, samples, tmp_path):
    path = write_lines(tmp_path / "in.jsonl", [samples[0] | {"action_path": ["Say goodbye"], "topic_path": ["NULL"]}])
    trip("predict", path, "--out", tmp_path / "out.jsonl", "--model", bot_dir, "--gold-plan")
    assert read_lines(tmp_path / "out.jsonl")[0]["action"] == "Say goodbye"


def test_any_field_of_a_recipe_is_a_flag(trip, small_data, encoder, tmp_path):
    flags = ["--encoder", encoder, "--max-steps", 1, "--no-forward-decoder", "--num-beams", 2, "--eval-steps", "none"]
    assert trip("train", "planner", small_data, "--out", tmp_path, *flags)[0] == 0
    config = json.loads((tmp_path / "config.json").read_text())
    assert (config["forward_decoder"], config["search"]["num_beams"]) == (False, 2)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("predict bad.jsonl --model MODEL --out out", "bad.jsonl, line 2: field 'knowledge[0]': expected [subject,"),
        ("predict absent.jsonl --model MODEL --out out", "absent.jsonl: no such file"),
        ("predict good.jsonl --model ./absent --out out", "./absent: no such model folder"),
        ("predict good.jsonl --model . --out out", "not a model"),
        ("predict good.jsonl --model MODEL --out good.jsonl", "would replace the input"),
        ("predict good.jsonl --model MODEL --out out --num-beams many", "field 'num_beams'"),
        ("predict good.jsonl --model MODEL --out out --gold-plan", "line 1: field 'action_path' is missing"),
        ("predict good.jsonl --model MODEL --out out --device quantum", "quantum"),
        ("predict good.jsonl --model MODEL --out bad.jsonl", "`trip predict` did not write it"),
        ("predict good.jsonl --model MODEL --out Test.PARQUET", "JSON Lines, not .parquet; name it Test.jsonl"),
        ("predict good.jsonl --model MODEL --out all.json.gz", "JSON Lines, not .json; name it all.jsonl"),
        ("simulate --model MODEL --out talks.csv", "JSON Lines, not .csv"),
        ("simulate --model MODEL --out out", "already exists"),
        ("rate . --system a=absent --out .", "already exists and is not empty"),
        ("evaluate good.jsonl GOLD", "good.jsonl has 1 records and"),
        ("train planner . --out run", "no train split"),
        ("train planner . --out run --recipe absent", "neither a file nor a planner recipe (bert, grounded, kers,"),
        ("train generator . --planner ./absent --out run", "no such model folder"),
    ],
)
def test_a_mistake_gives_one_line_and_loses_nothing(trip, bot_dir, data, tmp_path, monkeypatch, command, message):
    monkeypatch.chdir(tmp_path)
    write_lines(tmp_path / "good.jsonl", [FILM])
    write_lines(tmp_path / "bad.jsonl", [FILM, FILM | {"knowledge": [["a", "b"]]}])
    write_lines(tmp_path / "out", [{"response": "kept"}])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    named = {"MODEL": bot_dir, "GOLD": data / "test.jsonl"}
    status, out, error = trip(*(named.get(word, word) for word in command.split()))
    assert (status, out, len(error.splitlines())) == (1, "", 1)
    assert message in error
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_unknown_flag_is_named(trip):
    status, _, error = trip("predict", "--plan-onyl")
    assert status == 2
    assert "No such option" in error


@pytest.mark.parametrize("arguments", ["--help", "train planner --help", "chat --bogus", "chat --num-beams many"])
def test_help_and_mistakes_load_no_model_library(arguments):
    code = "import atexit, sys, trip_launcher; atexit.register(lambda: print(*sys.modules)); trip_launcher.main()"
    done = subprocess.run([sys.executable, "-c", code, *arguments.split()], cwd=ROOT, capture_output=True, text=True)
    loaded = set(done.stdout.splitlines()[-1].split())
    assert "modeling_trip.cli.train" in loaded
    assert loaded.isdisjoint({"torch", "transformers", "numpy", "datasets", "rich"})


@pytest.mark.parametrize(
    ("example", "argument", "expected"),
    [
        ("quick_start.py", "bot_dir", "Amber Studio"),
        ("own_catalogue.py", "bot_dir", "(Suggest something else)"),
        ("candidates.py", "bot_dir", "forward"),
        ("chat_model.py", "chat_dir", "Amber Studio"),
    ],
)
def test_an_example_runs(example, argument, expected, chat_dir, request, monkeypatch, capsys):
    # The starter's own writer is slow to load, and the demo's test runs it.
    monkeypatch.setattr("modeling_trip.pipeline.load_named_writer", lambda _, model: load_chat_model(chat_dir, model))
    monkeypatch.setattr(sys, "argv", [example, str(request.getfixturevalue(argument))])
    runpy.run_path(str(ROOT / "examples" / example), run_name="__main__")
    assert expected in capsys.readouterr().out


def test_the_fine_tuning_example_runs_in_two_processes_and_its_gpu_config_loads(small_data, tmp_path):
    assert load_config_from_file(str(ROOT / "examples" / "two_gpus.yaml")).num_processes == 2
    torchrun(ROOT / "examples" / "fine_tune.py", small_data, tmp_path / "out", 1)
    assert json.loads((tmp_path / "out" / "training.json").read_text())["processes"] == 2


def test_the_own_data_example_ends_in_a_bot_that_reaches_its_target(tmp_path, monkeypatch, capsys):
    texts = [path.read_text() for path in (ROOT / "examples" / "garden").iterdir()]
    recipes = {
        "planner.yaml": tiny.planner_recipe(tiny.save_encoder(tmp_path / "encoder", texts), epochs=12),
        "generator.yaml": tiny.generator_recipe(tiny.save_language_model(tmp_path / "gpt", texts), max_steps=2),
    }
    for name, recipe in recipes.items():
        (tmp_path / name).write_text(recipe.model_dump_json())
    monkeypatch.setattr(
        sys, "argv", ["own_data.py", str(tmp_path / "out"), *(str(tmp_path / name) for name in recipes)]
    )
    runpy.run_path(str(ROOT / "examples" / "own_data.py"), run_name="__main__")
    assert re.search(r"Kentia Palm.*\(Recommend plant\)", capsys.readouterr().out)
