from ..options import STARTER
from .chat import show
from .flags import command
from .shared_flags import (
    Device,
    GeneratorName,
    ModelName,
    load_bot,
)

CUSTOMER = [
    "Hi! I need a cooperative game, for 35 euros at most.",
    "No thanks, we have played that one to death.",
    "What is its playing time?",
    "Great, I will take it.",
]


@command
def demo(model: ModelName = STARTER, generator: GeneratorName = None, device: Device = None) -> None:
    """Show a bot talking with a scripted customer, who has a need and refuses the first offer."""
    from .. import starter
    from ..pipelines import Conversation

    bot = load_bot(model, generator=generator, device=device)
    bot.require_writer()
    conversation = Conversation(bot, (starter.TARGET[0], None), starter.CATALOGUE)
    print(f"Target: {starter.TARGET[0]}: any item that suits")
    for utterance in CUSTOMER:
        print(f"\nYou: {utterance}")
        result = conversation.reply(utterance, show)
    print(f"\nThe target was {'reached' if result['target_reached'] else 'not reached'}.")
