import logging
from pathlib import Path
from typing import Annotated

import typer

from ..errors import InputError
from .flags import command, named
from .shared_flags import (
    Data,
    Inputs,
)

logger = logging.getLogger(__name__)


@command
def reproduce(
    data: Data,
    out: Annotated[Path, typer.Option(help="A new folder, or one to go on with.")],
    scale: Annotated[str, typer.Option(help="smoke, cpu, paper, or a YAML file like theirs.")] = "cpu",
    only: Annotated[
        list[str] | None,
        typer.Option(
            help="Systems, or planners, ablations, replies, control, lambda or alpha; with commas. Default: all."
        ),
    ] = None,
    add: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=PATH", help="Your own model, or a folder with its predictions as SPLIT.jsonl."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Of every training run.")] = 0,
    *,
    inputs: Inputs,
) -> None:
    """Train, run and score the systems of the TRIP and TCP papers, and write a report. Repeat it to resume."""
    from ..experiments import Experiment, Scale, write_report

    catalogue = inputs.catalogue
    experiment = Experiment(data, out, Scale.load(scale), named(add, "--add"), seed, inputs.encoding, catalogue)
    try:
        experiment.run([name.strip() for names in only or () for name in names.split(",")])
    except InputError:
        write_report(experiment)  # of what was finished
        raise
    logger.info("See %s.", write_report(experiment))
