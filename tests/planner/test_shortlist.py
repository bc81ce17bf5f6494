import pytest
import torch
from transformers import AutoModel, AutoProcessor

import tiny
from modeling_trip import Plan, Step
from modeling_trip.data.labels import LabelledSample
from modeling_trip.data.splits import load_split
from modeling_trip.planner.losses import negative_log_likelihood
from modeling_trip.planner.shortlist import Shortlist
from modeling_trip.training import PlannerRecipe, train_planner
from modeling_trip.training.planner import build_planner
from support import FILM

SIZES = {"hidden_size": tiny.WIDTH, "intermediate_size": 64, "mixed_precision": "no"}
PLAN = Plan((Step("Recommend film", "Quiet Garden"), Step(*FILM["target"])))


@pytest.fixture
def untrained(small_data, encoder):
    torch.manual_seed(0)
    recipe = PlannerRecipe.load("paper-small", encoder=str(encoder), num_attention_heads=1, **SIZES)
    model, processor = build_planner(recipe, load_split(small_data, "train", LabelledSample))
    return model.eval(), processor


def taught(model, batch):
    context = {name: batch[name] for name in ("target_ids", "context_ids", "context_mask", "shortlist_ids")}
    decoding = model.decoding("forward", model.encoder(**context))
    return decoding, decoding.states(decoding.inputs(batch["forward_ids"])[:, None])


def test_every_name_of_a_sample_can_be_written_and_no_other(untrained):
    model, processor = untrained
    decoding, states = taught(model, processor([FILM, FILM | {"knowledge": []}], [PLAN, PLAN]))
    whole, bare = decoding.logits(states)[:, 0, 0].isfinite()
    pieces = processor.path_format.name_ids
    assert whole[[*pieces("Silver River Quiet Garden The Compass Collective Recommend film")]].all()
    assert bare[[*pieces("Silver River")]].all()
    assert not bare[[*pieces("Quiet Garden"), model.config.pad_token_id]].any()


def test_the_loss_is_that_of_the_searchs_logits_without_unlisted_pieces(untrained):
    model, processor = untrained
    batch = processor([FILM, FILM | {"knowledge": []}], [PLAN, PLAN])
    (decoding, states), paths = taught(model, batch), batch["forward_ids"]
    logits = decoding.logits(states)[:, 0]
    listed = logits.gather(2, paths[..., None])[..., 0].isfinite()
    assert (~listed).sum(dim=1).tolist() == [0, 2]
    expected = negative_log_likelihood(logits, paths, listed)
    torch.testing.assert_close(decoding.loss(states, paths, torch.ones_like(listed)), expected)


def test_the_embeddings_get_the_dense_gradient_that_plain_lookups_give(untrained, monkeypatch):
    model, processor = untrained
    batch, table = processor([FILM], [PLAN]), model.encoder.context.get_input_embeddings().weight
    (found,) = torch.autograd.grad(model(**batch).loss, table)
    monkeypatch.setattr(Shortlist, "vectors", lambda own, ids: torch.layer_norm(own.embedding(ids), [tiny.WIDTH]))
    torch.testing.assert_close(found, torch.autograd.grad(model(**batch).loss, table)[0], atol=1e-3, rtol=1e-3)


def test_an_untrained_decoder_goes_on_with_a_name_that_it_has_begun(small_data):
    torch.manual_seed(0)
    recipe = PlannerRecipe.load("paper-small").suited_to(100, "en")
    model, processor = build_planner(recipe, load_split(small_data, "train", LabelledSample))
    batch = processor([FILM], [PLAN])
    decoding, states = taught(model, batch)
    first, second = processor.path_format.name_ids("Quiet Garden")
    assert decoding.logits(states)[0, 0, batch["forward_ids"][0].tolist().index(first) + 1].argmax() == second


def test_a_short_context_keeps_the_topics_and_the_names_said_long_ago(untrained):
    _, processor = untrained
    praise = [["Amber Studio", "Rating", f"{n} film film film"] for n in range(60)]
    earlier = ["Quiet Garden film", "Silver River film", *["hello " * 20] * 3, "goodbye [SEP]"]
    sample = FILM | {"knowledge": praise + FILM["knowledge"], "conversation": earlier}
    ids = processor(sample)["context_ids"][0].tolist()
    history, knowledge, _, _ = processor.tokenizer.decode(ids).split("[SEP]")
    assert len(ids) == 128
    assert history.index("goodbye") < history.index("hello") < history.index("[T]") < history.index("quiet garden")
    assert "produced quiet garden" in knowledge
    assert "[T] silver river" in knowledge


@pytest.mark.parametrize("name", ["paper-small", "tcp-small"])
def test_a_small_recipe_trains_the_encoder_slowly_and_plans_alike_in_a_batch(name, seen, encoder, tmp_path):
    changes = {"max_steps": 1, "max_dev_turns": 1, "learning_rate": 0.01, "weight_decay": 0, "max_path_tokens": 68}
    train_planner(seen, tmp_path, PlannerRecipe.load(name, encoder=str(encoder), **SIZES, **changes))
    model, processor = AutoModel.from_pretrained(tmp_path), AutoProcessor.from_pretrained(tmp_path)
    before, after = AutoModel.from_pretrained(encoder), model.history if name == "tcp-small" else model.encoder.context
    known = before.embeddings.word_embeddings.weight
    assert torch.equal(after.embeddings.word_embeddings.weight[: len(known)], known)
    # Adam's first step moves a weight by its learning rate.
    moved = after.encoder.layer[0].output.dense.weight - before.encoder.layer[0].output.dense.weight
    assert moved.abs().max().item() == pytest.approx(0.01 * 0.4, rel=0.01)

    samples = [FILM, FILM | {"knowledge": [], "conversation": [], "user_profile": {"Likes": "Quiet Garden"}}]
    alone = [processor.batch_decode(model.generate(**processor(sample)))[0] for sample in samples]
    assert processor.batch_decode(model.generate(**processor(samples))) == alone
