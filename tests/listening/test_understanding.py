"""Conversations in which a hasty reading gives a false reply, or one that ignores the user."""

import pytest
from transformers import pipeline

import wordings
from modeling_trip import Catalogue
from modeling_trip.listening.choice import Choice
from modeling_trip.listening.heard import Heard
from modeling_trip.planner.actions import ANSWER, CHAT, EXPLORE, KNOWN_ACTIONS, WISH_WELL
from modeling_trip.planner.rules import Situation

CAFE, COTTAGES, ELECTRONICS = (
    Catalogue.of(wordings.SHOPS / f"{name}.csv") for name in ("cafe", "cottages", "electronics")
)
SCOOTERS = [
    [name, column, value]
    for name, *row in [
        ("Lark", "City", "no", "90", "1", "0.5"),
        ("Swift", "City", "yes", "600", "2", "3"),
        ("Wren", "Folding", "yes", "400", "3", "1"),
    ]
    for column, value in zip(("Scooter type", "Electric", "Price", "min_days", "miles_to_depot"), row, strict=True)
]
PECAN, POLENTA, FLAPJACK = "Pecan Slice", "Polenta Cake", "Apricot Flapjack"


@pytest.fixture(scope="module")
def bot():
    return pipeline("target-dialogue", plan_only=True)


@pytest.fixture(scope="module")
def choose(bot):
    def run(knowledge, *said):
        knowledge = knowledge if isinstance(knowledge, Catalogue) else Catalogue.of(knowledge)
        turns = bot.preprocess([{"target": ["Recommend", None], "conversation": said, "knowledge": knowledge}])
        return bot.chooser.choose(turns, bot.listener.hear(turns))[0]

    return run


@pytest.fixture(scope="module")
def step(bot):
    def run(knowledge, *said, target=None):
        result = bot({"target": ["Recommend", target], "conversation": said}, knowledge=knowledge)
        return result["action"], result["topic"]

    return run


def offered(item):
    return "Hello", f"I recommend the {item}."


def named(answer):
    return {item for item, _, _ in answer.facts}


def values(answer):
    return [value for _, _, value in answer.facts]


@pytest.mark.parametrize(
    ("knowledge", "said", "offer"),
    [
        (CAFE, ["need somthing to keep me going, under 3 pounds"], FLAPJACK),
        (CAFE, [*offered(PECAN), "bit dull. anything with seeds?"], FLAPJACK),
        (SCOOTERS, ["what escooters have you got"], "Swift"),
    ],
)
def test_what_is_not_understood_is_not_said_to_be_missing(choose, knowledge, said, offer):
    choice = choose(knowledge, *said)
    assert choice.offer == offer
    assert choice.answer is None or choice.answer.kind == "list"


@pytest.mark.parametrize("said", ["do you sell pcs?", "I'm after a cheap workhorse"])
def test_an_odd_word_for_a_thing_is_not_denied(choose, said):
    answer = choose(ELECTRONICS, said).answer
    assert answer is None or answer.kind == "list"


def test_a_catalogue_lacks_a_thing_but_is_silent_on_a_service(choose):
    assert choose(ELECTRONICS, "do you do a trade in scheme?").answer.kind == "unknown"
    assert choose(ELECTRONICS, *offered("Nuvo Flip 14"), "do you sell chargers").answer.kind == "no_such_thing"


def test_after_a_purchase_a_further_request_is_not_held_to_its_kind(choose):
    said = ["a vegan soup please", "I recommend the Lentil Soup.", "I'll take it", "Enjoy!"]
    answer = choose(CAFE, *said, "is there a sweet thing under 3 pounds to go with it").answer
    assert (answer.kind, named(answer)) == ("list", {FLAPJACK})


@pytest.mark.parametrize(
    ("said", "items"),
    [
        (["do you have any gf cakes?"], {POLENTA}),
        (["my wife is coeliac", "I see.", "do you have any cakes?"], {POLENTA}),
        (["my son has a nut allergy", "I see.", "which cakes do you have?"], {FLAPJACK}),
    ],
)
def test_a_list_keeps_to_the_users_needs(choose, said, items):
    assert named(choose(CAFE, *said).answer) == items


def test_a_list_says_yes_only_if_every_word_was_understood(choose):
    assert choose(CAFE, "do you have any sandwiches?").answer.is_yes
    assert choose(CAFE, "do you have any halal sandwiches?").answer.is_yes is None


