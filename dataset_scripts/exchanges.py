"""The listener's examples, and those that are cut from Schema-Guided Dialogue and ReDial."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from modeling_trip.listening.exchange import SIGNS, STANDINGS, VERDICTS, Exchange, Said, Span

from .redial import FILM, Form, RedialDialogue, RedialTurn
from .sgd import SgdDialogue, SgdTurn

# A label is the likelihood of what is known under each verdict, so it can say "this or that", or nothing.
Likelihood = tuple[float, ...]
Signs = Mapping[str, bool | None]  # None: not known; a sign that is left out is false
UNMARKED_SHARE = 0.5  # the knowledge may lack the other items that a text names
SGD_EXAMPLES, SGD_EXAMPLES_OF_OTHER_KINDS = {"passes": 4500, "accepts": 3500, "asks": 2500, "no": 2200}, 500


def either(*verdicts: str | None) -> Likelihood:
    return tuple(float(verdict in verdicts) for verdict in VERDICTS)


UNKNOWN, NOTHING = either(*VERDICTS), either(None)
# ReDial's forms tell of the whole dialogue, and the answer to a suggestion may not yet have said what they do.
SEEN, DISLIKED, WANTED = (0.3, 0.04, 0.15, 1.0), (0.1, 0.02, 1.0, 0.1), (0.45, 1.0, 0.03, 0.02)
UNDECIDED = (1.0, 0.7, 0.1, 0.05)
# These only label the training examples. A message that they leave in doubt teaches nothing about that sign.
_MAY_ASK = re.compile(r"\?|\b(what|who|how|which|is (it|that)|do you|have you|can you|tell me)\b", re.I)
_ASKS_ABOUT_IT = re.compile(r"\b(what'?s?( is)? (it|that|that one) about|who('?s| is) in|is (it|that) [^.!]*\?)", re.I)
_MAY_REQUEST = re.compile(r"recommend|suggest|look|any|other|else|more|want|need|mood|like|about|some|\?", re.I)


class Example(NamedTuple):
    exchange: Exchange
    verdicts: tuple[Likelihood, ...]  # for each of the `STANDINGS`
    signs: tuple[bool | None, ...]

    @classmethod
    def of(cls, line: Said, message: Said, verdicts: Mapping[str, Likelihood], signs: Signs) -> "Example":
        return cls(
            Exchange(line, message),
            tuple(verdicts.get(standing, UNKNOWN) for standing in STANDINGS),
            tuple(signs.get(sign, False) for sign in SIGNS),
        )


def always(verdict: Likelihood) -> dict[str, Likelihood]:
    return dict.fromkeys(STANDINGS, verdict)


def filled(text: str, slot: re.Pattern[str], names: Mapping[str, str], own: str | None) -> Said:
    """The text with a name in each slot, which the pattern's group picks. The slot `own` is the judged item's."""
    written, spans = "", defaultdict[bool, list[Span]](list)
    for at, part in enumerate(slot.split(text)):
        if at % 2:
            spans[part == own].append((len(written), len(written) + len(names[part])))
        written += names[part] if at % 2 else part
    return Said(written, tuple(spans[True]), tuple(spans[False]))


def sgd_examples(dialogues: Iterable[SgdDialogue], rng: random.Random) -> dict[str, list[Example]]:
    """By kind. Most turns only fill in a booking, so each kind is cut to size."""
    kinds: dict[str, list[Example]] = defaultdict(list)
    for dialogue in dialogues:
        for kind, example in _sgd_examples(dialogue):
            kinds[kind].append(example)
    return {
        kind: rng.sample(own, min(len(own), SGD_EXAMPLES.get(kind, SGD_EXAMPLES_OF_OTHER_KINDS)))
        for kind, own in kinds.items()
    }


def _sgd_examples(dialogue: SgdDialogue) -> Iterator[tuple[str, Example]]:
    item, is_accepted = None, False
    silence = SgdTurn(speaker="SYSTEM", utterance="", frames=())
    for line, message in zip((silence, *dialogue.turns[1::2]), dialogue.turns[::2], strict=False):
        if "OFFER" in line.acts and "NOTIFY_FAILURE" not in line.acts:  # after a failure, only another time is offered
            item, is_accepted = line.offered_name, False
        if labelled := _sgd_verdicts(line.acts, message.acts, item is not None, is_accepted):
            signs = _sgd_signs(message, is_on_offer=item is not None and not is_accepted)
            said = (_naming(turn.utterance, item) for turn in (line, message))
            yield labelled[0], Example.of(next(said), next(said), labelled[1], signs)
        is_accepted |= "SELECT" in message.acts
        item = None if "REQUEST_ALTS" in message.acts else item


def _sgd_verdicts(
    line: set[str], acts: set[str], has_item: bool, is_accepted: bool
) -> tuple[str, dict[str, Likelihood]] | None:
    if not has_item:
        is_opening = not line or (line == {"REQUEST"} and acts == {"INFORM"})
        return (f"opening {len(line)}", {"open": NOTHING}) if is_opening else None
    if not is_accepted and "REQUEST_ALTS" in acts:
        return "passes", {"open": either("passes"), "declined": either(None, "passes")}
    if not is_accepted and "SELECT" in acts:
        return "accepts", {"open": either("accepts"), "accepted": either(None, "accepts")}
    if not is_accepted:
        return ("asks", always(NOTHING)) if acts == {"REQUEST"} else None
    if "REQ_MORE" in line and acts <= {"NEGATE", "THANK_YOU", "GOODBYE"}:
        return "nothing more", always(NOTHING)
    kept = either(None, "accepts")
    if acts & {"NEGATE", "NEGATE_INTENT"}:
        return "no", {"accepted": kept} | ({"open": kept} if "INFORM" in acts else {})
    kind = next((act for act in ("INFORM_INTENT", "REQUEST", "THANK_YOU", "INFORM") if act in acts), "AFFIRM")
    return f"later {kind}", {"accepted": kept, "open": kept}


def _sgd_signs(message: SgdTurn, is_on_offer: bool) -> Signs:
    acts = message.acts
    intents = [
        act.canonical_values[0] for frame in message.frames for act in frame.actions if act.act == "INFORM_INTENT"
    ]
    requests = "REQUEST_ALTS" in acts or any(intent.startswith(("Find", "Search", "Lookup")) for intent in intents)
    is_booking = bool(intents) and not requests
    return {
        "asks": "REQUEST" in acts or (None if is_booking and not is_on_offer else False),
        "requests": requests or (None if is_booking and not is_on_offer else False),
        "shops": True if requests or is_on_offer else False if acts <= {"THANK_YOU", "GOODBYE", "NEGATE"} else None,
    }


def _naming(text: str, name: str | None) -> Said:
    return Said(text, tuple(found.span() for found in re.finditer(re.escape(name), text, re.I)) if name else ())


def redial_examples(dialogues: Iterable[RedialDialogue], rng: random.Random) -> dict[str, list[Example]]:
    kinds: dict[str, list[Example]] = defaultdict(list)
    for dialogue in dialogues:
        known: set[str] = set()
        for line, message in pairwise([RedialTurn(False, ""), *dialogue.turns]):
            new = [film for film in (*line.films, *message.films) if film not in known]
            if not message.is_seeker:
                continue
            for film in dict.fromkeys(new):
                forms = dialogue.seeker_forms.get(film), dialogue.recommender_forms.get(film)
                is_suggested = film in line.films
                if (verdict := _agreed(*forms)) and (len(line.films) == 1 or film in message.films):
                    kind = "suggested" if is_suggested else "own"
                    kinds[kind].append(_redial_example(dialogue, line, message, film, {"open": verdict}, rng))
            if known and line.films and known.isdisjoint(line.films + message.films):
                # The answer to a new suggestion says nothing of an earlier one.
                kinds["moved on"].append(_redial_example(dialogue, line, message, None, always(NOTHING), rng))
            known.update(new)
    share = {"suggested": 1.0, "own": 0.2, "moved on": 0.25}
    return {kind: rng.sample(own, round(len(own) * share[kind])) for kind, own in kinds.items()}


def _agreed(own: Form | None, other: Form | None) -> Likelihood | None:
    """What both speakers' forms say."""
    if own is None or other is None:
        return None
    if own.liked is False:
        return DISLIKED if other.liked is False else None
    if own.seen != other.seen or other.liked is False:
        return None
    return SEEN if own.seen else WANTED if own.liked and other.liked else UNDECIDED


def _redial_example(
    dialogue: RedialDialogue,
    line: RedialTurn,
    message: RedialTurn,
    film: str | None,
    verdicts: Mapping[str, Likelihood],
    rng: random.Random,
) -> Example:
    titles = {each: dialogue.title(each) for each in line.films + message.films}
    said = [filled(turn.text, FILM, titles, film) for turn in (line, message)]
    if rng.random() < UNMARKED_SHARE:
        said = [each._replace(others=()) for each in said]
    signs = {
        "asks": True if _ASKS_ABOUT_IT.search(message.text) else None if _MAY_ASK.search(message.text) else False,
        "requests": None if _MAY_REQUEST.search(message.text) else False,
        "shops": None,
    }
    return Example.of(said[0], said[1], verdicts, signs)
