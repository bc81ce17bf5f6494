import json
from pathlib import Path
from typing import Annotated

import typer
from filelock import FileLock, Timeout

from ..data.files import require_empty
from ..errors import InputError
from .flags import command, named
from .shared_flags import (
    AsJson,
    Device,
    Host,
    Inputs,
    Port,
    load_bot,
    require_extra,
)
from .tables import print_table


@command
def rate(
    out: Annotated[Path, typer.Option(help="The study's folder: a new one, or one to go on with.")],
    data: Annotated[str | None, typer.Argument(help="For a new study: a folder of splits, or a Hub data set.")] = None,
    system: Annotated[list[str] | None, typer.Option(metavar="NAME=BOT", help="Once for each bot to rate.")] = None,
    summary: Annotated[bool, typer.Option("--summary", help="Print the means and kappa so far, and end.")] = False,
    as_json: AsJson = False,
    seed: Annotated[int, typer.Option(help="Decides the turns and targets of a new study.")] = 0,
    host: Host = "127.0.0.1",
    port: Port = 8000,
    device: Device = None,
    *,
    inputs: Inputs,
) -> None:
    """Serve a page on which people rate masked bots, as in the TRIP paper."""
    from ..data.splits import load_tests

    require_extra("rate", "fastapi", "uvicorn", "statsmodels")
    from ..evaluation.rating import STUDY, Ratings, draw_study
    from ..pipelines.rating_page import RatingPage, create_app
    from ..pipelines.server import listen

    if summary or as_json:
        return _print_summary(Ratings(out).summary(), as_json)
    models = {name: str(Path(m).resolve()) if Path(m).is_dir() else m for name, m in named(system, "--system").items()}
    ratings = Ratings(out) if (out / STUDY).exists() else None
    if ratings:
        if models and models != ratings.study.systems:
            raise InputError(f"{out}: this study is of other bots, which its {STUDY} lists; choose another --out")
        models = ratings.study.systems
    elif not (data and models):
        raise InputError("a new study needs DATA, and --system NAME=BOT for each bot")
    else:
        require_empty(out)

    tests = {} if ratings else load_tests(data or "", inputs.encoding, inputs.catalogue)
    bots = {name: load_bot(model, device=device) for name, model in models.items()}
    for bot in bots.values():
        bot.require_writer()
    ratings = ratings or Ratings.create(out, draw_study(tests, bots, models, seed))
    try:
        with FileLock(out / "lock", timeout=0):
            return listen(create_app(RatingPage(ratings, bots)), host, port)
    except Timeout:
        raise InputError(f"{out}: another process is serving this study") from None


def _print_summary(summary: dict[str, dict], as_json: bool) -> None:
    if as_json or not summary:
        return print(json.dumps(summary) if as_json else "There are no ratings yet.")
    systems = list(dict.fromkeys(system for own in summary.values() for system in own["means"]))
    rows = [
        [
            question,
            *(f"{own['means'][s]:.2f} ({own['scores'][s]})" if s in own["means"] else "" for s in systems),
            *(own[name] for name in ("kappa", "kappa_raters", "kappa_items")),
        ]
        for question, own in summary.items()
    ]
    return print_table(["mean (scores)", *systems, "kappa", "of raters", "on items"], rows)
