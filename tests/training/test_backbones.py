import json

import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoConfig, AutoModelForSeq2SeqLM, pipeline

import tiny
from modeling_trip import InputError
from modeling_trip.data.labels import LabelledSample
from modeling_trip.evaluation import perplexity
from modeling_trip.training import GeneratorRecipe, train_generator
from support import read_lines

SEQ2SEQ = {
    "t5": {"d_model": 32, "d_kv": 8, "d_ff": 64, "num_layers": 1, "num_heads": 4},
    "bart": {"d_model": 32, "encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 64, "decoder_ffn_dim": 64},
}


@pytest.fixture
def backbones(backbone, chat_dir, texts, tmp_path):
    def make(kind):
        if kind not in SEQ2SEQ:
            return {"gpt2": backbone, "llama": chat_dir}[kind]
        tokenizer = tiny.byte_tokenizer(texts)
        tokenizer.save_pretrained(tmp_path / kind)
        ids = dict.fromkeys(["eos_token_id", "decoder_start_token_id"], tokenizer.eos_token_id)
        config = AutoConfig.for_model(kind, vocab_size=len(tokenizer), **ids, **SEQ2SEQ[kind])
        torch.manual_seed(0)
        AutoModelForSeq2SeqLM.from_config(config).save_pretrained(tmp_path / kind)
        return tmp_path / kind

    return make


@pytest.mark.parametrize(("kind", "lora_rank"), [("llama", 0), ("t5", 0), ("bart", 0), ("gpt2", 4), ("t5", 4)])
def test_a_backbone_learns_is_saved_whole_and_answers(backbones, small_data, planner_dir, tmp_path, kind, lora_rank):
    recipe = tiny.generator_recipe(backbones(kind), lora_rank=lora_rank, epochs=8, eval_steps=8, fact_epochs=0)
    train_generator(small_data, planner_dir, tmp_path / "bot", recipe)
    history = [
        row["perplexity"] for row in json.loads((tmp_path / "bot/training.json").read_text())["generator"]["dev"]
    ]
    assert history[-1] < 0.8 * history[0]

    bot, dev = pipeline("target-dialogue", model=tmp_path / "bot"), read_lines(small_data / "dev.jsonl")
    assert perplexity(bot, [LabelledSample(**turn) for turn in dev])["perplexity"] == pytest.approx(
        min(history), rel=1e-3
    )
    results = bot(dev, max_new_tokens=16)
    assert results == [bot(turn, max_new_tokens=16) for turn in dev]
    assert "".join(bot.stream(dev[1], max_new_tokens=16)) == results[1]["response"]
    assert results[1]["topic"] in results[1]["response"]


def test_lora_changes_only_the_linear_layers(backbone, small_data, planner_dir, tmp_path):
    recipe = tiny.generator_recipe(backbone, lora_rank=2, train_embeddings=False, epochs=1, fact_epochs=0)
    train_generator(small_data, planner_dir, tmp_path, recipe)
    before, after = load_file(backbone / "model.safetensors"), load_file(tmp_path / "model.safetensors")
    changes = {name: after[f"generator.language_model.{name}"] - weight for name, weight in before.items()}
    ranks = {
        name: torch.linalg.matrix_rank(change, atol=1e-5).item() for name, change in changes.items() if change.any()
    }
    assert set(ranks.values()) == {2}
    assert all(".c_" in name for name in ranks)


def test_frozen_layers_and_embeddings_stay_as_they_were(backbone, small_data, planner_dir, tmp_path):
    train_generator(small_data, planner_dir, tmp_path, GeneratorRecipe.load(backbone=str(backbone), frozen_layers=1))
    before, after = load_file(backbone / "model.safetensors"), load_file(tmp_path / "model.safetensors")
    changed = {name for name in before if not torch.equal(before[name], after[f"generator.language_model.{name}"])}
    assert changed == {name for name in before if name.startswith(("transformer.h.1.", "transformer.ln_f."))}


def test_bfloat16_trains_nearly_as_float32_does(backbone, small_data, planner_dir, tmp_path):
    perplexities = []
    for precision in ("no", "bf16"):
        changes = {"mixed_precision": precision, "frozen_layers": 1, "plan_model_layers": 1, "fact_epochs": 1}
        train_generator(
            small_data, planner_dir, tmp_path / precision, GeneratorRecipe.load(backbone=str(backbone), **changes)
        )
        perplexities.append(
            json.loads((tmp_path / precision / "training.json").read_text())["generator"]["dev"][0]["perplexity"]
        )
    assert perplexities[0] != perplexities[1] == pytest.approx(perplexities[0], rel=0.05)


def test_the_papers_prompt_holds_all_the_facts_that_fit(backbone, small_data, planner_dir, tmp_path, samples):
    changes = {"backbone": str(backbone), "max_steps": 1, "prompt": {"max_prompt_tokens": 400}}
    train_generator(small_data, planner_dir, tmp_path, GeneratorRecipe.load("paper-prompt", **changes))
    result = pipeline("target-dialogue", model=tmp_path)(samples[2], max_new_tokens=2)
    assert sorted(result["facts"]) == sorted(samples[2]["knowledge"])


def test_a_trained_generator_can_be_fine_tuned(bot_dir, small_data, planner_dir, tmp_path, bot, samples):
    recipe = GeneratorRecipe.load(
        init_from=str(bot_dir), max_steps=1, frozen_layers=1, learning_rate=1e-7, fact_epochs=0
    )
    train_generator(small_data, planner_dir, tmp_path, recipe)
    assert pipeline("target-dialogue", model=tmp_path)(samples) == bot(samples)


def test_plan_control_refuses_an_encoder_decoder(backbones, small_data, planner_dir, tmp_path):
    with pytest.raises(InputError, match="needs a causal backbone"):
        train_generator(
            small_data, planner_dir, tmp_path / "bot", tiny.generator_recipe(backbones("t5"), plan_model_layers=1)
        )


def test_an_encoder_is_no_backbone(encoder, small_data, planner_dir, tmp_path):
    with pytest.raises(InputError, match="this is an encoder"):
        train_generator(small_data, planner_dir, tmp_path, tiny.generator_recipe(encoder))


def test_a_setting_that_does_not_fit_is_refused_before_any_training(backbone, small_data, planner_dir, tmp_path):
    with pytest.raises(InputError, match="frozen_layers must be under 2"):
        train_generator(small_data, planner_dir, tmp_path, tiny.generator_recipe(backbone, frozen_layers=2))
    assert not any(tmp_path.iterdir())


def test_a_recipe_with_no_backbone_for_a_language_asks_for_one():
    with pytest.raises(InputError, match="no backbone for language 'zh': give --backbone"):
        GeneratorRecipe.load("dialogpt").suited_to(100, "zh")
    assert GeneratorRecipe.load("dialogpt", backbone="mine").suited_to(100, "zh").backbone == "mine"


def test_english_gets_an_adapter_unless_a_recipe_or_a_model_is_named():
    default = GeneratorRecipe.load(batch_size=3).suited_to(100, "en")
    assert default == GeneratorRecipe.load("prompt-lora", batch_size=3).suited_to(100, "en")
    assert GeneratorRecipe.load().model_copy(update={"batch_size": 3}).suited_to(100, "en") == default
    others = GeneratorRecipe.load("prompt"), GeneratorRecipe.load(backbone="mine"), GeneratorRecipe.load(init_from="a")
    assert [each.suited_to(100, "en").lora_rank for each in (default, *others)] == [16, 0, 0, 0]
    assert GeneratorRecipe.load().suited_to(100, "zh").lora_rank == 0
