from dataclasses import replace

import pytest
import torch
from transformers import AutoTokenizer

from modeling_trip.data.tokens import PlainTokenizer
from modeling_trip.replies.brief import Fact
from modeling_trip.replies.logit_bias import FactBias
from support import brief_of

WORDS = ["Silver", "River", "Garden", "8", "6", "the"]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("", {"Silver": 1, "8": 1, "6": -3}),
        (" Try Silver", {"Silver": -3, "River": 1, "8": 1, "Garden": -3, "6": -3}),
        (" Try Silver River.", {"8": 1, "6": -3}),
    ],
)
def test_facts_gain_until_said_and_unseen_names_and_numbers_lose(backbone, reply, expected):
    tokenizer = PlainTokenizer(AutoTokenizer.from_pretrained(backbone))
    brief = replace(brief_of("Recommend film", "Silver River"), facts=(Fact("Silver River", "Rating", "8"),))
    grounding = FactBias(tokenizer, [brief], [tokenizer.encode(" Silver River 8")], 0, 1.0, 3.0)
    ids = torch.tensor([tokenizer.encode(reply)], dtype=torch.long)
    shift = grounding(ids, torch.zeros(1, len(tokenizer.tokenizer)))[0]
    assert {word: shift[tokenizer.encode(f" {word}")[0]].item() for word in WORDS} == dict.fromkeys(WORDS, 0) | expected


def test_the_target_and_the_link_to_it_gain_more(backbone):
    tokenizer = PlainTokenizer(AutoTokenizer.from_pretrained(backbone))
    facts = Fact("Amber Studio", "Produced", "Silver River"), Fact("Silver River", "Rating", "8")
    brief = replace(brief_of("Recommend film", "Silver River"), facts=facts)
    grounding = FactBias(tokenizer, [brief], [()], 0, 1.0, 0.0, lead_bonus=2.0)
    shift = grounding(torch.zeros(1, 0, dtype=torch.long), torch.zeros(1, len(tokenizer.tokenizer)))[0]
    assert [shift[tokenizer.encode(f" {word}")[0]].item() for word in ("Silver", "Amber", "8")] == [3, 3, 1]
