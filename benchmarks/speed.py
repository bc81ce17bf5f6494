"""Time each feature from Python and from the command line, beside stock transformers where it has the same job.

make benchmark ARGS="DATA BOT"
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from stock import StockPlanner, stock_replies

from modeling_trip import Sample
from modeling_trip.brief import Brief
from modeling_trip.pipeline import load_pipeline

PLANNED_TURNS, ANSWERED_TURNS, SINGLE_REPLIES = 256, 128, 24
TRAINING_TURNS, DEV_TURNS = 256, 128


def first_turns(path, count):
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in islice(file, count)]


def milliseconds(work, turns):
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start) / turns


def python_rows(data, model):
    """Each measurement has turns of its own, so that no cache holds their texts from an earlier one."""
    turns = iter(first_turns(data / "test_id.jsonl.gz", None))
    bot, stock = load_pipeline(model, device="cpu"), StockPlanner()
    stock.plan()
    bot(next(turns))
    stock_plan = min(milliseconds(stock.plan, 1) for _ in range(3))

    def ours(count, **options):
        samples = list(islice(turns, count))
        return samples, milliseconds(lambda: bot(samples, **options), count)

    for size in (1, 64):
        yield f"Plan, batches of {size}", ours(PLANNED_TURNS, plan_only=True, batch_size=size)[1], stock_plan

    for count, size in ((SINGLE_REPLIES, 1), (ANSWERED_TURNS, 128)):
        samples = [Sample(**turn) for turn in islice(turns, count)]
        plans = bot.processor.batch_decode(bot.model.generate(**bot.processor(samples)))
        own = milliseconds(lambda: bot(samples, plans=plans, batch_size=size), count)  # noqa: B023
        prompts = [bot.writer.prompt(brief) for brief in bot.writer.inform(list(map(Brief.of, samples, plans)))]
        baseline = milliseconds(lambda: stock_replies(bot.writer, prompts, min(size, 32)), count)  # noqa: B023
        yield f"Reply, batches of {size}", own, baseline


def trip(*arguments):
    """The command's seconds and peak GiB."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "modeling_trip.cli", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 2**20


def command_rows(data, model, scratch):
    for name, count in (("train", TRAINING_TURNS), ("dev", DEV_TURNS), ("one", 1)):
        turns = first_turns(data / ("train.jsonl.gz" if name == "train" else "dev.jsonl.gz"), count)
        (scratch / f"{name}.jsonl").write_text("".join(json.dumps(turn) + "\n" for turn in turns), encoding="utf-8")
    gold, out, some = data / "test_id.jsonl.gz", scratch / "out.jsonl", f"{TRAINING_TURNS} turns"
    yield "--help", trip("--help")
    yield f"train planner, {some}", trip("train", "planner", scratch, "--out", scratch / "planner", "--epochs", 14)
    yield (
        f"train generator, {some}",
        trip("train", "generator", scratch, "--planner", model, "--out", scratch / "bot", "--epochs", 1),
    )
    yield "predict, one turn", trip("predict", scratch / "one.jsonl", "--model", model, "--out", out)
    yield f"predict, {DEV_TURNS} turns", trip("predict", scratch / "dev.jsonl", "--model", model, "--out", out)
    yield f"evaluate, {DEV_TURNS} turns", trip("evaluate", out, scratch / "dev.jsonl")
    yield "predict --plan-only, test_id", trip("predict", gold, "--model", model, "--out", out, "--plan-only")
    yield "evaluate, plans of test_id", trip("evaluate", out, gold)
    yield "demo", trip("demo")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the benchmark's folder of gzipped splits")
    parser.add_argument("model", help="a bot trained on it")
    parser.add_argument("--only", choices=["python", "commands"])
    given = parser.parse_args()
    processor = torch.cpu.get_capabilities().get("cpu_name", "")
    instructions = torch.backends.cpu.get_cpu_capability()
    print(f"{processor}, {instructions}, {torch.get_num_threads()} threads, torch {torch.__version__}")
    # Commands go first: a child's peak memory counts what this process held when it started the child.
    if given.only != "python":
        print("\n| `trip` | Seconds | Peak GiB |\n|---|--:|--:|")
        with TemporaryDirectory() as scratch:
            for name, (seconds, memory) in command_rows(given.data, given.model, Path(scratch)):
                print(f"| {name} | {seconds:.1f} | {memory:.1f} |", flush=True)
    if given.only != "commands":
        print("\n| Python | Ours, ms a turn | Stock | Ratio |\n|---|--:|--:|--:|")
        for name, ours, stock in python_rows(given.data, given.model):
            print(f"| {name} | {ours:.1f} | {stock:.0f} | {stock / ours:.1f} |", flush=True)


if __name__ == "__main__":
    main()
