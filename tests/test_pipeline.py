import json
import shutil
import time

import pytest
import torch
from datasets import Dataset
from modeling_trip.pipelines import Conversation
from transformers import AutoModel, AutoProcessor, TextIteratorStreamer, pipeline

from modeling_trip import InputError, Plan, Step
from modeling_trip.evaluation import score
from modeling_trip.knowledge.graph import KnowledgeGraph
from support import FILM, ROOT, read_lines

TARGET = dict(zip(("action", "topic"), FILM["target"], strict=True))


def leaving(*steps):
    """The last turn of a dialogue about the film, where the bot's three messages carry `steps`."""
    replies = ["Hello! How are you today?", "Do you know Amber Studio?", "Then you should try the film Silver River."]
    said = [{"role": "assistant", "content": text, **step} for text, step in zip(replies, steps, strict=True)]
    return FILM | {
        "conversation": [
            "Hello!",
            said[0],
            "Not bad at all.",
            said[1],
            "Yes, I am a fan.",
            said[2],
            "I have to go. Goodbye!",
        ]
    }


def test_a_trained_bot_answers_dialogues_that_it_has_not_seen(bot, data):
    gold = read_lines(data / "test.jsonl")
    results = bot(gold)
    scores = score(results, gold)
    assert scores["word_f1"] > 97
    assert (scores["goal_success"], scores["early_mention"]) == (100, 0)
    for result, sample in zip(results, gold, strict=True):
        assert result["plan"][0] == {"action": result["action"], "topic": result["topic"]}
        assert list(result["plan"][-1].values()) == sample["target"]
        assert all(fact in sample["knowledge"] for fact in result["facts"])
    assert results[0]["topic"] is None


def test_samples_may_come_singly_in_batches_or_lazily(bot, samples):
    expected = [bot(sample) for sample in samples]
    assert bot(samples, batch_size=3) == expected
    assert list(bot(iter(samples))) == expected
    assert list(bot(Dataset.from_list(samples).remove_columns("user_profile"))) == expected
    assert bot([]) == []


@pytest.mark.parametrize("changes", [{"knowledge": []}, {"conversation": []}, {"knowledge": [], "conversation": [""]}])
def test_a_bare_sample_gets_a_reply_alone_and_in_a_batch(bot, changes):
    result = bot(FILM | changes)
    assert result["response"]
    assert bot([FILM, FILM | changes])[1] == result


def test_labels_and_the_order_of_triples_never_change_a_result(bot, samples):
    wrong = {"action_path": ["Say goodbye"], "topic_path": 7, "response": "Something else", "id": None}
    assert bot([sample | wrong | {"knowledge": sample["knowledge"][::-1]} for sample in samples]) == bot(samples)


def test_once_a_message_carries_the_target_step_the_plan_is_one_step(bot):
    result = bot(leaving({}, {}, TARGET))
    assert (result["plan"], result["target_reached"]) == ([{"action": "Say goodbye", "topic": None}], True)


def test_without_steps_on_the_messages_reaching_the_target_is_inferred(bot):
    result = bot(leaving({}, {}, {}))
    assert (result["plan"], result["target_reached"]) == ([{"action": "Say goodbye", "topic": None}, TARGET], True)


def test_messages_that_carry_other_steps_mean_that_the_target_is_not_reached(bot):
    assert not bot(leaving(*[{"action": "Chat"}] * 3))["target_reached"]


def test_a_conversation_reaches_its_target(bot):
    conversation = Conversation(bot, FILM["target"], FILM["knowledge"])
    results = [conversation.reply(text) for text in ("Hello!", "I am fine, thanks.", "Yes, I am a fan.")]
    assert [result["target_reached"] for result in results] == [False, False, True]
    assert conversation.messages[-1] == {"role": "assistant", "content": results[-1]["response"], **TARGET}


def test_candidates_of_both_directions_come_with_their_scores(bot):
    result = bot(FILM, plan_only=True, return_candidates=True, num_beams=4, agreement_weight=0.5)
    assert "response" not in result
    assert result["candidates"]["backward"][0]["plan"] == result["plan"]
    for direction in ("backward", "forward"):
        assert len(result["candidates"][direction]) == 4
        for path in result["candidates"][direction]:
            assert path["plan"][-1] == TARGET
            assert path["score"] == pytest.approx(path["likelihood"] + 0.5 * path["agreement"], abs=1e-6)


def test_a_planner_answers_with_another_bots_generator(bot, bot_dir, planner_dir, samples):
    assert pipeline("target-dialogue", model=planner_dir, generator=bot_dir)(samples) == bot(samples)
    with pytest.raises(InputError, match="only a planner"):
        pipeline("target-dialogue", model=planner_dir)(FILM)


def test_a_saved_pipeline_gives_the_same_results(bot, samples, tmp_path):
    bot.save_pretrained(tmp_path)
    assert pipeline("target-dialogue", model=tmp_path)(samples) == bot(samples)
    model, processor = AutoModel.from_pretrained(tmp_path), AutoProcessor.from_pretrained(tmp_path)
    assert processor.batch_decode(model.generate(**processor([FILM])))[0].steps[0] == ("Greet", None)


def test_a_checkpoint_names_no_local_path(bot_dir):
    assert str(bot_dir.parent) not in "".join(
        (bot_dir / name).read_text() for name in ("config.json", "processor_config.json")
    )


def test_a_lost_reply_tokenizer_is_an_error(bot, tmp_path):
    bot.save_pretrained(tmp_path)
    shutil.rmtree(tmp_path / "reply_tokenizer")
    with pytest.raises((OSError, ValueError)):
        AutoProcessor.from_pretrained(tmp_path)


