"""The starter's dialogues: a rule-based guide talks with scripted users about made-up catalogues."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from modeling_trip.data.files import write_folder
from modeling_trip.data.samples import NO_TOPIC, Step
from modeling_trip.planner.actions import ANSWER, CHAT, EXPLORE, GREET, HAND_OVER, PART, SMALL_TALK, SUGGEST, WISH_WELL

from .people_lines import people_lines
from .redial import REDIAL, read_redial
from .sgd import SGD, read_sgd
from .users import KINDS, Line, ScriptedUser
from .worlds import World, world

REPLIES = {
    GREET: ["Hello! How can I help you today?", "Hi there! What brings you here?", "Good to meet you. How are you?"],
    EXPLORE: ["What sort of thing do you enjoy?", "Tell me a little about your tastes.", "What are you looking for?"],
    CHAT: [
        *("Do you know {topic}?", "Have you ever tried {topic}? A lot of people love it.", "How about {topic}?"),
        *(
            "Let's talk about {topic}.",
            "I'm glad you asked! {topic} is really popular. {fact}",
            "{fact} Do you like {topic}?",
        ),
        "That's great to hear. I'm a big fan of {topic}, and there is a lot to explore. What do you think?",
    ],
    ANSWER: [
        "{fact}",
        "Good question. {fact}",
        "It is well liked.",
        "I'm not sure, sorry.",
        "{topic} is a fine choice.",
    ],
    SMALL_TALK: ["Oh dear, that sounds like a day.", "I see! Thanks for telling me.", "Haha, I know the feeling."],
    SUGGEST: ["Perhaps {topic} would suit you better.", "How about {topic} instead?"],
    WISH_WELL: ["Wonderful, I hope you enjoy it!", "Great choice. Let me know how it goes.", "You're welcome!"],
    PART: ["Goodbye!", "Bye, and have a nice day.", "See you next time."],
    HAND_OVER: ["I am sorry about that. I will pass you to a colleague.", "Let me get a person to help you."],
}
PITCHES = [
    *("Then you should try {topic}.", "I recommend {topic}. {fact}", "How about {topic}?", "Let's talk about {topic}."),
    *("{topic} would be a great choice for you. Would you like to give it a go?", "Have you heard of {topic}? {fact}"),
]
# A "no" to one of these is no refusal, so the pitch goes on.
SIDE_QUESTIONS = ["Have you had one like it?", "Is it a present?", "Do you need it soon?", "Have you come across it?"]
SIDE_ANSWERS = [
    "No.",
    "no",
    "Nope.",
    "Not yet.",
    "Never.",
    "No, not really.",
    "Yes.",
    "I think so.",
    "nah",
    "Not sure.",
]
ACTIONS = list(REPLIES)
CARD = f"""---
license: {SGD.licence}
---

{__doc__} Most of the users' lines are from {SGD.title} and {REDIAL.title}, and all else is model-written.

""" + "".join(f"- {each.title}: {each.credit} {each.terms}\n" for each in (SGD, REDIAL))
Lines = dict[str, list[str]]
LAST_TURN_TO_PITCH, LONGEST, ANSWERS_A_TOPIC, ASIDES, QUESTIONS = 5, 10, 2, 2, 1
SHOP_SHARE, WANT_SHARE, SIDE_QUESTION_SHARE = 0.3, 0.12, 0.15
OTHER_SHARES = {"unsure": 0.05, "complain": 0.02}
DIALOGUES = {"train": 3000, "dev": 120}


class Guide:
    """Chats about what the user brings up, then about a theme of the target, and then pitches it, once."""

    def __init__(self, made: World, target: Step, liked: str | None) -> None:
        self.world, self.target, self.liked = made, target, liked
        self.done: list[Step] = []
        self.is_declined = False

    def plan(self, heard: Line | None) -> list[Step]:
        kind, name = (heard.kind, heard.name) if heard else ("greet", None)
        themes = self.world.themes[self.target.topic or ""]
        if kind == "complain":
            return [Step(HAND_OVER, None)]
        if self.target in self.done:
            return [self._after_the_pitch(kind)]
        is_asked_for = name == self.target.topic or (kind == "want" and name in themes)
        if len(self.done) >= LAST_TURN_TO_PITCH or kind == "leave" or is_asked_for:
            return [self.target]
        first = self._response(kind, name)
        topics = {step.topic for step in self.done + first}
        is_prepared = not topics.isdisjoint(themes) or Step(EXPLORE, None) in self.done
        if is_prepared and (kind != "refuse" or len(self.done) > 2):
            return [*first, self.target]
        # The theme that the user likes, or else the first: a kind comes before a maker.
        left = [theme for theme in themes if theme not in topics]
        theme = max(left, key=lambda each: each == self.liked, default=None)
        return [*first, Step(CHAT, theme) if theme else Step(EXPLORE, None), self.target]

    def _response(self, kind: str, name: str | None) -> list[Step]:
        """What the user's line calls for before the guide steers."""
        count, topic = Counter(self.done), self.done[-1].topic if self.done else None
        if kind == "greet":
            return [Step(GREET, None)]
        if kind == "unsure":
            return [Step(EXPLORE, None)] * (count[Step(EXPLORE, None)] < QUESTIONS)
        if kind in ("interest", "want"):
            return [] if count[Step(CHAT, name)] else [Step(CHAT, name)]
        if kind in ("ask", "ask_about"):
            return [step] if count[step := Step(ANSWER, name or topic)] < ANSWERS_A_TOPIC else []
        aside = Step(SMALL_TALK, None)
        return [aside] if kind == "off_topic" and count[aside] < ASIDES and self.done[-1:] != [aside] else []

    def _after_the_pitch(self, kind: str) -> Step:
        self.is_declined |= kind == "refuse"
        others = [item for item in self.world.themes if item not in {step.topic for step in self.done}]
        if kind == "ask":
            return Step(ANSWER, self.done[-1].topic if self.is_declined else self.target.topic)
        if kind == "accept" and not self.is_declined:
            return Step(WISH_WELL, self.target.topic)
        if kind in ("agree", "unsure") and not self.is_declined and self.done[-1] == self.target:
            return Step(CHAT, self.target.topic)
        if kind in ("request", "refuse") and others:
            shared = set(self.world.themes[self.target.topic or ""])
            return Step(SUGGEST, max(others, key=lambda item: len(shared & set(self.world.themes[item]))))
        if self.is_declined and kind in ("agree", "accept"):
            return Step(EXPLORE, None)
        actions = {"leave": PART, "off_topic": SMALL_TALK} | dict.fromkeys(("refuse", "request", "unsure"), EXPLORE)
        return Step(actions.get(kind, WISH_WELL), None)

    def say(self, step: Step, rng: random.Random) -> str:
        hidden = None if step.topic == self.target.topic else self.target.topic
        facts = [triple for triple in self.world.facts_of(step.topic or "") if hidden not in triple]
        fact = "{}, {}: {}.".format(*rng.choice(facts)) if facts else "It has a good name."
        self.done.append(step)
        return rng.choice(REPLIES.get(step.action, PITCHES)).format(topic=step.topic or "That", fact=fact)


