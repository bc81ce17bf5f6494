"""Wants, the choice of target and the catalogue's answers, with the shipped listener and its encoder."""

import gzip
import json
import os
import pickle
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from transformers import pipeline

import wordings
from modeling_trip import Catalogue
from support import ROOT

STORMLINE, BASECAMP = "Nordfjell Stormline 2 Ultralight Tent", "TrailCo Basecamp 2 Tent"
RIDGE, BEAM, NEVIS = "Kestrel Ridge 2 Tent", "Kestrel Beam 400 Headlamp", "Wildmark Nevis 1-Person Tent"
PITCHED = ["I need a tent.", f"I recommend the {STORMLINE}."]
GAMES = Catalogue.of(ROOT / "modeling_trip" / "starter" / "games.csv")
PLANTS = Catalogue.of(ROOT / "examples" / "garden" / "plants.csv")
BOOKS = [
    [title, relation, value]
    for title, writer, genre in [
        ("Frog Music", "Emma Donoghue", "Mystery"),
        ("The Wonder Years", "Emma Donoghue", "History"),
        ("Moby-Dick", "Herman Melville", "Adventure"),
        ("Solaris", "Stanislaw Lem", "Science fiction"),
    ]
    for relation, value in (("writer", writer), ("genre", genre))
]


@cache
def catalogue(name):
    return Catalogue.of(wordings.FILES[name])


@pytest.fixture(scope="module")
def bot():
    return pipeline("target-dialogue", plan_only=True)


@pytest.fixture(scope="module")
def choose(bot):
    def run(*said, targets=(STORMLINE,), knowledge="shop"):
        roles = ["user", "assistant"] * len(said)
        sample = {
            "targets": [["Recommend", topic] for topic in targets],
            "knowledge": catalogue(knowledge) if isinstance(knowledge, str) else knowledge,
            "conversation": [{"role": role, "content": text} for role, text in zip(roles, said, strict=False)],
        }
        turns = bot.preprocess([sample])
        return bot.chooser.choose(turns, bot.listener.hear(turns))[0]

    return run


def values(answer):
    return [value for _, _, value in answer.facts]


@pytest.mark.parametrize(
    ("said", "offer"),
    [
        (["need a 2 person tent for a festival, max 150 euro"], BASECAMP),
        (["I need something to carry my stuff in on a day walk"], "Nordfjell Mistral 20L Daypack"),
        (["waterproof boots under €140, not black"], "Nordfjell Umber GTX Mid Boot"),
        (["cheap tent pls"], BASECAMP),
        (["a tent under $150"], BASECAMP),
        (["I want the cheapest tent"], "Alpkraft Mistral Pop-Up Tent"),
        ([*PITCHED, "thats 3x my budget. anything cheaper?"], BASECAMP),
        ([*PITCHED, "The Stormline? No thanks, I want the Basecamp 2."], BASECAMP),
        ([*PITCHED, "got a bigger one?"], "Nordfjell Larch 3-Person Tent"),
        (["I need a tent", "What is your budget?", "150"], BASECAMP),
        (["I need a tent", "How many people is it for?", "three"], "Nordfjell Larch 3-Person Tent"),
        (["I need a tent", "Which colour would you like?", "red"], NEVIS),  # the Ridge is red too, but sold out
        (["a red tent", "Fine.", "no, navy"], BASECAMP),
        (["a red tent under 120", "Fine.", "actually I need a headlamp"], BEAM),  # which is not red
    ],
)
def test_a_target_that_breaks_a_want_gives_way_to_an_item_that_meets_it(choose, said, offer):
    choice = choose(*said)
    assert (choice.target, choice.alternative, choice.answer) == (None, offer, None)
    assert choice.is_wanted
    assert choice.has_new_wants
    assert not choice.is_nearest
    assert choose(*said, targets=[None]).target.topic == offer


@pytest.mark.parametrize(
    "said",
    [
        ["I'm not sure what tent to get"],
        ["I don't have a tent yet"],
        ["I need a fireproof tent"],
        ["I need some advice"],
        ["dunno", "What do you like?", "whatever"],
        ["a red tent", "Fine.", "any colour is fine"],
        ["a tent under 120", "Fine.", "make that 500"],
        [*PITCHED, "my last tent was red and leaked"],
        [*PITCHED, "maybe. does it come in red?", "No.", "Hmm."],
    ],
)
def test_a_single_target_stands_unless_it_plainly_breaks_a_want(choose, said):
    choice = choose(*said)
    assert (choice.target.topic, choice.answer) == (STORMLINE, None)


