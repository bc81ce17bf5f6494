"""Model-written examples for the listener, of what the corpora lack: complaints, changes of mind, slang and typos."""

import random
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from modeling_trip.listening.exchange import Said

from .exchanges import Example, Likelihood, Signs, always, either, filled

SLOT = re.compile(r"\{(it|other)\}")
NAMED_SHARE, OTHER_SHARE, FILLER_SHARE, TYPO_SHARE = 0.35, 0.2, 0.12, 0.15
Meaning = str | Mapping[str, str]


def _read(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())


def _listed(text: str) -> list[str]:
    return [part.strip() for part in text.split("|")]


class Phrasebook:
    """One language's lines, and ways to vary them."""

    def __init__(self, language: str, rng: random.Random) -> None:
        book = _read(f"exchanges_{language}")
        self.lines, self.messages = (
            {kind: _listed(text) for kind, text in book.pop(speaker).items()} for speaker in ("lines", "messages")
        )
        self.lines["silence"] = [""]
        self.words = {kind: _listed(text) for kind, text in book.items()}
        self.rng, self.is_spaced = rng, language != "zh"

    def line(self, kinds: list[str]) -> str:
        text = (" " * self.is_spaced).join(self.rng.choice(self.lines[kind]) for kind in kinds)
        return text.replace("{thing}", self._word("things"))

    def message(self, kinds: list[str], must_name: bool) -> str:
        rng = self.rng
        choices = [self.messages[kind] for kind in kinds]
        if must_name:
            choices[0] = [text for text in choices[0] if "{it}" in text]
        parts = list(map(rng.choice, choices))
        parts = [self._word("before")] * (rng.random() < FILLER_SHARE) + parts
        parts += [self._word("after")] * (rng.random() < FILLER_SHARE)
        text = "".join(part + self._joint(part) for part in parts[:-1]) + parts[-1]
        if not must_name and rng.random() > (0.7 if "{other}" in text else NAMED_SHARE):
            text = text.replace("{it}", self._word("pronouns"))
        elif self.is_spaced and rng.random() < 0.5:
            text = SLOT.sub(r"the \g<0>", text)
        return self._sloppy(text.replace("{thing}", self._word("things")))

    def _word(self, kind: str) -> str:
        return self.rng.choice(self.words[kind])

    def _joint(self, part: str) -> str:
        if part[-1] in ".!?。！？":
            return " " * self.is_spaced
        return self.rng.choice([", ", ", ", ". ", " ", "... "] if self.is_spaced else "，，。")

    def _sloppy(self, text: str) -> str:
        rng, draw = self.rng, self.rng.random()
        if draw < 0.25:
            text = re.sub(r"[',’]|[.?!。？！]+$", "", text) or text
        elif draw < 0.55 and text[-1] not in ".!?。！？":
            text += rng.choice([".", ".", ".", "!", "!!!"] if self.is_spaced else "。。！~")
        letters = [found.start() for found in re.finditer(r"(?<=[a-z]{2})[a-z]{2}(?![a-z]*\})", text)]
        if letters and rng.random() < TYPO_SHARE:
            at = rng.choice(letters)
            one, two = text[at], text[at + 1]
            text = text[:at] + rng.choice([two + one, two, one + one + two]) + text[at + 2 :]
        return text


def written_examples(language: str, scale: float, rng: random.Random) -> list[Example]:
    """`scale` multiplies each pairing's count."""
    book, rules = Phrasebook(language, rng), _read("exchanges")
    return [
        example
        for pairing in rules["pairings"]
        for _ in range(round(pairing["count"] * scale))
        for example in _examples(book, pairing, rules["signs"])
    ]


def _examples(book: Phrasebook, pairing: Mapping[str, Any], signs_of: Mapping[str, str]) -> Iterator[Example]:
    """One exchange, as judged for {it}, and at times for the other item too."""
    rng = book.rng
    after, say = (rng.choice(pairing[part].split()).split("+") for part in ("after", "say"))
    line, message = book.line(after), book.message(say, pairing.get("named", False))
    names = dict(zip(("it", "other"), rng.sample(book.words["names"], 2), strict=True))
    signs = _signs([sign for kind in say for sign in signs_of.get(kind, "").split()])

    def said(own: str) -> tuple[Said, Said]:
        return filled(line, SLOT, names, own), filled(message, SLOT, names, own)

    yield Example.of(*said("it"), _verdicts(pairing["means"]), signs)
    if "other" in pairing or "{other}" in line:
        yield Example.of(*said("other"), _verdicts(pairing.get("other", "none")), signs)
    elif "{it}" in line and "{other}" not in message and rng.random() < OTHER_SHARE:
        # The bot has gone on to {it}, so the answer is not about an earlier item.
        yield Example.of(*said("other"), _verdicts("none"), signs)


def _signs(listed: list[str]) -> Signs:
    return {sign[:-1]: None for sign in listed if sign.endswith("?")} | dict.fromkeys(listed, True)


def _verdicts(meaning: Meaning) -> dict[str, Likelihood]:
    def likelihood(text: str) -> Likelihood:
        return either(*(None if verdict == "none" else verdict for verdict in text.split("/")))

    if isinstance(meaning, str):
        return always(likelihood(meaning))
    return {standing: likelihood(text) for standing, text in meaning.items()}
