import json
import random
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import datasets
import pytest
from huggingface_hub import DatasetCard
from hypothesis import given
from hypothesis import strategies as st
from modeling_trip.dataset_scripts.dialogue import Dialogue, Utterance
from modeling_trip.dataset_scripts.dialogues import Dialogues
from modeling_trip.dataset_scripts.durecdial import DuRecDial
from modeling_trip.dataset_scripts.durecdial2 import DuRecDial2
from modeling_trip.dataset_scripts.splits import split
from pyarrow import parquet

from modeling_trip import InputError, Step
from modeling_trip.data.text import name_key
from modeling_trip.training import PlannerRecipe
from modeling_trip.training.corpus import Corpus
from support import ROOT, full_disk, write_lines

KEYS = ["id", "user_profile", "knowledge", "target", "conversation", "action_path", "topic_path", "response"]


def rows_of(folder):
    return {path.stem: parquet.read_table(path).to_pylist() for path in sorted(folder.glob("*.parquet"))}


def dialogue_of(folder, target):
    return [row for rows in rows_of(folder).values() for row in rows if row["target"][1] == target]


def raw_english(n, ending="Movie recommendation"):
    """A model-written dialogue in the form of DuRecDial 2.0."""
    film, studio = f"Film\xa0{n} ", f"Studio {n % 3}"
    turns = [
        ("[1] Hello!", "Greetings", "Greetings", []),
        ("Hi.", "Greetings", "Greetings", ["Guest", "Likes", studio]),
        (f"[2]Do you know {studio}?", "Chat about stars", studio, [studio, "Founded", "1990"]),
        ("Yes.", "Chat about stars", studio, [film, "Comments", "Lovely."]),
        (f"[3] Try {film}.", ending, film, [studio, "Stars", film]),
        ("[4] I will. Bye.", "Say goodbye", "Say goodbye", [film, "Rating", "8"]),
        ("Bye!", "Say goodbye", "Say goodbye", []),
    ]
    keys = ["conversation", "goal_type_list", "goal_topic_list", "knowledge"]
    return dict(zip(keys, map(list, zip(*turns, strict=True)), strict=True)) | {"user_profile": {"Seen": ["a", "b"]}}


@pytest.fixture
def source(tmp_path):
    (folder := tmp_path / "source" / "data").mkdir(parents=True)
    write_lines(folder / "en_train.txt", [*map(raw_english, range(24)), raw_english(99, "Weather notification")])
    write_lines(folder / "en_test.txt", map(raw_english, range(23, 30)))
    (folder / "zh_train.txt").write_text("not read")
    return folder.parent


def test_a_raw_dialogue_becomes_the_rows_worked_out_by_hand(source, tmp_path):
    assert DuRecDial2.write(tmp_path / "out", source=source) == {"train": 21, "dev": 3, "test_id": 4, "test_ood": 2}
    first, chat, offer, farewell = dialogue_of(tmp_path / "out", "Film 4")
    assert list(first) == KEYS
    assert (first["conversation"], first["response"], first["user_profile"]) == ([], "Hello!", {"Seen": "a; b"})
    assert chat["action_path"] == ["Chat about stars", "Movie recommendation", "Say goodbye"]
    assert chat["topic_path"] == ["Studio 1", "Film 4", "NULL"]
    assert (offer["response"], farewell["conversation"][2]) == ("Try Film 4 .", "Do you know Studio 1?")
    # Its own triples but the review, and its studio's; nothing by way of the rating that all films share.
    own = {("Guest", "Likes", "Studio 1"), ("Studio 1", "Founded", "1990"), ("Film 4", "Rating", "8")}
    assert set(map(tuple, first["knowledge"])) == own | {("Studio 1", "Stars", f"Film {n}") for n in range(1, 30, 3)}


