import gzip
import json

import pytest
import torch
from transformers import pipeline

import listening_cases
from modeling_trip import InputError
from modeling_trip.checkpoint.saving import SHIPPED_LISTENER
from modeling_trip.errors import NoSuchModel
from modeling_trip.evaluation import score
from modeling_trip.knowledge.turn import Turn
from modeling_trip.listening import listener
from modeling_trip.listening.exchange import Said
from modeling_trip.listening.features import OTHER_NAME, OWN_NAME, WORD
from support import FILM, FORMAT_1

PITCHED = ["Hi", "Try Silver River."]


@pytest.fixture(scope="module")
def starter():
    return pipeline("target-dialogue", plan_only=True)


def answering(message, **changes):
    return FILM | {"conversation": [*PITCHED, message]} | changes


def test_its_weights_are_small():
    assert SHIPPED_LISTENER.stat().st_size < 4_000_000


@pytest.mark.parametrize(("language", "floor"), [("en", 0.9), ("zh", 0.85), ("en-test", 0.8), ("zh-test", 0.7)])
def test_its_precision_and_recall_keep_above_their_floor(starter, language, floor):
    cases = listening_cases.cases(language)
    scores = listening_cases.precision_and_recall(cases, starter.listener.hear([case.turn for case in cases]))
    assert min(map(min, scores.values())) >= floor, scores


def some_cases(path, count):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        cases = list(map(json.loads, file))
    return cases[:: max(1, len(cases) // count)]


@pytest.mark.parametrize(("name", "recall", "false"), [("offers", 94, 3), ("films", 75, 12)])
def test_it_hears_peoples_refusals(starter, shared_data, name, recall, false):
    cases = some_cases(shared_data / "people" / name / "dev.jsonl.gz", 300)
    turns = starter.preprocess(cases)
    heard = zip(turns, starter.listener.hear(turns), strict=True)
    declined = [own.declines(turn.target_step.key()[1]) for turn, own in heard]
    figures = score([{"target_declined": each} for each in declined], cases)
    assert figures["declines_heard"] >= recall
    assert figures["false_declines"] <= false


def test_a_batch_is_heard_as_its_turns_are_alone(starter):
    turns = [case.turn for case in listening_cases.cases("en")][::5]
    alone = listener.Listener(starter.model, starter.processor.tokenizer)
    assert [alone.hear([turn])[0] for turn in turns] == starter.listener.hear(turns)


def test_the_planners_encoder_is_shared_and_reads_each_message_once(starter):
    read = []
    encoder = starter.model.encoder.sentences.model
    hook = encoder.register_forward_pre_hook(lambda _, args, named: read.extend(named["input_ids"]), with_kwargs=True)
    said = ["Good evening to you all", "Do watch Silver River tonight.", "Not my sort of film, sorry"]
    assert starter(FILM | {"conversation": said})["target_declined"]
    assert starter(FILM | {"conversation": [*said, "As you wish.", "Thank you kindly"]})["target_declined"]
    hook.remove()
    texts = starter.processor.tokenizer.batch_decode(read, skip_special_tokens=True)
    assert [texts.count(text) for text in ("good evening to you all", "thank you kindly")] == [1, 1]


def test_a_long_message_is_read_to_its_end(starter):
    story = "We went to the coast last week and walked along the beach with the dog. " * 6
    assert starter(answering(story + "Anyway, I don't want Silver River."))["target_declined"]
    assert not starter(answering(story + "Anyway, I'll take Silver River."))["target_declined"]


@pytest.mark.parametrize("title", ["No Way Out", "I Hate This", "Amélie"])
def test_a_title_is_not_heard_as_a_refusal(starter, title):
    sample = {"target": ["Play", title], "conversation": ["Hi", f"How about {title}?", f"Yes, play {title}!"]}
    assert starter(sample)["reaction"] == "accepts"


def test_a_name_is_one_marked_token():
    text, tokens = "Not Silver River, but Up", listener.load_token_reader(listener.ENGLISH, torch.device("cpu"))
    marked = tokens.encode([text])[text].marked(Said(text, own=((4, 16),), others=((22, 24),)))
    assert marked.marks.tolist() == [WORD, WORD, OWN_NAME, WORD, WORD, OTHER_NAME, WORD]
    assert len(marked.states) == 7


def test_a_checkpoint_of_format_1_has_the_same_listener(starter):
    turns = [Turn.of(answering(text)) for text in ("I'd rather not.", "Seen it already", "You owe me a refund")]
    heard = pipeline("target-dialogue", model=FORMAT_1).listener.hear(turns)
    assert heard == starter.listener.hear(turns)
    assert [each.reaction for each in heard] == ["passes", "has_it", "complains"]


def test_an_encoder_that_cannot_be_had_is_named_with_the_way_out(monkeypatch):
    def fail(*_, **__):
        raise NoSuchModel("all-MiniLM-L6-v2: no such model folder, and the Hub is out of reach")

    monkeypatch.setattr(listener, "load_token_reader", fail)
    bot = pipeline("target-dialogue", model=FORMAT_1, plan_only=True)
    with pytest.raises(InputError, match=r"the listener needs all-MiniLM-L6-v2.*live_rules"):
        bot(FILM)
    assert bot(FILM, live_rules=False)["plan"][-1]["topic"] == "Silver River"
