import re

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer, pipeline

from modeling_trip import Plan, Step, TopicGuarantee
from modeling_trip.data.tokens import PlainTokenizer
from modeling_trip.knowledge.turn import Turn
from modeling_trip.replies.brief import Brief
from modeling_trip.replies.fact_rule import FactRule
from modeling_trip.replies.plain_replies import plain_reply, topic_sentence
from modeling_trip.replies.topic_guarantee import ReplyText
from support import FILM, SHOP, TENT, answering

PRICE, PHONE = "Price (EUR)", "Phone"
BRIEFS = [
    answering("attribute", PRICE, PHONE),
    answering("attribute", "Waterproof"),
    answering("attribute", "Pets allowed", PRICE),
    answering("attribute", "Pets allowed", "Waterproof"),
    answering("attribute", "Category", is_yes=False),
    answering("no_such_thing"),
    answering("unknown"),
    answering("unknown", said="这个帐篷防火吗？请你告诉我，谢谢你的帮助。"),
]


def leading(topic, target, said="Hello!"):
    turn = Turn.of({"target": ["Sell", target], "knowledge": SHOP, "conversation": [said]})
    return Brief.of(turn, Plan((Step("Sell" if topic == target else "Chat", topic), turn.target_step)))


@pytest.fixture(scope="module")
def tokenizer(backbone):
    return PlainTokenizer(AutoTokenizer.from_pretrained(backbone))


def write(tokenizer, brief, wish, limit=80, seed=0):
    """Decode from a model that wants to say `wish` and end, and otherwise likes tokens at random."""
    end, own = tokenizer.tokenizer.eos_token_id, {"sentences": [topic_sentence(brief)], "facts": [FactRule(brief)]}
    guarantee = TopicGuarantee(tokenizer, [brief.rule], limit, [end], width=1, **own)
    wanted, ids, noise = tokenizer.encode(f" {wish}"), [], torch.Generator().manual_seed(seed)
    while len(ids) < guarantee.max_new_tokens and end not in ids:
        scores = torch.rand(1, len(tokenizer.tokenizer), generator=noise)
        scores[0, wanted[len(ids)] if len(ids) < len(wanted) else end] = 3.0
        ids.append(guarantee(torch.tensor([ids], dtype=torch.long), scores).argmax().item())
    return ReplyText(tokenizer, brief.step.topic)(ids)


@pytest.mark.parametrize(
    ("brief", "kept", "broken"),
    [
        (answering("attribute", PRICE), "It is €449.", "It is quite affordable."),
        (answering("attribute", PRICE), "It costs 449,00 euros.", "It costs 449 euros, down from 499."),
        (answering("attribute", PRICE), "It is 449 €.", "It is $449."),
        (answering("attribute", PHONE), "Call (510) 383 5100.", "Call 510-383."),
        (answering("attribute", "Category"), "It is one of our tents.", "It is a Torrent Rain Jacket, in Tents."),
        (answering("attribute", "Waterproof"), "It keeps the rain out.", "It isn't waterproof."),
        (answering("attribute", "Pets allowed"), "Sadly pets aren't allowed.", "Pets are welcome."),
        (answering("attribute", "Pets allowed"), "No.", "Yes, that is not a problem."),
        (answering("attribute", "Pets allowed"), "I'm afraid not.", "No problem, pets are allowed!"),
        (
            answering("attribute", "Pets allowed", said="Can my dog come?"),
            "Dogs can't stay.",
            "Sure, don't worry.",
        ),
        (answering("attribute", "Waterproof"), "Yes, it is waterproof, so you won't get wet.", "Yes, it is not."),
        (answering("attribute", "Waterproof", "Lining"), "Waterproof, with no lining.", "No waterproof lining."),
        (
            answering("attribute", "Waterproof", "Pets allowed"),
            "It is waterproof, but pets are not allowed.",
            "It is not waterproof and pets are not allowed.",
        ),
        (answering("attribute", "Waterproof", "Lining"), "Yes, no lining at all.", "No. It has no lining at all."),
        (answering("attribute", "Category", is_yes=False), "No, it is a tent.", "It is a tent, no problem."),
        (answering("attribute", "Size"), "It is an M.", "Let me see."),
        (answering("attribute", "Comfort"), "Down to minus 5 degrees.", "Down to 5 degrees."),
        (answering("attribute", "Released"), "On 15 March 2024.", "On 15 July 2024."),
        (answering("attribute", "List price"), "It lists at 1299 euros.", "It lists at 1.299."),
        (answering("attribute", PRICE), "It is EUR449.", "Order TEN-449 for 449."),
        (answering("attribute", "Category", is_yes=True), "Yes. Don't wait!", "No, it is a jacket."),
        (answering("unknown"), "I have no information on that.", "It is fireproof."),
        (answering("unknown"), "I'm not sure, sorry.", "It is not fireproof."),
        (answering("unknown", instructions="Shipping is 5 euros."), "Shipping is 5 euros.", "Shipping is 6 euros."),
        (answering("no_such_thing", said="Any under 20?"), "We have none under 20.", "Yes, we have one under 20."),
        (answering("unknown", said="Ist dieses Zelt eigentlich feuerfest?"), "Das weiß ich nicht.", "Bis 90 Grad."),
    ],
)
def test_what_keeps_and_what_breaks_the_rule(brief, kept, broken):
    assert FactRule(brief).faults(kept) == []
    assert FactRule(brief).faults(broken)


