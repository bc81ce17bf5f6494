"""Reading records from users' files, and writing files whole or not at all."""

import codecs
import gzip
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, TextIO

from .errors import Checked, InputError, check

SUFFIXES = (".jsonl", ".jsonl.gz", ".json", ".json.gz", ".parquet")


def read_records(path: Path, schema: type[Checked], encoding: str = "utf-8") -> Iterator[Checked]:
    """The records of a JSON Lines, JSON or Parquet file, one at a time. An error names the line and field."""
    if not path.exists() or path.is_dir():
        raise InputError(f"{path}: {'this is a folder, not a file' if path.is_dir() else 'no such file'}")
    values = _parquet_rows(path) if path.suffix.lower() == ".parquet" else _json_values(path, encoding)
    return (check(schema, value, f"{path}, {place}") for place, value in values)


def _parquet_rows(path: Path) -> Iterator[tuple[str, Any]]:
    from pyarrow import ArrowException, parquet

    try:
        batches = parquet.ParquetFile(path).iter_batches(batch_size=256)
        rows = chain.from_iterable(batch.to_pylist(maps_as_pydicts="strict") for batch in batches)
        yield from ((f"row {number}", row) for number, row in enumerate(rows, 1))
    except ArrowException as error:
        raise InputError(f"{path}: not a readable Parquet file ({error})") from None


def _json_values(path: Path, encoding: str) -> Iterator[tuple[str, Any]]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding=_codec(encoding)) as file:
            lines = ((number, line) for number, line in enumerate(file, 1) if line.strip())
            for count, (number, line) in enumerate(lines):
                if count == 0 and (line.lstrip().startswith("[") or line.strip() == "{"):
                    document = _parse(line + file.read(), path, number)
                    records = document if isinstance(document, list) else [document]
                    yield from ((f"record {index}", record) for index, record in enumerate(records, 1))
                else:
                    yield f"line {number}", _parse(line.rstrip(), path, number)
    except UnicodeError:
        raise InputError(f"{path}: not {encoding} text; name its encoding with --encoding") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path}: not a whole gzip file ({error})") from None


def _codec(encoding: str) -> str:
    try:
        return "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    except LookupError:
        raise InputError(f"--encoding: '{encoding}' is not a known encoding") from None


def _parse(text: str, path: Path, first_line: int) -> Any:
    try:
        # A rating of 8.50 is a name here, and keeps its spelling.
        return json.loads(text, parse_float=str, parse_int=str)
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
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with opener(partial, "wt", encoding="utf-8", newline="\n") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