def test_the_reasons_are_the_facts_that_meet_the_wants(choose):
    choice = choose("I want a navy tent for 150 euros at most")
    assert {*choice.reasons} == {
        (BASECAMP, "Price (EUR)", "119.00"),
        (BASECAMP, "Colours", "Navy"),
        (BASECAMP, "Category", "Tents"),
    }


def test_the_nearest_item_is_offered_when_none_meets_the_wants(choose):
    choice = choose("I need a tent for 30 euros at most", targets=[None])
    assert (choice.target, choice.alternative) == (None, "Alpkraft Mistral Pop-Up Tent")
    assert (choice.is_nearest, choice.is_wanted) == (True, False)
    assert choice.reasons[0][1:] == ("Price (EUR)", "48.95")


def test_several_targets_are_taken_in_order_but_for_those_sold_out_or_passed_on(choose):
    targets = [RIDGE, STORMLINE, BEAM, BASECAMP]
    assert choose("Hello", targets=targets).target.topic == STORMLINE
    assert choose("Hello", PITCHED[1], "No thanks.", targets=targets).target.topic == BEAM
    assert choose(*PITCHED, "No thanks.", targets=targets).target.topic == BASECAMP
    assert choose(*PITCHED, "I'd rather have the Basecamp 2", targets=targets).target.topic == BASECAMP
    assert choose("Hello", targets=[RIDGE]).target is None


def test_after_a_pass_the_next_item_is_of_the_same_kind(choose):
    choice = choose("Hello", f"I recommend the {BEAM}.", "I already have that one", targets=[None])
    assert choice.target.topic == "Nordfjell Birch 300 Headlamp"


def test_the_item_put_forward_stays_until_something_changes(choose):
    said = ["I need a tent.", f"I recommend the {NEVIS}."]
    assert choose(*said, "Hmm, let me think.", targets=[None]).target.topic == NEVIS
    assert "Stove" in choose(*said, "I'll take it.", "Great.", "I also need a stove", targets=[None]).target.topic


def test_an_accepted_single_target_stays_and_a_further_want_is_answered(choose):
    choice = choose(*PITCHED, "I'll take it. I also need a stove")
    assert (choice.target.topic, choice.answer.kind, choice.answer.topic) == (
        STORMLINE,
        "list",
        "Nordfjell Tundra Gas Stove",
    )


@pytest.mark.parametrize(
    ("said", "kind", "topic", "facts", "is_yes"),
    [
        ([*PITCHED, "maybe. does it come in red?"], "attribute", STORMLINE, ["Forest Green", "Orange"], False),
        ([*PITCHED, "does it come in purple?"], "attribute", STORMLINE, ["Forest Green", "Orange"], False),
        ([*PITCHED, "do you have it in orange?"], "attribute", STORMLINE, ["Orange"], True),
        ([*PITCHED, "how much is it and what does it weigh?"], "attribute", STORMLINE, ["449.00", "1.1 kg"], None),
        (["the nordfjel stormline tent. how heavy is it"], "attribute", STORMLINE, ["1.1 kg"], None),
        (["how much is TEN-10007?"], "attribute", BASECAMP, ["119.00"], None),
        (["Is the Kestrel Ridge 2 Tent in stock?"], "stock", RIDGE, ["0"], False),
        (["Which is lighter, the Kestrel Ridge 2 or the Basecamp 2?"], "comparison", RIDGE, ["1.8 kg", "2.9 kg"], None),
        ([*PITCHED, "is it cheaper than the Basecamp 2?"], "comparison", BASECAMP, ["119.00", "449.00"], False),
        (["What is the priciest thing you sell?"], "extreme", STORMLINE, ["449.00"], None),
        ([*PITCHED, "Is it fireproof?"], "unknown", STORMLINE, [], None),
        ([*PITCHED, "how much is shipping to Austria?"], "unknown", STORMLINE, [], None),
    ],
)
def test_a_question_is_answered_from_the_columns_and_declines_nothing(choose, said, kind, topic, facts, is_yes):
    choice = choose(*said)
    answer = choice.answer
    assert (answer.kind, answer.topic, values(answer), answer.is_yes) == (kind, topic, facts, is_yes)
    assert choice.target.topic == STORMLINE


