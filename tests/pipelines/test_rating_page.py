import json
import re
import shutil

import httpx
import pytest
from modeling_trip.pipelines.rating_page import RatingPage, Sent, create_app, profile_without_target
from playwright.sync_api import expect

from browser import PHONE, chromium, say, served, tab, tab_to
from modeling_trip import Sample
from modeling_trip.data.splits import load_tests
from modeling_trip.evaluation.rating import Ratings
from modeling_trip.evaluation.simulation import MOST_TURNS, first_turns
from modeling_trip.evaluation.study import Study, TurnItem
from support import FILM, FORMAT_1, ROOT, contents, free_port, full_disk, read_lines, write_lines

SYSTEMS = {"alpha": "one", "omega": "other"}


def counting_bot(word):
    def bot(sample):
        return {"response": f"{word} {len(sample['conversation'])}", "action": "Chat", "topic": sample["target"][1]}

    return bot


def site(folder, port=0):
    """As after a restart: only the folder is carried over."""
    bots = {system: counting_bot(word) for system, word in SYSTEMS.items()}
    return served(create_app(RatingPage(Ratings(folder), bots)), port)


@pytest.fixture
def folder(tmp_path):
    sample = Sample(**FILM, user_profile={"Name": "<b>Lin</b>", "Accepted films": "Quiet Garden; Silver River"})
    turns = [TurnItem(split="test", sample=sample, replies=SYSTEMS)] * 20
    return Ratings.create(tmp_path / "study", Study(systems=SYSTEMS, turns=turns, dialogues=[sample])).folder


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with tab(browser, PHONE) as page:
        yield page


def press(page, name):
    tab_to(page, page.get_by_role("button", name=name))
    page.keyboard.press("Enter")


def begin(page, url, button):
    page.goto(url)
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Rater 1")
    press(page, button)
    page.get_by_text("Name: <b>Lin</b>").wait_for()


def test_replies_are_scored_by_keyboard_once_and_back_carries_no_ticks_over(page, folder):
    with site(folder) as url:
        begin(page, url, "Rate replies")
        expect(page.get_by_label("2 good")).to_have_count(4)
        for card in page.locator("section").all():
            for scale in card.locator("fieldset").all():
                tab_to(page, scale.get_by_label("0 poor"))
                page.keyboard.press("ArrowRight" if card.locator(".said").inner_text() == "one" else "Space")
        with page.expect_request("**/due*") as sent:
            press(page, "Save")
        page.get_by_text("19 left").wait_for()
        assert httpx.post(sent.value.url, json=sent.value.post_data_json).status_code == 409
        for go in (page.go_back, page.go_forward):
            go()
            expect(page.locator(":checked")).to_have_count(0)
        page.get_by_text("19 left").wait_for()
        expect(page.locator(":checked")).to_have_count(0)
    (rating,) = read_lines(folder / "ratings.jsonl")
    assert rating["scores"]["alpha"] == {"appropriateness": 1, "informativeness": 1}
    assert rating["scores"]["omega"] == {"appropriateness": 0, "informativeness": 0}


def test_chats_and_ticks_outlast_restarts_and_the_target_comes_last(page, folder):
    port, received = free_port(), []
    page.on("requestfinished", lambda request: "/due" in request.url and received.append(request.response().text()))
    with site(folder, port) as url:
        begin(page, url, "Chat and rate")
        assert "You speak first" in page.get_by_role("log").get_attribute("data-empty")
        press(page, "End this chat")
        expect(page.get_by_role("alert")).to_have_text("Write a message first.")
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
        say(page, "Hello!")
        expect(page.get_by_role("status")).to_have_text(f"Turn 1 of {MOST_TURNS}")
    with site(folder, port):
        page.reload()
        for turn in range(1, MOST_TURNS):
            expect(page.get_by_role("status")).to_have_text(f"Turn {turn} of {MOST_TURNS}")
            expect(page.get_by_label("Your message")).to_be_in_viewport(ratio=1)
            say(page, "Go on.")
        expect(page.locator(".said").last).to_have_text(re.compile(f" {2 * MOST_TURNS - 1}$"))
        expect(page.locator(".said").last).to_be_in_viewport(ratio=1)
        press(page, "End this chat")
        page.get_by_text("Chat 2 of 2").wait_for()
        page.keyboard.type("Hi.\n")
        expect(page.get_by_role("status")).to_have_text(f"Turn 1 of {MOST_TURNS}")
        assert "Quiet Garden" in received[-1]
        assert not re.search("alpha|omega|Silver River", "".join(received))
        press(page, "End this chat")
        expect(page.get_by_role("heading", level=1)).to_have_text("The target was: Recommend film, Silver River")
        for answer in page.get_by_label("1 fair").all():
            answer.check()
    with site(folder, port):
        page.reload()
        press(page, "Save")
        page.get_by_text("Thank you").wait_for()
    (rating,) = Ratings(folder).given
    assert sorted(map(len, rating.conversations.values())) == [2, 2 * MOST_TURNS]
    assert Ratings(folder).summary()["coherence"]["means"] == {"alpha": 1, "omega": 1}


