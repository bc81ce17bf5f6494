"""Time each part of `acceleration/` against what transformers has in its place, with everything else alike.

python benchmarks/parts.py DATA BOT
"""

import argparse
import copy
import random
import time
from contextlib import nullcontext
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from unittest.mock import patch

import torch
from timing import first_turns
from transformers import ContinuousBatchingConfig, GenerationConfig

from modeling_trip.acceleration import output_layer, packing, token_loop
from modeling_trip.data.labels import LabelledSample, gold_plans
from modeling_trip.knowledge.turn import Turn
from modeling_trip.pipeline import load_pipeline
from modeling_trip.replies.brief import Brief
from modeling_trip.training import GeneratorRecipe
from modeling_trip.training.generator import shortlist, trainable

REPLY_TOKENS = 80


def compare(title, ways, jobs):
    """Each way takes a job, which is a list, and answers each of its items. The ways take turns, in rotating order."""
    names, count = list(ways), sum(map(len, jobs))
    seconds, answers = dict.fromkeys(names, 0.0), {name: [] for name in names}
    for number, job in enumerate(jobs):
        for name in names[number % len(names) :] + names[: number % len(names)]:
            start = time.process_time()
            answers[name] += ways[name](job)
            seconds[name] += time.process_time() - start
    print(f"\n| {title} | ms each | Over ours | Same answers |\n|---|--:|--:|--:|")
    for name in names:
        same = sum(own == ours for own, ours in zip(answers[name], answers[names[0]], strict=True))
        figures = f"{1000 * seconds[name] / count:,.0f} | {seconds[name] / seconds[names[0]]:.2f} | {same} of {count}"
        print(f"| {name} | {figures} |", flush=True)


class Case:
    """A writer, and briefs that follow the true plans of turns drawn at random."""

    def __init__(self, given, count, **options):
        self.writer = load_pipeline(given.model, device="cpu", **options).require_writer()
        self.model = self.writer.language_model
        samples = [LabelledSample(**turn) for turn in first_turns(given.data / f"{given.split}.jsonl.gz")]
        chosen = random.Random(0).sample(list(zip(samples, gold_plans(samples), strict=True)), count)
        self.briefs = self.writer.inform([Brief.of(Turn.of(sample), plan) for sample, plan in chosen])
        self.replies = [sample.response for sample, _ in chosen]
        self.way()(self.briefs[:1])  # packs the weights

    def way(self, change=nullcontext):
        def write(briefs):
            with change():
                return self.writer.write(briefs, self.writer.options({}))

        return write

    def stock_way(self, **options):
        """transformers' own loop, with the same packed weights, logits processors and cached opening."""
        generate = self.model.generate

        def stock(custom_generate, opening, speculates, **inputs):
            if opening is not None:
                inputs["cache"] = copy.deepcopy(opening)
                inputs["cache"].batch_repeat_interleave(len(inputs["input_ids"]))
            return generate(**inputs, **options)

        return self.way(partial(patch.object, self.model, "generate", stock))


def in_batches(items, size):
    return [items[at : at + size] for at in range(0, len(items), size)]


no_drafts = partial(patch.object, token_loop, "DRAFT_TOKENS", 0)
whole_last_block = partial(patch.object, output_layer, "PLAIN_FEED_FORWARD", set())


def lookup_ways(case, lengths):
    return {f"`prompt_lookup_num_tokens={n}`": case.stock_way(prompt_lookup_num_tokens=n) for n in lengths}


def lone(given):
    case = Case(given, 40)
    ways = {"ours": case.way(), "ours without drafts": case.way(no_drafts), "`generate`": case.stock_way()}
    ways["`StaticCache`"] = case.stock_way(cache_implementation="static")
    compare("One reply", ways | lookup_ways(case, (2, 5)), in_batches(case.briefs, 1))


def batched(given):
    case = Case(given, 128)
    ways = {
        "ours": case.way(),
        "ours with the whole last block": case.way(whole_last_block),
        "`generate`": case.stock_way(),
        "`StaticCache`": case.stock_way(cache_implementation="static"),
    }
    compare("A reply in a batch of 32", ways, in_batches(case.briefs, 32))