def test_an_item_asked_for_by_name_is_not_offered_if_it_is_sold_out(choose):
    choice = choose(*PITCHED, "I want the Kestrel Ridge 2", targets=[None])
    assert (choice.answer.kind, choice.answer.topic, choice.answer.is_yes) == ("stock", RIDGE, False)
    assert choice.offer != RIDGE


def test_a_list_names_items_that_meet_the_wants(choose):
    answer = choose("do you sell headlamps? must be rechargeable").answer
    assert (answer.kind, answer.topic) == ("list", BEAM)
    assert {fact[0] for fact in answer.facts} == {BEAM, "Nordfjell Quartz 600 Headlamp", "Alpkraft Aspen 600 Headlamp"}


@pytest.mark.parametrize(
    ("question", "columns"),
    [
        ("nice.whats the prise", ["Price (EUR)"]),
        ("what brand is it what colours are there", ["Brand", "Colours"]),
        ("is it black as well as in stock", ["Colours", "Stock"]),
        ("Maybe, find out the brand for me.", ["Brand"]),
        ("how much was the headlamp again?", ["Price (EUR)"]),
        ("how bright is it?", ["Description"]),
        ("how long does the battery last?", ["Description"]),
        ("how warm is it?", []),
        ("is it dishwasher safe?", []),
    ],
)
def test_each_thing_asked_is_looked_up_however_it_is_put(choose, question, columns):
    answer = choose("Hello", f"I recommend the {BEAM}.", question, targets=[BEAM]).answer
    assert list(dict.fromkeys(column for _, column, _ in answer.facts)) == columns


def test_a_description_answers_in_other_words(choose):
    bag = "Nordfjell Bora Summer Sleeping Bag"
    answer = choose("Hello", f"I recommend the {bag}.", "how warm is it?", targets=[bag]).answer
    assert "comfort 12C" in values(answer)[0]


def test_two_columns_that_fit_as_well_are_both_given(choose):
    knowledge = [
        [show, column, value]
        for show, venue, address in [
            ("Winter Gala", "Corn Hall", "4 Mill Lane"),
            ("Jazz Night", "Dock 9", "9 Quay Road"),
        ]
        for column, value in (("venue", venue), ("venue address", address), ("ticket price", "20"))
    ]
    said = "Hello", "I recommend Jazz Night.", "What is the venue?"
    assert values(choose(*said, targets=["Jazz Night"], knowledge=knowledge).answer) == ["Dock 9", "9 Quay Road"]


def test_a_question_that_names_the_whole_catalogue_is_not_narrowed_by_earlier_wants(choose):
    def answer(*said):
        return choose(*said, targets=[None], knowledge=GAMES).answer

    assert answer("card games please", "Fine.", "what's the longest game you have?").topic == "Salt and Silk"
    assert answer("card games please", "Fine.", "which is the longest one?").topic == "Nine Foxes"
    cheap = answer("I want a party game", "Try Noisy Neighbours.", "which games are under 15 euros?")
    assert (cheap.kind, values(cheap)) == ("list", ["12 euros", "14 euros"])


def test_a_question_about_another_kind_is_not_about_the_item_in_hand(choose):
    def answer(question):
        return choose(
            "I want a fern", "I recommend the Boston Fern.", question, targets=[None], knowledge=PLANTS
        ).answer

    assert (answer("do you have cacti?").kind, answer("do you have cacti?").asked) == ("no_such_thing", "cacti")
    assert values(answer("how much are the palms?")) == ["24 euros", "35 euros", "48 euros"]
    assert values(answer("tell me more about it")) == ["14 euros", "shade", "twice a week"]


def test_an_item_is_known_by_its_place_in_the_bots_list(choose):
    said = ["what tents do you have?", f"We have the {STORMLINE} and the {BASECAMP}.", "how much is the second one?"]
    assert choose(*said).answer.facts == ((BASECAMP, "Price (EUR)", "119.00"),)
    later = [f"The {BASECAMP} is 119 euros.", "and how heavy is the first one?"]
    assert values(choose(*said, *later).answer) == ["1.1 kg"]


