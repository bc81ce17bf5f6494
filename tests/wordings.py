"""Model-written messages to three shops, each with what must come of it.

`wordings.tsv` was used while the code was written. `fresh_wordings.tsv` is only for measuring: fit nothing to it.
"""

import csv
from pathlib import Path

SHOPS = Path(__file__).parent / "listening" / "shops"
FILES = {name: SHOPS / f"{name}.csv" for name in ("electronics", "cottages")} | {"shop": SHOPS.parents[1] / "shop.csv"}


def cases(name):
    with (SHOPS / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def conversation(case):
    pitch = ["Hello", f"I recommend the {case['offered']}."] if case["offered"] else []
    return [*pitch, case["message"]]


def is_right(case, choice):
    """An offer has one of the expected names. An answer is of the expected kind, and its facts hold every value."""
    expected, answer = case["expected"].split("|"), choice.answer
    if case["kind"] == "offer":
        is_unanswered = answer is None or (answer.kind in ("list", "extreme") and answer.topic == choice.offer)
        return is_unanswered and not choice.is_nearest and any(name in choice.offer for name in expected)
    if answer is None or answer.kind != case["kind"]:
        return False
    stated = " ".join(fact[2] if answer.kind == "attribute" else " ".join(fact) for fact in answer.facts)
    return all(value in stated for value in expected)
