import json
import runpy
import sys
from dataclasses import replace
from math import exp, log

import pytest
import torch
from transformers import AutoModel, AutoProcessor, AutoTokenizer, BartConfig, pipeline

import tiny
from modeling_trip import InputError
from modeling_trip.baselines import PLANNERS
from modeling_trip.baselines.tcp import Branch, ProfileMemory, TcpLayer, target_weights
from modeling_trip.evaluation import score
from modeling_trip.knowledge.turn import Turn
from modeling_trip.planner.layers import LayerSize
from modeling_trip.replies.brief import Fact
from modeling_trip.replies.prompts import Prompter
from modeling_trip.training import GeneratorRecipe, PlannerRecipe, train_generator, train_planner
from support import FILM, ROOT, brief_of, read_lines

SIZES = {"hidden_size": tiny.WIDTH, "intermediate_size": 64, "context_layers": 1, "decoder_layers": 1, "dropout": 0.0}
TRAINING = {"batch_size": 16, "learning_rate": 5e-3, "warmup_steps": 10, "eval_steps": 1000, "mixed_precision": "no"}


def trained(name, seen, encoder, home):
    if not (home / name).exists():
        train_planner(seen, home / name, PlannerRecipe.load(name, encoder=str(encoder), epochs=70, **SIZES, **TRAINING))
    return home / name


@pytest.mark.parametrize("name", ["tcp", "bert", "mgcg", "kers"])
def test_a_planner_learns_a_few_dialogues_and_loads_through_auto_model(name, seen, encoder, home, tmp_path):
    folder, turns = trained(name, seen, encoder, home), read_lines(seen / "dev.jsonl")
    bot = pipeline("target-dialogue", model=folder, plan_only=True)
    results = bot(turns)
    scores = score(results, turns)
    assert scores["action_f1"] == 100
    assert scores["topic_f1"] > 90
    assert name != "tcp" or scores["path_match"] == 100
    assert results[:6] == [bot(turn) for turn in turns[:6]]
    assert all(list(result["plan"][-1].values()) == turn["target"] for result, turn in zip(results, turns, strict=True))
    assert [*bot(turns[0], max_turns=1)["plan"][0].values()] == turns[0]["target"]
    with pytest.raises(InputError, match="'num_beams' does not apply"):
        bot(turns[0], num_beams=2)

    AutoModel.from_pretrained(folder).save_pretrained(tmp_path)
    model, processor = AutoModel.from_pretrained(tmp_path), AutoProcessor.from_pretrained(tmp_path)
    assert type(model) is PLANNERS[name]
    assert not list(tmp_path.glob("*.py"))
    plans = processor.batch_decode(model.generate(**processor(turns)))
    assert [[step._asdict() for step in plan.steps] for plan in plans] == [result["plan"] for result in results]


def test_tcp_can_be_held_to_the_known_names(seen, encoder, tmp_path):
    train_planner(
        seen, tmp_path, PlannerRecipe.load("tcp", encoder=str(encoder), max_steps=1, shortlist=False, **SIZES)
    )
    model, processor = AutoModel.from_pretrained(tmp_path), AutoProcessor.from_pretrained(tmp_path)
    model.decoder.vocabulary.output.bias.data[model.config.eos_token_id] = -100
    inputs, spelling = processor(FILM), processor.path_format
    (lexicon,) = inputs["lexicons"]

    def is_all_known(**options):
        written = model.generate(**inputs, **options).sequences[0].tolist()
        starts = [at for at, token in enumerate(written) if token == spelling.action_mark]
        whole = written[: starts[-1]]  # the last step is cut at the limit
        return len(starts) > 3 and whole == [token for step in lexicon.read(whole) for token in lexicon.spell(step)]

    assert is_all_known(constrain=True)
    assert not is_all_known()


