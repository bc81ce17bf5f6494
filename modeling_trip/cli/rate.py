import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from filelock import FileLock, Timeout

from ..data.files import require_empty
from ..errors import InputError, NoSuchModel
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

if TYPE_CHECKING:
    from ..pipeline import TargetDialoguePipeline


@command
def rate(
    out: Annotated[Path, typer.Option(help="The study's folder: a new one, or one to go on with.")],
    data: Annotated[str | None, typer.Argument(help="For a new study: a folder of splits, or a Hub data set.")] = None,
    system: Annotated[
        list[str] | None, typer.Option(metavar="NAME=BOT", help="Once for each bot to rate, or that has moved.")
    ] = None,
    summary: Annotated[bool, typer.Option("--summary", help="Print the means and kappa so far, and end.")] = False,
    as_json: AsJson = False,
    seed: Annotated[int | None, typer.Option(help="Decides the turns and targets of a new study. Default: 0.")] = None,
    turns: Annotated[int | None, typer.Option(min=0, help="How many to rate. Default: 50 of each test split.")] = None,
    dialogues: Annotated[
        int | None, typer.Option(min=0, help="How many targets to chat about. Default: 10 for each of 5 actions.")
    ] = None,
    host: Host = "127.0.0.1",
    port: Port = 8000,
    device: Device = None,
    *,
    inputs: Inputs,
) -> None:
    """Serve a page on which people rate masked bots, as in the TRIP paper."""
    from ..data.splits import load_tests

    require_extra("rate", "fastapi", "uvicorn", "statsmodels")
    from ..evaluation.rating import STUDY, Ratings
    from ..evaluation.study import Draw, draw_study
    from ..pipelines.rating_page import RatingPage, create_app
    from ..pipelines.server import listen

    if summary or as_json:
        return _print_summary(Ratings(out).summary(), as_json)
    models = {name: str(Path(m).resolve()) if Path(m).is_dir() else m for name, m in named(system, "--system").items()}
    given = {"seed": seed, "turns": turns, "dialogues": dialogues}
    draw = Draw(**{name: value for name, value in given.items() if value is not None})
    if not (is_begun := (out / STUDY).exists()):
        if not (data and models):
            raise InputError("a new study needs DATA, and --system NAME=BOT for each bot")
        if turns == dialogues == 0:
            raise InputError("--turns and --dialogues are both 0, so there would be nothing to rate")
        require_empty(out)
    if inputs.knowledge and not data:
        raise InputError(
            f"{out}: this study holds its knowledge already; leave out --knowledge, or choose another --out"
        )

    tests = load_tests(data, inputs.encoding, inputs.catalogue) if data else {}
    if is_begun:
        study = Ratings(out).study
        study.require_drawn_as(draw, tests, str(out))
        models = study.systems_at(models, str(out))
    bots = {name: _load(name, model, device, is_begun) for name, model in models.items()}
    if not is_begun:
        Ratings.create(out, draw_study(tests, bots, models, draw))
    try:
        with FileLock(out / "lock", timeout=0):
            ratings = Ratings(out)  # only now can no other process add to it
            ratings.point_to(models)
            return listen(create_app(RatingPage(ratings, bots)), host, port)
    except Timeout:
        raise InputError(f"{out}: another process is serving this study") from None


def _load(name: str, model: str, device: str | None, may_have_moved: bool) -> "TargetDialoguePipeline":
    try:
        bot = load_bot(model, device=device)
    except NoSuchModel as error:
        raise NoSuchModel(f"{error}{f'. If it has moved, give --system {name}=FOLDER' * may_have_moved}") from None
    bot.require_writer()
    return bot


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
