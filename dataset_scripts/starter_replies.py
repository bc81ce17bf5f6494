"""The replies that the starter's writer learns from: people's, from Schema-Guided Dialogue, and model-written ones."""

import argparse
import json
import random
from collections import defaultdict
from pathlib import Path

from modeling_trip.data.files import write_folder

from .sgd import SGD, read_sgd
from .sgd_replies import sgd_replies
from .written_replies import Row, written_reply

WRITTEN_TURNS, DEV_TURNS = 10_000, 100
PEOPLES_TURNS = {"answer": 800, "offer": 40, "question": 160}


def _drawn(rows: list[Row], rng: random.Random) -> list[Row]:
    """Addresses and phone numbers are most of the corpus, so each set of asked relations takes its turn."""
    kinds: dict[str, list[tuple[int, Row]]] = defaultdict(list)
    seen: dict[object, int] = defaultdict(int)
    for each in rng.sample(rows, len(rows)):
        kind = "question" if not each["brief"] else "offer" if each["action_path"] == ["Recommend"] else "answer"
        asked = each["brief"].get("answer", {}).get("facts", ())
        key = *each["action_path"], *sorted(fact[1] for fact in asked)
        seen[key] += 1 if asked or kind == "question" else rng.random() < 0.05
        kinds[kind].append((seen[key], each))
    return [
        each for kind, count in PEOPLES_TURNS.items() for _, each in sorted(kinds[kind], key=lambda p: p[0])[:count]
    ]


def write_corpus(folder: Path, source: str | None = None, written_turns: int = WRITTEN_TURNS, seed: int = 0) -> None:
    rng = random.Random(seed)
    rows = _drawn(sgd_replies(read_sgd(source), rng), rng) + [written_reply(rng) for _ in range(written_turns)]
    rng.shuffle(rows)
    lines = [json.dumps({"id": number, **each}) + "\n" for number, each in enumerate(rows)]
    with write_folder(folder) as unfinished:
        (unfinished / "dev.jsonl").write_text("".join(lines[:DEV_TURNS]), encoding="utf-8")
        (unfinished / "train.jsonl").write_text("".join(lines[DEV_TURNS:]), encoding="utf-8")
        card = f"---\nlicense: {SGD.licence}\n---\n\n{__doc__}\n\n{SGD.title}: {SGD.credit} {SGD.terms}\n"
        (unfinished / "README.md").write_text(card, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder for the splits")
    parser.add_argument("--sgd", help="a copy of Schema-Guided Dialogue; by default it is downloaded")
    arguments = parser.parse_args()
    write_corpus(arguments.folder, arguments.sgd)
