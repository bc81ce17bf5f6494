"""Scoring cases, which say how the user reacted, what was asked, or which item fits, in place of the true plan."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from ..data.samples import CheckedTriple, Record, Text
from ..data.text import name_key, words
from ..listening.heard import DECLINING, Reaction
from .common import Terms

TRUTH = {"true": True, "false": False}
_NEGATION = re.compile(r"\b(no|not|nope|never|none|neither|nor|without|cannot|unfortunately)\b|n['’]t\b", re.I)


class Case(Record):
    id: Text | None = None
    reaction: Reaction | Literal["other_no"] | None = None  # other_no is a "no" to something else, after accepting
    asked_facts: tuple[CheckedTriple, ...] | None = None
    fits: Text | None = None

    @classmethod
    def describes(cls, record: Any) -> bool:
        labels = cls.model_fields.keys() - {"id"}
        return isinstance(record, Mapping) and "action_path" not in record and not labels.isdisjoint(record)

    @property
    def values(self) -> list[str]:
        return [value for _, _, value in self.asked_facts or () if value.lower() not in TRUTH]

    @property
    def truths(self) -> list[bool]:
        return [TRUTH[value.lower()] for _, _, value in self.asked_facts or () if value.lower() in TRUTH]


def _bare(text: str) -> str:
    """Without case, punctuation, spaces and a decimal's trailing zeros."""
    return "".join(words(re.sub(r"(?<=\d\.)(\d*?)0+(?!\d)", r"\1", text)))


def gives_the_values(reply: str, case: Case) -> bool | None:
    return all(_bare(value) in _bare(reply) for value in case.values) if case.values else None


def has_right_yes_or_no(reply: str, case: Case) -> bool | None:
    return bool(_NEGATION.search(reply)) != case.truths[0] if len(case.truths) == 1 else None


def _is_reaction_right(heard: str | None, case: Case) -> bool | None:
    if "reaction" not in case.model_fields_set:
        return None
    return heard in (None, "accepts") if case.reaction == "other_no" else heard == case.reaction


def _declined_among(is_declining: bool, declined: bool, case: Case) -> bool | None:
    return declined if "reaction" in case.model_fields_set and (case.reaction in DECLINING) == is_declining else None


def _fits(target: Sequence[str] | None, case: Case) -> bool | None:
    return None if case.fits is None else target is not None and name_key(target[1]) == name_key(case.fits)


# Each figure's field of a prediction, and its test, which gives None for a case that it does not apply to.
FIGURES: dict[str, tuple[str, Any]] = {
    "reaction_accuracy": ("reaction", _is_reaction_right),
    "declines_heard": ("target_declined", lambda *pair: _declined_among(True, *pair)),
    "false_declines": ("target_declined", lambda *pair: _declined_among(False, *pair)),
    "target_fits": ("target", _fits),
    "gives_values": ("response", gives_the_values),
    "yes_or_no": ("response", has_right_yes_or_no),
}


def case_terms(predictions: Iterable[Mapping[str, Any]], cases: Sequence[Case]) -> dict[str, Terms]:
    """The figures for which the predictions have the field, and some case has the label."""
    pairs, terms = list(zip(predictions, cases, strict=True)), {}
    for name, (field, test) in FIGURES.items():
        outcomes = [test(prediction[field], case) for prediction, case in pairs if field in prediction]
        if any(outcome is not None for outcome in outcomes):
            terms[name] = [(100.0 * bool(outcome), float(outcome is not None)) for outcome in outcomes]
    return terms