@pytest.mark.parametrize("brief", BRIEFS)
def test_the_plain_reply_keeps_the_rule(brief):
    assert FactRule(brief).faults(plain_reply(brief)) == []


@given(
    st.sampled_from(BRIEFS),
    st.sampled_from(
        ["Yes, it costs 45.", "It is not 4491", "No. Try Harbour Lights", "Call 510-38", "It is 44", "Sorry, we"]
    ),
    st.integers(1, 80),
    st.integers(0, 9),
)
def test_a_local_model_keeps_the_rule_whatever_it_wants_to_say(tokenizer, brief, wish, limit, seed):
    reply = write(tokenizer, brief, wish, limit, seed)
    assert FactRule(brief).faults(reply) == [], reply


@pytest.mark.parametrize(
    ("brief", "wish", "expected"),
    [
        (answering("attribute", PRICE), "It costs 449 euros.", "It costs 449 euros."),
        (answering("attribute", PRICE, PHONE), "It costs 449.", "It costs 449. Phone: 510-383-5100."),
        (answering("attribute", "Pets allowed"), "No, sorry.", "No, sorry."),
        (answering("attribute", "Waterproof"), *["Yes, it is waterproof, so it won't leak."] * 2),
        (answering("unknown"), "Yes", "I'm sorry, I don't know"),
        (leading("Tents", "Harbour Lights"), "Do you need a tent?", "Do you need a tent?"),
        (leading("Tents", "Harbour Lights"), "Hello.", "Hello. Are you interested in Tents?"),
        (leading(TENT, TENT), "Try the Stormvale.", "Try the Stormvale."),
        (leading(TENT, TENT), "Try this tent.", f"Try this tent. How about {TENT}?"),
    ],
)
def test_the_model_is_left_alone_where_it_keeps_the_rules(tokenizer, brief, wish, expected):
    assert write(tokenizer, brief, wish).rstrip(".") == expected.rstrip(".")


@pytest.mark.parametrize(
    ("hidden", "wish", "near_miss"),
    [
        ("Harbour Lights", "You may like Harbour Lights.", "Harb"),
        ("Harbour Lights", "Harbour lights is good.", "(?i)harbour lig"),
        ("Torrent Rain Jacket", "Try the Torrent Rain Jacket.", "Torr|Jack"),
    ],
)
def test_a_hidden_name_is_not_begun_and_then_misspelled(tokenizer, hidden, wish, near_miss):
    assert not re.search(near_miss, write(tokenizer, leading(None, hidden), wish))


def test_the_result_says_whether_the_facts_were_kept(bot):
    eager = {"sequence_bias": [[list(bot.writer.tokenizer.encode("7")), 50.0]], "max_new_tokens": 20}
    free, held = (bot(FILM, guarantee=on, **eager) for on in (False, True))
    assert "7" in free["response"]
    assert "7" not in held["response"]
    assert (free["facts_broken"], held["facts_broken"]) == (True, False)


def test_a_writer_that_cannot_follow_instructions_says_so_once(bot_dir, samples, caplog):
    bot = pipeline("target-dialogue", model=bot_dir)
    assert [bot(each, instructions="Be brief.") for each in samples[:2]] == bot(samples[:2])
    assert caplog.text.count("need a chat model") == 1
