"""A file of targets, in the operator's order."""

from pathlib import Path

from ..errors import InputError, check
from .files import SUFFIXES, read_lines, read_values, require_file
from .samples import MAX_TARGETS, OpenSample, Step

ANY_ITEM = Step("Recommend", None)


def read_targets(path: Path, encoding: str = "utf-8") -> dict[str, Step]:
    """Each by where it stands. JSON holds `[action, topic]` pairs or names; any other file has a name on each line."""
    require_file(path)
    if path.name.lower().endswith(SUFFIXES):
        values = read_values(path, encoding)
    else:
        values = ((f"line {at}", line) for at, line in enumerate(read_lines(path, encoding), 1) if line.strip())
    targets = {}
    for place, value in values:
        where, target = f"{path}, {place}", (ANY_ITEM.action, value) if isinstance(value, str) else value
        (targets[where],) = check(OpenSample, {"target": target, "conversation": []}, where).target_steps
        if len(targets) > MAX_TARGETS:
            raise InputError(f"{where}: over the limit of {MAX_TARGETS:,} targets")
    if not targets:
        raise InputError(f"{path}: there are no targets")
    return targets