def _next_line(user: ScriptedUser, is_pitched: bool, rng: random.Random) -> Line:
    """Besides its script, any user may ask outright for something, be at a loss, or complain."""
    shares = OTHER_SHARES | ({"want": WANT_SHARE} if user.names and not is_pitched else {})
    kind = next((kind for kind, share in shares.items() if rng.random() < share), None)
    return user.line(kind) if kind else user.say(is_pitched)


def turns(rng: random.Random, number: int, people: Lines) -> Iterator[dict[str, Any]]:
    made = world(rng, is_shop=rng.random() < SHOP_SHARE)
    target = Step(made.action, rng.choice(list(made.themes)))
    names = sorted({*made.themes, *(theme for themes in made.themes.values() for theme in themes)})
    names = [name for name in names if name != target.topic or rng.random() < 0.3]
    names += made.themes[target.topic or ""] * (len(names) // 4)
    liked = rng.choice(names) if names and rng.random() < 0.2 else None
    user = ScriptedUser(
        rng.choice(["agreeable", *KINDS]), made.noun, [triple[1] for triple in made.triples], names, rng, people=people
    )
    guide, conversation = Guide(made, target, liked), list[str]()
    setting = {"id": number, "target": target, "knowledge": made.triples, "user_profile": {"Likes": liked}}
    for turn in range(LONGEST):
        heard = None if turn == 0 and rng.random() < 0.15 else _next_line(user, target in guide.done, rng)
        if conversation and conversation[-1].endswith(tuple(SIDE_QUESTIONS)):
            heard, user.has_decided = Line("agree", rng.choice(SIDE_ANSWERS), None), False
        user.has_spoken = True
        conversation += [heard.text] if heard else []
        plan = guide.plan(heard)
        reply = guide.say(plan[0], rng)
        if plan[0] == target and rng.random() < SIDE_QUESTION_SHARE:
            reply += f" {rng.choice(SIDE_QUESTIONS)}"
        paths = {"action_path": [s.action for s in plan], "topic_path": [s.topic or NO_TOPIC for s in plan]}
        yield {**setting, "conversation": list(conversation), **paths, "response": reply}
        conversation.append(reply)
        if plan[0].action in (PART, HAND_OVER) or (user.has_decided and rng.random() < 0.4):
            return


def write_corpus(folder: Path, people: Lines, dialogues: dict[str, int] = DIALOGUES, seed: int = 0) -> None:
    rng = random.Random(seed)
    with write_folder(folder) as unfinished:
        for split, count in dialogues.items():
            lines = (json.dumps(turn) + "\n" for number in range(count) for turn in turns(rng, number, people))
            (unfinished / f"{split}.jsonl").write_text("".join(lines), encoding="utf-8")
        (unfinished / "README.md").write_text(CARD, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder for the splits")
    parser.add_argument("sgd", nargs="?", help="a copy of Schema-Guided Dialogue; else it is downloaded")
    parser.add_argument("redial", nargs="?", help="a copy of ReDial; else it is downloaded")
    given = parser.parse_args()
    write_corpus(given.folder, people_lines(read_sgd(given.sgd), read_redial(given.redial)))
