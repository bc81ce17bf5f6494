import json

import pytest
import yaml

from modeling_trip.evaluation import score_files
from modeling_trip.experiments import Scale
from modeling_trip.training import GeneratorRecipe, PlannerRecipe
from support import read_lines, write_lines


@pytest.mark.parametrize(("name", "ablated"), [("smoke", "grounded"), ("cpu", "wordpiece"), ("paper", "wordpiece")])
def test_a_scale_has_a_recipe_for_every_model_and_an_ablation_changes_one_thing(name, ablated):
    scale = Scale.load(name)
    recipes = {
        name: (GeneratorRecipe if model.planner else PlannerRecipe).load(model.recipe, **model.changes).model_dump()
        for name, model in scale.models().items()
    }
    assert {system.model for system in scale.systems()} == recipes.keys() - set(scale.leave_out)
    assert recipes["no-gap"] == recipes[scale.ablates] | {"gap_weight": 0}
    assert recipes["no-forward"]["spelling"] == ablated


def test_reproduce_trains_scores_reports_and_resumes(trip, data, encoder, backbone, planner_dir, tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    for path in data.iterdir():
        write_lines(tmp_path / "data" / path.name, [turn | {"id": None} for turn in read_lines(path)])
    data = tmp_path / "data"
    few = {"max_train_turns": 16, "max_dev_turns": 2, "epochs": 1, "mixed_precision": "no"}
    planner = few | {"encoder": str(encoder), "hidden_size": 32}
    generator = few | {"backbone": str(backbone), "fact_epochs": 0, "reply": {"max_new_tokens": 4}}
    changes = {
        "grounded": planner,
        "gpt2": generator | {"prompt": {"max_prompt_tokens": 64}},
        "controlled": generator | {"plan_model_layers": 1},
        "dialogpt": {"backbone": str(tmp_path / "nowhere" / "at" / "all")},
    }
    scale, out = tmp_path / "own.yaml", tmp_path / "out"
    scale.write_text(
        yaml.safe_dump({"changes": changes, "dialogues": {"replies": 3, "added": 5, "lambda": 2, "alpha": 1}})
    )
    gold = read_lines(data / "test.jsonl")
    (tmp_path / "mine").mkdir()
    write_lines(tmp_path / "mine/test.jsonl", [{"response": turn["response"]} for turn in gold])
    command = "reproduce", data, "--scale", scale, "--out", out

    first = trip(*command, "--only", "grounded,no-agreement,gpt2,dialogpt,lambda,alpha-0,alpha-1")
    assert first[0] == 0, first[2]
    assert {path.name for path in (out / "models").iterdir()} == {"grounded", "gpt2", "controlled"}
    added = "--add", f"mine={tmp_path / 'mine'}", "--add", f"good={planner_dir}"
    status, _, notes = trip(*command, "--only", "grounded,gpt2,added", *added)
    assert [line.split()[1] for line in notes.splitlines()[:-1]] == ["mine", "good"]

    results, report = json.loads((out / "results.json").read_text()), (out / "report.md").read_text()
    direct = score_files(out / "predictions/grounded/test.jsonl", data / "test.jsonl")
    assert results["grounded"] == {"test": direct | {"turns": len(gold)}}
    assert results["mine"]["test"]["word_f1"] == results["good"]["test"]["topic_f1"] == 100
    assert "action_f1" not in results["gpt2"]["test"]
    assert results["gpt2"]["test"]["perplexity"] > 1
    assert list(results["lambda-0.5"]) == list(results["alpha-1"]) == ["dev"]
    for told in ("## Replies: `test`, 3 dialogues", "| `good` | 100.0 ± 0.0 |", "| `grounded` † ‡ |", "- `dialogpt`: "):
        assert told in report
    assert list(json.loads((out / "statistics.json").read_text())["replies"]["test"]) == ["gpt2", "mine"]
    assert "no such model folder" in report
    assert (out / "lambda.png").read_bytes().startswith(b"\x89PNG")

    assert "\\* |" not in report
    monkeypatch.setattr("modeling_trip.experiments.report.has_levelled_off", lambda kind, *_: kind == "planner")
    trip(*command, "--only", "grounded")
    for told in ("| `good` | 100.0 ± 0.0 \\*", "| `grounded` † |", "| `gpt2` † ‡ |"):
        assert told in (out / "report.md").read_text()

    assert "another seed" in trip(*command, "--seed", 1)[2]
    assert "--only tcpp: not one of" in trip(*command, "--only", "tcpp")[2]
    assert "already exists" in trip(*command[:-1], tmp_path / "mine")[2]
    scale.write_text(yaml.safe_dump({"changes": {"grounded": planner | {"epochs": 2}}}))
    status, _, error = trip(*command, "--only", "grounded")
    assert status == 1
    assert "other settings (epochs)" in error


def test_reproduce_takes_no_folder_of_others_and_replaces_no_added_predictions(trip, small_data, tmp_path):
    command = "reproduce", small_data, "--scale", "smoke", "--out", tmp_path
    (tmp_path / "experiment.json").write_text("{}")
    assert "already exists and is not empty" in trip(*command)[2]
    assert "would be replaced" in trip(*command, "--add", f"mine={tmp_path}/predictions/mine")[2]
    assert [path.read_text() for path in tmp_path.iterdir()] == ["{}"]