def test_the_folder_opens_with_its_splits_and_its_card_tells_all(source, tmp_path):
    DuRecDial2.write(tmp_path / "out", source=source)
    loaded = datasets.load_dataset(str(tmp_path / "out"), cache_dir=tmp_path / "cache")
    assert {name: len(rows) for name, rows in loaded.items()} == {"train": 84, "dev": 12, "test_id": 16, "test_ood": 8}
    card = DatasetCard.load(tmp_path / "out" / "README.md")
    assert card.data.license == "cc-by-nc-sa-4.0"
    assert "| train | 21 | 147 | 3.0 | 4 | 4.0 | 14 | 13." in card.text
    assert "| Greetings | 30 |" in card.text
    assert "| it repeats another dialogue | 1 |" in card.text
    assert "film, song, dish or place | 1 |" in card.text
    assert str(tmp_path) not in card.content


def test_the_tcp_variant_keeps_reviews_and_has_one_test_split(trip, source, tmp_path):
    assert trip("build-data", "durecdial2", source, "--out", tmp_path / "o", "--keep-reviews", "--single-test")[0] == 0
    assert list(rows_of(tmp_path / "o")) == ["dev", "test", "train"]
    assert ["Film 4", "Comments", "Lovely."] in dialogue_of(tmp_path / "o", "Film 4")[0]["knowledge"]


