import errno
import io
import json
import random
import sys
from unittest.mock import patch

import pytest
from modeling_trip.dataset_scripts import synthetic
from modeling_trip.dataset_scripts.user_lines import user_lines
from modeling_trip.dataset_scripts.users import ScriptedUser
from modeling_trip.dataset_scripts.worlds import domains, world
from safetensors.torch import load_file
from transformers import pipeline

from modeling_trip import starter
from modeling_trip.checkpoint.loading import REVISIONS
from modeling_trip.checkpoint.saving import SHIPPED_WRITER
from modeling_trip.replies.starter_writer import writer_settings
from support import FILM, read_lines, write_lines


@pytest.fixture(scope="module")
def planner():
    return pipeline("target-dialogue", plan_only=True)


def test_the_package_holds_at_most_8_mb_of_half_precision_weights():
    assert starter.WEIGHTS.stat().st_size <= 8_000_000
    assert {str(weight.dtype) for weight in load_file(starter.WEIGHTS).values()} == {"torch.float16"}


def test_the_models_that_it_names_are_pinned():
    settings = json.loads(starter.SETTINGS.read_bytes())
    assert {settings["encoder"], writer_settings(SHIPPED_WRITER)["backbone"]} <= REVISIONS.keys()


def test_it_starts_from_a_read_only_cache_with_or_without_its_own_checkpoint(planner):
    refusal, cached = OSError(errno.EROFS, "Read-only file system"), starter.folder()
    with patch.object(starter, "FileLock", side_effect=refusal):
        assert starter.folder() == cached
    with patch.object(starter, "cached_assets_path", side_effect=refusal):
        assert starter.folder() != cached
        assert pipeline("target-dialogue", plan_only=True)(FILM) == planner(FILM)


def test_its_corpus_is_seeded_and_holds_nothing_that_is_held_out(tmp_path):
    for name in "ab":
        synthetic.write_corpus(tmp_path / name, {"ask": ["Who runs it?"]}, {"train": 150})
    turns = read_lines(tmp_path / "a" / "train.jsonl")
    assert turns == read_lines(tmp_path / "b" / "train.jsonl")
    assert {turn["action_path"][0] for turn in turns} >= set(synthetic.ACTIONS)
    assert {turn["target"][0] for turn in turns}.isdisjoint(a for domain in domains(True) for a in domain["actions"])
    said = {utterance for turn in turns for utterance in turn["conversation"]}
    assert "Who runs it?" in said
    assert said.isdisjoint(line for lines in user_lines(held_out=True).values() for line in lines)


@pytest.mark.parametrize("with_steps", [True, False])
def test_it_comes_to_its_target_in_unseen_domains_and_not_at_once(planner, with_steps):
    turns = []
    for seed in range(12):
        rng = random.Random(seed)
        made, said = world(rng, held_out=True), []
        user = ScriptedUser("agreeable", made.noun, [triple[1] for triple in made.triples], [], rng, held_out=True)
        target = [made.action, next(iter(made.themes))]
        for turn in range(1, 10):  # noqa: B007
            said.append({"role": "user", "content": user.say(is_pitched=False).text})
            result = planner({"target": target, "knowledge": made.triples, "conversation": said})
            if [result["action"], result["topic"]] == target:
                break
            step = {key: result[key] for key in ("action", "topic") if with_steps}
            said.append({"role": "assistant", "content": f"Do you like {result['topic'] or 'to chat'}?", **step})
        turns.append(turn)
    assert 1 < min(turns) <= max(turns) <= 8


def test_chat_shows_the_plan_and_lets_a_refused_target_go(trip, chat_dir, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("Hi!\nAny games?\nI am not interested in that.\n"))
    status, out, _ = trip("chat", "--generator", chat_dir, "--max-turns", 2, "--max-new-tokens", 30)
    _, greeting, pitch, refusal, _ = out.split("You: ")
    assert status == 0
    assert "[plan] Chat about the topic: cooperative games > Recommend" in greeting
    assert "Harbour Lights" in pitch.partition("Bot: ")[2]
    assert "(target declined)" in refusal
    assert "Harbour Lights" not in refusal


def test_commands_use_it_without_a_model_and_fine_tune_it(trip, small_data, tmp_path):
    out = tmp_path / "out.jsonl"
    assert trip("predict", write_lines(tmp_path / "in.jsonl", [FILM]), "--out", out, "--plan-only")[0] == 0
    assert [step["topic"] for step in read_lines(out)[0]["plan"]] == ["NULL", "Amber Studio", "Silver River"]
    flags = ["--init-from", "starter", "--epochs", 30]
    assert trip("train", "planner", small_data, "--out", tmp_path / "tuned", *flags)[0] == 0
    tuned = pipeline("target-dialogue", model=tmp_path / "tuned")
    assert tuned(FILM, plan_only=True)["action"] == "Greet"
    assert tuned.model.config.chat_model == "starter"
    assert (tmp_path / "tuned" / "README.md").read_text().count("## Planner: training on") == 2
