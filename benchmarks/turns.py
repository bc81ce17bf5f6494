"""Time a plan, listening and choosing included, beside an older release. With --replies, time a whole turn.

pip install --no-deps --target OLDER PATH_OF_THAT_RELEASE
python benchmarks/turns.py OLDER SAMPLES.jsonl.gz --model starter --knowledge shop.csv --batch-size 1

Each side is a process of its own, and they take turns. No sample is planned twice, and the first ones only warm up.
Rounds have at least four turns. Their mean includes what is embedded only once, when a message first needs it.
"""

import argparse
import gzip
import json
import multiprocessing
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import groupby, product
from pathlib import Path
from statistics import mean, median


@cache
def loaded(folder, model, knowledge, replies):
    sys.path.insert(0, str(folder))
    from modeling_trip.pipeline import load_pipeline
    from modeling_trip.starter import resolve

    return load_pipeline(resolve(model), plan_only=not replies, knowledge=knowledge)


def timed(folder, samples, given):
    """The seconds a turn on the clock, and the processor's."""
    bot = loaded(folder, given.model, given.knowledge, given.replies)
    clock, processor = time.perf_counter(), time.process_time()
    bot(samples, batch_size=given.batch_size)
    return (time.perf_counter() - clock) / len(samples), (time.process_time() - processor) / len(samples)


def read(given):
    with (gzip.open if given.samples.suffix == ".gz" else open)(given.samples, "rt", encoding="utf-8") as file:
        samples = list(map(json.loads, file))
    if given.unrelated:
        dialogues = [list(turns) for _, turns in groupby(samples, lambda sample: sample["id"])]
        samples = [turns[at % len(turns)] for at, turns in enumerate(dialogues)]
    return samples[: given.warm_up + given.turns]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("older", type=Path, help="the folder that holds the older `modeling_trip`")
    parser.add_argument("samples", type=Path, help="JSON lines, with each dialogue's turns in order")
    parser.add_argument("--model", default="starter")
    parser.add_argument("--knowledge", help="a catalogue")
    parser.add_argument("--replies", action="store_true")
    parser.add_argument("--unrelated", action="store_true", help="plan just one turn of each `id`")
    parser.add_argument("--batch-size", type=int, default=1)
    parser.add_argument("--turns", type=int, default=128)
    parser.add_argument("--warm-up", type=int, default=16)
    given = parser.parse_args()
    samples, size = read(given), max(4, given.batch_size)
    warm_up, samples = samples[: given.warm_up], samples[given.warm_up :]

    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as ours, ProcessPoolExecutor(1, spawn) as older:
        sides = {ours: Path(__file__).parents[1], older: given.older}
        rounds = [
            [side.submit(timed, folder, chunk, given).result() for side, folder in sides.items()]
            for chunk in (warm_up, *(samples[at : at + size] for at in range(0, len(samples), size)))
        ]
    print(f"| {len(samples)} turns | Ours, ms | Older, ms | Times as fast |\n|---|--:|--:|--:|")
    for (kind, name), average in product(enumerate(("On the clock", "Processor time")), (mean, median)):
        new, old = (1000 * average(each[side][kind] for each in rounds[1:]) for side in range(2))
        print(f"| {name}, {average.__name__} | {new:.1f} | {old:.1f} | {old / new:.2f} |")


if __name__ == "__main__":
    main()
