"""Printing users' text."""

import re
from collections.abc import Iterable, Sequence

UNWRAPPED = 10_000


def printable(text: str) -> str:
    """A name in a file must not be able to command the terminal."""
    return re.sub("[\0-\x1f\x7f-\x9f]", " ", text)


def print_table(header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    table = Table(*(Column(Text(printable(name)), overflow="fold") for name in header), box=None)
    for row in rows:
        table.add_row(*(Text(_cell(value)) for value in row))
    console = Console()
    (console if console.is_terminal else Console(width=UNWRAPPED)).print(table)


def _cell(value: object) -> str:
    return "" if value is None else f"{value:.2f}" if isinstance(value, float) else printable(str(value))