def test_the_targets_weights_by_hand():
    knowledge = torch.tensor([[[2.0, 0, 0, 0], [0, -4, 0, 0]]])
    target = torch.tensor([[[1.0, 1, 0, 0], [3, 0, 0, 0], [9, 9, 9, 9]]])
    weights = target_weights(knowledge, target, torch.tensor([[True, True, False]]))
    assert weights.tolist() == [[(2 + 6) / 2 / 2, (-4 + 0) / 2 / 2]]


def test_mutual_attention_by_hand_and_a_negative_weight_revives_no_padding():
    branch = Branch(LayerSize(width=1, heads=1, inner=1))
    for name, weight in branch.attention.named_parameters():
        weight.data.fill_(float("weight" in name))
    knowledge, mask = torch.tensor([[[1.0], [2.0], [50.0]]]), torch.tensor([[True, True, False]])
    keys_values, mask = branch.read(knowledge, mask, weights=torch.tensor([[2.0, -0.5, -1.0]]))
    attended = branch.attention(torch.tensor([[[0.5]]]), keys_values, mask[:, None])
    first, second = exp(0.5 * 1 * 2), exp(0.5 * 2 * -0.5)
    assert attended.item() == pytest.approx((first * 1 + second * 2) / (first + second))


def test_the_gates_by_hand():
    layer = TcpLayer(LayerSize(width=2, heads=1, inner=1))
    layer.knowledge_gate.weight.weight.data = torch.tensor([[log(3) / 4, 0, 0, 0]])  # g1 = 3/4
    layer.profile_gate.weight.weight.data = torch.tensor([[0, 0, 0, -log(4) / 2]])  # S = (3, 2), so g2 = 1/5
    fused = layer.fuse(torch.tensor([4.0, 0]), profile=torch.tensor([8.0, 7]), history=torch.tensor([0.0, 8]))
    assert fused.tolist() == pytest.approx([8 / 5 + 3 * 4 / 5, 7 / 5 + 2 * 4 / 5])


def test_two_hops_of_the_memory_by_hand():
    memory = ProfileMemory(vocabulary_size=3, width=1, hops=2)
    for embedding, values in zip(memory.embeddings, ([9, log(3), 0], [9, 0, 4], [9, 1, 2]), strict=True):
        embedding.weight.data = torch.tensor(values, dtype=torch.float)[:, None]
    ids = torch.tensor([[[1, 0], [2, 2], [0, 0]]])
    second = exp(8) / (1 + exp(8))  # the first hop reads 4 / 4, so the second asks with 2
    assert memory(ids, ids > 0, torch.ones(1, 1)).flatten().tolist() == pytest.approx([3 - second, 2 + 2 * second, 2])


def test_tcp_reads_each_subject_once_with_hops_from_the_target(seen, encoder, home):
    processor = AutoProcessor.from_pretrained(trained("tcp", seen, encoder, home))
    assert processor.planning.pop("attributes") is not None  # format 1 has no compact context
    processor = type(processor)(processor.tokenizer, processor.planning)
    knowledge = [FILM["knowledge"][at] for at in (4, 1, 0, 2)]
    features = processor.path_format.encode(Turn.of(FILM | {"knowledge": knowledge})).features
    words = processor.tokenizer.convert_ids_to_tokens(features["knowledge_ids"])
    pairs = [f"{word}{hops}" for word, hops in zip(words, features["knowledge_hops"], strict=True) if word.isalpha()]
    assert " ".join(pairs) == (
        "silver0 river0 rating1 amber1 studio1 produced2 quiet2 garden2 produced0 silver0 river0 quiet2 garden2 rating3"
    )