def chat(given):
    case = Case(given, 8, generator=given.chat)
    ways = {"ours": case.way(), "`generate`": case.stock_way()}
    compare("One reply of a chat model", ways, in_batches(case.briefs[:5], 1))
    compare("A chat model's reply in a batch of 8", ways, [case.briefs])


def continuous(given):
    """`generate_batch` cannot run the product's logits processors, so both sides go without them."""
    case = Case(given, 64)
    model, (end,) = case.model, case.writer.ends
    settings = GenerationConfig(max_new_tokens=REPLY_TOKENS, eos_token_id=end, pad_token_id=end, do_sample=False)

    @torch.inference_mode()
    def ours(prompts):
        inputs = case.writer._inputs(sorted(prompts, key=len), 0)
        with packing.packed(model):
            written = model.generate(**inputs, generation_config=settings, custom_generate=token_loop.write_tokens)
        return sorted([t for t in row if t != end] for row in written[:, inputs["input_ids"].shape[1] :].tolist())

    def theirs(prompts, batch_tokens):
        sizes = ContinuousBatchingConfig(page_size=32, num_blocks=8 * len(prompts), max_batch_tokens=batch_tokens)
        # It works in a thread of its own, which must use the packed weights too.
        with packing.packed(model):
            checked = packing._checked.get()
        with patch.object(packing, "_checked", ContextVar("checked", default=checked)):
            found = model.generate_batch(list(map(list, prompts)), settings, sizes, warmup=False)
        return sorted([t for t in each.generated_tokens if t != end] for each in found.values())

    ways = {"ours": ours} | {
        f"`generate_batch`, {n} tokens a pass": partial(theirs, batch_tokens=n) for n in (256, 1024)
    }
    compare("A bare reply in a batch of 32", ways, in_batches(list(map(case.writer.prompt, case.briefs)), 32))


def training(given):
    case = Case(given, 64)
    generator, prompter = case.writer.generator, case.writer.prompter
    examples = [(case.writer.prompt(b), prompter.reply(r)) for b, r in zip(case.briefs, case.replies, strict=True)]
    train = first_turns(given.data / "train.jsonl.gz")
    texts = {turn["response"] for turn in train} | {text for turn in train for t in turn["knowledge"] for text in t}
    rows = [*(prompt + reply for prompt, reply in examples), *(prompter.tokenizer.encode(f" {t}") for t in texts)]
    tokens = shortlist(rows, len(prompter.tokenizer.tokenizer))

    def ours(examples, change=nullcontext, tokens=tokens):
        with change():
            return learn(generator(**generator.collate(*zip(*examples, strict=True)), shortlist=tokens).reply_losses)

    def theirs(examples):
        batch = generator.collate(*zip(*examples, strict=True))
        labels = batch.pop("labels")
        logits = case.model(**batch, use_cache=False, logits_to_keep=labels >= 0).logits
        losses = torch.nn.functional.cross_entropy(logits, labels[labels >= 0], reduction="none")
        return learn(torch.stack([each.sum() for each in losses.split([len(reply) for _, reply in examples])]))

    ways = {
        "ours": ours,
        "ours with the whole last block": partial(ours, change=whole_last_block),
        "ours with the whole vocabulary": partial(ours, tokens=None),
        "`logits_to_keep`": theirs,
    }
    with trainable(case.model, GeneratorRecipe.load()):
        theirs(examples[:8])
        compare("Training, a sample", ways, in_batches(sorted(examples, key=lambda each: len(each[0] + each[1])), 8))


def learn(losses):
    losses.sum().backward()
    return [round(loss, 1) for loss in losses.tolist()]


def main():
    works = {work.__name__: work for work in (lone, batched, continuous, chat, training)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the benchmark's folder of gzipped splits")
    parser.add_argument("model", help="a bot trained on it")
    parser.add_argument("--chat", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--split", default="dev")
    parser.add_argument("--only", nargs="+", choices=works, default=list(works))
    given = parser.parse_args()
    for name in given.only:
        works[name](given)


if __name__ == "__main__":
    main()
