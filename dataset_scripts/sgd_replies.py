"""People's replies in Schema-Guided Dialogue, for the steps that the starter has too."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from modeling_trip.data.samples import Triple
from modeling_trip.data.text import has_final_stop, words
from modeling_trip.planner.actions import ANSWER
from modeling_trip.replies.brief_prompt import WORDINGS

from .sgd import SgdDialogue, SgdTurn
from .written_replies import Row, row

NEUTRAL_DOMAINS = 6  # a word that is used in so many says nothing of any one of them
FLAGS = {"True": True, "False": False}
_NEGATION = re.compile(r"\b(no|not)\b|n't", re.IGNORECASE)


def sgd_replies(dialogues: Iterable[SgdDialogue], rng: random.Random) -> list[Row]:
    """Only those that say no more than their prompt holds, since the others would teach the writer to invent."""
    rows, domains = list[Row](), defaultdict(set)
    for dialogue in dialogues:
        rows += _rows(dialogue, rng)
        for turn in (each for each in dialogue.turns[1::2] if each.acts <= {"OFFER", "INFORM", "REQUEST"}):
            for word in words(turn.utterance):
                domains[word].add(turn.frames[0].service.partition("_")[0])
    neutral = {word for word, own in domains.items() if len(own) >= NEUTRAL_DOMAINS and word.isalpha()}
    return [each for each in rows if has_final_stop(each["response"]) and _keeps_to_its_prompt(each, neutral)]


def _keeps_to_its_prompt(made: Row, neutral: set[str]) -> bool:
    brief, reply = made["brief"], made["response"]
    facts = [*brief.get("facts", ()), *brief.get("answer", {}).get("facts", ())]
    shown = [made["conversation"][-1]["content"], *made["action_path"], *(part for fact in facts for part in fact)]
    stems = {word[:5] for word in words(" ".join(shown))}
    return reply[0].isupper() and all(word in neutral or word[:5] in stems for word in words(reply))


def _rows(dialogue: SgdDialogue, rng: random.Random) -> Iterator[Row]:
    name, service, record = None, "", dict[str, str]()
    for before, turn in pairwise(dialogue.turns):
        if turn.speaker != "SYSTEM":
            continue
        frame, said = turn.frames[0], before.utterance
        values = {act.slot: act.values[0] for act in frame.actions if len(act.values) == 1}
        name = name if frame.service == service else None
        if "OFFER" in turn.acts:
            name, service = turn.offered_name, frame.service
            record = next((each for each in frame.service_results if name in each.values()), {})
        if turn.acts == {"OFFER"} and name and _states(turn, values) and len(values) == len(frame.actions):
            facts = _triples(name, {slot: value for slot, value in values.items() if value != name})
            wording = rng.randrange(WORDINGS)
            yield row(
                said, "Recommend", name, turn.utterance, wording=wording, is_new=True, is_target=True, facts=facts
            )
        elif turn.acts == {"INFORM"} and name and _states(turn, values) and _agrees(turn.utterance, values):
            yield _answer(said, name, turn.utterance, values, record, rng)
        elif turn.acts == {"REQUEST"} and len(frame.actions) == 1 and not frame.actions[0].values:
            action = rng.choice(["Ask for the {}", "Ask about {}", "Request {}"]).format(frame.actions[0].slot)
            yield row(said, action.replace("_", " "), None, turn.utterance, wording=rng.randrange(WORDINGS))


def _answer(said: str, name: str, reply: str, asked: dict[str, str], record: dict[str, str], rng: random.Random) -> Row:
    others = [(slot, value) for slot, value in record.items() if slot not in asked and value != name]
    shown = rng.sample(others, min(len(others), rng.choice([0, 1, 2, 3])))
    count = rng.choices([len(asked), 1, 0], [6, 1, 2])[0]
    starred, shown = dict([*asked.items()][:count]), shown + [*asked.items()][count:]
    facts = _triples(name, dict(rng.sample(shown, len(shown))))
    if not starred:
        return row(said, ANSWER, name, reply, facts=facts)
    is_yes = FLAGS.get(*asked.values()) if len(asked) == 1 else None
    answer = {"kind": "attribute", "topic": name, "facts": _triples(name, starred), "is_yes": is_yes}
    return row(said, ANSWER, name, reply, facts=facts, answer=answer)


def _triples(name: str, values: dict[str, str]) -> list[Triple]:
    return [(name, slot.replace("_", " "), value) for slot, value in values.items()]


def _states(turn: SgdTurn, values: dict[str, str]) -> bool:
    return all(value in FLAGS or value in turn.utterance for value in values.values())


def _agrees(reply: str, values: dict[str, str]) -> bool:
    """As the fact guarantee will have it: a no comes first, and a yes has no negation."""
    truths = {FLAGS[value] for value in values.values() if value in FLAGS}
    if truths == {False}:
        return reply.startswith("No,")
    return bool(_NEGATION.search(reply)) == (False in truths) and (True in truths or not reply.startswith("Yes"))
