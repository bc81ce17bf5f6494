import sys
from typing import Any

from .. import starter
from ..catalogue import Catalogue
from ..errors import InputError
from ..pipelines import Conversation
from ..pipelines.drawing import as_line
from ..planning import PlanOptions
from ..remote import ServerError, ServerOptions
from ..replies import ReplySettings
from ..results import ReplyStream
from .flags import (
    Device,
    Encoding,
    GeneratorName,
    KnowledgeEncoding,
    KnowledgeFile,
    ModelName,
    TargetStep,
    set_options,
    with_flags,
)
from .loading import load_bot, read_catalogue
from .tables import printable


@with_flags(search=PlanOptions, reply=ReplySettings, server=ServerOptions)
def chat(
    target: TargetStep = None,
    knowledge: KnowledgeFile = None,
    knowledge_encoding: KnowledgeEncoding = None,
    model: ModelName = starter.NAME,
    generator: GeneratorName = None,
    device: Device = None,
    encoding: Encoding = "utf-8",
    *,
    search: dict[str, Any],
    reply: dict[str, Any],
    server: dict[str, Any],
) -> None:
    """Talk with a bot. With neither a target nor a catalogue, the talk is of made-up board games."""
    catalogue = read_catalogue(knowledge, knowledge_encoding, encoding)
    if target is None and catalogue is not None:
        raise InputError(f'give a target too, such as --target Recommend "{printable(catalogue.subjects(1)[0])}"')
    if target is None:
        target, catalogue = starter.TARGET, Catalogue.of(starter.CATALOGUE)
    bot = load_bot(model, target, generator=generator, device=device, **server, **set_options(search, reply))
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


def show(stream: ReplyStream) -> None:
    result = stream.result
    state = " (target declined)" if result["target_declined"] else ""
    print(f"     [plan] {printable(as_line(result['plan']))}{state}\nBot: ", end="", flush=True)
    for piece in stream:
        print(printable(piece), end="", flush=True)
    print()
