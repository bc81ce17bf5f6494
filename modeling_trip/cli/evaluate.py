import json
from pathlib import Path
from typing import Annotated, Literal

import rich
import typer
from rich.table import Column, Table

from ..files import read_records
from ..labels import LabelledSample
from ..pipeline import load_pipeline
from ..starter import resolve
from .flags import Encoding, KnowledgeEncoding, KnowledgeFile, read_catalogue


def evaluate(
    predictions: Annotated[Path, typer.Argument(help="What `trip predict` wrote.")],
    gold: Annotated[Path, typer.Argument(help="The labelled samples, in the same order.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    model: Annotated[str | None, typer.Option(help="A bot whose perplexity to add.")] = None,
    language: Annotated[Literal["en", "zh"] | None, typer.Option(help="Default: that of the true replies.")] = None,
    knowledge: KnowledgeFile = None,
    knowledge_encoding: KnowledgeEncoding = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Score predictions. Figures are percentages, but for BLEU, DIST and perplexity."""
    from ..evaluation import perplexity, score_files  # its libraries would slow every other command's start

    catalogue = read_catalogue(knowledge, knowledge_encoding, encoding)
    scores = score_files(predictions, gold, language, encoding, catalogue)
    if model:
        samples = list(read_records(gold, LabelledSample, encoding))
        scores |= perplexity(load_pipeline(resolve(model), knowledge=catalogue), samples, str(gold))
    if as_json:
        print(json.dumps(scores))
        return
    table = Table("metric", Column("score", justify="right"), box=None)
    for name, value in scores.items():
        table.add_row(name, f"{value:.4f}" if name.startswith(("bleu", "dist")) else f"{value:.2f}")
    rich.print(table)
