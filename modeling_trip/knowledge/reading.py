"""Reading a catalogue file: its triples, its items, and an account of what was hidden or left out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..data.samples import MAX_CHARACTERS, MAX_TRIPLES, Triple
from ..data.text import words
from ..errors import InputError
from .cells import Cell, Cells, Table, cleaned
from .choice import Choice, found
from .columns import PARTS, Columns, name_column, part_columns
from .items import Items
from .kinds import LIST_ITEM_WORDS, with_lists_split
from .merging import Merged, total_rows
from .prices import price_header, with_current_price, without_ended_sales
from .privacy import KEEPING, could_be_public, hidden_columns
from .records import Records, flattened, text_of
from .remarks import without_remarks
from .variants import Rows, label, marked_off, unfolded, with_conventions_applied

MAX_CELLS = 5 * MAX_TRIPLES  # most of an export's cells are hidden


@dataclass
class Reading:
    """How a file was read. It names columns and places, and never holds a cell."""

    name_column: str | None = None
    shown: list[str] = field(default_factory=list)
    hidden: dict[str, str] = field(default_factory=dict)  # the reason, by column
    notes: list[str] = field(default_factory=list)

    def notice(self) -> str:
        """One line, or none if the whole file was read and nothing is in doubt."""
        by_reason: dict[str, list[str]] = {}
        for name, reason in sorted(self.hidden.items(), key=lambda each: each[1] == KEEPING):
            by_reason.setdefault(reason, []).append(repr(name))
        hid = ", ".join(
            f"{_some(names, 3 if reason == KEEPING else 8)} ({reason})" for reason, names in by_reason.items()
        )
        return "; ".join([f"hid {hid}; --columns and --hide change that"] * bool(hid) + self.notes)


def _some(names: list[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def read_catalogue(path: Path, encoding: str, choice: Choice) -> tuple[Sequence[Triple], Items | None, Reading]:
    records = Records(path, encoding, choice.name_column)
    file = _Contents(path, records, choice.name_column is None)
    triples: Sequence[Triple] = file.triples
    items, reading = None, Reading(notes=records.notes)
    if file.places:
        merged = _merged(file, records.concealed, choice, reading)
        for row, triple in merged.facts():
            file.add(triple, file.places[row], triple[1])
        items = merged.items()
    elif triples:
        triples, reading.hidden = choice.among_triples(triples)
        reading.shown = list(dict.fromkeys(relation for _, relation, _ in triples))
    if not triples:
        cause = f"; {notice}" if (notice := reading.notice()) else ""
        raise InputError(
            f"{path}: no triples; expected subject, relation and object, or a name and its attributes{cause}"
        )
    return triples, items, reading


class _Contents:
    """A file's triples as they are, and its other records as one table."""

    def __init__(self, path: Path, records: Records, may_hold_triples: bool) -> None:
        self.path = path
        self.triples: list[Triple] = []
        self.table: Table = {}
        self.places: list[str] = []  # of the table's rows
        self._cell_count = 0
        self._cell = lru_cache(maxsize=1 << 16)(_cell)
        for place, columns, values in records:
            try:
                if len(values) < len(columns) or (len(values) > len(columns) and any(values[len(columns) :])):
                    raise ValueError(
                        f"expected [subject, relation, object], or an item's fields, got {len(values)} value(s)"
                    )
                if (may_hold_triples or columns is PARTS) and (parts := part_columns(columns)):
                    triples = list(_triples(columns, values, *parts))
                else:
                    triples = []
                    self._add_row(place, columns, values)
            except ValueError as error:
                raise InputError(f"{path}, {place}: {error}") from None
            for triple in triples:
                self.add(triple, place, "object")

    def add(self, triple: Triple, place: str, value_field: str) -> None:
        if len(self.triples) >= MAX_TRIPLES:
            raise InputError(f"{self.path}, {place}: the catalogue is over the limit of {MAX_TRIPLES:,} triples")
        if (size := max(map(len, triple))) > MAX_CHARACTERS:
            name = value_field if len(triple[2]) == size else "subject" if len(triple[0]) == size else "relation"
            raise InputError(
                f"{self.path}, {place}: field '{name}': {size:,} characters are over the limit of {MAX_CHARACTERS:,}"
            )
        self.triples.append(triple)

    def _add_row(self, place: str, columns: Columns, values: Sequence[Any]) -> None:
        row = len(self.places)
        self.places.append(place)
        for at, (column, value) in enumerate(zip(columns, values, strict=False)):
            column = column.strip() or (f"Note {at + 1}" if "" in columns[:at] else "Note" if at else "")
            self.table.setdefault(column, {})
            for name, text in [(column, value)] if isinstance(value, str) else flattened(column, value, column):
                if text and (cell := self._cell(text)):
                    cells = self.table.setdefault(name, {})
                    cells[row] = cells[row] + cell if row in cells else cell
                    self._cell_count += 1
        if self._cell_count > MAX_CELLS:
            raise ValueError(f"the catalogue is over the limit of {MAX_CELLS:,} filled cells")