@pytest.mark.parametrize("folder", sorted((ROOT / "tests/checkpoints").iterdir()), ids=lambda folder: folder.name)
def test_a_checkpoint_of_each_format_still_gives_its_results(folder):
    turns = read_lines(folder / "expected.jsonl")
    results = pipeline("target-dialogue", model=folder)([turn["sample"] for turn in turns])
    for turn, result in zip(turns, results, strict=True):
        assert turn["result"].items() <= result.items()


def test_a_later_format_asks_for_an_upgrade(planner_dir, tmp_path):
    config = json.loads((planner_dir / "config.json").read_text())
    (tmp_path / "config.json").write_text(json.dumps(config | {"format_version": config["format_version"] + 1}))
    with pytest.raises(InputError, match="upgrade the package"):
        AutoModel.from_pretrained(tmp_path)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"plan_onyl": True}, "unknown option 'plan_onyl'"),
        ({"num_beams": 0}, "'num_beams'"),
        ({"batch_size": 0}, "batch_size"),
        ({"max_new_tokens": "many"}, "'max_new_tokens'"),
        ({"max_new_tokens": 5000}, "lower max_new_tokens"),
        ({"generate_kwargs": {"top_q": 1}}, "unknown option 'top_q'"),
        ({"num_return_sequences": 2}, "the pipeline's to set"),
    ],
)
def test_a_bad_option_is_an_error(bot, options, message):
    with pytest.raises(InputError, match=message):
        bot(FILM, **options)


def test_options_given_when_loading_are_checked_and_kept(bot_dir):
    assert "response" not in pipeline("target-dialogue", model=bot_dir, plan_only=True)(FILM)
    with pytest.raises(InputError, match="unknown option 'beams'"):
        pipeline("target-dialogue", model=bot_dir, beams=2)


def test_the_usual_generate_options_reach_the_generator(bot):
    greedy = bot(FILM)["response"]
    assert greedy.startswith(bot(FILM, max_new_tokens=1)["response"])
    assert bot(FILM, generate_kwargs={"max_new_tokens": 1}) == bot(FILM, max_new_tokens=1)
    assert len(bot(FILM, min_new_tokens=20)["response"]) > len(greedy)
    sampled = []
    for seed in (0, 0, 1):
        torch.manual_seed(seed)
        sampled.append(bot(FILM, do_sample=True, temperature=5.0, max_new_tokens=8)["response"])
    assert sampled[0] == sampled[1] != sampled[2]


def test_rules_against_repeats_do_not_depend_on_the_batch(bot, samples):
    options = {"repetition_penalty": 3.0, "no_repeat_ngram_size": 2, "min_new_tokens": 16, "max_new_tokens": 20}
    assert bot(samples[:5], **options) == [bot(sample, **options) for sample in samples[:5]]


def test_dropping_finished_rows_gives_what_stock_generate_gives(bot, samples):
    replies = [result["response"] for result in bot(samples)]
    assert len(set(map(len, replies))) > 2
    assert replies == [result["response"] for result in bot(samples, use_cache=True)]  # any such option is stock's


def test_a_reply_near_its_limit_ends_with_a_whole_sentence(bot):
    assert bot(FILM)["response"] == "Hello! How are you today?"
    assert bot(FILM, max_new_tokens=4)["response"] == "Hello!"


def test_a_stream_has_the_plan_first_and_adds_up_to_the_reply(bot, samples):
    for sample in samples[:5]:
        stream, expected = bot.stream(sample), bot(sample)
        assert stream.result["plan"] == expected["plan"]
        pieces = list(stream)
        assert len(pieces) > 1
        assert "".join(pieces) == expected["response"]
        assert stream.result == expected


def test_leaving_a_stream_stops_its_work(bot):
    steps = []

    def slowly(ids, scores):
        steps.append(time.sleep(0.005))
        return scores

    pieces = iter(bot.stream(FILM, min_new_tokens=300, max_new_tokens=300, logits_processor=[slowly]))
    next(pieces)
    pieces.close()
    assert len(steps) < 300


def test_a_stock_streamer_works(bot):
    streamer = TextIteratorStreamer(bot.processor.reply_tokenizer, skip_prompt=True, skip_special_tokens=True)
    assert bot(FILM, streamer=streamer)["response"] == "".join(streamer).strip()


@pytest.mark.parametrize("extra", [0, 300])
def test_a_turn_builds_its_graph_once(bot, monkeypatch, extra):
    built, build = [], KnowledgeGraph.__init__
    monkeypatch.setattr(KnowledgeGraph, "__init__", lambda *given: built.append(build(*given)))
    knowledge = [["Amber Studio", "Produced", f"Film {number}"] for number in range(extra + 1)]
    bot(FILM | {"knowledge": FILM["knowledge"] + knowledge}, max_turns=1)
    assert len(built) == 1


def test_on_a_mac_the_default_device_is_the_cpu(planner_dir, monkeypatch):
    monkeypatch.setattr("torch.backends.mps.is_available", lambda: True)
    monkeypatch.setattr("transformers.pipelines.base.is_torch_mps_available", lambda: True)
    monkeypatch.setattr("transformers.pipelines.base.is_torch_cuda_available", lambda: False)
    assert pipeline("target-dialogue", model=planner_dir).device.type == "cpu"


def test_a_given_plan_says_which_of_the_targets_is_pursued(bot):
    targets = [FILM["target"], ["Recommend film", "Quiet Garden"]]
    result = bot(FILM | {"target": None, "targets": targets}, plans=[Plan((Step(*targets[1]),))], plan_only=True)
    assert (result["target"], result["target_reached"]) == (targets[1], True)
