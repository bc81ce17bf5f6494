"""What the bot does with a message that it may take for another, or not follow at all."""

import pytest
from transformers import pipeline

import wordings
from modeling_trip import Catalogue
from modeling_trip.planner.actions import ANSWER, CHAT, EXPLORE, GREET, PART, SMALL_TALK, SUGGEST, WISH_WELL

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


@pytest.mark.parametrize(
    ("said", "fact"),
    [
        ("ok rumble then. how much is that?", ("Rumble Box", "Price", "150")),
        ("RUMBLE is in stock??", ("Rumble Box", "Qty On Hand", "5")),
        ("Rumble Box. the price", ("Rumble Box", "Price", "150")),
        ("what about Comet LH", ("Comet LH", "Notes", "Slim neck")),
    ],
)
def test_an_item_that_is_named_wins_over_the_item_in_hand(reply, said, fact):
    result = reply(user("an amplifier"), offer("Rumble Box"), user("another one"), offer("Valve King"), user(said))
    assert (result["action"], result["topic"]) == (ANSWER, fact[0])
    assert fact in map(tuple, result["facts"][:3])


def test_nothing_is_denied_where_only_an_earlier_want_fails(reply):
    said = user("electric guitar, under 300"), offer("Comet LH"), user("what else is there"), offer("Meteor", SUGGEST)
    result = reply(*said, user("do you have any black ones?"))
    assert (result["action"], result["topic"]) == (ANSWER, "Meteor")
    assert ["Meteor", "Finish", "Black"] in [list(fact) for fact in result["facts"][:2]]


@pytest.mark.parametrize("said", ["tenner or so", "Money isn't really an issue. I like making things with my hands"])
def test_a_reply_to_the_bots_question_is_no_greeting_and_no_question(reply, said):
    question = {"role": "assistant", "content": "How much would you like to spend?", "action": EXPLORE, "topic": None}
    assert reply(user("I need a present"), question, user(said))["action"] not in (GREET, SMALL_TALK, ANSWER)


@pytest.mark.parametrize(
    ("item", "asked", "said", "found"),
    [
        ("Meteor", "is it left handed?", "hm. which ones are?", "Comet LH"),
        ("Meteor", "is it left handed?", "which ones are left handed", "Comet LH"),
        ("Valve King", "is it new?", "shame. anything similar?", "Rumble Box"),
    ],
)
def test_after_a_no_the_user_is_after_other_items(reply, item, asked, said, found):
    result = reply(user("Hello"), offer(item), user(asked), offer(item, ANSWER, "No, not"), user(said))
    assert result["topic"] == found