@pytest.mark.parametrize(
    ("message", "courtesy"),
    [
        ("ok bye", "leaves"),
        ("hello again", "greets"),
        ("who am I talking to?", "chats"),
        ("thanks", None),
        ("bye, but how much was it?", None),
        ("hi, I need a stove", None),
    ],
)
def test_a_courtesy_is_no_more_than_that(choose, message, courtesy):
    assert choose(*PITCHED, message).courtesy == courtesy


def test_what_the_shop_lacks(choose):
    answer = choose("Got anything between 2 and 4 euros?").answer
    assert (answer.kind, values(answer)) == ("no_such_thing", ["20.95"])
    answer = choose("Which is better, the Orion X stove or the Pika Pro stove?").answer
    assert (answer.kind, answer.asked) == ("no_such_thing", "Orion X or Pika Pro")
    answer = choose("I need a bike").answer
    assert (answer.kind, answer.asked, values(answer)[0]) == ("no_such_thing", "bike", "Tents")


@pytest.mark.parametrize("said", ["Can you recommend a book by Emma Donoghue?", "Any books like The Wonder Years?"])
def test_a_target_is_wanted_through_what_it_is_linked_to(choose, said):
    choice = choose(said, targets=["Frog Music"], knowledge=BOOKS)
    assert choice.is_wanted
    assert choice.reasons == (("Frog Music", "writer", "Emma Donoghue"),)
    other = choose(said, targets=["Solaris"], knowledge=BOOKS)
    assert not (other.target and other.is_wanted)


def test_knowledge_of_mixed_kinds_declines_nothing(choose):
    knowledge = [
        ["Andy Lau", "Stars", "Infernal Affairs"],
        ["Andy Lau", "Sings", "Ice Rain"],
        ["Infernal Affairs", "Type", "Crime"],
        ["Ice Rain", "Type", "Ballad"],
    ]
    choice = choose("I want one of Andy Lau's crime films", targets=["Ice Rain"], knowledge=knowledge)
    assert (choice.target.topic, choice.answer) == ("Ice Rain", None)


@pytest.mark.parametrize(("name", "least"), [("wordings.tsv", 0.95), ("fresh_wordings.tsv", 0.8)])
def test_other_shops_and_wordings(choose, name, least):
    cases = wordings.cases(name)
    missed = [
        case["message"]
        for case in cases
        if not wordings.is_right(case, choose(*wordings.conversation(case), targets=[None], knowledge=case["shop"]))
    ]
    assert len(missed) <= (1 - least) * len(cases), missed


def test_a_catalogue_from_a_pickle_has_its_indexes_and_chooses_alike(choose):
    loaded = pickle.loads(pickle.dumps(Catalogue.of(wordings.FILES["shop"])))
    assert {"index", "item_index"} <= vars(loaded).keys()
    for said in ("a red tent under 120 euros", "how heavy is the Stormline?"):
        assert choose(said, knowledge=loaded) == choose(said)


PIECES = "tent red not under 150 € 2 kg two the Basecamp cheaper most too than it which or and ? , . - for 好 İ \0"


@given(st.lists(st.lists(st.sampled_from(PIECES.split()), max_size=9).map(" ".join), min_size=1, max_size=3))
def test_whatever_is_said_the_offer_is_in_stock_and_the_facts_are_of_items(choose, said):
    choice, items = choose(*said, targets=[None]), catalogue("shop").items
    assert items.in_stock[items.number(choice.offer)]
    assert all(fact[0] in items.names for fact in (*choice.reasons, *(choice.answer.facts if choice.answer else ())))


@pytest.mark.skipif("TRIP_DATA" not in os.environ, reason="TRIP_DATA does not name the development data")
def test_people_get_the_target_that_fits(bot):
    with gzip.open(Path(os.environ["TRIP_DATA"]) / "people" / "choices" / "dev.jsonl.gz", "rt") as file:
        cases = [json.loads(line) for line in file][:100]
    turns = bot.preprocess([{key: case[key] for key in ("targets", "knowledge", "conversation")} for case in cases])
    choices = bot.chooser.choose(turns, bot.listener.hear(turns))
    assert sum(each.target == ("Recommend", case["fits"]) for each, case in zip(choices, cases, strict=True)) >= 90