@pytest.fixture
def web(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_folder_an_archive_and_a_download_give_the_same_rows_for_a_seed(source, tmp_path, web, monkeypatch):
    archives = [shutil.make_archive(tmp_path / "data", kind, source) for kind in ("zip", "gztar")]
    monkeypatch.setattr(DuRecDial2, "origin", DuRecDial2.origin._replace(address=f"{web}/data.zip"))
    for number, given_source in enumerate([source, *archives, None]):
        DuRecDial2.write(tmp_path / str(number), source=given_source)
        assert rows_of(tmp_path / str(number)) == rows_of(tmp_path / "0")
    DuRecDial2.write(tmp_path / "other", source=source, seed=1)
    assert rows_of(tmp_path / "other") != rows_of(tmp_path / "0")


def test_a_failed_download_says_where_to_get_the_file_and_where_to_put_it(tmp_path, web):
    with pytest.raises(InputError, match=r"Get it from https://github.com/.*\./data.zip, and give that path as SOURCE"):
        DuRecDial2.write(tmp_path / "out", source=f"{web}/data.zip")
    assert not any(tmp_path.iterdir())


def test_a_changed_source_is_never_answered_from_the_cache(source, tmp_path):
    for count in (10, 20):
        write_lines(source / "one.txt", map(raw_english, range(count)))
        builder = DuRecDial2(cache_dir=str(tmp_path / "cache"), source=str(source / "one.txt"))
        builder.download_and_prepare()
        assert sum(map(len, builder.as_dataset().values())) == 4 * count


def raw_chinese(n, marks="123"):
    """A model-written dialogue in the form of DuRecDial, where one goal holds a refused song and an accepted one."""
    goals = [
        "[1] 问答 ( User 主动 按 『 参考 知识 』 问 『 枫叶 乐队 』 的 信息 )",
        f"[2] 音乐 推荐 ( 推荐 『 旧歌 』 ， 拒绝 原因 『 听过 』 ； 再 推荐 『 新歌{n} (Live) 』 ， User 接受 )",
        "[3] 再见",
    ]
    said = [
        "[{}] 乐队 哪年 成立 ？",
        "20 18 年 。",
        "好",
        "[{}] 听听 旧歌 ？",
        "听过 了",
        "那 新歌 呢 ？",
        "[{}] 再见",
        "再见",
    ]
    knowledge = [["枫叶 乐队", "演唱", "旧歌"], [f"新歌{n}", "(Live) 评分", "9"], [f"新歌{n}", "(Live) 评论", "好听"]]
    return {"goals": " --> ".join(goals), "kg": knowledge, "conversation": "|".join(said).format(*marks).split("|")}


def test_durecdials_steps_are_read_from_its_goals(tmp_path):
    write_lines(tmp_path / "dev.txt", [*map(raw_chinese, range(3)), raw_chinese(3, marks="122")])
    DuRecDial.write(tmp_path / "out", source=tmp_path)
    first = dialogue_of(tmp_path / "out", "新歌1(Live)")[0]
    assert (first["conversation"], first["response"]) == (["乐队哪年成立？"], "2018年。")
    assert first["action_path"] == ["问答", "音乐推荐", "音乐推荐", "再见"]
    assert first["topic_path"] == ["枫叶乐队", "旧歌", "新歌1(Live)", "NULL"]
    assert sorted(first["knowledge"]) == [["新歌1(Live)", "评分", "9"], ["枫叶乐队", "演唱", "旧歌"]]
    assert "marks do not match its goals | 1 |" in (tmp_path / "out" / "README.md").read_text(encoding="utf-8")


@given(st.lists(st.lists(st.sampled_from("abcdefghijABC"), min_size=1, max_size=3), min_size=2, max_size=60))
def test_each_dialogue_is_in_one_split_and_no_unseen_target_is_on_a_training_path(paths):
    steps = [[Step("Offer", topic) for topic in path] for path in paths]
    dialogues = [Dialogue(tuple(Utterance("assistant", "", step) for step in own), (), {}, own[-1]) for own in steps]
    splits = split(dialogues, random.Random(0), 0.1, 0.4, single_test=False)
    assert sorted(at for members in splits.values() for at in members) == list(range(len(paths)))
    assert {"train", "dev"} <= splits.keys()
    unseen = {paths[at][-1].lower() for at in splits.get("test_ood", [])}
    assert unseen.isdisjoint(topic.lower() for at in splits["train"] for topic in paths[at])


@pytest.mark.parametrize(
    ("builder", "options"), [(DuRecDial2, {"language": "en"}), (DuRecDial2, {"language": "zh"}), (DuRecDial, {})]
)
def test_the_published_files_build(shared_data, tmp_path, builder, options):
    assert sum(builder.write(tmp_path / "out", source=shared_data / "raw", **options).values()) >= 400
    splits = rows_of(tmp_path / "out")
    assert len(splits["test_ood"]) >= 100
    ids = [{row["id"] for row in rows} for rows in splits.values()]
    assert sum(map(len, ids)) == len(set().union(*ids))
    trained = {name_key(topic) for row in splits["train"] for topic in row["topic_path"]}
    assert trained.isdisjoint(name_key(row["target"][1]) for row in splits["test_ood"])
    # Each target is in its knowledge, and as often in the first half as in the second.
    places = [
        [(at + 0.5) / len(row["knowledge"]) for at, triple in enumerate(row["knowledge"]) if row["target"][1] in triple]
        for row in splits["train"]
    ]
    assert all(places)
    assert sum(map(sum, places)) / sum(map(len, places)) == pytest.approx(0.5, abs=0.03)


def log(plant, **fields):
    messages = [
        {"role": "system", "content": "Be kind."},
        {"role": "User", "content": [{"type": "text", "text": "Hello"}]},
        {"role": "assistant", "tool_calls": []},
        {"role": "function", "content": {"stock": 3}},
        {"role": "assistant", "content": "One moment."},
        {"role": "assistant", "content": "Is it shady?", "action": "Ask | <b>", "topic": None},
        {"role": "user", "content": "Yes"},
        {"role": "system", "content": f"Try {plant}.", "action": "Offer", "topic": plant},
        {"role": "assistant", "content": "Bye.", "action": "Part", "topic": "NULL"},
    ]
    return {"messages": messages, **fields}


def test_logs_become_rows_with_their_own_knowledge_and_the_catalogues(trip, tmp_path):
    (tmp_path / "plants.csv").write_text("Name,Light\nFern,shade\n", encoding="utf-16")
    logs = [
        log("Fern", target=["", None], knowledge=[["Fern", "Price", 8]], user_profile={"Pets": ["cat"]}),
        log("Ivy", target={"action": "Sell", "topic": "Ivy"}),
        {"conversation": [{"role": "user", "content": "Anyone?"}]},
    ]
    (tmp_path / "logs.json").write_text(json.dumps(logs, indent=1))
    out = tmp_path / "out"
    assert (
        trip(
            "build-data",
            "dialogues",
            tmp_path,
            "--knowledge",
            tmp_path / "plants.csv",
            "--out",
            out,
            "--knowledge-encoding",
            "utf-16",
        )[0]
        == 0
    )
    first = dialogue_of(out, "Fern")[0]
    assert first["target"] == ["Offer", "Fern"]
    assert [tuple(said.values()) for said in first["conversation"]] == [("user", "Hello"), ("assistant", "One moment.")]
    assert (first["action_path"], first["topic_path"]) == (["Ask | <b>", "Offer", "Part"], ["NULL", "Fern", "NULL"])
    assert first["knowledge"] == [["Fern", "Light", "shade"], ["Fern", "Price", "8"]]
    assert dialogue_of(out, "Ivy")[-1]["action_path"] == ["Part", "Sell"]
    assert r"| Ask \| \<b\> | 2 |" in (out / "README.md").read_text()
    assert list(map(len, Corpus.load(out).splits_for(PlannerRecipe.load()))) == [3, 3]


@pytest.mark.parametrize(
    ("logs", "message"),
    [
        ([log("Fern"), {"messages": [{"role": "user"}]}], r"logs.jsonl, line 2: field 'messages\[0\].content' is miss"),
        ([log("Fern"), {"messages": [{"role": "user", "content": "x"}] * 1001}], "line 2: .* at most 1000"),
        ([log("Fern"), log("Fern")], "1 usable dialogue.* 1 left out because it repeats"),
    ],
)
def test_a_fault_in_the_logs_is_named_and_leaves_nothing(tmp_path, logs, message):
    with pytest.raises(InputError, match=message):
        Dialogues.write(tmp_path / "out", source=write_lines(tmp_path / "logs.jsonl", logs))
    assert [path.name for path in tmp_path.iterdir()] == ["logs.jsonl"]


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="only Linux lists the mapped files")
def test_no_file_is_mapped_when_the_cache_is_deleted(tmp_path, monkeypatch):
    maps, remove = [], shutil.rmtree

    def watched(*arguments, **options):
        maps.append(Path("/proc/self/maps").read_text())
        remove(*arguments, **options)

    monkeypatch.setattr(shutil, "rmtree", watched)
    Dialogues.write(tmp_path / "out", source=write_lines(tmp_path / "logs.jsonl", [log("Fern"), log("Ivy")]))
    assert maps
    assert not any(str(tmp_path) in each for each in maps)


def test_a_full_disk_names_the_corpus_and_leaves_nothing(tmp_path):
    logs = write_lines(tmp_path / "logs.jsonl", [log("Fern"), log("Ivy")])
    with pytest.raises(OSError, match=r"File too large: '.*out'$"), full_disk(500):
        Dialogues.write(tmp_path / "out", source=logs)
    assert list(tmp_path.iterdir()) == [logs]


def test_a_built_corpus_is_never_overwritten(source):
    with pytest.raises(InputError, match="already exists"):
        DuRecDial2.write(source, source=source)


@pytest.mark.parametrize("folder", sorted((ROOT / "tests" / "corpora").iterdir()), ids=lambda folder: folder.name)
def test_a_corpus_of_each_format_still_trains(folder):
    train, dev = Corpus.load(folder).splits_for(PlannerRecipe.load())
    assert {plan.steps[-1].topic for plan in train.plans + dev.plans} == {"Fern", "Ivy"}
    assert train.samples[0].conversation[0].content == "Hello"
