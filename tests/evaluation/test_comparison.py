import json
from math import sqrt

import numpy as np
import pytest

import toy
from modeling_trip.data.labels import LabelledSample, dialogues_of, gold_plans
from modeling_trip.data.splits import Split
from modeling_trip.evaluation.common import figures
from modeling_trip.evaluation.comparison import compare
from modeling_trip.evaluation.scoring import Scored
from support import write_lines

T_975_2 = 4.30265  # Student's t with 2 degrees of freedom


def scored(terms, dialogues="aabbcc"):
    return Scored(figures({"f1": terms}), {"f1": terms}, list(dialogues))


def test_the_interval_and_the_paired_test_by_hand():
    one, other = ([(hit, 1) for hit in hits] for hits in ([1, 1, 1, 0, 1, 1], [1, 0, 0, 0, 0, 0]))
    estimates = compare({"one": scored(one), "other": scored(other)})
    first, second = estimates["one"]["f1"], estimates["other"]["f1"]
    assert (first.value, first.margin) == pytest.approx((5 / 6, T_975_2 / 6), rel=1e-4)
    t = 4  # the differences by dialogue are -1/2, -1/2 and -1: their mean is -2/3, and its error 1/6
    assert (second.difference, second.p) == pytest.approx((-2 / 3, 1 - t / sqrt(2 + t**2)))


def test_long_dialogues_weigh_more_and_only_shared_ones_count():
    whole, part = scored([(1, 1), (1, 1), (1, 1), (0, 1), (0, 1)], "aaabc"), scored([(1, 1)] * 3 + [(0, 1)], "aaab")
    estimates = compare({"whole": whole, "part": part})
    assert estimates["whole"]["f1"].value == estimates["part"]["f1"].value == 3 / 4
    assert estimates["part"]["f1"].p == 1


def test_dialogues_without_ids_keep_their_names_in_a_subset():
    samples = [LabelledSample(**turn | {"id": None}) for turn in toy.turns(12)]
    whole = Split(samples, gold_plans(samples)).with_ids()
    part, names = (
        whole.some_dialogues(4).samples,
        dict(zip(map(id, whole.samples), dialogues_of(whole.samples), strict=True)),
    )
    assert dialogues_of(part) == [names[id(sample)] for sample in part]


def test_intervals_cover_the_truth_though_a_dialogues_turns_are_alike():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(200):
        dialogues = np.repeat(np.arange(40), rng.integers(1, 12, 40))
        hits = rng.random(40)[dialogues] < 0.6
        estimate = compare({"": scored([(hit, 1) for hit in hits], map(str, dialogues))})[""]["f1"]
        covered += abs(estimate.value - 0.6) < estimate.margin
    assert 180 <= covered <= 198


def test_evaluate_compares_files_and_lists_the_commonest_errors(trip, tmp_path):
    turns = toy.turns(12)
    right = [{"action": turn["action_path"][0], "topic": turn["topic_path"][0]} for turn in turns]
    wrong = [
        step | {"topic": turn["target"][1]} if step["action"] == "Chat" else step
        for step, turn in zip(right, turns, strict=True)
    ]
    wrong[0] = {"action": "[red]Wave\x1b", "topic": "Nowhere"}
    replies = [{"response": turn["response"]} for turn in turns]
    files = [write_lines(tmp_path / f"{n}.jsonl", own) for n, own in enumerate([right, wrong, replies, turns])]

    first, second, third = json.loads(trip("evaluate", *files, "--json")[1]).values()
    assert first["planning_errors"] == third["planning_errors"] == []
    assert second["statistics"]["topic_f1"]["difference"] == pytest.approx(-1300 / len(turns))
    assert second["statistics"]["topic_f1"]["p"] < 0.001 < 0.05 < second["statistics"]["action_f1"]["p"]
    assert third["statistics"]["word_f1"] == pytest.approx({"value": 100, "margin": 0, "difference": None, "p": None})
    assert [list(error.values()) for error in second["planning_errors"]] == [
        ["Chat: a topic on the way", "Chat: the target", 12, 2],
        ["Greet", "[red]Wave\x1b: a topic not in the knowledge", 1, 1],
    ]
    printed = trip("evaluate", *files)[1]
    assert "[red]Wave : a topic" in printed
    assert next(line for line in printed.splitlines() if "topic_f1" in line).count("*") == 1
