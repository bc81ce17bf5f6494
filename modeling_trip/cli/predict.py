from pathlib import Path
from typing import Annotated, Any

import typer

from ..data.files import read_records, read_values, write_whole
from ..data.labels import LabelledSample, gold_plans
from ..data.outputs import require_json_lines_name, require_predictions_or_nothing
from ..data.samples import OpenSample
from ..errors import InputError, check
from .flags import command
from .shared_flags import (
    BotFlags,
    Inputs,
    TargetFlags,
)


@command
def predict(
    file: Annotated[Path, typer.Argument(help="Samples: JSON Lines, gzipped or not, JSON or Parquet.")],
    out: Annotated[Path, typer.Option(help="A .jsonl or .jsonl.gz file, for one line a sample.")],
    plan_only: Annotated[bool, typer.Option("--plan-only", help="Write no replies.")] = False,
    gold_plan: Annotated[bool, typer.Option("--gold-plan", help="Follow each sample's labelled path.")] = False,
    batch_size: Annotated[int, typer.Option(min=1, help="Samples at a time.")] = 128,
    *,
    aim: TargetFlags,
    inputs: Inputs,
    flags: BotFlags,
) -> None:
    """Plan and reply for each sample of a file. --target and --targets are for samples that have none."""
    from ..results import json_line
    from ..training.progress import progress_bar

    if out.exists() and any(
        given and given.exists() and out.samefile(given) for given in (file, inputs.knowledge, aim.targets)
    ):
        raise InputError(f"{out}: the output would replace the input")
    require_json_lines_name(out)
    require_predictions_or_nothing(out)
    aimed = {"targets": aim.steps(inputs) if aim.target or aim.targets else None}
    samples = (
        check(OpenSample, _with_aim(value, aimed), f"{file}, {at}") for at, value in read_values(file, inputs.encoding)
    )
    plans = gold_plans(read_records(file, LabelledSample, inputs.encoding)) if gold_plan else None
    catalogue, bot = inputs.catalogue, flags.load()
    with write_whole(out) as written, progress_bar("Predicting", total=None) as tick:
        for result in bot(samples, knowledge=catalogue, plans=plans, plan_only=plan_only, batch_size=batch_size):
            written.write(json_line(bot.prediction(result)))
            tick("")


def _with_aim(sample: Any, aim: dict[str, Any]) -> Any:
    has_none = isinstance(sample, dict) and not (sample.get("target") or sample.get("targets"))
    return sample | aim if has_none else sample
