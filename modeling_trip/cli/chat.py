import sys
from typing import TYPE_CHECKING

from ..errors import InputError, ServerError
from .flags import command
from .shared_flags import (
    BotFlags,
    Inputs,
    TargetStep,
)
from .tables import printable

if TYPE_CHECKING:
    from ..results import ReplyStream


@command
def chat(
    target: TargetStep = None,
    *,
    inputs: Inputs,
    flags: BotFlags,
) -> None:
    """Talk with a bot. With neither a target nor a catalogue, the talk is of made-up board games."""
    from .. import starter
    from ..knowledge.catalogue import Catalogue
    from ..pipelines import Conversation

    catalogue = inputs.catalogue
    if target is None and catalogue is not None:
        raise InputError(f'give a target too, such as --target Recommend "{printable(catalogue.subjects(1)[0])}"')
    if target is None:
        target, catalogue = starter.TARGET, Catalogue.of(starter.CATALOGUE)
    bot = flags.load()
    bot.require_writer()
    conversation = Conversation(bot, target, catalogue or ())
    print(printable("Target: {}: {}. An empty line lets the bot speak, and Ctrl-D ends.".format(*target)))
    while True:
        try:
            conversation.reply(input("\nYou: ").strip() or None, show)
        except EOFError:
            print()
            return
        except (InputError, ServerError) as error:  # the conversation so far is kept
            print(f"\ntrip: {error}", file=sys.stderr)


def show(stream: "ReplyStream") -> None:
    from ..pipelines.drawing import as_line

    result = stream.result
    state = " (target declined)" if result["target_declined"] else ""
    print(f"     [plan] {printable(as_line(result['plan']))}{state}\nBot: ", end="", flush=True)
    for piece in stream:
        print(printable(piece), end="", flush=True)
    print()
