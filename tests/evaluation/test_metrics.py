import json
from math import exp, sqrt

import evaluate
import pytest

from modeling_trip import InputError
from modeling_trip.evaluation import metric_path, score, score_files
from support import FILM


def compute(name, **columns):
    return evaluate.load(metric_path(name), keep_in_memory=True).compute(**columns)


def test_bigram_f1_accepts_a_neighbouring_turn_of_the_same_dialogue():
    figures = compute(
        "step_f1", predictions=["b", "a", "C ", "c"], references=["a", "b", "c", "d"], dialogues=["1", "1", "1", "2"]
    )
    assert figures == {"f1": 25, "bi_f1": 75, "bi_f1_released": 50}


def test_path_match_needs_the_whole_plan():
    a, b = ["Chat", "X"], ["Play", "Y"]
    assert compute("path_match", predictions=[[a, a, b], [b]], references=[[a, b], [a, b]]) == {"path_match": 50}


def test_word_f1_and_bleu():
    figures = compute("word_overlap", predictions=["The cat sat."], references=["the cat is here."])
    brevity = exp(1 - 5 / 4)
    assert figures == pytest.approx(
        {"word_f1": 600 / 9, "bleu_1": brevity * 3 / 4, "bleu_2": brevity * sqrt(3 / 4 / 3)}
    )


def test_chinese_counts_characters_and_ignores_spaces():
    figures = compute("word_overlap", predictions=["我 喜欢 猫"], references=["我喜欢小狗"], language="zh")
    assert figures["word_f1"] == pytest.approx(600 / 9)


def test_distinct_is_over_the_whole_corpus():
    assert compute("distinct", predictions=["a b a", "a b"]) == pytest.approx({"dist_1": 2 / 5, "dist_2": 2 / 3})


def test_knowledge_f1_counts_a_paraphrase_and_the_released_scorer_does_not():
    figures = compute(
        "knowledge_f1",
        predictions=["Dune won the picture award in Paris"],
        references=["Dune won the best picture award"],
        entries=[["Dune", "best picture award", "Paris", "London"]],
    )
    assert figures == {"knowledge_f1": 80, "knowledge_f1_released": 50}


def test_perplexity_is_a_mean_over_tokens():
    assert compute("perplexity", losses=[1.0, 5.0], lengths=[1, 2]) == pytest.approx({"perplexity": exp(2)})


def dialogue(topic, *turns):
    steps = [(action, step_topic or "NULL") for action, step_topic, _ in turns]
    return [
        FILM
        | {"id": 1, "target": ["Play", topic], "response": turns[at][2]}
        | dict(zip(("action_path", "topic_path"), zip(*steps[at:], strict=True), strict=True))
        for at in range(len(turns))
    ]


@pytest.mark.parametrize(("topic", "said"), [("Rain", "RAIN!"), ("小 幸运", "听小幸运吧")])
def test_goal_success_and_early_mention_count_their_own_turns(topic, said):
    gold = dialogue(
        topic,
        ("Greet", None, ""),
        ("Chat", "Band", ""),
        ("Recommend", topic, said),
        ("Chat", "Band", ""),
        ("Play", topic, said),
        ("Play", topic, said),
        ("Play", topic, "ok"),
        ("Bye", None, ""),
    )
    replies = [said, "no", said, said, said, "no", "no", said]
    scores = score([{"response": reply} for reply in replies], gold)
    assert (scores["goal_success"], scores["early_mention"]) == (50, 50)
    assert "action_f1" not in scores


def test_no_topic_is_null_in_either_spelling_and_absent_fields_give_no_metric():
    gold = dialogue("Rain", ("Greet", None, ""), ("Play", "Rain", ""), ("Bye", None, ""))
    scores = score([{"topic": None}, {"topic": "rain"}, {"topic": "NULL"}], gold)
    assert scores == {"topic_f1": 100, "topic_bi_f1": 100, "topic_bi_f1_released": 100}


@pytest.mark.parametrize(
    ("predictions", "message"),
    [
        ([{"action": "a"}], "has 1 records and gold has 2"),
        ([{"action": "a"}, {"response": "b"}], "record 1: field 'response' is missing"),
        ([{"action": "a", "id": 1}, {"action": "a", "id": 2}], "record 2: its id is 2"),
        ([{}, {}], "nothing to score"),
    ],
)
def test_files_that_do_not_match_are_refused(predictions, message):
    with pytest.raises(InputError, match=message):
        score(predictions, dialogue("Rain", ("Greet", None, ""), ("Play", "Rain", "")))


def test_predictions_in_another_order_are_refused():
    gold = [dialogue(topic, ("Play", topic, ""))[0] for topic in ("Rain", "Snow")]
    with pytest.raises(InputError, match="in another order"):
        score([{"plan": [{"action": "Play", "topic": topic}]} for topic in ("Snow", "Rain")], gold)


def test_the_scores_agree_with_the_authors_released_scorer(shared_data):
    scores = score_files(
        shared_data / "scorer-check/predictions.jsonl.gz", shared_data / "benchmark-en/test_id.jsonl.gz"
    )
    for name, expected in json.loads((shared_data / "scorer-check/expected.json").read_text()).items():
        assert round(scores.get(f"{name}_released", scores[name]), 4 if expected < 1 else 3) == expected, name
