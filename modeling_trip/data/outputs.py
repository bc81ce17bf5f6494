"""What a command may write to: a name that fits the content, and no file but an earlier output of its kind."""

from pathlib import Path
from typing import Any

from ..errors import InputError
from .files import read_values

OTHER_FORMATS = {
    *(".json", ".parquet", ".pq", ".arrow", ".feather", ".orc", ".avro", ".csv", ".tsv", ".xlsx", ".xls", ".ods"),
    *(".yaml", ".yml", ".toml", ".xml", ".html", ".md", ".pdf", ".pkl", ".npy", ".h5", ".db", ".sqlite", ".py"),
    *(".zip", ".tar", ".tgz", ".bz2", ".xz", ".zst", ".7z"),
}
IN_EVERY_PLAN = {"action", "topic", "plan", "target_reached", "target_declined"}


def require_json_lines_name(path: Path) -> None:
    name = Path(path.name.lower().removesuffix(".gz"))
    if name.suffix in OTHER_FORMATS:
        fitting = path.name[: len(name.stem)] + ".jsonl"
        raise InputError(f"{path}: the output is JSON Lines, not {name.suffix}; name it {fitting} or {fitting}.gz")


def require_predictions_or_nothing(path: Path) -> None:
    try:
        is_free = not path.is_file() or all(_is_prediction(value) for _, value in read_values(path))
    except InputError:
        is_free = False
    if not is_free:
        raise InputError(f"{path}: already exists, and `trip predict` did not write it; choose another --out")


def _is_prediction(value: Any) -> bool:
    if not isinstance(value, dict) or "conversation" in value:
        return False
    return value.keys() == {"response"} or value.keys() >= IN_EVERY_PLAN