def test_a_page_that_another_tab_has_overtaken_saves_nothing_and_says_so(page, folder):
    with site(folder) as url:
        begin(page, url, "Rate replies")
        due, scores = f"{url}/due?rater=rater 1&level=turn", [{"appropriateness": 0, "informativeness": 0}] * 2
        httpx.post(due, json={"token": httpx.get(due).json()["token"], "scores": scores})
        for answer in page.get_by_label("2 good").all():
            answer.check()
        press(page, "Save")
        expect(page.get_by_text("out of date")).to_be_in_viewport(ratio=1)
        expect(page.locator(":checked")).to_have_count(0)
    assert len(Ratings(folder).given) == 1


def test_a_full_disk_is_told_in_view_and_keeps_the_ticks(page, folder):
    with site(folder) as url:
        begin(page, url, "Rate replies")
        for answer in page.get_by_label("2 good").all():
            answer.check()
        with full_disk(10):
            press(page, "Save")
            expect(page.get_by_role("alert")).to_contain_text("could not be saved")
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
        press(page, "Save")
        page.get_by_text("19 left").wait_for()


@pytest.mark.parametrize(
    "scores", [[], [{"appropriateness": 1}] * 2, [{"appropriateness": 3, "informativeness": 1}] * 2]
)
def test_missing_or_impossible_scores_are_refused(folder, scores):
    with site(folder) as url:
        due, before = f"{url}/due?rater=one&level=turn", contents(folder)
        answer = httpx.post(due, json={"token": httpx.get(due).json()["token"], "scores": scores})
    assert (answer.status_code, contents(folder)) == (422, before)


def test_raters_share_the_order_of_items_but_not_of_systems(folder):
    ratings = Ratings(folder)
    assert ratings.left("one", "turn") == ratings.left("two", "turn") != list(range(20))
    page = RatingPage(ratings, {})
    assert len({str(page.show(f"rater {number}", "turn")["rated"]) for number in range(40)}) == 2


def test_a_profile_loses_only_what_names_the_target():
    profile = {"Seen": "toy story; Heat", "Loves": "the film Toy Story (1995)!", "Toy Story (1995)": "yes", "Age": "30"}
    start = Sample(target=["Recommend", "Toy Story (1995)"], conversation=[], user_profile=profile)
    assert profile_without_target(start) == {"Seen": ["Heat"], "Age": ["30"]}


def test_no_profile_of_the_benchmark_shows_its_target(shared_data):
    tests = load_tests(str(shared_data / "benchmark-en"), "utf-8", None)
    starts = [start for split in tests.values() for start in first_turns(split.samples)]
    telling = [start for start in starts if start.target_topic in str(start.user_profile)]
    assert len(telling) > 9
    assert not any(start.target_topic in str(profile_without_target(start)) for start in telling)


@pytest.fixture
def listened(monkeypatch):
    """The pages that `trip rate` would serve."""
    pages = []
    monkeypatch.setattr("modeling_trip.pipelines.rating_page.create_app", pages.append)
    monkeypatch.setattr("modeling_trip.pipelines.server.listen", lambda *_, **__: None)
    return pages


def test_trip_rate_draws_a_small_study_refuses_another_seed_and_follows_a_moved_bot(tmp_path, samples, trip, listened):
    (data := tmp_path / "data").mkdir()
    write_lines(data / "test.jsonl", samples)
    old, new, out = shutil.copytree(FORMAT_1, tmp_path / "old"), tmp_path / "new", ["--out", tmp_path / "study"]
    for _ in range(2):
        assert trip("rate", data, f"--system=a={old}", *out, "--turns", 3, "--dialogues", 2)[0] == 0
    assert [listened[-1].show("one", level)["left"] for level in ("turn", "dialogue")] == [3, 2]
    assert "not drawn with --seed 1" in trip("rate", *out, "--seed", 1)[2]
    old.rename(new)
    assert "give --system a=FOLDER" in trip("rate", *out)[2]
    assert trip("rate", *out, f"--system=a={new}")[0] == trip("rate", *out)[0] == 0


@pytest.mark.parametrize("saved", sorted((ROOT / "tests" / "ratings").iterdir()), ids=lambda path: path.name)
def test_a_study_of_every_format_goes_on_being_served(saved, tmp_path, trip, listened, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where its bots are not
    out = shutil.copytree(saved, tmp_path / "study")
    assert trip("rate", "--out", out, f"--system=first={FORMAT_1}", f"--system=second={FORMAT_1}")[0] == 0
    (page,) = listened
    assert page.show("one", "turn") == page.show("one", "dialogue") == {"stage": "done"}
    while (view := page.show("two", "dialogue"))["stage"] == "chat":
        page.take("two", "dialogue", Sent(token=view["token"], said="Hello.", end=view["turns"][0] > 1))
    page.take("two", "dialogue", Sent(token=view["token"], scores=[dict.fromkeys(view["questions"], 2)] * 2))
    assert (out / "ratings.jsonl").read_bytes().startswith((saved / "ratings.jsonl").read_bytes())
    assert json.loads(trip("rate", "--out", out, "--json")[1])["proactivity"]["means"] == {"first": 1.5, "second": 2}
    was_begun = "I like films." in (out / "ratings.jsonl").read_text()
    assert was_begun == (saved / "chats.jsonl").exists()
