"""The starter's reply beside CTranslate2 in int8, and its server beside an older release's.

pip install ctranslate2
python benchmarks/starter.py SAMPLES.jsonl.gz [--knowledge shop.csv] [--older OLDER]

Neither side sees a sample twice. `turns.py` says how to make OLDER.
"""

import argparse
import random
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ctranslate2
import torch
from load import serving
from timing import first_turns

from modeling_trip.pipeline import load_pipeline
from modeling_trip.starter import folder

CLIENTS = 16


def in_ctranslate2(writer, scratch):
    writer.language_model.save_pretrained(scratch / "merged")
    writer.tokenizer.tokenizer.save_pretrained(scratch / "merged")
    ctranslate2.converters.TransformersConverter(str(scratch / "merged")).convert(str(scratch / "int8"), None, "int8")
    generator = ctranslate2.Generator(str(scratch / "int8"), compute_type="int8", intra_threads=torch.get_num_threads())

    def write(brief):
        prompt = writer.tokenizer.tokenizer.convert_ids_to_tokens(list(writer.prompt(brief)))
        options = {"max_length": writer.defaults["max_new_tokens"], "end_token": writer.ends}
        (found,) = generator.generate_batch([prompt], include_prompt_in_result=False, **options)
        return writer.tokenizer.decode(found.sequences_ids[0]).strip()

    return write


def replies(samples, knowledge):
    bot = load_pipeline(folder(), knowledge=knowledge)
    writer, exact = bot.require_writer(), {"use_cache": True}  # with any option of `generate`, stock transformers runs
    briefs = [outcome.brief for outcome in bot._briefed(bot.preprocess(samples, **bot._preprocess_params), None, {})]
    with tempfile.TemporaryDirectory() as scratch:
        sides = {
            "Ours, with the guarantees": lambda brief: writer.write([brief], writer.options({}))[0],
            "CTranslate2, int8": in_ctranslate2(writer, Path(scratch)),
        }
    seconds, written = defaultdict(list), defaultdict(list)
    for brief in briefs:
        for name, write in sides.items():
            began = time.process_time(), time.perf_counter()
            written[name].append(write(brief))
            seconds[name].append((time.process_time() - began[0], time.perf_counter() - began[1]))
    unrounded = writer.write(briefs, writer.options(exact))
    print(
        f"| {len(briefs) - 1} replies | Processor ms | ms on the clock | The same as without int8 |\n|---|--:|--:|--:|"
    )
    for name in sides:
        processor, clock = (1000 * sum(each) / len(each) for each in zip(*seconds[name][1:], strict=True))
        same = sum(map(str.__eq__, written[name][1:], unrounded[1:]))
        print(f"| {name} | {processor:.0f} | {clock:.0f} | {same} |", flush=True)


def turns_served(client, samples):
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(lambda sample: client.post("/v1/turn", json=sample).raise_for_status(), samples))


def servers(samples, knowledge, older):
    flags = ["--knowledge", str(Path(knowledge).resolve())] if knowledge else []
    print(
        f"\n| {len(samples) - CLIENTS} turns, {CLIENTS} clients | Turns a second | A processor second |\n|---|--:|--:|"
    )
    for name, release in {"Ours": None, "Older": older}.items():
        with serving("starter", *flags, release=release) as (client, server):
            turns_served(client, samples[:CLIENTS])
            clock, processor = time.perf_counter(), sum(server.cpu_times()[:2])
            turns_served(client, samples[CLIENTS:])
            spans = time.perf_counter() - clock, sum(server.cpu_times()[:2]) - processor
        print(f"| {name} | {' | '.join(f'{(len(samples) - CLIENTS) / each:.2f}' for each in spans)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--knowledge", help="a catalogue")
    parser.add_argument("--older", type=Path, help="the folder that holds the older `modeling_trip`")
    parser.add_argument("--turns", type=int, default=48)
    given = parser.parse_args()
    fields = "target", "knowledge", "conversation"
    samples = [{name: turn[name] for name in fields if name in turn} for turn in first_turns(given.samples)]
    random.Random(0).shuffle(samples)
    replies(samples[: 1 + given.turns], given.knowledge)
    if given.older:
        servers(samples[: CLIENTS + given.turns], given.knowledge, given.older)


if __name__ == "__main__":
    main()
