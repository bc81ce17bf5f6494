"""What the shipped listener hears in a shop, through the whole pipeline."""

import pytest
from transformers import pipeline

from modeling_trip.data.text import name_key
from support import ROOT

STORMLINE, BASECAMP = "Nordfjell Stormline 2 Ultralight Tent", "TrailCo Basecamp 2 Tent"
TARGET = ["Recommend a tent", STORMLINE]
PITCH = f"I recommend the {STORMLINE}. It weighs 1.1 kg and costs 449 euros."


@pytest.fixture(scope="module")
def shop():
    return pipeline("target-dialogue", knowledge=ROOT / "tests" / "shop.csv", plan_only=True)


@pytest.fixture(params=["steps", "plain"])
def after_pitch(request, shop):
    """The result and what was heard. A reply is a text, or a text with its step."""

    def reply(text, action="Answer the question", topic=STORMLINE):
        return {"role": "assistant", "content": text} | ({"action": action, "topic": topic} if has_steps else {})

    def run(*said, pitch=PITCH):
        conversation = [{"role": "user", "content": "I need a tent."}, reply(pitch, *TARGET)]
        conversation += [reply(*each) if at % 2 else {"role": "user", "content": each} for at, each in enumerate(said)]
        sample = {"target": TARGET, "conversation": conversation}
        return shop(sample), *shop.listener.hear(shop.preprocess([sample], **shop._preprocess_params))

    has_steps = request.param == "steps"
    return run


@pytest.mark.parametrize(
    ("message", "reaction"),
    [
        ("maybe. does it come in red?", "asks"),
        ("Is it fireproof?", "asks"),
        ("how much is shipping to Austria?", "asks"),
        ("no need, add it to my basket", "accepts"),
        ("nope, I'll take it", "accepts"),
        ("No thanks", "passes"),
        ("thats 3x my budget. anything cheaper?", "passes"),
        ("I already have that one", "has_it"),
    ],
)
def test_an_answer_to_the_pitch(after_pitch, message, reaction):
    result, heard = after_pitch(message)
    assert (result["reaction"], result["handoff"]) == (reaction, False)
    assert result["target_declined"] == (reaction in ("passes", "has_it"))
    assert heard.requests == ("cheaper" in message)
    assert (heard.in_hand, heard.offered) == (name_key(STORMLINE), (name_key(STORMLINE),))


def test_a_no_to_anything_else_does_not_take_back_a_yes(after_pitch):
    result, heard = after_pitch("Lovely, I'll take it", ("Anything else?", "Wish the user well", None), "No thanks.")
    assert not result["target_declined"]
    assert heard.verdicts == {name_key(STORMLINE): "accepts"}


def test_a_no_to_a_side_question_is_no_verdict(after_pitch):
    result, heard = after_pitch("No.", pitch=f"{PITCH} Have you used it before?")
    assert (result["target_declined"], result["reaction"], heard.verdicts) == (False, None, {})
    assert after_pitch("Hm.", ("Have you used it before?",), "No.")[1].verdicts == {}


@pytest.mark.parametrize("message", ["Actually, I'll take the Stormline after all", "Actually, I'll take it after all"])
def test_a_change_of_mind_clears_a_refusal(after_pitch, message):
    result, _ = after_pitch("No thanks", ("No problem at all.", "Accept the refusal", None), message)
    assert (result["target_declined"], result["reaction"]) == (False, "accepts")


@pytest.mark.parametrize("names", [("Stormline", "Basecamp 2"), (STORMLINE, BASECAMP)])
def test_one_message_holds_two_verdicts(after_pitch, names):
    result, heard = after_pitch("The {}? No thanks, I want the {}.".format(*names))
    assert (result["target_declined"], result["reaction"]) == (True, "passes")
    assert heard.verdicts == {name_key(STORMLINE): "passes", name_key(BASECAMP): "accepts"}
    assert heard.in_hand == name_key(BASECAMP)


def test_a_no_to_the_next_offer_leaves_the_first_alone(after_pitch):
    other = f"Or how about the {BASECAMP}?", "Suggest something else", BASECAMP
    _, heard = after_pitch("Let me think.", other, "No, I don't like that one.")
    assert heard.verdicts == {name_key(BASECAMP): "passes"}
    assert heard.offered == (name_key(STORMLINE), name_key(BASECAMP))


def test_a_question_is_heard_beside_a_yes(after_pitch):
    _, heard = after_pitch("Great, I'll buy it. How soon can you send it?")
    assert (heard.reaction, heard.asks) == ("accepts", True)


def test_a_handoff_lasts_until_the_user_shops_again(shop):
    said = ["I dont want to talk about tents!!! I want my money back"]
    said += ["I am sorry. A colleague will help you.", "ok", "Thank you for waiting.", "Meanwhile, I need a headlamp"]
    results = shop([{"target": TARGET, "conversation": said[:length]} for length in (1, 3, 5)])
    assert [result["handoff"] for result in results] == [True, True, False]
    assert [result["reaction"] for result in results] == ["complains", None, None]
    assert [results[0]["action"], results[0]["topic"]] != TARGET
