import copy
import random
from dataclasses import replace

import pytest
import torch
from modeling_trip.dataset_scripts.sgd import SgdDialogue
from modeling_trip.dataset_scripts.sgd_replies import sgd_replies
from modeling_trip.dataset_scripts.written_replies import written_reply
from transformers import AutoModel, pipeline

from modeling_trip import Catalogue, Plan, Step, starter
from modeling_trip.checkpoint.saving import SHIPPED_LISTENER, SHIPPED_WRITER
from modeling_trip.data.labels import gold_plans
from modeling_trip.knowledge.turn import Turn
from modeling_trip.planner.actions import ANSWER, EXPLORE
from modeling_trip.replies.brief import Brief, Fact
from modeling_trip.replies.drafts import Drafter
from modeling_trip.replies.fact_rule import FactRule
from modeling_trip.replies.starter_writer import load_starter_generator
from modeling_trip.training import GeneratorRecipe, train_generator
from modeling_trip.training.answered import AnsweredSample, labelled_brief
from modeling_trip.training.generator import build_generator
from modeling_trip.training.starter_writer import pack
from support import write_lines

PITCHED = ["Any games?", "I recommend Harbour Lights."]


@pytest.fixture(scope="module")
def shop():
    return pipeline("target-dialogue", knowledge=Catalogue.of(starter.CATALOGUE))


def test_all_shipped_weights_are_within_16_mb():
    assert sum(path.stat().st_size for path in (starter.WEIGHTS, SHIPPED_LISTENER, SHIPPED_WRITER)) <= 16_000_000


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("How much is it?", ["32 euros"]),
        ("Is it waterproof?", ["don't"]),
        ("Which is cheaper, Nine Foxes or Copper Canals?", ["Nine Foxes", "14 euros", "Copper Canals costs 49"]),
        ("What is the cheapest cooperative game?", ["Last Orchard", "24"]),
        ("My order never came. I want to speak to a person!", ["person"]),
    ],
)
def test_it_answers_by_itself_so_that_the_guarantee_has_nothing_to_add(shop, said, expected):
    sample = {"target": starter.TARGET, "conversation": [*PITCHED, said]}
    result = shop(sample, guarantee=False)
    assert all(part in result["response"] for part in expected), result["response"]
    assert result == shop(sample)


@pytest.mark.parametrize("action", [EXPLORE, ANSWER])
def test_with_nothing_to_go_on_it_asks_about_the_kind_and_then_the_budget(shop, action):
    said, replies = [], []
    for _ in range(2):
        said.append("dunno")
        sample = {"target": starter.TARGET, "conversation": said}
        replies.append(shop(sample, plans=[Plan((Step(action, None), Step(*starter.TARGET)))])["response"])
        said.append(replies[-1])
    assert "cooperative games" in replies[0]
    assert "budget" in replies[1] or "spend" in replies[1]


def test_drafts_and_integers_write_what_stock_transformers_writes(shop):
    said = ["Hello!"], [*PITCHED, "How much is it?"], ["A party game, please"]
    samples = [{"target": ["Recommend", None], "conversation": each} for each in said]
    assert shop(samples) == [shop(sample, use_cache=True) for sample in samples]  # any such option is stock's


def test_the_drafter_learns_the_words_around_values_and_puts_new_ones_between_them():
    def brief(name, *facts):
        turn = Turn.of({"target": ["Sell", name], "conversation": []})
        return replace(Brief.of(turn, Plan((Step("Sell", name),))), facts=tuple(Fact(name, *each) for each in facts))

    drafter = Drafter.learn(
        [
            (brief("Elm", ("Price", "3"), ("Scent", "pine")), "Try Elm! It costs 3, and its scent is pine. OK?"),
            (brief("Oak", ("Fit", "slim"), ("Price", "41")), "Try Oak! Its fit is slim, and it costs 41. OK?"),
            (brief("Ash", ("Roast", "dark"), ("Size", "XL")), "Try Ash! Its roast is dark, and its size is XL. OK?"),
        ]
    )
    expected = drafter.expected_reply(brief("Yew", ("Price", "12 EUR"), ("Mood", "calm")))
    assert expected == "Try Yew! It costs 12 EUR, and its mood is calm. OK?"


