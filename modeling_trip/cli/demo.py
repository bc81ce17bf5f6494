from ..options import STARTER
from .chat import show
from .flags import command
from .shared_flags import (
    Device,
    GeneratorName,
    ModelName,
    load_bot,
)

OPENING, AGREEMENT, QUESTION, THANKS = (
    "Hi! I am looking for something to play with friends.",
    "Yes, that sounds like our kind of thing.",
    "What is its price?",
    "Great, I will try it.",
)
MOST_TURNS = 8


@command
def demo(model: ModelName = STARTER, generator: GeneratorName = None, device: Device = None) -> None:
    """Show a bot talking with a scripted user about made-up board games."""
    from .. import starter
    from ..pipelines import Conversation

    bot = load_bot(model, generator=generator, device=device)
    bot.require_writer()
    conversation = Conversation(bot, starter.TARGET, starter.CATALOGUE)
    print("Target: {}: {}".format(*starter.TARGET))

    def say(utterance: str) -> bool:
        print(f"\nYou: {utterance}")
        return conversation.reply(utterance, show)["target_reached"]

    if not any(map(say, [OPENING, *[AGREEMENT] * (MOST_TURNS - 1)])):
        print("\nThe target was not reached.")
        return
    say(QUESTION)
    say(THANKS)
    print("\nThe target was reached.")
