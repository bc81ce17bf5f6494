"""How a catalogue was read, for a person to check. It is made from the shown columns alone."""

from typing import NamedTuple

from .catalogue import Catalogue

EXAMPLES = 3
EXAMPLE_CHARACTERS = 60


class Overview(NamedTuple):
    lines: list[str]
    shown: list[tuple[str, str, str]]  # each column, its kind and some of its values
    hidden: list[tuple[str, str]]  # each column, and the reason

    @classmethod
    def of(cls, catalogue: Catalogue) -> "Overview":
        items, name_column = catalogue.items, catalogue.reading.name_column
        named_by = "the subjects of triples" if name_column is None else f"named by '{name_column}'"
        lines = [
            f"{len(items):,} items, {named_by}: {_some(items.names)}",
            f"{len(catalogue):,} facts; {(~items.in_stock).sum():,} items are out of stock",
        ]
        shown = []
        for name, column in items.columns.items():
            kind = "price" if column is items.price else column.kind
            shown.append((name, f"{kind} {column.currency or column.unit or ''}".strip(), _some(column.values)))
        return cls(lines, shown, list(catalogue.reading.hidden.items()))


def _some(values: list[str]) -> str:
    text = "; ".join(values[:EXAMPLES])
    return text[:EXAMPLE_CHARACTERS] + "…" * (len(values) > EXAMPLES or len(text) > EXAMPLE_CHARACTERS)
