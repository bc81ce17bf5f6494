"""How time and memory grow with a catalogue, a corpus and a file of samples.

python benchmarks/scale.py SPLIT.jsonl.gz PLANNER RAW/en_dev.txt
"""

import argparse
import csv
import json
import pickle
import random
import resource
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow
from modeling_trip.dataset_scripts.durecdial2 import DuRecDial2
from pyarrow import parquet
from timing import TRIP, first_turns, python, seconds

from modeling_trip import Catalogue
from modeling_trip.knowledge.english_words import WORDS
from modeling_trip.knowledge.names import Matcher
from modeling_trip.pipeline import load_pipeline

ITEMS, HUB_ITEMS, SHOP_ITEMS, SAMPLES = 250_000, 100_000, 100_000, 300
MESSAGES = 3000


def item_triples(n):
    maker = "Amber Studio" if n < HUB_ITEMS else f"Studio {n % 5000}"
    film = f"Film number {n}"
    return [(maker, "Stars", film), (film, "Rating", f"{n % 90 / 10}"), (film, "Type", f"Genre {n % 30}"),
            (film, "Intro", f"A story of place {n}")]  # fmt: skip


def catalogue_rows(model, scratch):
    with (scratch / "large.csv").open("w") as file:
        file.write("subject,relation,object\n")
        file.writelines(",".join(triple) + "\n" for n in range(ITEMS) for triple in item_triples(n))
    start = time.perf_counter()
    large = Catalogue.of(scratch / "large.csv")
    took, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    yield f"Index {len(large):,} triples from CSV, with their names", f"{took:.1f} s, {peak:.2f} GiB"

    def dialogue(n, knowledge):
        said = [f"Who made Film number {n + 1}?", "Amber Studio did.", f"I liked it, {n} times.", "Good.", "What else?"]
        sample = {"target": ["Movie recommendation", f"Film number {n}"], "knowledge": knowledge}
        return [sample | {"conversation": said[:length]} for length in (1, 3, 5)]

    bot = load_pipeline(model, device="cpu", plan_only=True, batch_size=1)
    bot(dialogue(0, []))
    few = [(n, [t for at in range(n, n + 14) for t in item_triples(at)][:55]) for n in range(1000, 21_000, 1000)]
    turns = {
        "55 triples": [turn for n, knowledge in few for turn in dialogue(n, knowledge)],
        f"that catalogue, beside {HUB_ITEMS:,} neighbours": [turn for n, _ in few for turn in dialogue(n + 500, large)],
    }
    for name, samples in turns.items():
        yield f"Plan a turn with {name}", f"{1000 * seconds(bot, samples) / len(samples):.0f} ms"


def write_shop(path, count):
    draw = random.Random(count)
    kinds = ["Tent", "Jacket", "Stove", "Headlamp", "Daypack", "Flask", "Boot", "Hammock"]
    traits = ["Waterproof", "Rechargeable", "Insulated", "Foldable", "Recycled"]
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["Title", "Brand", "Category", "Price (EUR)", "Stock", "Colour", "Description"])
        for n in range(count):
            kind, brand = kinds[n % len(kinds)], f"Maker{n % 40}"
            model = "".join(draw.choice("bdfgklmnprstvz") + draw.choice("aeiou") for _ in range(4)).title()
            text = f"{draw.choice(traits)} {kind.lower()} weighing {draw.randrange(100, 4000)} g. Series {n % 997}."
            price, colour = draw.randrange(2000, 50_000) / 100, draw.choice(["Red", "Navy", "Black", "Sand"])
            rows.writerow([f"{brand} {model} {kind}", brand, f"{kind}s", price, n % 9, colour, text])


def shopping_seconds(bot, catalogue, n):
    """The processor time of each turn of one conversation. Its numbers are its own, so that no cache knows it."""
    conversation, times = [], []
    for said in (
        f"I need a waterproof tent, not red, max {300 + n} euros",
        f"How heavy is it? I can carry {n + 2} kg.",
        "Anything cheaper?",
        f"What is your lightest stove under {200 + n} euros?",
    ):
        conversation.append({"role": "user", "content": said})
        start = time.process_time()
        result = bot({"target": ["Recommend", None], "knowledge": catalogue, "conversation": conversation})
        times.append(time.process_time() - start)
        step = {"action": result["action"], "topic": result["topic"]}
        conversation.append({"role": "assistant", "content": f"Here is the {result['topic']}."} | step)
    return times