@pytest.mark.parametrize(
    ("recipe", "shown"),
    [
        ("gpt2", "- Amber Studio, Produced: Quiet Garden|- Rating: 8|Your Age: 9|Recommend film. Topic: Silver River"),
        ("mgcg-g", "- Produced: Quiet Garden|- Silver River, Rating: 8|Your Age: 9|Chat. Topic: Amber Studio"),
        ("tcp-dial", "- Amber Studio, Produced: Quiet Garden|Your Age: 9|Chat"),
    ],
)
def test_what_each_kind_of_baseline_is_shown(backbone, recipe, shown):
    prompter = Prompter(AutoTokenizer.from_pretrained(backbone), GeneratorRecipe.load(recipe).prompt)
    facts = Fact(*FILM["knowledge"][1]), Fact(*FILM["knowledge"][2]), Fact(None, "Age", "9")
    ids, _ = prompter.prompt(replace(brief_of("Chat", "Amber Studio", conversation=[]), facts=facts))
    assert prompter.tokenizer.decode(ids).split("\n") == [*shown.split("|"), "Bot:"]


@pytest.mark.parametrize("name", ["gpt2", "dialogpt", "bart", "transformer", "mgcg-g", "kers-reply", "tcp-dial"])
def test_a_generator_learns_and_loads_through_auto_model(name, seen, encoder, backbone, home, tmp_path, trip):
    changes = {
        "backbone": str(backbone),
        "dropout": 0.0,
        "epochs": 80,
        "prompt": {"max_prompt_tokens": 128},
        **TRAINING,
    }
    if name in ("bart", "transformer", "mgcg-g", "kers-reply"):
        tokenizer = AutoTokenizer.from_pretrained(backbone)
        tokenizer.save_pretrained(tmp_path / "bart")
        ids = dict.fromkeys(["eos_token_id", "decoder_start_token_id"], tokenizer.eos_token_id)
        BartConfig(vocab_size=len(tokenizer), init_std=0.1, **ids).save_pretrained(tmp_path / "bart")
        sizes = {"layers": 1, "ffn_dim": 64, "attention_heads": 4}
        sizes = {f"{part}_{key}": size for part in ("encoder", "decoder") for key, size in sizes.items()}
        changes |= {"backbone": str(tmp_path / "bart"), "from_scratch": {"d_model": 48, **sizes}}
    planner = trained({"kers-reply": "kers", "tcp-dial": "tcp"}.get(name, "mgcg"), seen, encoder, home)
    train_generator(seen, planner, tmp_path / "bot", GeneratorRecipe.load(name, **changes))
    AutoModel.from_pretrained(tmp_path / "bot").save_pretrained(tmp_path / "again")

    bot, turns = pipeline("target-dialogue", model=tmp_path / "again"), read_lines(seen / "dev.jsonl")
    results = bot(turns)
    assert score(results, turns)["word_f1"] > 85
    if name == "gpt2":
        trip("predict", seen / "dev.jsonl", "--model", tmp_path / "bot", "--out", tmp_path / "out.jsonl")
        assert read_lines(tmp_path / "out.jsonl") == [{"response": each["response"]} for each in results]
        other = [brief_of("Greet", None).plan] * len(turns)
        assert [each["response"] for each in bot(turns, plans=other)] == [each["response"] for each in results]


def test_the_page_on_adding_a_planner(seen, encoder, tmp_path, monkeypatch, capsys):
    example = ROOT / "examples" / "own_planner.py"
    code = example.read_text().split('"""')[-1].strip()
    assert code in (ROOT / "docs" / "evaluation.md").read_text()
    main = runpy.run_path(str(example))["main"]
    model, gold, out = tmp_path / "bag", seen / "dev.jsonl", tmp_path / "bag.jsonl"
    for command in (
        f"train planner {seen} --out {model} --recipe mgcg --architecture bag --encoder {encoder} "
        "--epochs 150 --eval-steps 1000 --learning-rate 0.1 --dropout 0",
        f"predict {gold} --model {model} --out {out} --plan-only",
        f"evaluate {out} {gold} --json",
    ):
        monkeypatch.setattr(sys, "argv", ["own_planner.py", *command.split()])
        with pytest.raises(SystemExit, match="0"):
            main()
    assert json.loads(capsys.readouterr().out)["action_f1"] > 90
