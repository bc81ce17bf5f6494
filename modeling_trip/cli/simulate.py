import json
import random
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated

import typer

from ..data.files import read_records, write_whole
from ..data.outputs import require_json_lines_name
from ..data.samples import OpenSample, Sample
from ..errors import InputError
from .flags import command
from .shared_flags import (
    AsJson,
    BotFlags,
    Inputs,
    TargetFlags,
)
from .tables import print_table

USERS = "agreeable, curious, off-topic, refusing, mixed, shopper, or a chat model's folder, Hub id or URL."


@command
def simulate(
    file: Annotated[Path | None, typer.Argument(help="Samples to start from. Default: made-up catalogues.")] = None,
    out: Annotated[Path, typer.Option(help="A new file for the transcripts.")] = Path("transcripts.jsonl"),
    user: Annotated[str, typer.Option(help=USERS)] = "mixed",
    user_model: Annotated[str | None, typer.Option(help="With a URL as --user: the model to ask it for.")] = None,
    conversations: Annotated[int, typer.Option(min=1, max=100_000, help="How many to hold.")] = 20,
    turns: Annotated[int, typer.Option(min=1, max=400, help="The bot's most turns in each.")] = 15,
    seed: Annotated[int, typer.Option(help="Decides the starts, and what the user says.")] = 0,
    as_json: AsJson = False,
    *,
    aim: TargetFlags,
    inputs: Inputs,
    flags: BotFlags,
) -> None:
    """Let a bot talk with a simulated user who does not know the target."""
    from ..evaluation import simulation
    from ..training.progress import progress_bar

    require_json_lines_name(out)
    if out.exists():
        raise InputError(f"{out}: already exists; choose another --out, or remove it")
    if file and (aim.target or aim.targets):
        raise InputError("give either a file of samples or targets; --knowledge goes with either")
    catalogue = inputs.catalogue
    starts: Iterator[Sample | OpenSample] = simulation.made_up_starts(seed, is_shop=user == simulation.SHOPPER)
    if file:
        if not (own := simulation.first_turns(read_records(file, Sample, inputs.encoding))):
            raise InputError(f"{file}: there are no samples")
        starts = cycle(random.Random(seed).sample(own, len(own)))
    elif targets := aim.steps(inputs):
        starts = cycle([OpenSample(targets=tuple(targets), conversation=())])
    bot = flags.load()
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
