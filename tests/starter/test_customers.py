"""Awkward customers, through every stage but the writing."""

import pytest
from modeling_trip.pipelines import Conversation
from transformers import pipeline

from modeling_trip import starter
from modeling_trip.planner.actions import ANSWER, CHAT, EXPLORE, HAND_OVER, SUGGEST, WISH_WELL
from support import ROOT

PITCH, TENT, CHEAP = "Recommend a tent", "Nordfjell Stormline 2 Ultralight Tent", "TrailCo Basecamp 2 Tent"


@pytest.fixture(scope="module")
def shop():
    return pipeline("target-dialogue", knowledge=ROOT / "tests" / "shop.csv", plan_only=True, guidance=True)


def after_the_pitch(shop, *said, with_steps=True):
    step = {"action": PITCH, "topic": TENT} if with_steps else {}
    conversation = ["I need a tent", {"role": "assistant", "content": f"I recommend the {TENT}. {said[0]}", **step}]
    conversation[0] = {"role": "user", "content": conversation[0]}
    return shop({"target": [PITCH, TENT], "conversation": [*conversation, *said[1:]]})


@pytest.mark.parametrize("with_steps", [True, False])
@pytest.mark.parametrize(
    ("said", "step", "is_declined"),
    [
        (["", "maybe. does it come in red?"], (ANSWER, TENT), False),
        (["", "nope, I'll take it"], (WISH_WELL, TENT), False),
        (
            ["", "No thanks", f"How about the {CHEAP}?", "Actually, I'll take the Stormline after all"],
            (WISH_WELL, TENT),
            False,
        ),
        (["", "The Stormline? No thanks, I want the Basecamp 2."], (SUGGEST, CHEAP), True),
        (["", "I already have that one"], (SUGGEST, CHEAP), True),
        (["", "thats 3x my budget. anything cheaper?"], (SUGGEST, CHEAP), True),
    ],
)
def test_the_step_after_a_pitch(shop, said, step, is_declined, with_steps):
    result = after_the_pitch(shop, *said, with_steps=with_steps)
    assert ((result["action"], result["topic"]), result["target_declined"]) == (step, is_declined)
    assert result["target"] == (None if is_declined else [PITCH, TENT])


def test_a_no_to_a_side_question_lets_the_pitch_go_on(shop):
    result = after_the_pitch(shop, "Have you used it before?", "No.")
    assert not result["target_declined"]
    assert (result["action"], result["topic"]) in {(PITCH, TENT), (CHAT, TENT)}


@pytest.mark.parametrize(
    ("said", "step", "fact"),
    [
        ("need a 2 person tent for a festival, max 150 euro", (SUGGEST, CHEAP), "119.00"),
        ("the nordfjel stormline tent. how heavy is it", (ANSWER, TENT), "1.1 kg"),
        ("how much is TEN-10007?", (ANSWER, CHEAP), "119.00"),
        ("I need a two person tent under 1.5 kg", (PITCH, TENT), "1.1 kg"),
    ],
)
def test_the_step_and_the_facts_for_a_first_message(shop, said, step, fact):
    result = shop({"target": [PITCH, TENT], "conversation": [said]})
    assert (result["action"], result["topic"]) == step
    assert any(fact in value for _, _, value in result["facts"])


def test_a_complaint_gets_no_pitch_even_when_the_target_is_due(shop):
    said = "I dont want to talk about tents!!! I want my money back"
    result = shop({"target": [PITCH, TENT], "conversation": [said]}, max_turns=1)
    assert (result["action"], result["handoff"], result["facts"]) == (HAND_OVER, True, [])


def test_a_customer_at_a_loss_is_asked_and_no_step_comes_twice_running(shop):
    conversation = Conversation(shop, [PITCH, TENT])
    steps = [(each["action"], each["topic"]) for each in map(conversation.reply, ["dunno", "whatever", "dunno"])]
    assert (EXPLORE, None) in steps
    assert steps[0] != steps[1] != steps[2]


def test_a_target_that_is_sold_out_gives_way_to_one_that_is_not(shop):
    result = shop({"target": [PITCH, "Kestrel Ridge 2 Tent"], "conversation": ["I need a tent for two, in stock"]})
    assert (result["target"], result["action"]) == (None, SUGGEST)
    assert result["topic"] != "Kestrel Ridge 2 Tent"


@pytest.mark.parametrize("said", ["I want something to play with friends.", "I need something to do on a games night"])
def test_a_want_that_suits_every_kind_rules_out_no_target(shop, said):
    sample = {"target": starter.TARGET, "conversation": [said]}
    assert not shop(sample, knowledge=starter.CATALOGUE)["target_declined"]


@pytest.mark.parametrize(("said", "item"), [("it has to be 9 to 5", "Oak Hall"), ("ages 3 and up please", "Elm Hall")])
def test_a_value_that_holds_numbers_is_wanted_as_that_value(said, item, shop):
    rows = {"Ash Hall": ("every day", "adults"), "Oak Hall": ("9 to 5", "adults"), "Elm Hall": ("weekends", "3 and up")}
    rows |= {"Fir Hall": ("every day", "teens"), "Yew Hall": ("weekends", "teens")}
    triples = [[name, *fact] for name, row in rows.items() for fact in zip(("Open", "Age"), row, strict=True)]
    assert shop({"target": ["Book", None], "conversation": [said]}, knowledge=triples)["target"] == ["Book", item]


def test_somebodys_taste_for_a_value_is_a_preference_and_owning_one_is_not(shop):
    def pursued(said):
        return shop({"target": ["Recommend", None], "conversation": [said]})["target"][1]

    assert "Headlamp" in pursued("my partner is really into headlamps")
    assert "Headlamp" not in pursued("my partner has already got headlamps")


def test_one_item_of_a_list_is_turned_down_and_not_all(shop):
    said = ["Any tents?", f"We have the {TENT} and the {CHEAP}.", "Not that one. I can spend 120 euros, for two people"]
    assert shop({"target": ["Recommend", None], "conversation": said})["target"][1] == CHEAP


@pytest.mark.parametrize(
    ("said", "value"), [("how much is the 30 cm one?", "58.00 (30 cm)"), ("whos it made by", "Hearthline")]
)
def test_a_question_about_a_shopify_item_gets_its_fact(shop, said, value):
    sample = {"target": ["Recommend", None], "conversation": ["I need a pan", "Try the Ember Cast Iron Skillet.", said]}
    result = shop(sample, knowledge=ROOT / "examples" / "kitchen" / "products.csv")
    assert result["facts"][0][2] == value
    assert "do not know" not in result["guidance"]
