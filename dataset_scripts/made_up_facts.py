"""Made-up names and facts, each with a way to ask for it and a way to say it."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from modeling_trip.data.samples import Triple

from .worlds import FIRST, MODELS, SECOND, domains

OTHER_COLUMNS, MADE_UP_COLUMNS = 0.45, 0.4  # of the attributes, and of those columns


@cache
def written() -> dict[str, Any]:
    facts, lines, columns = (
        yaml.safe_load(Path(__file__).with_name(f"reply_{part}.yaml").read_bytes())
        for part in ("facts", "lines", "columns")
    )
    others = [
        {"relations": relation, "values": values, "asks": facts["column_questions"], "says": says}
        for says, own in columns.items()
        for relation, values in own.items()
    ]
    return facts | lines | {"columns": others}


def joined(parts: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else parts[0]


def sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


@dataclass
class Told:
    """One relation of one item. `question` has the slot {it}, and `clause` the slots {s} and {p}."""

    relation: str
    values: list[str]
    question: str
    clause: str
    truth: bool | None = None

    def triples(self, subject: str) -> list[Triple]:
        return [(subject, self.relation, value) for value in self.values]

    @property
    def is_description(self) -> bool:
        return self.clause.endswith((".", "!"))

    def said(self, subject: str | None = None) -> str:
        return self.clause.format(s=subject or "it", p=f"{subject}'s" if subject else "its")


def told_together(facts: Sequence[Told]) -> str:
    """Clauses in pairs. A description is a sentence already."""
    clauses = [fact.said() for fact in facts if not fact.is_description]
    pairs = [", and ".join(clauses[at : at + 2]) for at in range(0, len(clauses), 2)]
    return " ".join(map(sentence, [*pairs, *(fact.said() for fact in facts if fact.is_description)]))


class Inventor:
    def __init__(self, rng: random.Random) -> None:
        self.rng, self.domain = rng, rng.choice(domains(held_out=False))

    def one_of(self, alternatives: str) -> str:
        return self.rng.choice(alternatives.split("|"))

    def word(self) -> str:
        if self.rng.random() < 0.3:
            return self.rng.choice(SECOND)
        return "".join(self.rng.sample(written()["syllables"].split(), 2)).capitalize()

    def filled(self, pattern: str) -> str:
        rng = self.rng
        makers = {
            "#": lambda: str(rng.randint(0, 9)),
            "%": lambda: str(rng.randint(1, 9)),
            "@": self.word,
            "&": lambda: f"{rng.choice(written()['given_names'].split())} {self.word()}",
        }
        return re.sub(r"(?<! )[#&]|[%@]|[#&](?! )", lambda slot: makers[slot[0]](), pattern)

    def item(self) -> str:
        """A title as a film has, or as long as a shop's."""
        rng = self.rng
        if rng.random() < 0.5:
            return rng.choice(["{} {}", "{} {}", "The {} {}", "{1} of the {0}", "{1}"]).format(
                rng.choice(FIRST), self.word()
            )
        extras = rng.sample([rng.choice(MODELS), *rng.sample(written()["title_words"].split(), 2)], rng.randint(0, 2))
        return " ".join([self.word(), self.word(), *extras, self.domain["noun"].title()])

    def kind(self) -> str:
        kind = self.rng.choice(self.domain["kinds"][1:])
        return kind.title() if self.rng.random() < 0.4 else kind

    def attribute(self, having: str = "says") -> dict[str, str]:
        """Prices come up most, as they do in a shop."""
        if having == "says" and self.rng.random() < OTHER_COLUMNS:
            return self.column()
        fitting = [each for each in written()["attributes"] if having in each]
        return self.rng.choice([*fitting, *[fitting[0]] * 3])

    def column(self) -> dict[str, str]:
        """At times with a made-up name, which can only be copied."""
        if self.rng.random() > MADE_UP_COLUMNS:
            return self.rng.choice(written()["columns"])
        parts = written()["compounds"]
        nouns = [*parts["nouns"].split(), *(self.word().lower().rstrip("s") for _ in range(10))]
        name = re.sub("{noun}", lambda _: self.rng.choice(nouns), self.one_of(f"{parts['names']}|{{noun}}|{{noun}}"))
        name = self.rng.choice([name, name.capitalize(), name.title()])
        return written()["columns"][0] | {"relations": name, "values": parts["values"]}

    def told(self, attribute: dict[str, str], relation: str | None = None, pattern: str | None = None) -> Told:
        relation = relation or self.one_of(attribute["relations"])
        if "list" in attribute:
            values = list(map(self.filled, self.rng.sample(attribute["list"].split("|"), self.rng.randint(1, 3))))
        else:
            values = [self.filled(pattern or self.one_of(attribute["values"]))]
        noun = relation if relation.isupper() else relation.lower()
        clause = attribute["says"].replace("{r}", noun).replace("{v}", joined(values))
        return Told(relation, values, self.one_of(attribute["asks"]).replace("{r}", noun), clause)

    def flag(self) -> Told:
        relation, question, if_so, if_not = self.rng.choice(written()["flags"]).split("|")
        truth = self.rng.random() < 0.5
        return Told(relation, [str(truth)], question, if_so if truth else if_not, truth)

    def described(self, count: int) -> Told:
        """A description, with a question that one of its sentences answers."""
        parts = [
            self.filled(line.replace("{v}", self.one_of("%|%#|%.#|%##")).replace("{noun}", self.domain["noun"]))
            for line in self.rng.sample(written()["sentences"], count)
        ]
        text = " ".join(part.split("|")[0] for part in parts)
        value = text.removesuffix(".") if self.rng.random() < 0.2 else text
        return Told(self.one_of(written()["descriptions"]), [value], self.rng.choice(parts).split("|")[1], text)

    def facts(self, count: int, flags: float = 0.2) -> list[Told]:
        """No two of one attribute."""
        attributes = {each["relations"]: each for each in (self.attribute() for _ in range(3 * count))}
        chosen = (self.flag() if self.rng.random() < flags else self.told(each) for each in attributes.values())
        return list({fact.relation: fact for fact in chosen}.values())[:count]
