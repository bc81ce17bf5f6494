import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from ..errors import InputError
from .flags import command
from .shared_flags import (
    AsJson,
    Inputs,
    load_bot,
)
from .tables import print_table


@command
def evaluate(
    predictions: Annotated[list[Path], typer.Argument(help="Files from any system. The first is the reference.")],
    gold: Annotated[Path, typer.Argument(help="The labelled samples, in the same order.")],
    as_json: AsJson = False,
    errors: Annotated[int, typer.Option(min=0, help="How many of the commonest planning errors to list.")] = 5,
    model: Annotated[str | None, typer.Option(help="A bot whose perplexity to add.")] = None,
    language: Annotated[Literal["en", "zh"] | None, typer.Option(help="Default: that of the true replies.")] = None,
    *,
    inputs: Inputs,
) -> None:
    """Score predictions, or compare several. Figures are percentages, but for BLEU, DIST and perplexity."""
    from ..evaluation import scoring
    from ..evaluation.comparison import compare, planning_errors

    if model and len(predictions) > 1:
        raise InputError("--model gives one bot's perplexity, so it goes with one file of predictions")
    predicted = {str(path): scoring.read_predictions(path) for path in predictions}
    catalogue = inputs.catalogue
    if cases := scoring.read_cases(gold, inputs.encoding):
        if model:
            raise InputError(f"{gold}: --model gives the perplexity of replies to true plans, and this file has none")
        samples = []
        systems = {name: scoring.measure_cases(own, cases, name, str(gold)) for name, own in predicted.items()}
    else:
        samples = scoring.read_gold(gold, inputs.encoding, catalogue)
        systems = {name: scoring.measure(own, samples, language, name, str(gold)) for name, own in predicted.items()}
    first = next(iter(systems.values()))
    if model:
        first.figures |= scoring.perplexity(load_bot(model), samples, str(gold))
    if as_json and len(predictions) == 1:
        return print(json.dumps(first.figures))

    estimates = compare(systems)
    mistakes = {name: [] if cases else planning_errors(own, samples)[:errors] for name, own in predicted.items()}
    if as_json:
        report = {
            name: {
                "scores": scored.figures,
                "statistics": {metric: asdict(each) for metric, each in estimates[name].items()},
                "planning_errors": list(map(asdict, mistakes[name])),
            }
            for name, scored in systems.items()
        }
        return print(json.dumps(report))

    metrics = dict.fromkeys(metric for own in estimates.values() for metric in own)
    rows = [[m, *(own[m].text(m, digits=2) if m in own else "" for own in estimates.values())] for m in metrics]
    print_table(["metric", *systems], rows)
    tested = "; * differs from the first file with that metric, by a paired t-test, p < 0.05" * (len(systems) > 1)
    print(f"± is a 95% interval over {len(set(first.dialogues)):,} dialogues{tested}")
    for name, own in mistakes.items():
        if own:
            print(f"\nThe commonest planning errors of {name}:")
            print_table(["true", "planned", "turns", "first record"], (asdict(each).values() for each in own))
    return None
