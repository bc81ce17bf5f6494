import sys
from typing import TYPE_CHECKING

from ..data.samples import Step
from ..errors import InputError, ServerError
from .flags import command
from .shared_flags import (
    BotFlags,
    Inputs,
    TargetFlags,
)
from .tables import printable

if TYPE_CHECKING:
    from ..results import ReplyStream


@command
def chat(
    *,
    aim: TargetFlags,
    inputs: Inputs,
    flags: BotFlags,
) -> None:
    """Talk with a bot. With neither a target nor a catalogue, the talk is of made-up board games."""
    from .. import starter
    from ..knowledge.catalogue import Catalogue
    from ..pipelines import Conversation

    catalogue, targets = inputs.catalogue, aim.steps(inputs)
    if not targets:
        targets, catalogue = [Step(*starter.TARGET)], Catalogue.of(starter.CATALOGUE)
    bot = flags.load()
    bot.require_writer()
    conversation = Conversation(bot, knowledge=catalogue or (), targets=targets)
    first = f"{targets[0].action}: {targets[0].topic or 'any item that suits'}"
    others = f", and {len(targets) - 1} more" * (len(targets) > 1)
    print(printable(f"Target: {first}{others}. An empty line lets the bot speak, and Ctrl-D ends."))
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
    state = " (target declined)" * result["target_declined"] + " (handoff)" * result["handoff"]
    print(f"     [plan] {printable(as_line(result['plan']))}{state}\nBot: ", end="", flush=True)
    for piece in stream:
        print(printable(piece), end="", flush=True)
    print()
