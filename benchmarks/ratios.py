"""Each function times our way and the stock way in turns, and yields rows: the work, both times, and the aim.

An aim above 0 is the least stock / ours. One below 0 is the most ours / stock.
"""

import copy
import json
import random
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from itertools import cycle, islice

import stock
import torch
from load import serving, turns_a_second
from timing import first_turns, seconds
from torch.optim.optimizer import register_optimizer_step_post_hook
from transformers import AutoTokenizer, BertConfig, set_seed

from modeling_trip import Sample, TripPlanner, TripPlannerConfig
from modeling_trip.data.labels import LabelledSample, gold_plans
from modeling_trip.data.splits import Split, load_split
from modeling_trip.data.tokens import length_mask, pad
from modeling_trip.knowledge.turn import Turn
from modeling_trip.pipeline import load_pipeline
from modeling_trip.replies.brief import Brief
from modeling_trip.training import GeneratorRecipe, PlannerRecipe
from modeling_trip.training.facts import FactSelector, Labeller
from modeling_trip.training.generator import GeneratorTask, build_generator, shortlist, trainable
from modeling_trip.training.loop import fit
from modeling_trip.training.planner import ARCHITECTURE, PlannerTask, build_planner
from modeling_trip.training.run import open_run

OUR_FIRST_REPLY = """
import json, sys, time, modeling_trip, transformers
transformers.pipeline("target-dialogue", model=sys.argv[1], device=sys.argv[2])(json.loads(sys.argv[3]))
print(time.time())
"""


def split_of(given):
    return first_turns(given.data / f"{given.split}.jsonl.gz")


def planning(given):
    turns, baseline = split_of(given), stock.StockPlanner(given.device)
    baseline.plan()
    times, stock_times = {}, []
    for size, count in ((1, 200), (64, 640)):
        bot = load_pipeline(given.model, device=given.device, plan_only=True)
        bot(turns.pop())
        stock_times.append(seconds(baseline.plan))
        times[size] = seconds(bot, turns[:count], batch_size=size) / count
        del turns[:count]  # no cache has seen the next ones

    sizes = PlannerRecipe.load("paper").model_dump(include=ARCHITECTURE)
    marks = {"bos_token_id": 101, "eos_token_id": 102, "step_token_id": 1}
    config = TripPlannerConfig(encoder=BertConfig(), max_path_length=stock.PATH_TOKENS, **sizes, **marks)
    paper, paper_times = TripPlanner(config).eval().to(given.device), []
    for decoder in paper.decoders.values():  # so that, as in the baseline, no path ends early
        decoder.vocabulary.output.bias.data[config.eos_token_id] = -1000
    for _ in range(3):
        target, context = (
            torch.randint(1000, 30000, (1, n), device=given.device) for n in (stock.TARGET_TOKENS, stock.CONTEXT_TOKENS)
        )
        paper_times.append(seconds(paper.generate, target, (), context_ids=context, context_mask=context > 0))
    stock_time = min(*stock_times, seconds(baseline.plan))
    yield "Default planner, one turn at a time", times[1], stock_time, 40
    yield "Default planner, batches of 64", times[64], stock_time, 150
    yield "`paper` planner at full size", min(paper_times[1:]), stock_time, 2.5


