"""`results.json`, `statistics.json` and `report.md`, from whatever has been predicted so far."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from ..data.files import write_whole
from ..data.text import as_markdown, markdown_table
from ..evaluation.comparison import Estimate, compare
from ..evaluation.scoring import Scored, measure, read_predictions
from .experiment import NOT_RUN, Experiment
from .levelling import has_levelled_off
from .systems import System

PLAN_METRICS = ["action_f1", "action_bi_f1", "topic_f1", "topic_bi_f1", "path_match"]
REPLY_METRICS = ["perplexity", "word_f1", "bleu_1", "bleu_2", "dist_1", "dist_2", "knowledge_f1"]
REPLY_METRICS += ["knowledge_f1_released", "goal_success", "early_mention"]
# Each table's metrics. It is tested against its first row.
TABLES = {
    "planners": ("Planners", PLAN_METRICS),
    "ablations": ("TRIP's parts", PLAN_METRICS),
    "replies": ("Replies", REPLY_METRICS),
    "control": ("Plan control", REPLY_METRICS[1:]),
    "lambda": ("λ, the weight of the agreement", ["action_f1", "topic_f1", "path_match"]),
    "alpha": ("α, the step size of plan control", ["word_f1", "knowledge_f1", "goal_success"]),
}
LEGEND = (
    "± is a 95% interval, and \\* a difference from the table's first row at p < 0.05 by a paired t-test; both have "
    "the dialogue as their unit, and neither covers the choice of seed. A table holds only the dialogues that all its "
    "systems were run on; a subset is drawn at random with seed 0. † marks a model that was trained less than its "
    "recipe asks, or is smaller. ‡ marks one that had not levelled off on `dev`, or follows such a planner. It "
    "gets no stars, and where it is the first row, no row does. "
    "`results.json` has every metric on each system's own turns, and `statistics.json` "
    "each difference and p. `bert`, `mgcg` and `kers` plan one step, so their path is that step and then the target. "
    "Perplexity is given the true plan, where a system has a plan."
)
SIZES = "encoders", "backbones", "from_scratch", "hidden_size", "max_context_tokens"
DEPTHS = "encoder_layers", "decoder_layers", "frozen_layers"
Estimates = dict[str, dict[str, Estimate]]


def write_report(experiment: Experiment) -> Path:
    scored = {system.name: dict(_scored(experiment, system)) for system in experiment.systems}
    scored = {name: splits for name, splits in scored.items() if splits}
    costs = {system.name: _cost(experiment, system) for system in experiment.systems if system.name in scored}
    rising = {each.name for each in experiment.systems if each.name in scored and _is_rising(experiment, each)}
    labels = {name: f"`{name}`{' †' * cost['is_reduced']}{' ‡' * (name in rising)}" for name, cost in costs.items()}
    device = torch.cuda.get_device_name() if torch.cuda.is_available() else torch.cpu.get_capabilities()["cpu_name"]
    sections = [
        f"# Scale `{experiment.scale.name}`",
        f"Seed {experiment.seed}; {device}; torch {torch.__version__}.",
        LEGEND,
    ]

    statistics: dict[str, dict[str, Estimates]] = {}
    for group, (title, metrics) in TABLES.items():
        for split, systems in _tables(experiment, group, metrics, scored):
            estimates = statistics.setdefault(group, {})[split] = compare(systems)
            smallest = min((own.dialogues for own in systems.values()), key=len)
            first = next(iter(estimates))
            rows = (
                [labels[name], *_cells(own, metrics, has_stars=rising.isdisjoint({name, first}))]
                for name, own in estimates.items()
            )
            sections.append(f"## {title}: `{split}`, {len(set(smallest)):,} dialogues, {len(smallest):,} turns")
            sections.append(markdown_table(["", *metrics], rows))
        if group in statistics and find_spec("matplotlib"):
            from .plots import plot

            plot(experiment.out / f"{group}.png", title, statistics[group], is_sweep=group in ("lambda", "alpha"))
            sections.append(f"![{title}]({group}.png)")
    if not find_spec("matplotlib"):
        sections.append("For plots, install this package with its `plots` extra, and repeat the command.")

    header = ["", "Epochs", "Of the recipe's", "Training, min", "Core min", "ms a turn"]
    sections += [
        "## Cost",
        "Training leaves out the preparing of the data. A model's training stands once, however many build on it.",
    ]
    sections.append(markdown_table(header, ([labels[name], *cost["cells"]] for name, cost in costs.items())))
    if absent := [system for system in experiment.systems if system.name not in scored]:
        sections += ["## Not run", "\n".join(f"- `{system.name}`: {_reason(experiment, system)}" for system in absent)]

    results = {
        name: {split: own.figures | {"turns": len(own.dialogues)} for split, own in splits.items()}
        for name, splits in scored.items()
    }
    for name, content in {"results.json": results, "statistics.json": statistics}.items():
        with write_whole(experiment.out / name) as file:
            json.dump(content, file, indent=2, default=asdict)
    with write_whole(path := experiment.out / "report.md") as file:
        file.write("\n\n".join(sections) + "\n")
    return path


def _scored(experiment: Experiment, system: System) -> Iterator[tuple[str, Scored]]:
    for name, split in experiment.splits(system).items():
        if notes := experiment.notes(system, name):
            path = experiment.folder(system) / f"{name}.jsonl"
            scored = measure(read_predictions(path), split.samples, source=str(path), gold_source=name)
            scored.figures |= {key: notes[key] for key in notes.keys() & {"perplexity"}}
            yield name, scored


def _tables(
    experiment: Experiment, group: str, metrics: Sequence[str], scored: dict[str, dict[str, Scored]]
) -> Iterator[tuple[str, dict[str, Scored]]]:
    """For each split, the systems of a table. An added one stands wherever it has the metrics."""
    groups = {group, "added"} if group in ("planners", "replies") else {group}
    names = [system.name for system in experiment.systems if system.group in groups]
    ablated: str = experiment.scale.ablates
    first = {"planners": [ablated], "ablations": [ablated], "control": ["controlled"]}.get(group, [])
    for split in ("dev", *experiment.tests):
        found = {name: own for name in (*first, *names) if (own := scored.get(name, {}).get(split))}
        found = {name: own for name, own in found.items() if not own.figures.keys().isdisjoint(metrics)}
        if not found.keys().isdisjoint(names):
            yield split, found


def _cells(estimates: dict[str, Estimate], metrics: Sequence[str], has_stars: bool) -> list[str]:
    shown = {metric: own if has_stars else replace(own, p=None) for metric, own in estimates.items()}
    return [shown[metric].text(metric).replace("*", "\\*") if metric in shown else "" for metric in metrics]


def _training(experiment: Experiment, model: str) -> dict[str, Any]:
    return json.loads((experiment.model_folder(model) / "training.json").read_bytes())


def _is_rising(experiment: Experiment, system: System) -> bool:
    """Whether the system's model, or the planner that guides it, was still gaining on dev."""
    if system.group == "added":
        return False
    names = (name for name in (system.model, experiment.models[system.model].planner) if name in experiment.models)
    runs = ((experiment.recipes[name].kind, _training(experiment, name)) for name in names)
    return not all(has_levelled_off(kind, own[kind]["dev"], _epochs(experiment, own, kind)) for kind, own in runs)


