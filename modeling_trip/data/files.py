"""Reading records from users' files, and writing files whole or not at all."""

import codecs
import gzip
import json
import os
import shutil
import zlib
from collections.abc import Container, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from ..errors import Checked, EncodingError, InputError, check
from .failures import writing

SUFFIXES = (".jsonl", ".jsonl.gz", ".json", ".json.gz", ".parquet")
MAX_RECORD_SIZE = 128_000_000  # what is parsed at once; as Python objects it may take ten times that
PARQUET_BUFFER = 1 << 20
Placed = tuple[str, Any]  # a value after where it stands, such as "line 3"


def read_records(path: Path, schema: type[Checked], encoding: str = "utf-8") -> Iterator[Checked]:
    """The records of a JSON Lines, JSON or Parquet file, one at a time. An error names the line and field."""
    return (check(schema, value, f"{path}, {place}") for place, value in read_values(path, encoding))


def read_values(path: Path, encoding: str = "utf-8") -> Iterator[Placed]:
    require_file(path)
    return _parquet_rows(path) if path.suffix.lower() == ".parquet" else _json_values(path, encoding)


def require_file(path: Path) -> None:
    if not path.exists() or path.is_dir():
        raise InputError(f"{path}: {'this is a folder, not a file' if path.is_dir() else 'no such file'}")
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: a workbook cannot be read; save its sheet as CSV")


def read_lines(path: Path, encoding: str) -> Iterator[str]:
    """The lines of a text file, gzipped if its name says so."""
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding=_codec(encoding)) as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_RECORD_SIZE + 1), ""), 1):
                if "\0" in line:  # UTF-16 without its mark can pass for UTF-8
                    raise UnicodeError
                if len(line) > MAX_RECORD_SIZE:
                    raise _too_large(f"{path}, line {number}")
                yield line
    except UnicodeError:
        raise EncodingError(f"{path}: not {encoding.upper()} text; name its encoding with --encoding") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: not a whole gzip file ({error})") from None


def _too_large(where: str) -> InputError:
    return InputError(
        f"{where}: over the limit of {MAX_RECORD_SIZE:,} characters in one record or JSON document; "
        "write many records as JSON Lines, and much knowledge as a catalogue"
    )


def _parquet_rows(path: Path) -> Iterator[Placed]:
    try:
        from pyarrow import ArrowException, parquet
    except ImportError:  # a checkpoint's own code can run where the package is not installed
        raise InputError(f"{path}: reading Parquet needs pyarrow") from None

    number = 0
    try:
        # Without a buffer of its own size, a row group is read whole.
        for batch in parquet.ParquetFile(path, buffer_size=PARQUET_BUFFER, pre_buffer=False).iter_batches(64):
            for part in [batch] if batch.nbytes < PARQUET_BUFFER else (batch[at : at + 1] for at in range(len(batch))):
                if part.nbytes > MAX_RECORD_SIZE:
                    raise _too_large(f"{path}, row {number + 1}")
                for row in part.to_pylist(maps_as_pydicts="strict"):
                    yield f"row {(number := number + 1)}", row
    except (ArrowException, OSError) as error:
        raise InputError(f"{path}: not a readable Parquet file ({error})") from None


def _json_values(path: Path, encoding: str) -> Iterator[Placed]:
    lines = enumerate(read_lines(path, encoding), 1)
    start, first = next((pair for pair in lines if pair[1].strip()), (0, ""))
    ahead = [(start, first), *islice(lines, 8)]
    second = next((line for _, line in ahead[1:] if line.strip()), "")
    lines = chain(ahead, lines)  # type: ignore[assignment]
    if not _is_one_document(first.strip(), second):
        yield from ((f"line {number}", _parse(line.rstrip(), path, number)) for number, line in lines if line.strip())
        return
    parts, size = [], 0
    for _, line in lines:
        if (size := size + len(line)) > MAX_RECORD_SIZE:
            raise _too_large(str(path))
        parts.append(line)
    document = _parse("".join(parts), path, start)
    records = document if isinstance(document, list) else [document]
    yield from ((f"record {number}", record) for number, record in enumerate(records, 1))


def _is_one_document(first: str, second: str) -> bool:
    """Whether the file is one array or object, where JSON Lines has one on each line."""
    if first.startswith("["):
        return not (first.endswith("]") and second.startswith("["))
    goes_on = first.endswith(("[", "{", ",")) or not second.startswith("{")
    return first.startswith("{") and not first.endswith("}") and bool(second) and goes_on


def _codec(encoding: str) -> str:
    try:
        return "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    except LookupError:
        raise InputError(f"--encoding: '{encoding}' is not a known encoding") from None


def _parse(text: str, path: Path, first_line: int) -> Any:
    try:
        # A rating of 8.50 is a name here, and keeps its spelling. pandas writes an empty cell as NaN.
        return json.loads(text, parse_float=str, parse_int=str, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise InputError(f"{path}, {place}: not valid JSON ({error.msg})") from None
    except RecursionError:
        raise InputError(f"{path}, line {first_line}: the JSON is nested too deeply") from None


@contextmanager
def write_whole(path: Path) -> Iterator[TextIO]:
    """A text file, gzipped if its name says so, that takes the place of `path` only if all goes well."""
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: not a regular file, so it cannot be the output")
    path, unfinished = _beside(path)
    try:
        with writing(path), opener(unfinished, "wt", encoding="utf-8", newline="\n") as file:
            yield file
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


@contextmanager
def write_folder(path: Path) -> Iterator[Path]:
    """A folder to fill, which appears as `path` only if all goes well."""
    require_empty(path)
    path, unfinished = _beside(path)
    unfinished.mkdir()
    try:
        with writing(path):
            yield unfinished
        if path.exists():
            path.rmdir()  # Windows replaces no folder, even an empty one
        unfinished.replace(path)
    finally:
        shutil.rmtree(unfinished, ignore_errors=True)


def require_empty(folder: Path, but_for: Container[str] = ()) -> None:
    if folder.exists() and (not folder.is_dir() or any(path.name not in but_for for path in folder.iterdir())):
        raise InputError(f"{folder}: already exists and is not empty; choose another --out, or remove it")


def read_record(path: Path, keys: set[str]) -> dict[str, Any] | None:
    """The JSON object by which a command knows its own folder. None if the file is absent, or is someone else's."""
    try:
        record = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None
    return record if isinstance(record, dict) and keys <= record.keys() else None


def _beside(path: Path) -> tuple[Path, Path]:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    return path, path.with_name(f".{path.name}.{os.getpid()}.partial")
