from itertools import zip_longest

import pytest
import torch
from transformers import AutoModelForCausalLM, LogitsProcessorList, pipeline

from modeling_trip import InputError, PlanControl
from modeling_trip.planner.layers import LayerSize
from modeling_trip.replies.generator import plan_tensors
from modeling_trip.replies.plan_control import PlanModel

PROMPTS, PLANS = [(5, 6, 7, 8, 9), (10, 11, 12)], [(20, 21, 22), (23, 24, 25, 26)]


@pytest.fixture(params=["backbone", "chat_dir"], ids=["gpt2", "llama"])
def models(request):
    model = AutoModelForCausalLM.from_pretrained(request.getfixturevalue(request.param), dtype=torch.float64)
    torch.manual_seed(0)
    width = model.config.hidden_size
    return model, PlanModel(width, width, LayerSize(16, 2, 32), layers=3).double().eval()


@pytest.fixture(params=["paper", "released"])
def variant(request):
    return request.param


def inputs(rows):
    prompts = [PROMPTS[row] for row in rows]
    ids = torch.tensor([(0,) * (max(map(len, prompts)) - len(prompt)) + prompt for prompt in prompts])
    return {"input_ids": ids, "attention_mask": (ids > 0).long()}


def control_of(models, rows=(0, 1), **options):
    return PlanControl(*models, **plan_tensors([PLANS[row] for row in rows]), **options)


def generate(model, processors, rows=(0, 1), **options):
    output = model.generate(
        **inputs(rows),
        logits_processor=LogitsProcessorList(processors),
        min_new_tokens=6,
        max_new_tokens=6,
        pad_token_id=0,
        output_scores=True,
        return_dict_in_generate=True,
        **options,
    )
    return output.sequences[:, -6:], torch.stack(output.scores, dim=1)


def test_a_step_size_of_zero_changes_nothing(models, variant):
    with control_of(models, step_size=0.0, variant=variant) as control:
        torch.testing.assert_close(generate(models[0], [control]), generate(models[0], []), atol=0, rtol=0)


def test_repeating_a_step_without_a_shift_gives_the_models_own_scores(models, variant):
    with control_of(models, step_size=1e-12, variant=variant) as control:
        torch.testing.assert_close(generate(models[0], [control]), generate(models[0], []), atol=1e-4, rtol=0)


def test_the_gradient_agrees_with_finite_differences(models, variant):
    with control_of(models, variant=variant) as control:
        with torch.no_grad():
            models[0](**inputs((0, 1)), use_cache=True)
        shifts = [(0.1 * torch.randn_like(shift)).requires_grad_() for shift in control.no_shifts()]
        gradients = torch.autograd.grad(control.objective(shifts).sum(), shifts)
        for layer, gradient in enumerate(gradients):
            direction = torch.randn_like(gradient)
            up, down = (
                control.objective([s + (at == layer) * step * direction for at, s in enumerate(shifts)]).sum()
                for step in (1e-3, -1e-3)
            )
            torch.testing.assert_close((up - down) / 2e-3, (gradient * direction).sum(), rtol=1e-2, atol=1e-5)


def test_each_update_raises_the_plans_likelihood_and_moves_the_cache_by_the_step_size(models):
    likelihoods = []
    for updates in (1, 3):
        with control_of(models, step_size=0.01, updates=updates) as control, torch.no_grad():
            output = models[0](**inputs((0, 1)), use_cache=True)
            before = [torch.stack([layer.keys, layer.values], 1)[..., :-1, :] for layer in output.cache.layers]
            likelihoods = likelihoods or [control.objective(control.no_shifts())]
            control(inputs((0, 1))["input_ids"], output.logits[:, -1])
            likelihoods.append(control.objective(control.no_shifts()))
        after = [torch.stack([layer.keys, layer.values], 1)[..., :-1, :] for layer in output.cache.layers]
        moved = torch.cat([(a - b).flatten(1) for a, b in zip(after, before, strict=True)], dim=1).norm(dim=1)
        assert moved.tolist() == pytest.approx([0.01 * updates] * 2, rel=0.05)
    assert (likelihoods[0] < likelihoods[1]).all()
    assert (likelihoods[1] < likelihoods[2]).all()


@pytest.mark.parametrize("beams", [1, 2])
def test_a_batch_gives_what_single_samples_give(models, variant, beams):
    with control_of(models, step_size=0.5, variant=variant) as control:
        ids, scores = generate(models[0], [control], num_beams=beams)
    assert not torch.allclose(scores, generate(models[0], [], num_beams=beams)[1], atol=1e-3)
    for row in (0, 1):
        with control_of(models, [row], step_size=0.5, variant=variant) as control:
            alone = generate(models[0], [control], [row], num_beams=beams)
        torch.testing.assert_close(alone, (ids[row : row + 1], scores.chunk(2)[row]), atol=1e-3, rtol=0)


def test_no_state_leaks_from_one_call_to_the_next(models, variant):
    plain = generate(models[0], [])
    with control_of(models, step_size=0.5, variant=variant) as control:
        torch.testing.assert_close(generate(models[0], [control]), generate(models[0], [control]), atol=0, rtol=0)
    torch.testing.assert_close(generate(models[0], []), plain, atol=0, rtol=0)
    assert not models[0]._forward_hooks
    assert all(parameter.grad is None for model in models for parameter in model.parameters())
    with pytest.raises(RuntimeError, match="inside a `with"):
        generate(models[0], [control])


def test_other_processors_keep_their_effect(models):
    with control_of(models, step_size=0.5) as control:
        liked = generate(models[0], [control])[0].flatten().tolist()
        ids, _ = generate(models[0], [control], suppress_tokens=liked, no_repeat_ngram_size=1)
    assert all(len(set(row) - set(liked)) == 6 for row in ids.tolist())


def test_the_pipeline_controls_a_jointly_trained_generator(bot, samples):
    plain, steered = (bot(samples, control_step_size=size, max_new_tokens=12) for size in (0.0, 100.0))
    assert [result["response"] for result in steered] != [result["response"] for result in plain]
    assert not any(result["topic_missing"] for result in steered)


def test_overlapping_controlled_streams_do_not_mix(bot, samples):
    options = {"control_step_size": 1.0, "min_new_tokens": 20, "max_new_tokens": 20}
    streams = [bot.stream(sample, **options) for sample in samples[:2]]
    pieces = list(zip_longest(*streams, fillvalue=""))
    assert ["".join(own) for own in zip(*pieces, strict=True)] == [r["response"] for r in bot(samples[:2], **options)]


def test_the_plan_model_learns_to_tell_plans_apart(bot):
    generator, prompter = bot.model.generator, bot.processor.prompter
    plans = [prompter.tokenizer.encode(text) for text in ("Greet\n", "Say goodbye\n")]
    prompt, reply = (
        prompter.tokenizer.encode("User: Hello!\nGreet\nBot:"),
        prompter.reply("Hello! How are you today?"),
    )
    right, wrong = (generator(**generator.collate([prompt], [reply], [plan])).loss for plan in plans)
    assert right < wrong


def test_control_needs_a_plan_model(bot_dir, chat_dir, samples):
    with pytest.raises(InputError, match="needs a generator with a plan model"):
        pipeline("target-dialogue", model=bot_dir, generator=chat_dir)(samples[0], control_step_size=0.1)
