"""Progress bars, on standard error."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TextColumn

LOG_SECONDS = 60
console = Console(stderr=True)
logger = logging.getLogger(__name__)


@contextmanager
def progress_bar(title: str, total: int | None, done: int = 0, show: bool = True) -> Iterator[Callable[[str], None]]:
    """Yields a function to call with a note after each unit of work. Without a terminal, logs a line a minute."""
    columns = *Progress.get_default_columns(), MofNCompleteColumn(), TextColumn("{task.fields[note]}")
    with Progress(*columns, console=console, disable=not (show and console.is_terminal)) as bar:
        task = bar.add_task(title, total=total, completed=done, note="")
        logged = time.monotonic()

        def tick(note: str) -> None:
            nonlocal logged
            bar.update(task, advance=1, note=note)
            if show and not console.is_terminal and time.monotonic() - logged > LOG_SECONDS:
                logged = time.monotonic()
                logger.info("%s: %d%s %s", title, bar.tasks[0].completed, f" of {total}" if total else "", note)

        yield tick
