"""Small dialogues from model-written templates, about made-up films, songs and dishes."""

import json
import random
from pathlib import Path
from typing import Any, NamedTuple

from modeling_trip.data.samples import NO_TOPIC, Step

GREET, CHAT, PLAY, PART = "Greet", "Chat", "Play song", "Say goodbye"
USER_LINES = {
    "opening": ["Hello!", "Hi there.", "Good evening."],
    "mood": ["I am fine, thanks.", "Pretty well, thank you.", "Not bad at all."],
    "fan": ["I really like their work.", "Yes, I am a fan.", "They are wonderful."],
    "question": ["How is it rated?", "What is its rating?"],
    "accept": ["That sounds good.", "Great, I will try it."],
    "leave": ["I have to go. Goodbye!", "Thanks, bye for now."],
}
Turn = dict[str, Any]


class Item(NamedTuple):
    kind: str
    name: str
    maker: str
    relation: str
    rating: str


CATALOGUE = [
    Item("film", "Silver River", "Amber Studio", "Produced", "8"),
    Item("film", "Quiet Garden", "Copper Pictures", "Produced", "6"),
    Item("song", "Golden Lantern", "Maple Band", "Recorded", "9"),
    Item("song", "Hidden Harbour", "Cedar Choir", "Recorded", "7"),
    Item("dish", "Northern Stew", "Ivory Kitchen", "Serves", "5"),
    Item("dish", "Velvet Soup", "Coral Diner", "Serves", "4"),
]


def dialogue(rng: random.Random, number: int = 0) -> list[Turn]:
    """The labelled system turns of one dialogue: greet, chat about a maker, recommend its work, and part."""
    items = rng.sample(CATALOGUE, 4)
    knowledge = [[item.maker, item.relation, item.name] for item in items]
    knowledge += [[item.name, "Rating", item.rating] for item in items]
    rng.shuffle(knowledge)

    kind, item, maker, _, rating = items[0]
    recommend = f"Recommend {kind}"
    script = [
        ("opening", Step(GREET, None), "Hello! How are you today?"),
        ("mood", Step(CHAT, maker), f"Glad to hear it. Do you know {maker}?"),
        ("fan", Step(recommend, item), f"Then you should try the {kind} {item}."),
        ("question", Step(recommend, item), f"It is rated {rating} out of ten."),
        ("accept", Step(PLAY, item), f"I am playing {item} for you now."),
        ("leave", Step(PART, None), "Goodbye, and enjoy it!"),
    ]
    skipped = {"accept": kind != "song", "question": rng.random() < 0.3}
    script = [line for line in script if not skipped.get(line[0])]

    turns, conversation = [], []
    for at, (cue, _, response) in enumerate(script):
        conversation.append(rng.choice(USER_LINES[cue]))
        turns.append(
            {
                "id": number,
                "target": [PLAY if kind == "song" else recommend, item],
                "knowledge": knowledge,
                "user_profile": {},
                "conversation": list(conversation),
                "action_path": [step.action for _, step, _ in script[at:]],
                "topic_path": [step.topic or NO_TOPIC for _, step, _ in script[at:]],
                "response": response,
            }
        )
        conversation.append(response)
    return turns


def turns(dialogues: int, seed: int = 0) -> list[Turn]:
    rng = random.Random(seed)
    return [turn for number in range(dialogues) for turn in dialogue(rng, number)]


def write_corpus(folder: Path, dialogues: int = 200) -> Path:
    """`train.jsonl`, and a `dev.jsonl` and `test.jsonl` a tenth of its size."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed, (split, share) in enumerate({"train": 1, "dev": 10, "test": 10}.items()):
        lines = (json.dumps(turn) + "\n" for turn in turns(max(1, dialogues // share), seed))
        (folder / f"{split}.jsonl").write_text("".join(lines), encoding="utf-8")
    return folder
