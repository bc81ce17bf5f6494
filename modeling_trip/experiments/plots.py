"""The report's plots."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from ..evaluation.comparison import Estimate

PLOTTED = "action_f1", "topic_f1", "word_f1", "knowledge_f1", "goal_success"
Estimates = Mapping[str, Mapping[str, Estimate]]


def plot(path: Path, title: str, splits: Mapping[str, Estimates], is_sweep: bool) -> None:
    """A panel for each metric: every system's figure on each split, with its interval."""
    names = list(dict.fromkeys(name for estimates in splits.values() for name in estimates))
    first = next(iter(next(iter(splits.values())).values()))
    metrics = [metric for metric in (PLOTTED[2:] if "word_f1" in first else PLOTTED[:2]) if metric in first]
    figure = Figure(figsize=(4.5 * max(1, len(metrics)), 3.8), layout="constrained")
    figure.suptitle(title)
    for place, metric in enumerate(metrics, 1):
        axes = figure.add_subplot(1, len(metrics), place, ylabel=metric)
        for shift, (split, estimates) in enumerate(splits.items()):
            points = {names.index(name) + 0.15 * shift: own[metric] for name, own in estimates.items() if metric in own}
            values, margins = [each.value for each in points.values()], [each.margin or 0 for each in points.values()]
            axes.errorbar(list(points), values, margins, fmt="o-" if is_sweep else "o", capsize=3, label=split)
        labels = [name.partition("-")[2] if is_sweep else name for name in names]
        axes.set_xticks(range(len(names)), labels, rotation=0 if is_sweep else 40, ha="center" if is_sweep else "right")
        axes.grid(axis="y", alpha=0.3)
        axes.legend()
    figure.savefig(path)