def shop_rows(model, scratch):
    bot, catalogues = load_pipeline(model, device="cpu", plan_only=True), {}
    for count in (100, SHOP_ITEMS):
        write_shop(scratch / "shop.csv", count)
        start = time.process_time()
        catalogues[count] = Catalogue.of(scratch / "shop.csv")
        shopping_seconds(bot, catalogues[count], 0)
    yield f"Index {SHOP_ITEMS:,} items from CSV, with a first conversation", f"{time.process_time() - start:.0f} s"
    (scratch / "shop.pickle").write_bytes(pickle.dumps(catalogues[SHOP_ITEMS]))
    start = time.process_time()
    catalogues[SHOP_ITEMS] = pickle.loads((scratch / "shop.pickle").read_bytes())
    yield "Load that index from disk", f"{time.process_time() - start:.1f} s"
    times = {count: [] for count in catalogues}
    for n in range(11):
        for count, catalogue in catalogues.items():
            took = shopping_seconds(bot, catalogue, n + 20 * (count > 100))
            times[count] += took if n else []
    for count, own in times.items():
        yield (
            f"Choose and plan a turn with wants or a question, {count:,} items",
            f"{1000 * sum(own) / len(own):.0f} ms",
        )


def name_rows():
    """Each message is new, so that no cache answers. Names are whole, in part or mistyped, by turns."""
    rng, words = random.Random(0), sorted(word.title() for word in WORDS if len(word) > 4)
    brands, kinds = rng.sample(words, 300), rng.sample(words, 200)
    catalogues = {}
    for count in (100, 100_000):
        names = [(rng.choice(brands), *rng.sample(words, 2), rng.choice(kinds)) for _ in range(count)]
        catalogue = Catalogue.of([(" ".join(name), "Brand", name[0]) for name in names])
        catalogues[count] = names, Matcher(catalogue.index)
    took, found = dict.fromkeys(catalogues, 0.0), dict.fromkeys(catalogues, 0)
    for n in range(MESSAGES):
        for count, (names, matcher) in catalogues.items():
            brand, one, two, kind = name = rng.choice(names)
            said = [f"{brand} {one} {two} {kind}", f"{one} {two}", f"{brand} {one} {two[:2]}{two[3:]}"][n % 3]
            start = time.process_time()
            found[count] += matcher.is_named(" ".join(name), f"Is the {said} any good for a trip of {n} days?")
            took[count] += time.process_time() - start
    for count in catalogues:
        share = found[count] / MESSAGES
        yield f"Find a name among {count:,} items", f"{1000 * took[count] / MESSAGES:.2f} ms, {share:.0%} found"


def corpus_rows(raw, scratch):
    records = [json.loads(line) for line in raw.read_text(encoding="utf-8").splitlines()]
    for copies in (1, 10):
        with (scratch / "raw.txt").open("w") as file:
            for copy in range(copies):  # each copy is a dialogue of its own
                for record in records:
                    said = [*record["conversation"][:-1], f"{record['conversation'][-1]} {copy}"]
                    file.write(json.dumps(record | {"conversation": said}) + "\n")
        start = time.perf_counter()
        DuRecDial2.write(scratch / f"corpus-{copies}", source=scratch / "raw.txt")
        yield f"Build {copies * len(records):,} dialogues", f"{time.perf_counter() - start:.1f} s"


def predict_rows(split, model, scratch):
    for count in (SAMPLES, 10 * SAMPLES):
        turns = [turn | {"user_profile": None} for turn in first_turns(split, count)]
        (scratch / "in.jsonl").write_text("".join(json.dumps(turn) + "\n" for turn in turns))
        parquet.write_table(pyarrow.Table.from_pylist(turns), scratch / "in.parquet")
        for name in ("in.jsonl", "in.parquet"):
            took, peak = python(
                *TRIP, "predict", scratch / name, "--model", model, "--out", scratch / "out", "--plan-only"
            )
            yield f"`predict --plan-only`, {len(turns):,} turns of {name[3:]}", f"{took:.0f} s, {peak:.2f} GiB"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", type=Path, help=f"a gzipped split of at least {10 * SAMPLES} turns")
    parser.add_argument("model", help="a planner")
    parser.add_argument("raw", type=Path, help="a raw English file of DuRecDial 2.0")
    parser.add_argument("--only", choices=["predict", "catalogue", "shop", "names", "corpus"])
    given = parser.parse_args()
    print("| Work | Takes |\n|---|--:|")
    with TemporaryDirectory() as folder:
        # Commands go first: a child's peak memory counts what this process held when it started the child.
        parts = {
            "predict": predict_rows(given.split, given.model, Path(folder)),
            "catalogue": catalogue_rows(given.model, Path(folder)),
            "shop": shop_rows(given.model, Path(folder)),
            "names": name_rows(),
            "corpus": corpus_rows(given.raw, Path(folder)),
        }
        for part in [given.only] if given.only else parts:
            for row in parts[part]:
                print("| {} | {} |".format(*row), flush=True)


if __name__ == "__main__":
    main()
