import json
import re
import shutil
from collections import Counter

import httpx
import pytest

from modeling_trip.data.labels import LabelledSample
from modeling_trip.data.splits import Split
from modeling_trip.evaluation.rating import Ratings, agreement, draw_study
from support import FILM, ROOT, contents, free_port, full_disk, read_lines, running


def test_fleiss_kappa_by_hand():
    # The items agree by 1, 1/3 and 1/3, and chance agrees by (16 + 9 + 4) / 81.
    kappa = (5 / 9 - 29 / 81) / (1 - 29 / 81)
    found = agreement([[0, 0, 0], [0, 1, 1], [1, 2, 2], [2], [1, 1]])
    assert found == pytest.approx({"kappa": kappa, "kappa_raters": 3, "kappa_items": 3})
    assert agreement([[2, 2], [2, 2]])["kappa"] is agreement([[1], [2]])["kappa"] is None


def test_a_study_has_50_turns_a_split_and_10_targets_for_5_actions():
    targets = [(f"Action {action}", f"Topic {topic}") for action in range(7) for topic in range(12 if action else 3)]
    labels = {"action_path": ["Chat"], "topic_path": ["NULL"], "response": "The true reply."}
    samples = [LabelledSample(**FILM | labels | {"target": target}) for target in targets]
    bots = {"echo": lambda some: [{"response": sample.target_topic} for sample in some]}
    study = draw_study(dict.fromkeys(["test_id", "test_ood"], Split(samples, [])), bots, {"echo": "echo"}, seed=0)
    assert Counter(item.split for item in study.turns) == {"test_id": 50, "test_ood": 50}
    assert all(item.replies["echo"] == item.sample.target_topic for item in study.turns)
    assert list(Counter(action for action, _ in {start.target for start in study.dialogues}).values()) == [10] * 5
    assert "The true reply" not in study.model_dump_json()


@pytest.mark.parametrize("folder", sorted((ROOT / "tests" / "ratings").iterdir()), ids=lambda path: path.name)
def test_ratings_of_every_format_still_open(folder, trip):
    summary = json.loads(trip("rate", "--out", folder, "--summary", "--json")[1])
    assert summary["appropriateness"]["means"] == {"first": 2, "second": 0.5}
    assert summary["appropriateness"]["kappa"] == pytest.approx(0.2)
    assert "0.50 (2)" in trip("rate", "--out", folder, "--summary")[1]
    assert Ratings(folder).left("one", "turn") == []


def test_a_full_disk_leaves_no_half_rating(tmp_path):
    ratings = Ratings(shutil.copytree(ROOT / "tests" / "ratings" / "format-1", tmp_path / "study"))
    before = contents(tmp_path)
    with pytest.raises(OSError, match=r"ratings\.jsonl"), full_disk(ratings.path.stat().st_size + 10):
        ratings.add(ratings.given[0])
    assert contents(tmp_path) == before


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not installed")
def test_a_rater_scores_a_turn_and_a_chat_in_a_browser(bot_dir, tmp_path, samples, trip):
    from playwright.sync_api import sync_playwright

    (data := tmp_path / "data").mkdir()
    profile = {"user_profile": {"Name": "<b>Lin</b>"}}
    (data / "test.jsonl").write_text("".join(json.dumps(turn | profile) + "\n" for turn in samples))
    port, out = free_port(), tmp_path / "study"
    systems = [f"--system={name}={bot_dir}" for name in ("alpha", "omega")]
    command = ["-m", "modeling_trip.cli", "rate", data, *systems, "--out", out, "--port", port]
    with running(command, f"http://127.0.0.1:{port}") as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        study = Ratings(out).study

        def begin(button):
            page.goto(url)
            page.get_by_label("Your name").fill("Rater 1")
            page.get_by_text(button).click()
            page.get_by_text("Name: <b>Lin</b>").wait_for()
            assert not re.search("alpha|omega", page.content())

        def send(button):
            with page.expect_navigation():
                page.get_by_role("button", name=button).click()

        begin("Rate replies")
        for name in ("appropriateness-0", "informativeness-0", "appropriateness-1", "informativeness-1"):
            page.check(f"[name={name}][value='{2 if name.endswith('0') else 1}']")
        form = dict(page.evaluate("[...new FormData(document.forms[0])]"))
        send("Save")
        assert httpx.post(page.url, data=form).status_code == 422
        (rating,) = read_lines(out / "ratings.jsonl")
        shown = study.order("rater 1", ["alpha", "omega"], f"turn {rating['item']}")
        assert [rating["scores"][system]["informativeness"] for system in shown] == [2, 1]

        begin("Chat and rate")
        topic = study.dialogues[Ratings(out).left("rater 1", "dialogue")[0]].target_topic
        for _ in systems:
            page.get_by_label("Your message").fill("Hello!")
            send("Send")
            assert page.locator(".said.assistant").count() == 1
            assert topic not in page.content()
            send("End this chat")
        assert topic in page.get_by_text("The target was").inner_text()
        for answer in page.locator("[type=radio][value='1']").all():
            answer.check()
        send("Save")
    assert read_lines(out / "ratings.jsonl")[1]["conversations"]["omega"][0] == {"role": "user", "content": "Hello!"}
    assert json.loads(trip("rate", "--out", out, "--json")[1])["coherence"]["means"] == {"alpha": 1, "omega": 1}
    assert "other bots" in trip("rate", "--out", out, "--system", "alpha=x", "--system", "omega=y")[2]
    assert len({tuple(study.order("rater 1", ["alpha", "omega"], item)) for item in range(40)}) == 2
