import io
import sys

import pytest

from modeling_trip import InputError
from modeling_trip.data.targets import read_targets
from support import FILM, ROOT, read_lines, write_lines

PLANTS = ROOT / "examples" / "garden" / "plants.csv"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.txt", "\ufeffAloe Vera\r\n\r\n Kentia Palm \r\n"),
        ("t.json", '[["Recommend", "Aloe Vera"], "Kentia Palm"]'),
        ("t.jsonl", '["Recommend", "Aloe Vera"]\n["Recommend", "Kentia Palm"]\n'),
        ("t.jsonl", '{"action": "Recommend", "topic": "Aloe Vera"}\n{"action": "Recommend", "topic": "Kentia Palm"}'),
    ],
)
def test_a_file_of_targets_in_each_form(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8", newline="")
    assert list(read_targets(tmp_path / name).values()) == [("Recommend", "Aloe Vera"), ("Recommend", "Kentia Palm")]


def test_too_many_targets_are_refused_at_their_line(tmp_path):
    (tmp_path / "t.txt").write_text("Aloe Vera\n" * 1001)
    with pytest.raises(InputError, match="line 1001: over the limit of 1,000 targets"):
        read_targets(tmp_path / "t.txt")


@pytest.mark.parametrize("command", ["chat", "serve", "simulate"])
def test_a_target_that_the_catalogue_lacks_is_an_error_with_the_nearest_names(trip, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, error = trip(command, "--knowledge", PLANTS, "--target", "Recommend", "Kentya Plam")
    assert status == 1
    assert "--target: 'Kentya Plam' is not in the catalogue; the nearest names are 'Kentia Palm'," in error


def test_in_a_sample_such_a_target_still_plans_with_a_warning(bot, caplog):
    result = bot(FILM | {"target": ["Recommend film", "Copper Sky"]}, plan_only=True)
    assert result["plan"][-1]["topic"] == "Copper Sky"
    assert "'Copper Sky' is not in the catalogue" in caplog.text


def test_predict_gives_the_targets_to_samples_that_have_none(trip, bot_dir, tmp_path):
    samples = write_lines(tmp_path / "in.jsonl", [FILM, {**FILM, "target": None}])
    (tmp_path / "t.txt").write_text("Quiet Garden\nSilver River\n")
    flags = "--model", bot_dir, "--plan-only", "--targets", tmp_path / "t.txt"
    assert trip("predict", samples, "--out", tmp_path / "out.jsonl", *flags)[0] == 0
    assert [each["target"][1] for each in read_lines(tmp_path / "out.jsonl")] == ["Silver River", "Quiet Garden"]


def test_with_a_catalogue_and_no_target_chat_takes_any_item(trip, bot_dir, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("Hello!\n"))
    status, out, _ = trip("chat", "--model", bot_dir, "--knowledge", PLANTS)
    assert status == 0
    assert "any item that suits" in out
    assert "> Recommend: " in out
