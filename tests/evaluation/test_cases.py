import json

import pytest

from modeling_trip import InputError
from modeling_trip.evaluation import score
from modeling_trip.evaluation.cases import Case, gives_the_values, has_right_yes_or_no
from support import write_lines

REACTIONS = ["passes", "has_it", "accepts", "other_no", "other_no", "asks"]
HEARD = [("passes", True), ("accepts", False), ("accepts", False), (None, False), ("passes", True), ("asks", False)]
CASES = [{"id": at, "reaction": reaction} for at, reaction in enumerate(REACTIONS)]
PREDICTIONS = [{"reaction": reaction, "target_declined": declined} for reaction, declined in HEARD]


def test_reactions_and_declines_are_counted_over_their_own_cases():
    expected = {"reaction_accuracy": 400 / 6, "declines_heard": 50, "false_declines": 25}
    assert score(PREDICTIONS, CASES) == pytest.approx(expected)


def test_a_target_fits_whatever_its_case_and_none_does_not():
    targets = [["Recommend", "mac  demarco"], ["Recommend", "Other"], None, ["Recommend", "Mac Demarco"]]
    assert score([{"target": each} for each in targets], [{"fits": "Mac Demarco"}] * 4) == {"target_fits": 50}


@pytest.mark.parametrize(
    ("values", "reply", "gives", "yes_or_no"),
    [
        (["4.50", "+1 602-275"], "It has 4.5 stars; call 1 (602) 275.", True, None),
        (["100"], "It costs 10.", False, None),
        (["150.00", "False"], "It is $150, and it doesn't have wifi.", True, True),
        (["True"], "No, it has none.", None, False),
        (["True"], "Yes, and nothing beats it.", None, True),
        (["True", "False"], "Yes and no.", None, None),
    ],
)
def test_a_reply_gives_the_values_and_the_right_yes_or_no(values, reply, gives, yes_or_no):
    case = Case(asked_facts=[["Hotel", "fact", value] for value in values])
    assert (gives_the_values(reply, case), has_right_yes_or_no(reply, case)) == (gives, yes_or_no)


def test_predictions_without_a_scored_field_are_refused():
    with pytest.raises(InputError, match="needs reaction or target_declined"):
        score([{"action": "Greet"}] * len(CASES), CASES)


def test_the_command_scores_and_compares_files_of_cases(trip, tmp_path):
    gold, own = write_lines(tmp_path / "gold.jsonl", CASES), write_lines(tmp_path / "own.jsonl", PREDICTIONS)
    deaf = write_lines(tmp_path / "deaf.jsonl", [{"reaction": None, "target_declined": False}] * len(CASES))
    assert json.loads(trip("evaluate", own, gold, "--json")[1])["declines_heard"] == 50
    status, out, _ = trip("evaluate", own, deaf, gold)
    assert status == 0
    assert "false_declines" in out
