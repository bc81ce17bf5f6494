import json

import pytest
import torch
from transformers import BertTokenizer, GPT2Config, GPT2LMHeadModel, pipeline

import tiny
from modeling_trip.data.language import language_of
from modeling_trip.data.text import name_key, tidy
from modeling_trip.evaluation import score
from modeling_trip.training import GeneratorRecipe, PlannerRecipe, train_generator, train_planner
from support import write_lines


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("晴 , 北风 ， 最高 : 27 ℃ 。 好 ！", "晴,北风，最高:27 ℃。好！"),
        ("听听 Like That 吧", "听听 Like That 吧"),
        ("Hello, 小明 is here. 北京 too", "Hello, 小明 is here. 北京 too"),
    ],
)
def test_spaces_go_from_chinese_and_stay_in_english(text, expected):
    assert tidy(text) == expected


def test_a_name_that_was_split_into_words_is_the_same_name():
    assert name_key("问 User 姓名") == name_key("问user姓名")
    assert name_key("Like That") != name_key("LikeThat")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Try the café. " + "It is a good one. " * 30, "en"),
        ("你喜欢 Like That 吗", "zh"),
        ("Ça me plaît bien", "other"),
    ],
)
def test_the_pretrained_models_follow_the_language(text, language):
    assert language_of([text]) == language
    assert ("multilingual" in PlannerRecipe.load().suited_to(100, language).encoder) == (language != "en")
    assert ("chinese" in GeneratorRecipe.load().suited_to(100, language).backbone) == (language == "zh")
    assert PlannerRecipe.load(encoder="mine").suited_to(100, language).encoder == "mine"


def turns():
    """Model-written, and split into words as the papers' authors' files are."""
    for number, (song, rating) in enumerate([("晴天", "8.5"), ("花海", "9.1"), ("山 与 海", "7.2")] * 8):
        said = ["你好 ！", f"推荐 你 听 {song} 。", "评分 多少 ？", f"评分 是 {rating} 分 。"]
        for at in (1, 3):
            yield {
                "id": number,
                "target": ["音乐 推荐", song],
                "knowledge": [[song, "评分", rating]],
                "conversation": said[:at],
                "action_path": ["音乐 推荐"],
                "topic_path": [song],
                "response": said[at],
            }


def test_a_chinese_bot_trains_on_the_authors_files_and_answers_without_stray_spaces(tmp_path):
    samples = list(turns())
    for split in ("train", "dev"):
        write_lines(tmp_path / f"sample_{split}.jsonl", samples)
    # Chinese GPT-2 has BERT's tokenizer, which puts a space after every character.
    letters = {*json.dumps(samples, ensure_ascii=False), "user", "bot", "say", "topic"} - {" "}
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(letters)]
    BertTokenizer(vocab={piece: at for at, piece in enumerate(pieces)}).save_pretrained(tmp_path / "gpt")
    torch.manual_seed(0)
    sizes = {"n_embd": 32, "n_layer": 1, "n_head": 2, "bos_token_id": 2, "eos_token_id": 3}
    GPT2LMHeadModel(GPT2Config(vocab_size=len(pieces), **sizes)).save_pretrained(tmp_path / "gpt")

    encoders = {"zh": str(tiny.save_encoder(tmp_path / "bert", letters)), "en": "absent"}
    train_planner(tmp_path, tmp_path / "planner", tiny.planner_recipe("auto", encoders=encoders))
    recipe = tiny.generator_recipe(tmp_path / "gpt", epochs=60, eval_steps=1000, learning_rate=1e-2)
    train_generator(tmp_path, tmp_path / "planner", tmp_path / "bot", recipe)
    bot = pipeline("target-dialogue", model=tmp_path / "bot")
    results = bot(samples[:6])
    assert [result["response"] for result in results[:2]] == ["推荐你听晴天。", "评分是8.5分。"]
    assert results[4]["response"] == "推荐你听山 与 海。"  # the name as its owner spells it
    assert ["".join(bot.stream(sample)) for sample in samples[:6]] == [result["response"] for result in results]
    assert score(results, samples[:6])["word_f1"] == 100