def _cell(text: str) -> Cell:
    return (text,) if (text := cleaned(text)) else ()


def _triples(
    columns: Columns, values: Sequence[Any], subject_at: int, relation_at: int, object_at: int
) -> Iterator[Triple]:
    for relation, value in flattened(text_of(values[relation_at], columns[relation_at]), values[object_at], "object"):
        subject = text_of(values[subject_at], columns[subject_at])
        if not (subject and relation):
            raise ValueError(f"field '{columns[relation_at if subject else subject_at]}' is empty")
        yield subject, relation, value


def _merged(file: _Contents, concealed: set[str], choice: Choice, reading: Reading) -> Merged:
    """Fills in `reading` on the way."""
    rows = Rows(file.table, len(file.places))
    table, options = unfolded(file.table, rows)
    known: dict[str, list[str]] = {name: options.get(name, [name]) for name in (*file.table, *table)}
    for name in table:
        known[label(name)] = [*known.get(label(name), ()), name]
    table = with_conventions_applied(without_ended_sales(table, date.today()))
    off = rows.unpublished(ignoring=found(choice.columns or (), known, "--columns"))

    names = _names(file.path, table, {*concealed, *rows.bookkeeping}, choice, reading)
    off |= marked_off(names, rows)
    rows.join_by_name(names)
    totals = total_rows(table, names)
    named = {rows.heads[row] for row in names}
    nameless = [
        row
        for row, head in enumerate(rows.heads)
        if head not in named and row not in off and any(row in cells for cells in table.values())
    ]
    kept = [row for row, head in enumerate(rows.heads) if head in named and row not in off and row not in totals]
    for what, left in {"unpublished row(s)": off, "row(s) of totals": totals, "row(s) with no name": nameless}.items():
        if left:
            reading.notes.append(f"left out {len(left)} {what}, the first at {file.places[min(left)]}")

    filled = [name for name, cells in table.items() if cells]
    by_default = dict.fromkeys(concealed, "hidden in the workbook") | dict.fromkeys(rows.bookkeeping, KEEPING)
    hidden = choice.applied(filled, known, by_default | hidden_columns(table))
    reading.hidden = {name: hidden[name] for name in filled if name in hidden}
    reading.shown = [name for name in filled if name not in hidden]
    shown, is_kept = {}, set(kept)
    for name in reading.shown:
        cells = {row: _listed(cell) for row, cell in table[name].items() if row in is_kept}
        shown[name if label(name) in table or label(name) in shown else label(name)] = with_lists_split(name, cells)
    is_for_sale = price_header(shown) is not None
    for name, cells in shown.items():
        shown[name], count = without_remarks(name, cells, is_for_sale)
        if count:
            reading.notes.append(f"left out the staff's remarks in {count} value(s) of {name!r}")
    return Merged(with_current_price(shown), names, rows, kept, {name for made in options.values() for name in made})


def _names(path: Path, table: Table, unfit: set[str], choice: Choice, reading: Reading) -> Cells:
    """Takes the names out of the table."""
    if choice.name_column is not None:
        chosen = tuple(found([choice.name_column], {name: [name] for name in table}, "--name-column"))
    elif guess := name_column(
        {name: cells for name, cells in table.items() if name not in unfit and could_be_public(name, cells)}
    ):
        chosen = guess.headers
        if guess.is_doubtful:
            reading.notes.append(f"took the names from {chosen[0]!r}; if another column has them, give --name-column")
    else:
        raise InputError(f"{path}: no column looks like the items' names; say which it is with --name-column")
    reading.name_column = ", ".join(chosen)
    parts = [table.pop(name) for name in dict.fromkeys(chosen)]
    return {row: (" ".join(cells[row][0] for cells in parts if row in cells),) for row in sorted(set().union(*parts))}


def _listed(cell: Cell) -> Cell:
    """A cell such as "red; blue" is a list. A sentence with a semicolon is not."""
    if len(cell) > 1 or len(parts := re.split("[;；|]", cell[0])) == 1:
        return cell
    is_list = all(len(words(part)) <= LIST_ITEM_WORDS for part in parts) and "://" not in cell[0]
    return tuple(filter(None, map(str.strip, parts))) if is_list else cell
