"""A checkpoint's own copy of the code, for `trust_remote_code=True`.

transformers follows `from .x import`, but not `from .a.b import`. So `a/b.py` is written as `a_b.py`, and its imports
are rewritten to match. A copy that is flat already exports itself unchanged.
"""

import re
from pathlib import Path

from ..configuration import PACKAGE_ROOT

# Classes that are loaded from different files would come from different copies of the code.
ENTRY = "pipeline"
_RELATIVE_IMPORT = re.compile(r"^(\s*from )(\.+)([\w.]*)(?= import)", re.MULTILINE)
Module = tuple[str, ...]


def flat_code(root: Path = PACKAGE_ROOT) -> dict[str, str]:
    """The text of each file that the pipeline needs, by its name in a checkpoint."""
    files: dict[str, str] = {}
    waiting: list[Module] = [(ENTRY,)]
    while waiting:
        module = waiting.pop()
        if (name := f"{'_'.join(module)}.py") not in files:
            files[name], imported = _flattened(module, root)
            waiting += imported
    return files


def _flattened(module: Module, root: Path) -> tuple[str, list[Module]]:
    imported: list[Module] = []

    def rewritten(statement: re.Match[str]) -> str:
        lead, dots, name = statement.groups()
        imported.append((*module[: -len(dots)], *name.split(".")))
        return f"{lead}.{'_'.join(imported[-1])}"

    source = root.joinpath(*module).with_suffix(".py").read_text(encoding="utf-8")
    return _RELATIVE_IMPORT.sub(rewritten, source), imported