def test_a_copy_of_the_writer_writes_the_same(shop):
    sample = {"target": starter.TARGET, "conversation": ["Hello!"]}
    expected, other = shop(sample), copy.copy(shop)
    other.writer = copy.deepcopy(shop.writer)
    assert other(sample) == expected


def test_a_checkpoint_that_names_the_writer_carries_it_and_credits_its_data():
    assert (starter.folder() / SHIPPED_WRITER.name).read_bytes() == SHIPPED_WRITER.read_bytes()
    assert "## Writer" in (starter.folder() / "README.md").read_text()


def test_fine_tuning_begins_from_its_weights_and_its_prompt(shop):
    recipe = GeneratorRecipe.load(init_from="starter")
    own, shipped = build_generator(recipe)[0].state_dict(), shop.require_writer().generator.state_dict()
    assert recipe.prompt == shop.writer.prompter.settings
    assert all(torch.equal(own[name], weight) for name, weight in shipped.items())


def test_the_written_replies_keep_the_guarantees_that_they_teach():
    rng = random.Random(0)
    samples = [AnsweredSample(id=at, **written_reply(rng)) for at in range(400)]
    for sample, plan in zip(samples, gold_plans(samples), strict=True):
        brief = labelled_brief(sample, Turn.of(sample), plan)
        assert FactRule(brief).faults(sample.response) == [], sample.response
        assert not brief.rule.is_missing_from(sample.response), sample.response


def test_a_persons_reply_is_left_out_if_it_says_more_than_its_prompt():
    def turn(speaker, text, act="REQUEST", slot="phone", value=None):
        action = {"act": act, "slot": slot, "values": [value] if value else [], "canonical_values": []}
        return {"speaker": speaker, "utterance": text, "frames": [{"service": "Hotels_1", "actions": [action]}]}

    def dialogue(reply):
        offer = turn("SYSTEM", "Elm Inn", "OFFER", "hotel_name", "Elm Inn")
        turns = [turn("USER", "Hi"), offer, turn("USER", "Phone?"), turn("SYSTEM", reply, "INFORM", value="555")]
        return SgdDialogue(dialogue_id="1", services=[], turns=turns)

    rows = sgd_replies(map(dialogue, ["Phone 555.", "Phone 555, lovely pool.", "Phone."]), random.Random(0))
    assert [row["response"] for row in rows] == ["Phone 555."]


def test_a_packed_adapter_gives_the_trained_weights_back(chat_dir, planner_dir, tmp_path):
    rng = random.Random(0)
    for split in ("train", "dev"):
        write_lines(tmp_path / f"{split}.jsonl", [written_reply(rng) | {"id": at} for at in range(8)])
    changes = {"backbone": str(chat_dir), "frozen_layers": 1, "lora_rank": 2, "epochs": 3, "learning_rate": 0.05}
    train_generator(tmp_path, planner_dir, tmp_path / "bot", GeneratorRecipe.load("starter", **changes))
    pack(tmp_path / "bot", tmp_path, tmp_path / "writer.safetensors", str(chat_dir))
    trained = AutoModel.from_pretrained(tmp_path / "bot").generator.state_dict()
    packed = load_starter_generator(tmp_path / "writer.safetensors")[0].state_dict()
    before = AutoModel.from_pretrained(chat_dir).layers[1].mlp.up_proj.weight
    assert not torch.allclose(before, packed["language_model.model.layers.1.mlp.up_proj.weight"], atol=1e-2)
    assert all(torch.allclose(packed[name], weight, atol=1e-3) for name, weight in trained.items())
