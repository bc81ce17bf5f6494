import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .flags import command
from .shared_flags import AsJson, ColumnFlags
from .tables import print_table, printable

if TYPE_CHECKING:
    from ..knowledge.catalogue import Catalogue

EXAMPLES = 3
EXAMPLE_CHARACTERS = 60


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
    items, name_column = read.items, read.reading.name_column
    named_by = "the subjects of triples" if name_column is None else f"named by '{name_column}'"
    print(printable(f"{len(items):,} items, {named_by}: {_some(items.names)}"))
    print(f"{len(read):,} facts; {(~items.in_stock).sum():,} items are out of stock\n")
    rows = []
    for name, column in items.columns.items():
        kind = "price" if column is items.price else column.kind
        rows.append((name, f"{kind} {column.currency or column.unit or ''}".strip(), _some(column.values)))
    print_table(["Shown", "Kind", "Values"], rows)
    if read.reading.hidden:
        print()
        print_table(["Hidden", "Reason"], read.reading.hidden.items())


def _some(values: list[str]) -> str:
    text = "; ".join(values[:EXAMPLES])
    return text[:EXAMPLE_CHARACTERS] + "…" * (len(values) > EXAMPLES or len(text) > EXAMPLE_CHARACTERS)
