"""Which item a message is about, with readings that are given."""

import pytest

from modeling_trip.knowledge.turn import Turn
from modeling_trip.listening.exchange import Reading
from modeling_trip.listening.following import ITEMS_A_MESSAGE, Follower, UserMessage, is_item, spoken
from support import FILM

RIVER, GARDEN = "silver river", "quiet garden"


def heard(*conversation, **changes):
    """Here a message refuses if it begins with "No", and asks if it ends with "?"."""
    turn = Turn.of(FILM | {"conversation": list(conversation)} | changes)
    messages = list(spoken(turn))
    exchanges = [
        each for message in messages if isinstance(message, UserMessage) for each in message.exchanges.values()
    ]
    readings = {
        each: Reading(("passes" if text.startswith("No") else None,) * 3, text.endswith("?"), False, False, False)
        for each in exchanges
        for text in [each.message.text]
    }
    return Follower(turn, readings).follow(messages)


def step(topic):
    return {"role": "assistant", "content": "Well.", "action": "Chat", "topic": topic}


@pytest.mark.parametrize(
    ("replies", "item"),
    [
        ([step("Amber Studio")], None),
        ([step("Silver River")], RIVER),
        ([step("Silver River"), step("Quiet Garden")], GARDEN),
        ([step("Silver River"), step("Amber Studio")], RIVER),
        ([step("Silver River"), step("The weather")], None),
        ([step("Silver River"), step(None)], RIVER),
        (["Try Silver River.", "Amber Studio made it."], RIVER),
        (["Try Silver River.", "Or Quiet Garden?"], GARDEN),
        (["Try Silver River.", "a", "b"], RIVER),
        (["Try Silver River.", "a", "b", "c"], None),
    ],
)
def test_a_bare_no_is_about_the_item_in_hand(replies, item):
    result = heard(*(each for reply in replies for each in ("Hm.", reply)), "No.")
    assert (result.in_hand, result.verdicts) == (item, {item: "passes"} if item else {})


def test_questions_keep_an_item_in_hand():
    assert heard("Try Silver River.", *["Why?", "Because."] * 6, "No.").verdicts == {RIVER: "passes"}


def test_a_new_item_takes_the_hand_from_one_that_the_user_named():
    result = heard("I liked Quiet Garden.", "Like Quiet Garden, Silver River is fun.", "Hm.")
    assert result.in_hand == RIVER


def test_verdicts_stand_in_the_order_of_their_latest():
    result = heard("No Silver River.", "Fine.", "No Quiet Garden.", "Fine.", "No Silver River, by Amber Studio.")
    assert list(result.verdicts) == [GARDEN, RIVER]
    assert result.named == (RIVER, "amber studio")


def test_an_item_is_what_is_described_as_a_target_is():
    turn = Turn.of(FILM)
    assert [is_item(turn, name) for name in (RIVER, GARDEN, "amber studio", "8")] == [True, True, False, False]


def test_a_blank_message_does_not_part_a_line_from_its_answer():
    blank = {"role": "user", "content": ""}
    assert heard({"role": "assistant", "content": "Try Silver River."}, blank).verdicts == {}
    assert heard({"role": "assistant", "content": "Try Silver River."}, blank, "No.").verdicts == {RIVER: "passes"}


def test_a_message_is_judged_for_a_limited_number_of_items():
    names = [f"Film {first}{second}" for first in "ABCDE" for second in "vwxyz"]
    knowledge = [[name, "Rating", "5"] for name in (*names, "Silver River")]
    assert len(heard("No " + ", ".join(names), knowledge=knowledge).verdicts) == ITEMS_A_MESSAGE
