import json
import random
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any

import typer

from .. import starter
from ..errors import InputError, check
from ..files import read_records, write_whole
from ..planning import PlanOptions
from ..progress import progress_bar
from ..remote import ServerOptions
from ..replies import ReplySettings
from ..sample import Sample
from .flags import (
    AsJson,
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
from .tables import print_table

USERS = "agreeable, curious, off-topic, refusing, mixed, or a chat model's folder, Hub id or URL."


@with_flags(search=PlanOptions, reply=ReplySettings, server=ServerOptions)
def simulate(
    file: Annotated[Path | None, typer.Argument(help="Samples to start from. Default: made-up catalogues.")] = None,
    out: Annotated[Path, typer.Option(help="A new file for the transcripts.")] = Path("transcripts.jsonl"),
    user: Annotated[str, typer.Option(help=USERS)] = "mixed",
    user_model: Annotated[str | None, typer.Option(help="With a URL as --user: the model to ask it for.")] = None,
    conversations: Annotated[int, typer.Option(min=1, max=100_000, help="How many to hold.")] = 20,
    turns: Annotated[int, typer.Option(min=1, max=400, help="The bot's most turns in each.")] = 15,
    seed: Annotated[int, typer.Option(help="Decides the starts, and what the user says.")] = 0,
    as_json: AsJson = False,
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
    """Let a bot talk with a simulated user who does not know the target."""
    from ..evaluation import simulation  # its libraries would slow every other command's start

    if out.exists():
        raise InputError(f"{out}: already exists; choose another --out, or remove it")
    if (file and target) or (knowledge and not (file or target)):
        raise InputError("give either a file of samples or --target; --knowledge goes with either")
    catalogue = read_catalogue(knowledge, knowledge_encoding, encoding)
    starts = simulation.made_up_starts(seed)
    if file:
        if not (own := simulation.first_turns(read_records(file, Sample, encoding))):
            raise InputError(f"{file}: there are no samples")
        starts = cycle(random.Random(seed).sample(own, len(own)))
    elif target:
        starts = cycle([check(Sample, {"target": target, "conversation": []}, "--target")])
    bot = load_bot(model, generator=generator, device=device, **server, **set_options(search, reply))
    with write_whole(out) as written, progress_bar("Turns", turns) as tick:
        chosen = list(islice(starts, conversations))
        talks = simulation.simulate(bot, chosen, user, turns, seed, not file, user_model, tick, catalogue)
        written.writelines(json.dumps(talk.transcript(), ensure_ascii=False) + "\n" for talk in talks)

    overall = simulation.summary(talks)
    kinds = {kind: [talk for talk in talks if talk.kind == kind] for kind in dict.fromkeys(t.kind for t in talks)}
    by_user = {kind: simulation.summary(own) for kind, own in kinds.items()}
    if as_json:
        print(json.dumps(overall | {"by_user": by_user}))
    else:
        columns = {"all": overall} | (by_user if len(by_user) > 1 else {})
        print_table(["", *columns], ([name, *(own[name] for own in columns.values())] for name in overall))
