"""What the bot does with a message that it may take for another, or not follow at all."""

import pytest
from transformers import pipeline

import wordings
from modeling_trip import Catalogue
from modeling_trip.planner.actions import ANSWER, CHAT, PART, WISH_WELL

SHOP = Catalogue.of(wordings.SHOPS / "instruments.csv")


@pytest.fixture(scope="module")
def reply():
    bot = pipeline("target-dialogue", plan_only=True, guidance=True)
    return lambda *said, target=None: bot({"target": ["Recommend", target], "conversation": said}, knowledge=SHOP)


def user(text):
    return {"role": "user", "content": text}


def offer(item, action="Recommend", words="I recommend"):
    return {"role": "assistant", "content": f"{words} {item}.", "action": action, "topic": item}


@pytest.mark.parametrize(
    "said", ["no, I said the Arden DX400. I want that one", "go back to the arden, i'll have that"]
)
def test_the_item_that_is_named_or_pointed_at_is_confirmed(reply, said):
    result = reply(user("an acoustic guitar"), offer("DX400"), user("anything cheaper?"), offer("Rover"), user(said))
    assert (result["action"], result["topic"]) == (WISH_WELL, "DX400")


def test_a_question_is_about_the_item_that_its_maker_points_at(reply):
    result = reply(user("an acoustic guitar"), offer("DX400"), user("how much is the corvin?"))
    assert (result["action"], result["topic"]) == (ANSWER, "Rover")


def test_selling_does_not_begin_again_after_a_sale(reply):
    sale = user("a ukulele"), offer("Pipit"), user("I'll take it"), offer("Pipit", WISH_WELL, "Enjoy")
    assert reply(*sale, user("thx"))["action"] == PART


@pytest.mark.parametrize("said", ["just browsing thanks", "hmm", "not sure really"])
def test_the_bot_leads_only_through_the_kind_or_the_maker(reply, said):
    result = reply("Hello", "Hello! How can I help?", said, target="Meteor")
    assert result["action"] != CHAT or result["topic"] in ("Electric Guitar", "Brandt", "Meteor")


def test_the_users_own_words_find_the_likest_item(reply):
    assert reply("I want something to take backpacking")["topic"] == "Rover"


@pytest.mark.parametrize(("said", "value"), [("what colour is it", "Black"), ("so is it new or used", "Used")])
def test_a_column_is_found_by_its_values(reply, said, value):
    assert reply(user("a guitar"), offer("Meteor"), user(said))["facts"][0][2] == value


def test_a_need_lapses_for_a_kind_of_which_it_is_not_said(reply):
    result = reply(user("a left handed electric guitar"), offer("Comet LH"), user("I also need an amplifier"))
    assert result["target"] == ["Recommend", "Rumble Box"]
