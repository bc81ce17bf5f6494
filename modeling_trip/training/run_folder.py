"""The folder that a run trains into. It replaces and deletes only what it wrote itself."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ..data.files import read_record, require_empty, write_whole
from ..errors import InputError

UNFINISHED, LOGS = "unfinished", "logs"
LOCK, SETTINGS, PUBLISHED = "lock", "settings.json", "published.json"
FREE_TO_CHANGE = {"save_steps", "report_to", "gradient_accumulation_steps"}


def require_free(out: Path) -> None:
    """`out` is new, empty, or holds a run that was cut off."""
    work = out / UNFINISHED
    if (out / "config.json").exists() or _settings(work) is None:
        is_just_begun = work.is_dir() and all(
            path.match(LOCK) or path.match(f".{SETTINGS}.*") for path in work.iterdir()
        )
        require_empty(out, but_for={LOGS, UNFINISHED} if is_just_begun else {LOGS})


@contextmanager
def claim(out: Path, settings: dict[str, Any]) -> Iterator[None]:
    """Hold the folder for a run with these settings."""
    require_free(out)  # another run may have ended here while the data was read
    (work := out / UNFINISHED).mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(work / LOCK, timeout=0).acquire()
    except Timeout:
        raise InputError(f"{out}: another process is training into this folder") from None
    try:
        with held:
            earlier = (has_learned(out) and _settings(work)) or settings
            if changed := [
                name for name in settings if settings[name] != earlier.get(name) and name not in FREE_TO_CHANGE
            ]:
                raise InputError(
                    f"{out}: holds an unfinished run with other settings ({', '.join(changed)}); "
                    f"repeat its command to resume it, or remove {work} to start again"
                )
            with write_whole(work / SETTINGS) as file:
                json.dump(settings, file, indent=2)
            yield
    finally:
        # Only now: Windows cannot delete a file that is open, and NFS then cannot delete its folder.
        if not (work / SETTINGS).exists():
            with suppress(OSError):  # the next run may have taken it already
                (work / LOCK).unlink(missing_ok=True)
                work.rmdir()


def has_learned(out: Path) -> bool:
    return any(out.glob(f"{UNFINISHED}/*/step-*"))


def publish(staged: Path, out: Path) -> None:
    """Move the model into `out`. A card that someone has written there meanwhile stays."""
    record = out / UNFINISHED / PUBLISHED
    own = set(json.loads(record.read_bytes())) if record.exists() else set()  # by a run that was killed just here
    names = {path.name for path in staged.iterdir()}
    taken = {name for name in names - own if (out / name).exists()}
    if in_the_way := taken - {"README.md"}:
        raise FileExistsError(
            f"{out}: the model would replace its {min(in_the_way)}; move that, and repeat the command"
        )
    with write_whole(record) as file:
        json.dump(sorted(names - taken), file)
    # config.json goes last: until it is there, nothing takes the folder for a model.
    for name in sorted(names - taken, key="config.json".__eq__):
        shutil.rmtree(out / name, ignore_errors=True)
        (staged / name).replace(out / name)


def clear(out: Path) -> None:
    """Delete the run's state. Its lock goes when `claim` ends."""
    for path in sorted((out / UNFINISHED).iterdir(), key=lambda path: path.name == SETTINGS):
        if path.is_dir():
            shutil.rmtree(path)
        elif path.name != LOCK:
            path.unlink()


def _settings(work: Path) -> dict[str, Any] | None:
    return read_record(work / SETTINGS, {"data", "typical_epochs"})
