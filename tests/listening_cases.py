"""Scoring a listener on listening_cases.yaml."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

import yaml

from modeling_trip.data.text import name_key
from modeling_trip.knowledge.turn import Turn
from modeling_trip.listening.heard import DECLINING


class Case(NamedTuple):
    turn: Turn
    label: str
    asks: bool

    def outcome(self, heard):
        return "complains" if heard.handoff else heard.verdicts.get(name_key(self.turn.target_topic), "open")


def cases(language):
    written = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())[language]
    knowledge = [[written["target"], "price", "380"], [written["rival"], "price", "35"]]
    sample = {"target": ["Recommend", written["target"]], "knowledge": knowledge}
    return [
        Case(Turn.of(sample | {"conversation": [*group["earlier"], text.rstrip("^")]}), label, text.endswith("^"))
        for group in written["groups"]
        for label in sorted(group.keys() - {"earlier"})
        for text in map(str.strip, group[label].split("|"))
    ]


def precision_and_recall(cases, heard):
    """For each thing that can be heard. A bare request may count as a question or not, so `asks` leaves those out."""
    counts = {kind: Counter() for kind in ("declines", "accepts", "complains", "asks")}
    for case, own in zip(cases, heard, strict=True):
        outcome = case.outcome(own)
        counts["declines"][case.label in DECLINING, outcome in DECLINING] += 1
        for kind in ("accepts", "complains"):
            counts[kind][case.label == kind, outcome == kind] += 1
        if case.asks or not (own.requests or case.label == "complains"):
            counts["asks"][case.asks, own.asks] += 1
    return {
        kind: tuple(
            count[True, True] / max(1, count[True, True] + count[miss]) for miss in ((False, True), (True, False))
        )
        for kind, count in counts.items()
    }
