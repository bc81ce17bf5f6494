import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .flags import command
from .shared_flags import AsJson, ColumnFlags
from .tables import print_table, printable

if TYPE_CHECKING:
    from ..knowledge.catalogue import Catalogue


@command
def catalogue(
    file: Annotated[Path, typer.Argument(help="CSV, TSV, Excel, an XML feed, JSON or Parquet, as triples or items.")],
    as_json: AsJson = False,
    encoding: Annotated[str, typer.Option("--encoding", "--knowledge-encoding", help="The file's encoding.")] = "utf-8",
    *,
    choice: ColumnFlags,
) -> None:
    """Show how a catalogue is read: its items, the columns that the bot may use, and those that are hidden."""
    read = choice.read(file, encoding)
    if not as_json:
        _print(read)
        return
    how = {"name_column": read.reading.name_column, "shown": read.reading.shown, "hidden": read.reading.hidden}
    print(json.dumps(how | {"items": read.items.names, "triples": read.triples}))


def _print(read: "Catalogue") -> None:
    from ..knowledge.overview import Overview

    lines, shown, hidden = Overview.of(read)
    print(*map(printable, lines), "", sep="\n")
    print_table(["Shown", "Kind", "Values"], shown)
    if hidden:
        print()
        print_table(["Hidden", "Reason"], hidden)
