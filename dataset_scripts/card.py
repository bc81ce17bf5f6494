"""A built corpus's data set card."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import mean
from typing import Any, NamedTuple

import yaml

from modeling_trip.data.language import language_of
from modeling_trip.data.text import as_markdown, markdown_table

from .dialogue import Dialogue

FORMAT_VERSION = 1
DERIVED = (
    "The labels of {:,} of the {:,} dialogues are derived, and nobody has checked them: each step comes from the names "
    "in the reply, and from what a model heard in the user's message before it."
)
STATISTICS = [
    *("Split", "Dialogues", "Utterances", "Steps to the target, mean"),
    *("System turns, most", "System turns, mean", "Triples, most", "Triples, mean"),
]


class Origin(NamedTuple):
    title: str
    credit: str
    licence: str  # as the Hub spells it
    terms: str
    address: str = ""


def card(
    origin: Origin,
    config: Any,
    digests: Sequence[tuple[str, str]],
    splits: Mapping[str, Sequence[Dialogue]],
    dropped: Counter[str],
) -> str:
    dialogues = [dialogue for members in splits.values() for dialogue in members]
    steps = [said.step for dialogue in dialogues for said in dialogue.utterances if said.step]
    language = language_of(said.content for dialogue in dialogues for said in dialogue.utterances)
    derived = sum(dialogue.is_derived for dialogue in dialogues)
    # Without `configs`, load_dataset merges the two test splits and renames dev.
    files = [{"split": name, "path": f"{name}.parquet"} for name in splits]
    header = {
        "pretty_name": origin.title,
        "license": origin.licence,
        **({} if language == "other" else {"language": [language]}),
        "task_categories": ["text-generation"],
        "tags": ["target-oriented-dialogue"],
        "configs": [{"config_name": "default", "data_files": files}],
        "trip_format_version": FORMAT_VERSION,
    }
    settings = ["seed", "dev_share", "test_share", "single_test", *(["keep_reviews"] if origin.address else [])]
    sections = [
        f"---\n{yaml.safe_dump(header, sort_keys=False)}---",
        f"# {origin.title}",
        "Target-oriented dialogues, built by `trip build-data`. A row is one turn of the system: the `target`, "
        "`knowledge`, `user_profile` and `conversation` so far, with the steps from there on (`action_path`, "
        "`topic_path`) and the `response`. `id` is the dialogue's number."
        + (" No target of `test_ood` lies on a path of `train`." if "test_ood" in splits else ""),
        "## Sources and licence",
        f"{origin.credit} {origin.terms}" + (f" The original is at <{origin.address}>." if origin.address else ""),
        _table(["File", "SHA-256"], digests),
        "Settings: " + ", ".join(f"`{name}={getattr(config, name)}`" for name in settings) + ".",
        *([DERIVED.format(derived, len(dialogues))] if derived else []),
        "## Statistics",
        _table(STATISTICS, ([name, *_statistics(members)] for name, members in splits.items())),
        f"The steps have {len({step.key()[1] for step in steps})} topics, with NULL, and these actions:",
        _table(["Action", "System turns"], Counter(step.action for step in steps).most_common()),
        "## What was dropped",
        _table(["A dialogue was dropped because", "Dialogues"], dropped.most_common()) if dropped else "No dialogue.",
        *(["User reviews were taken out of the knowledge."] if origin.address and not config.keep_reviews else []),
    ]
    return "\n\n".join(sections) + "\n"


def _statistics(dialogues: Sequence[Dialogue]) -> list[object]:
    turns = [sum(said.step is not None for said in dialogue.utterances) for dialogue in dialogues]
    triples = [len(dialogue.knowledge) for dialogue in dialogues]
    return [
        len(dialogues),
        sum(len(dialogue.utterances) for dialogue in dialogues),
        f"{mean(dialogue.plan_length for dialogue in dialogues):.1f}",
        *(figure for counts in (turns, triples) for figure in (max(counts), f"{mean(counts):.1f}")),
    ]


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    escaped = ([as_markdown(str(cell)) for cell in row] for row in (header, *rows))
    return markdown_table(next(escaped), escaped)
