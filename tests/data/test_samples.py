import pytest

import toy
from modeling_trip import InputError, Sample, Step
from modeling_trip.data.labels import LabelledSample, gold_plans
from modeling_trip.knowledge.turn import Turn, TurnBuilder
from support import FILM


def read(**changes):
    return Turn.of(FILM | changes, "sample 0").sample


def labelled(*steps):
    return LabelledSample(**FILM, action_path=[s[0] for s in steps], topic_path=[s[1] for s in steps])


def test_plain_utterances_end_with_the_users():
    assert [m.role for m in read(conversation=["a", "b"]).conversation] == ["assistant", "user"]
    assert [m.role for m in read(conversation=["a", "b", "c"]).conversation] == ["user", "assistant", "user"]


def test_everyday_forms_are_read_alike():
    sample = read(
        target={"action": " Play ", "topic": "Up\u00a0"},
        knowledge=[["Up", "Year", 2009], ["Up", "Seen", True], [], ["Up", "Price", None]],
        user_profile={"Likes": "a; b", "Seen": ["c", None], "Age": 7, "Home": {"town": "Ely"}, "Absent": None},
    )
    assert sample.target == ("Play", "Up")
    assert list(filter(all, sample.knowledge)) == [("Up", "Year", "2009"), ("Up", "Seen", "True")]
    assert Sample(target=["a", "b"], conversation=[]).knowledge == read(knowledge=None).knowledge == ()
    assert sample.user_profile == {"Likes": ("a", "b"), "Seen": ("c",), "Age": ("7",), "Home town": ("Ely",)}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"knowledge": [["a", "b", "c"], ["a", "b"]]}, r"'knowledge\[1\]': expected \[subject, relation, object\]"),
        ({"knowledge": ["abc"]}, r"'knowledge\[0\]': expected \[subject"),
        ({"knowledge": [["a", "b", {"c": 1}]]}, r"'knowledge\[0\]\[2\]'"),
        ({"target": "Up"}, r"'target': expected \[action, topic\]"),
        ({"target": ["Play", "NULL"]}, "both an action and a topic"),
        ({"conversation": "Hello"}, "'conversation': expected a list"),
        ({"conversation": [{"role": "robot", "content": "x"}]}, r"'conversation\[0\].role'"),
        ({"conversation": ["x"] * 1001}, "over the limit of 1,000"),
        ({"conversation": ["x" * 20_001]}, "at most 20000 characters"),
        ({"knowledge": [["a", "b", "c"]] * 1_000_001}, "over the limit of 1,000,000"),
    ],
)
def test_a_fault_names_its_field(changes, message):
    with pytest.raises(InputError, match=message):
        read(**changes)


def test_a_missing_field_is_named():
    with pytest.raises(InputError, match="sample 1: field 'target' is missing"):
        TurnBuilder().turns([FILM, {"knowledge": [], "conversation": []}])


def test_a_path_merges_repeats_and_stops_at_the_first_target_step():
    target = tuple(FILM["target"])
    sample = labelled(("Chat", "Up"), ("Chat", "Up"), ("Chat", "Up 2"), target, ("Bye", "NULL"), target)
    assert sample.path == (("Chat", "Up"), ("Chat", "Up 2"), target)


def test_past_the_target_a_path_is_this_step_and_the_target():
    assert labelled(("Bye", "NULL"), ("Wave", "NULL")).path == (Step("Bye", None), tuple(FILM["target"]))


def test_reaching_the_target_is_read_from_earlier_turns_in_any_order():
    turns = [LabelledSample(**turn) for turn in toy.turns(6)]
    expected = [
        any(t.id == turn.id and t.step == turn.target_step for t in turns[:at]) for at, turn in enumerate(turns)
    ]
    assert any(flag and turn.step == turn.target_step for flag, turn in zip(expected, turns, strict=True))
    assert [plan.reached_earlier for plan in gold_plans(turns)] == expected
    assert [plan.reached_earlier for plan in gold_plans(turns[::-1])] == expected[::-1]
