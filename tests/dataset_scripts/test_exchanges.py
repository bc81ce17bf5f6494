"""The corpora's readers, and the listener's examples. The dialogues here are model-written."""

import json
import math
import random

import pytest
import torch
from modeling_trip.dataset_scripts.exchanges import SEEN, either, redial_examples, sgd_examples
from modeling_trip.dataset_scripts.redial import read_redial
from modeling_trip.dataset_scripts.sgd import read_sgd
from modeling_trip.dataset_scripts.written_exchanges import written_examples

import listening_cases
from modeling_trip import InputError
from modeling_trip.data.text import fold
from modeling_trip.listening.listener import ENGLISH, load_token_reader
from modeling_trip.listening.reader import Reader
from modeling_trip.training.listener import fit_head, loss
from support import write_lines


def sgd_turn(speaker, utterance, act, slot="", value=None):
    values = [value] if value else []
    action = {"act": act, "slot": slot, "values": values, "canonical_values": values}
    return {"speaker": speaker, "utterance": utterance, "frames": [{"service": "Hotels_1", "actions": [action]}]}


def test_sgd_gives_a_verdict_on_each_offer_and_leaves_its_test_files_alone(tmp_path):
    turns = [
        sgd_turn("USER", "Find a hotel.", "INFORM_INTENT", "intent", "SearchHotel"),
        sgd_turn("SYSTEM", "Try Elm Inn.", "OFFER", "hotel_name", "Elm Inn"),
        sgd_turn("USER", "Any other?", "REQUEST_ALTS"),
        sgd_turn("SYSTEM", "Or oak lodge?", "OFFER", "hotel_name", "Oak Lodge"),
        sgd_turn("USER", "Fine.", "SELECT"),
        sgd_turn("SYSTEM", "Book it?", "OFFER_INTENT"),
        sgd_turn("USER", "Not yet.", "NEGATE_INTENT"),
    ]
    for split in ("train", "test"):
        (tmp_path / split).mkdir()
        dialogue = {"dialogue_id": split, "services": ["Hotels_1"], "turns": turns}
        (tmp_path / split / "dialogues_001.json").write_text(json.dumps([dialogue], indent=2))
    dialogues = list(read_sgd(tmp_path))
    assert [dialogue.dialogue_id for dialogue in dialogues] == ["train"]
    (passes,), (accepts,), (no,) = map(sgd_examples(dialogues, random.Random(0)).get, ("passes", "accepts", "no"))
    assert (passes.exchange.line.own, passes.verdicts[0], passes.signs[1]) == (((4, 11),), either("passes"), True)
    assert (accepts.exchange.line.own, accepts.verdicts[0]) == (((3, 12),), either("accepts"))
    assert no.verdicts[1] == either(None, "accepts")
    with pytest.raises(InputError, match="no training file"):
        list(read_sgd(tmp_path / "test"))


def test_redial_joins_posts_and_labels_by_both_forms(tmp_path):
    form, posts = {"7": {"suggested": 1, "seen": 1, "liked": 2}}, [(2, "Try @7"), (1, "Seen it."), (1, "Twice.")]
    dialogue = {
        "conversationId": 1,
        "initiatorWorkerId": 1,
        "movieMentions": {"7": "Silver River  (1999)"},
        "initiatorQuestions": form,
        "respondentQuestions": form,
        "messages": [{"senderWorkerId": sender, "text": text} for sender, text in posts],
    }
    path = write_lines(tmp_path / "train_data.jsonl", [dialogue, dialogue | {"respondentQuestions": []}])
    (example,) = redial_examples(read_redial(path), random.Random(0))["suggested"]
    line, message = example.exchange
    assert (line.text, line.own, message.text) == ("Try Silver River", ((4, 16),), "Seen it. Twice.")
    assert example.verdicts[0] == SEEN


@pytest.mark.parametrize("language", ["en", "zh"])
def test_written_examples_are_seeded_and_hold_none_of_the_longer_measuring_lines(language):
    examples = written_examples(language, 0.5, random.Random(0))
    assert examples == written_examples(language, 0.5, random.Random(0))
    said = {fold(example.exchange.message.text) for example in examples}
    assert not any("{" in each.text for example in examples for each in example.exchange)
    measuring = (fold(case.turn.conversation[-1].content) for case in listening_cases.cases(language))
    assert said.isdisjoint(text for text in measuring if len(text.split()) > (3 if language == "en" else 6))


def test_the_loss_counts_only_what_is_known():
    verdicts = torch.tensor([[either("accepts", None), (1.0,) * 4, (1.0,) * 4]])
    signs = torch.tensor([[1.0, torch.nan, torch.nan, torch.nan]])
    assert loss(torch.zeros(1, 3, 4), torch.zeros(1, 4), verdicts, signs) == pytest.approx(1.5 * math.log(2), abs=0.01)


def test_a_head_learns_its_examples():
    examples = [each for each in written_examples("en", 0.01, random.Random(0)) if sum(each.verdicts[0]) == 1]
    tokens = load_token_reader(ENGLISH, torch.device("cpu"))
    head = fit_head(examples, tokens.encode(said.text for each in examples for said in each.exchange), epochs=25)
    readings = Reader(tokens, head).read(each.exchange for each in examples)
    right = [either(readings[each.exchange].verdicts[0]) == each.verdicts[0] for each in examples]
    assert sum(right) > 0.9 * len(right)