@pytest.mark.parametrize("message", ["is there a cheaper electric one?", "any electric ones that arent city scooters?"])
def test_what_is_asked_for_outranks_the_kind_that_was_offered(choose, message):
    choice = choose(SCOOTERS, *offered("Swift"), message)
    assert (choice.offer, choice.is_nearest) == ("Wren", False)


def test_a_refusal_after_a_no_is_a_want(choose):
    said = [*offered("Harbour Lights"), "is there a hot tub?", "No, there is not.", "oh, that's no good then"]
    assert choose(COTTAGES, *said).reasons == (("Bracken Barn", "Hot tub", "yes"),)


@pytest.mark.parametrize("pointer", ["the first one", "the barn", "the 310 one", "the previous one"])
def test_an_earlier_offer_is_taken_up_again(step, pointer):
    said = [*offered("Bracken Barn"), "anything cheaper?", "How about Fellside?", f"no, we'll go with {pointer}"]
    assert step(COTTAGES, *said) == (WISH_WELL, "Bracken Barn")


def test_to_go_back_to_an_item_takes_back_its_refusal(step):
    said = [*offered("Bracken Barn"), "no thanks", "How about Fellside?", "hmm no, go back to the first one"]
    assert step(COTTAGES, *said) == (WISH_WELL, "Bracken Barn")


def test_a_question_is_carried_over_to_another_item(choose):
    said = [*offered("Nuvo Flip 14"), "how heavy is it?", "It weighs 1.5 kg."]
    assert values(choose(ELECTRONICS, *said, "and the Voltix Air 13?").answer) == ["1.1"]
    assert values(choose(ELECTRONICS, *said, "whats the price vs the Voltix Air 13").answer) == ["$1,099.00", "$849.00"]


def test_which_of_those_is_of_all_that_were_listed(choose, step):
    said = ["what do you have?", "We have the Lark, the Swift and the Wren."]
    answer = choose(SCOOTERS, *said, "which of those is closest to the depot").answer
    assert (answer.topic, values(answer)) == ("Lark", ["0.5", "1", "3"])
    said = ["any cakes?", f"We have the {POLENTA} and the {PECAN}.", "I'll take the cheaper one"]
    assert step(CAFE, *said) == (WISH_WELL, PECAN)


def test_a_question_beside_a_yes_is_answered_unless_it_is_the_order(step):
    assert step(CAFE, *offered(PECAN), "ok good. can i pick it up tomorrow?") == (ANSWER, PECAN)
    assert step(CAFE, *offered(PECAN), "ok good. can i order two?") == (WISH_WELL, PECAN)


@pytest.mark.parametrize(
    ("knowledge", "item", "question", "facts", "is_yes"),
    [
        (CAFE, POLENTA, "is there dairy in it?", ["almonds", "egg"], None),
        (CAFE, PECAN, "any nuts in it?", ["pecans", "wheat", "milk"], True),
        (SCOOTERS, "Swift", "how far does it go on a charge", [], None),
        (SCOOTERS, "Swift", "and how much for 2 days", ["600"], None),
        (SCOOTERS, "Swift", "whats the minimum", ["2"], None),
        (SCOOTERS, "Wren", "does it fold?", ["Folding"], True),
        (COTTAGES, "Abbey Mews", "my mum uses a wheelchair, is that ok there?", ["Step-free and"], None),
    ],
)
def test_only_the_column_that_was_asked_for_answers(choose, knowledge, item, question, facts, is_yes):
    answer = choose(knowledge, *offered(item), question).answer
    assert ([value[:13] for value in values(answer)], answer.is_yes) == (facts, is_yes)


def test_the_bot_leads_through_no_allergen_and_past_no_request(bot, step):
    assert step(CAFE, "I'm looking for a little something", target=PECAN) == (EXPLORE, None)
    sample = {"target": ["Recommend", PECAN], "conversation": ["Hello", "Hello!", "nice day, isn't it"]}
    turn = bot.preprocess([sample], catalogue=CAFE)[0]
    rules = Situation(turn, Heard(), Choice(turn.target_step), KNOWN_ACTIONS).constraints(None)
    assert rules.first_steps([CHAT], ["milk", "Cakes"]) == [(CHAT, "Cakes")]