class Replying:
    """A bot, and its language model as stock transformers would run it, on the bot's own prompts and true plans."""

    def __init__(self, given, model, **options):
        self.bot, turns = load_pipeline(model, device=given.device, **options), split_of(given)
        self.writer, self.samples = self.bot.require_writer(), [Sample(**turn) for turn in turns]
        self.plans = gold_plans(LabelledSample(**turn) for turn in turns)
        self.model = copy.deepcopy(self.writer.language_model)
        self.replies, self.stock_steps = [], []
        self.times([len(turns) - 1], 1)

    def prompts(self, indices):
        briefs = self.writer.inform([Brief.of(Turn.of(self.samples[at]), self.plans[at]) for at in indices])
        return list(map(self.writer.prompt, briefs))

    def times(self, indices, stock_batch):
        def ours():
            results = self.bot([self.samples[at] for at in indices], plans=[self.plans[at] for at in indices])
            self.replies += (result["response"] for result in results)

        return seconds(ours), self.stock_time(self.prompts(indices), stock_batch)

    def stock_time(self, prompts, size):
        return seconds(
            lambda: self.stock_steps.append(stock.stock_replies(self.model, prompts, self.writer.ends, size))
        )

    def singly(self, name, count):
        chosen = random.Random(0).sample(range(len(self.samples)), count)
        times = list(map(statistics.fmean, zip(*(self.times([at], 1) for at in chosen), strict=True)))
        tokens = statistics.fmean(1 + len(self.writer.tokenizer.encode(f" {reply}")) for reply in self.replies[1:])
        sizes = f"{self.model.num_parameters() / 1e6:.0f}M weights, {tokens:.1f} tokens"
        return f"{name} ({sizes}; stock writes {statistics.fmean(self.stock_steps[1:]):.1f})", *times


def reply(given):
    yield *Replying(given, given.model).singly("One reply, the bot's generator", 40), 2


def chat(given):
    yield *Replying(given, given.model, generator=given.chat).singly("One reply, a chat model", 6), 2


def split(given):
    replying = Replying(given, given.model)
    count, sizes = given.turns or len(replying.samples), (8, 16, 32, 64) if given.device == "cpu" else (64, 256, 1024)
    trial = replying.prompts(range(len(replying.samples))[-sizes[-1] :])
    best = min(sizes, key=lambda size: replying.stock_time(trial, size))
    parts = [replying.times(range(count)[at : at + 4 * sizes[-1]], best) for at in range(0, count, 4 * sizes[-1])]
    ours, stock_time = (sum(each) / count for each in zip(*parts, strict=True))
    yield f"Replies for {count:,} turns of `{given.split}`; stock in batches of {best}", ours, stock_time, 2


def control(given):
    if given.controlled:
        yield *Replying(given, given.controlled).singly("A plan-controlled reply", 12), -5
    else:
        yield "A plan-controlled reply: not measured, since it needs --controlled", None, None, -5


class Enough(Exception):
    pass


def seconds_a_step(steps, train, *arguments):
    """From the end of the optimiser's first step, so without the setting up."""
    ends = []

    def note(*_):
        if torch.cuda.is_initialized():
            torch.cuda.synchronize()
        ends.append(time.perf_counter())
        if len(ends) > steps:
            raise Enough

    with register_optimizer_step_post_hook(note), suppress(Enough):
        train(*arguments)
    return (ends[-1] - ends[0]) / steps


def training_sample(given, count):
    train = load_split(given.data, "train", LabelledSample)
    return train, train.some(count)


def our_training(task, recipe, some, given, steps):
    with open_run(given.scratch / task.name, recipe, some, some) as run:
        return seconds_a_step(steps, fit, task, recipe, run) / recipe.batch_size