def _epochs(experiment: Experiment, report: dict[str, Any], kind: str) -> float:
    """Of the whole training split, where the model may have had only a part."""
    return report[kind]["epochs"] * report["train_turns"] / experiment.train_turns


def _cost(experiment: Experiment, system: System) -> dict[str, Any]:
    notes = [(experiment.notes(system, name) or {}, len(split)) for name, split in experiment.splits(system).items()]
    timed = [(own["seconds"], turns) for own, turns in notes if "seconds" in own]
    speed = f"{1000 * sum(seconds for seconds, _ in timed) / sum(turns for _, turns in timed):.0f}" if timed else ""
    if system.group == "added":
        return {"is_reduced": False, "cells": [""] * 4 + [speed]}
    model, recipe = experiment.models[system.model], experiment.recipes[system.model]
    report = _training(experiment, system.model)
    full = type(recipe).load(model.recipe)
    epochs = _epochs(experiment, report, recipe.kind)
    asked = full.epochs_for(experiment.train_turns)
    is_reduced = epochs < asked or any(
        getattr(recipe, name, None) != getattr(full, name, None) for name in SIZES + DEPTHS
    )
    runs = [run for run in report.values() if isinstance(run, dict) and "seconds" in run]
    minutes = (f"{sum(run[key] for run in runs) / 60:.1f}" for key in ("seconds", "core_seconds"))
    training = [f"{epochs:.2f}", str(asked), *minutes]
    return {"is_reduced": is_reduced, "cells": [*(training if system.model == system.name else [""] * 4), speed]}


def _reason(experiment: Experiment, system: System) -> str:
    note = experiment.folder(system) / NOT_RUN
    return as_markdown(note.read_text(encoding="utf-8")) if note.exists() else "it has not been asked for, or finished"
