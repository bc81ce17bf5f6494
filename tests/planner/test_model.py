import copy
import random

import pytest
import torch
from transformers import AutoModel, AutoProcessor, pipeline

from modeling_trip import InputError, Plan, Sample, Step, TripPlanner
from modeling_trip.data.caching import ByteCache
from modeling_trip.data.labels import LabelledSample, gold_plans
from modeling_trip.data.splits import load_split
from modeling_trip.evaluation import score
from modeling_trip.planner.losses import average_pool, contrastive
from modeling_trip.training import PlannerRecipe
from modeling_trip.training.planner import build_planner
from support import FILM, read_lines


@pytest.fixture(params=["planner_dir", "wordpiece_dir"])
def folder(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def model(folder):
    return AutoModel.from_pretrained(folder)


@pytest.fixture
def processor(folder):
    return AutoProcessor.from_pretrained(folder)


def plans(model, processor, samples, **options):
    return processor.batch_decode(model.generate(**processor(samples), **options))


def taught(processor, samples):
    return processor(samples, gold_plans([LabelledSample(**sample) for sample in samples]))


def test_the_grounded_planner_plans_dialogues_that_it_has_not_seen(planner_dir, data):
    gold = read_lines(data / "test.jsonl")
    scores = score(pipeline("target-dialogue", model=planner_dir)(gold, plan_only=True), gold)
    assert scores["path_match"] > 95
    assert scores["target_reached_accuracy"] > 95


@pytest.mark.parametrize("rank", ["backward", "forward"])
def test_a_small_paper_planner_learns_its_dialogues(wordpiece_dir, small_data, rank):
    gold = read_lines(small_data / "train.jsonl")
    scores = score(pipeline("target-dialogue", model=wordpiece_dir)(gold, plan_only=True, rank=rank), gold)
    assert min(scores["action_f1"], scores["topic_f1"], scores["path_match"]) > 95


def test_the_paper_recipe_takes_optimiser_steps_at_full_size(small_data):
    train = load_split(small_data, "train", LabelledSample)
    model, processor = build_planner(PlannerRecipe.load("paper").suited_to(len(train), "en"), train)
    for encoder in (model.encoder.context, model.encoder.target):
        assert (len(encoder.encoder.layer), encoder.config.hidden_size) == (12, 768)
    for decoder in model.decoders.values():
        assert [layer.self_attention.heads for layer in decoder.stack.layers] == [8] * 6
    batch, optimizer = (processor(train.samples[1:2], train.plans[1:2]), torch.optim.SGD(model.parameters(), 1e-4))
    losses = []
    for _ in range(3):
        optimizer.zero_grad()
        (loss := model.eval()(**batch).loss).backward()
        optimizer.step()
        losses.append(loss.item())
    assert losses[0] > losses[1] > losses[2]
    assert model.encoder.target.embeddings.word_embeddings.weight.grad.any()


def test_a_batch_gives_what_single_samples_give(model, processor, samples):
    samples += [FILM | {"conversation": []}, FILM | {"knowledge": []}]
    together = model.generate(**processor(samples))
    for row, sample in enumerate(samples):
        alone = model.generate(**processor(sample))
        assert processor.batch_decode(alone) == processor.batch_decode(together)[row : row + 1]
        best = together.candidates["backward"].score[row, 0], alone.candidates["backward"].score[0, 0]
        torch.testing.assert_close(*best, atol=1e-4, rtol=0)


def test_every_loss_is_the_mean_of_the_single_samples_losses(model, processor, samples):
    samples.append(samples[0] | {"knowledge": []})
    labelled = gold_plans([LabelledSample(**sample) for sample in samples])
    together = model(**processor(samples, labelled))
    alone = [model(**processor([sample], [plan])) for sample, plan in zip(samples, labelled, strict=True)]
    for name, value in together.items():
        torch.testing.assert_close(value, torch.stack([each[name] for each in alone]).mean(), atol=1e-4, rtol=1e-4)


def test_the_loss_is_equation_12(model, processor, samples):
    model.config.gap_weight, model.config.contrastive_weight = 0.25, 2.0
    terms = model(**taught(processor, samples))
    paper = terms.backward_loss + terms.forward_loss + 0.25 * terms.gap_loss + 2 * terms.contrastive_loss
    torch.testing.assert_close(terms.loss, paper + terms.reached_loss)
    model.config.gap_weight = model.config.contrastive_weight = 0.0
    assert set(model(**taught(processor, samples))) == {"loss", "backward_loss", "forward_loss", "reached_loss"}


def test_false_targets_in_one_pass_equal_whole_false_paths(model, processor, samples):
    batch = taught(processor, samples[:1])
    target, padding = batch["target_ids"][0].tolist(), model.config.pad_token_id
    context = processor(samples[:1])
    del context["lexicons"]
    memory = model.encoder(**context)
    anchor = model.projection(memory.states[:, memory.target]).mean(dim=1)
    losses = []
    for direction in ("backward", "forward"):
        before = batch["forward_ids"][0, : -len(target) - 1].tolist() if direction == "forward" else []
        pooled = []
        for ending in [target, *([i for i in ids if i != padding] for ids in batch["negative_ids"][0].tolist())]:
            states = model.decoding(direction, memory).states(
                torch.tensor([[[model.config.bos_token_id, *before, *ending]]])
            )
            pooled.append(model.projection(states[0, :, -len(ending) :]).mean(dim=1))
        losses.append(contrastive(anchor, pooled[0], torch.stack(pooled[1:], 1), torch.ones(1, 3, dtype=bool), 0.1))
    torch.testing.assert_close(model(**batch).contrastive_loss, torch.cat(losses).mean(), atol=1e-5, rtol=1e-3)


def test_agreement_is_the_distance_between_the_finished_paths(model, processor, samples):
    inputs = processor(samples[:1])
    found = model.generate(**inputs, return_candidates=True).candidates
    del inputs["lexicons"]
    pooled = {}
    for direction, paths in found.items():
        decoding = model.decoding(direction, model.encoder(**inputs))
        states = decoding.states(decoding.inputs(paths.ids))
        pooled[direction] = average_pool(model.projection(states), paths.ids != model.config.pad_token_id)[0]
    distances = torch.cdist(pooled["backward"], pooled["forward"])
    torch.testing.assert_close(found["backward"].agreement[0], -distances.mean(dim=1))
    torch.testing.assert_close(found["forward"].score[0], found["forward"].likelihood[0] - distances.mean(dim=0))


@pytest.mark.parametrize("weight", [0.001, 1.0, 1000.0])
def test_asking_for_the_best_path_only_changes_no_plan(model, processor, samples, weight):
    alone = [plans(model, processor, [each], agreement_weight=weight, best_only=True)[0] for each in samples[:8]]
    assert alone == plans(model, processor, samples[:8], agreement_weight=weight)


def test_the_order_and_repeats_of_triples_change_nothing(model, processor, samples):
    shuffled = copy.deepcopy(samples)
    for sample in shuffled:
        sample["knowledge"] = random.Random(1).sample(sample["knowledge"] * 2, 2 * len(sample["knowledge"]))
    first, second = (model.generate(**processor(each)).candidates["backward"] for each in (samples, shuffled))
    assert torch.equal(first.ids, second.ids)
    assert torch.equal(first.score, second.score)


def test_a_saved_and_reloaded_planner_gives_the_same_plans(model, processor, samples, tmp_path):
    model.save_pretrained(tmp_path)
    processor.save_pretrained(tmp_path)
    reloaded = AutoModel.from_pretrained(tmp_path), AutoProcessor.from_pretrained(tmp_path)
    assert plans(*reloaded, samples) == plans(model, processor, samples)


@pytest.mark.parametrize(
    "changes",
    [
        {"conversation": []},
        {"conversation": [""]},
        {"knowledge": []},
        {"target": ["Sell", "Ünheard of (2nd) 片"]},
        {"target": ["recommend FILM", "silver river"]},
        {"target": ["Recommend film", "[SEP] [A] [T]"]},
        {"target": ["Recommend film", "River " * 300 + "end"]},
        {"target": ["Recommend film", "\u200b"]},
    ],
)
def test_even_an_untrained_planner_ends_at_the_target_in_the_users_spelling(model, processor, changes):
    torch.manual_seed(0)
    sample = FILM | changes
    for planner in (model, TripPlanner(model.config).eval()):
        for rank in ("backward", "forward"):
            assert plans(planner, processor, [sample], rank=rank)[0].steps[-1] == tuple(sample["target"])


def test_without_the_constraint_an_untrained_planner_misses_the_target(model, processor, samples):
    torch.manual_seed(0)
    found = plans(TripPlanner(model.config).eval(), processor, samples, constrain=False)
    assert any(plan.steps[-1] != tuple(sample["target"]) for plan, sample in zip(found, samples, strict=True))


@pytest.mark.parametrize(("absent", "present"), [("forward", "backward"), ("backward", "forward")])
def test_one_decoder_is_enough(model, processor, samples, absent, present):
    setattr(model.config, f"{absent}_decoder", False)
    single = TripPlanner(model.config).eval()
    single.load_state_dict(model.state_dict(), strict=False)
    assert plans(single, processor, samples) == plans(model, processor, samples, rank=present, agreement_weight=0)
    assert set(single(**taught(processor, samples))) == {"loss", f"{present}_loss", "contrastive_loss", "reached_loss"}
    with pytest.raises(InputError, match=f"needs the {absent} decoder"):
        plans(single, processor, samples, rank=absent)


def test_an_unknown_option_of_generate_is_an_error(model, processor):
    with pytest.raises(InputError, match="unknown option 'num_beam'"):
        plans(model, processor, [FILM], num_beam=2)


def test_a_topic_that_is_no_candidate_stays_out_of_the_loss(planner_dir):
    model, processor = AutoModel.from_pretrained(planner_dir), AutoProcessor.from_pretrained(planner_dir)
    plan = Plan((Step("Chat", "Not in the graph"), Step(*FILM["target"])))
    assert model(**processor([FILM], [plan])).loss.isfinite()


def test_a_full_context_keeps_what_is_near_the_target_and_the_latest_words(wordpiece_dir):
    processor = AutoProcessor.from_pretrained(wordpiece_dir)
    far = [["Amber Band", "Recorded", f"Velvet Valley {n}"] for n in range(200)]
    sample = FILM | {"knowledge": far + FILM["knowledge"], "conversation": ["hello " * 900, "goodbye [SEP]"]}
    ids = processor(Sample(**sample))["context_ids"][0].tolist()
    assert len(ids) == 512
    assert ids.count(processor.tokenizer.sep_token_id) == 3
    assert "silver river rating 8" in processor.tokenizer.decode(ids)
    assert "goodbye" in processor.tokenizer.decode(ids)


def test_a_full_sentence_cache_changes_no_result(planner_dir, samples):
    model, processor = AutoModel.from_pretrained(planner_dir), AutoProcessor.from_pretrained(planner_dir)
    expected = plans(model, processor, samples)
    model.encoder.sentences.cache = ByteCache(1)
    assert [plans(model, processor, [sample])[0] for sample in samples] == expected
