"""Time each command on a small input and a larger one.

python benchmarks/commands.py DATA BOT
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import TRIP, first_turns, python

TRAINING_TURNS, DEV_TURNS = 256, 128


def commands(data, model, scratch):
    for name, count in (("train", TRAINING_TURNS), ("dev", DEV_TURNS), ("one", 1)):
        turns = first_turns(data / ("train.jsonl.gz" if name == "train" else "dev.jsonl.gz"), count)
        (scratch / f"{name}.jsonl").write_text("".join(json.dumps(turn) + "\n" for turn in turns), encoding="utf-8")
    gold, out, some = data / "test_id.jsonl.gz", scratch / "out.jsonl", f"{TRAINING_TURNS} turns"
    predict, bot = ["--model", model, "--out", out], ["--planner", model, "--out", scratch / "bot"]
    return {
        "--help": ["--help"],
        f"train planner, {some}": ["train", "planner", scratch, "--out", scratch / "planner", "--epochs", 14],
        f"train generator, {some}": ["train", "generator", scratch, *bot, "--epochs", 1],
        "predict, one turn": ["predict", scratch / "one.jsonl", *predict],
        f"predict, {DEV_TURNS} turns": ["predict", scratch / "dev.jsonl", *predict],
        f"evaluate, {DEV_TURNS} turns": ["evaluate", out, scratch / "dev.jsonl"],
        "predict --plan-only, test_id": ["predict", gold, *predict, "--plan-only"],
        "evaluate, plans of test_id": ["evaluate", out, gold],
        "demo": ["demo"],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the benchmark's folder of gzipped splits")
    parser.add_argument("model", help="a bot trained on it")
    given = parser.parse_args()
    print("| `trip` | Seconds | Peak GiB |\n|---|--:|--:|")
    with TemporaryDirectory() as scratch:
        for name, arguments in commands(given.data, given.model, Path(scratch)).items():
            print("| {} | {:.1f} | {:.1f} |".format(name, *python(*TRIP, *arguments)), flush=True)


if __name__ == "__main__":
    main()
