import random
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from ..dataset_scripts import toy
from ..pipeline import load_pipeline
from ..pipelines import Conversation
from ..training import train_generator, train_planner

DIALOGUES = 150
UNSEEN_DIALOGUE_SEED = 5


def demo(
    model: Annotated[str | None, typer.Option(help="A bot to talk to. Default: train a tiny one.")] = None,
) -> None:
    """Train a tiny bot on made-up dialogues, and show it talking with a scripted user."""
    with TemporaryDirectory() as scratch:
        bot = load_pipeline(model or _train_tiny_bot(Path(scratch)))
        script = toy.dialogue(random.Random(UNSEEN_DIALOGUE_SEED))[-1]
        conversation = Conversation(bot, script["target"], script["knowledge"])
        print("Target: {}: {}".format(*script["target"]))
        for utterance in script["conversation"][::2]:
            result = conversation.reply(utterance)
            plan = " > ".join(": ".join(filter(None, step.values())) for step in result["plan"])
            print(f"\nUser: {utterance}\n      [plan] {plan}\nBot:  {result['response']}")
        print("\nThe target was reached." if result["target_reached"] else "\nThe target was not reached.")


def _train_tiny_bot(folder: Path) -> Path:
    from ..training import tiny  # importing two architectures would slow every other command's start

    data, texts = toy.write_corpus(folder / "data", DIALOGUES), tiny.texts_of(toy.turns(DIALOGUES))
    train_planner(data, folder / "planner", tiny.planner_recipe(tiny.save_encoder(folder / "encoder", texts)))
    backbone = tiny.save_language_model(folder / "backbone", texts)
    train_generator(data, folder / "planner", folder / "bot", tiny.generator_recipe(backbone))
    return folder / "bot"
