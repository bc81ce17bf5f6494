from pathlib import Path
from typing import Annotated, Any

import typer

from ..errors import InputError
from ..files import read_records, write_whole
from ..labels import LabelledSample, gold_plans
from ..planning import PlanOptions
from ..progress import progress_bar
from ..remote import ServerOptions
from ..replies import ReplySettings
from ..results import json_line
from ..sample import Sample
from ..starter import NAME
from .flags import Device, Encoding, GeneratorName, KnowledgeEncoding, KnowledgeFile, ModelName, set_options, with_flags
from .loading import load_bot, read_catalogue


@with_flags(search=PlanOptions, reply=ReplySettings, server=ServerOptions)
def predict(
    file: Annotated[Path, typer.Argument(help="Samples: JSON Lines, gzipped or not, JSON or Parquet.")],
    out: Annotated[Path, typer.Option(help="Where to write one JSON line for each sample.")],
    model: ModelName = NAME,
    generator: GeneratorName = None,
    knowledge: KnowledgeFile = None,
    knowledge_encoding: KnowledgeEncoding = None,
    plan_only: Annotated[bool, typer.Option("--plan-only", help="Write no replies.")] = False,
    gold_plan: Annotated[bool, typer.Option("--gold-plan", help="Follow each sample's labelled path.")] = False,
    batch_size: Annotated[int, typer.Option(min=1, help="Samples at a time.")] = 128,
    device: Device = None,
    encoding: Encoding = "utf-8",
    *,
    search: dict[str, Any],
    reply: dict[str, Any],
    server: dict[str, Any],
) -> None:
    """Plan and reply for each sample of a file."""
    if out.exists() and any(given and given.exists() and out.samefile(given) for given in (file, knowledge)):
        raise InputError(f"{out}: the output would replace the input")
    options = set_options(search, reply)
    samples, plans = read_records(file, Sample, encoding), None
    if gold_plan:
        plans = gold_plans(read_records(file, LabelledSample, encoding))
    catalogue = read_catalogue(knowledge, knowledge_encoding, encoding)
    bot = load_bot(model, generator=generator, knowledge=catalogue, device=device, **server)
    # A baseline with no plan must not be scored on that of the planner that it was saved with.
    follows_plan = plan_only or bot.writer is None or bot.writer.follows_plan
    with write_whole(out) as written, progress_bar("Predicting", total=None) as tick:
        for result in bot(samples, plans=plans, plan_only=plan_only, batch_size=batch_size, **options):
            written.write(json_line(result if follows_plan else {"response": result["response"]}))
            tick("")
