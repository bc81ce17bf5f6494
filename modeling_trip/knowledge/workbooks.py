"""Reading the rows of an Excel workbook, as its owner sees them."""

import re
import warnings
from datetime import datetime, time
from importlib import import_module
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from ..data.files import MAX_RECORD_SIZE
from ..errors import InputError
from .columns import named_column, part_columns
from .headers import PRICE
from .privacy import is_private_header
from .tables import Row

TOP_ROWS = 10  # the header is among them
_SYMBOL = re.compile(r'\[\$([^\]-]+)[^\]]*\]|"([^"]*\w[^"]*)"|(?<!\[)([$€£¥])')


class Workbook:
    """Reads the sheet that looks most like a catalogue, and the others that have its header."""

    def __init__(self, path: Path) -> None:
        visible = [sheet for sheet in _opened(path).worksheets if sheet.sheet_state == "visible"]
        rows = {sheet: found for sheet in visible if (found := _rows(sheet))}
        best = max(rows, key=lambda sheet: _promise(sheet.title, rows[sheet]), default=None)
        read = [
            sheet
            for sheet in rows
            if sheet is best or (_header(rows[sheet]) == _header(rows[best]) and not _is_set_aside(sheet.title))
        ]
        self.sheets = {f"sheet '{sheet.title}', row": rows[sheet] for sheet in read}
        self.concealed = {header for sheet in read for header in _concealed(sheet, rows[sheet])}
        others = ", ".join(f"'{sheet.title}'" for sheet in rows if sheet not in read)
        self.notes = [f"did not read the sheet(s) {others}"] if others else []


def _opened(path: Path) -> Any:
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    openpyxl = import_module("openpyxl")
    try:
        with ZipFile(path) as archive:
            size = sum(part.file_size for part in archive.infolist() if part.filename.endswith(".xml"))
        if size <= MAX_RECORD_SIZE:
            with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
                return openpyxl.load_workbook(path, data_only=True, keep_links=False)
    except Exception:  # openpyxl has no error of its own for a damaged file, and its messages may quote cells
        raise InputError(f"{path}: not a readable workbook; save it again as .xlsx, with no password") from None
    raise InputError(f"{path}: over the limit of {MAX_RECORD_SIZE:,} bytes in a workbook; save its sheet as CSV")


def _rows(sheet: Any) -> list[Row]:
    filled: dict[int, dict[int, str]] = {}
    # `iter_rows` would make every cell up to the last formatted one, which may be a million rows down.
    for (row, column), cell in sheet._cells.items():
        if cell.value is not None and (text := _as_shown(cell.value, cell.number_format)):
            filled.setdefault(row, {})[column] = text
    for merged in sheet.merged_cells.ranges:  # a cell that spans rows speaks for each
        if text := filled.get(merged.min_row, {}).get(merged.min_col, ""):
            for row in filter(filled.__contains__, range(merged.min_row, merged.max_row + 1)):
                filled[row][merged.min_col] = text
    width = max(map(max, filled.values()), default=0)
    return [(row, [filled[row].get(column, "") for column in range(1, width + 1)]) for row in sorted(filled)]


def _as_shown(value: Any, number_format: str) -> str:
    """A number keeps its currency, its percent sign and its leading zeros. It is never rounded, unless it is money."""
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).strip()
    number_format = number_format.split(";")[0]
    if re.search(r"0 ?%", number_format):
        return f"{100 * value:.12g}%"
    if re.fullmatch("00+", number_format) and isinstance(value, int):
        return str(value).zfill(len(number_format))
    symbol = "".join(found.groups("")).strip() if (found := _SYMBOL.search(number_format.replace("\\", ""))) else ""
    has_cents = re.search(r"0\.00(?!0)", number_format) and (symbol or round(value, 2) == round(value, 9))
    return f"{f'{value:.2f}' if has_cents else f'{value:.15g}'} {symbol}".strip()


def _header(rows: list[Row]) -> list[str]:
    return max(([*filter(None, cells)] for _, cells in rows[:TOP_ROWS]), key=len)


def _is_set_aside(title: str) -> bool:
    return is_private_header(title) or bool(re.search(r"(?i)archiv|draft|\bold\b|discontinued|customers|orders", title))


def _promise(title: str, rows: list[Row]) -> tuple[bool, ...]:
    header = tuple(_header(rows))
    is_known = named_column(header) is not None or bool(part_columns(header))
    return len(header) > 1 and len(rows) > 1, not _is_set_aside(title), any(map(PRICE.within, header)), is_known


def _concealed(sheet: Any, rows: list[Row]) -> set[str]:
    spans = [(each.min, each.max) for each in sheet.column_dimensions.values() if each.hidden]
    return {cell for _, cells in rows[:TOP_ROWS] for first, last in spans for cell in cells[first - 1 : last] if cell}