def generator_training(given):
    count = 128 if given.device == "cpu" else 1024  # each side goes through them once
    (train, some), recipe = training_sample(given, count), GeneratorRecipe.load(init_from=given.model, epochs=3)
    model, tokenizer, _ = build_generator(recipe)
    prompter = load_pipeline(given.model, device="cpu").processor.prompter
    turns = Labeller([sample.response for sample in train.samples]).turns(some, prompter.view)
    selector = FactSelector(model.fact_scorer, recipe.prompt.max_facts, recipe.training_fact_probability)
    task, plain = GeneratorTask(model, prompter, selector, turns, turns[:1]), copy.deepcopy(model.language_model)
    # The softmax is as large as that of a run on the whole corpus.
    texts = {text for sample in train.samples for text in (sample.response, *(m.content for m in sample.conversation))}
    texts |= {text for sample in train.samples for triple in sample.knowledge for text in triple[::2]}
    rows = [*(p + r for p, r, _ in task.examples), *(prompter.tokenizer.encode(f" {text}") for text in texts)]
    task.shortlist = shortlist(rows, len(tokenizer))

    def collate(examples):
        rows = [prompt + reply for prompt, reply, _ in examples]
        labels = pad([(-100,) * len(prompt) + reply for prompt, reply, _ in examples], -100)
        return {"input_ids": pad(rows), "attention_mask": length_mask(rows), "labels": labels}

    with trainable(model.language_model, recipe):
        ours = our_training(task, recipe, some, given, count // recipe.batch_size - 1)
    stock_time = seconds_a_step(count // 8 - 1, stock.stock_training, plain, task.examples, collate, given.scratch) / 8
    yield "Training the generator, a sample", ours, stock_time, 2


def planner_training(given):
    train, _ = training_sample(given, 1)
    # One turn that fills the context, so that the steps of either side hold the same work for each sample.
    at = next(at for at, turn in enumerate(train.samples) if len(turn.knowledge) > 50 and len(turn.conversation) > 6)
    some = Split([train.samples[at]] * 300, [train.plans[at]] * 300)
    recipe = PlannerRecipe.load("paper", encoder=given.bert)
    set_seed(0)
    task = PlannerTask(*build_planner(recipe, some), some, some, recipe)

    def collate(indices):
        batch = task.batch(indices, list(map(random.Random, indices)))
        return {name: value for name, value in batch.items() if name != "lexicons"}

    steps = 1 if given.device == "cpu" else 30
    ours = our_training(task, recipe, some, given, steps)
    plain = build_planner(recipe, some)[0]
    stock_time = seconds_a_step(steps, stock.stock_training, plain, range(len(some)), collate, given.scratch) / 8
    yield "Training the `paper` planner, a sample", ours, stock_time, 2


def serve(given):
    turns = cycle(split_of(given))
    with serving(given.model, "--no-live-rules", "--device", given.device) as (client, _):
        client.post("/v1/turn", json=next(turns))
        one, many = (turns_a_second(client, turns, clients, span)[0] for clients, span in ((1, 12), (16, 20)))
    yield "`trip serve`, a turn with 16 clients; stock: one client", 1 / many, 1 / one, 3


def long_conversation(given):
    """The same exchanges end a short conversation and a long one, each after its turn before, in a bot of its own."""
    turns, bots = split_of(given), [load_pipeline(given.model, device=given.device) for _ in range(2)]
    said = [turn["response"] for turn in turns]
    times = [[], []]
    for number, turn in enumerate(islice((turn for turn in turns if len(turn["conversation"]) == 9), 16)):
        both = list(zip(times, bots, ([], said[10 * number :][:190]), strict=True))
        for own, bot, earlier in both[:: -1 if number % 2 else 1]:  # they share some caches, so each is first in turn
            conversation = earlier + turn["conversation"]
            bot(turn | {"conversation": conversation[:-2]}, plan_only=bool(number))
            own.append(seconds(bot, turn | {"conversation": conversation}))
    yield "The 100th turn; stock: the 5th", statistics.fmean(times[1]), statistics.fmean(times[0]), -1.5


def start(given):
    turn, bot = split_of(given)[2], load_pipeline(given.model, device="cpu")
    (plan,) = bot.processor.batch_decode(bot.model.generate(**bot.processor(turn)))
    prompt = bot.writer.prompt(*bot.writer.inform([Brief.of(Turn.of(turn), plan)]))
    bot.writer.language_model.save_pretrained(given.scratch)
    AutoTokenizer.from_pretrained(given.model, subfolder="reply_tokenizer").save_pretrained(given.scratch)

    def until_reply(*arguments):
        began, command = time.time(), [sys.executable, "-c", *map(str, arguments)]
        return float(subprocess.run(command, capture_output=True, check=True).stdout) - began

    both = [
        (
            until_reply(OUR_FIRST_REPLY, given.model, given.device, json.dumps(turn)),
            until_reply(stock.FIRST_REPLY, given.scratch, given.device, *prompt),
        )
        for _ in range(2)
    ]
    yield "Start to first reply", *map(min, zip(*both, strict=True)), -1.3


CHAT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
EVERY = [planning, reply, chat, split, control, generator_training, planner_training, serve, long_conversation, start]
