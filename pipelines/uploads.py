"""Catalogues that were uploaded on the page. They are kept in memory, and their files are not kept at all."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from pydantic import BaseModel

from modeling_trip.data.caching import MEGABYTE, ByteCache, size_of
from modeling_trip.errors import EncodingError, InputError
from modeling_trip.knowledge.catalogue import Catalogue
from modeling_trip.knowledge.records import FEED_SUFFIXES, TABLE_SUFFIXES, WORKBOOK_SUFFIXES

KEPT_BYTES = 512 * MEGABYTE
SUFFIXES = (*TABLE_SUFFIXES, *WORKBOOK_SUFFIXES, *FEED_SUFFIXES, ".json", ".jsonl", ".parquet")
CONTROLS = {"--name-column": "Name column", "--columns": "Show only", "--hide": "Hide", "--encoding": "Encoding"}


class HowToRead(BaseModel):
    """A blank is the default."""

    name: str  # the file's
    encoding: str = "utf-8"
    name_column: str = ""
    columns: str = ""
    hide: str = ""


@dataclass
class Upload:
    catalogue: Catalogue
    nbytes: int


class Uploads:
    def __init__(self) -> None:
        self._kept, self._reading = ByteCache(KEPT_BYTES), Lock()

    def get(self, name: str) -> Catalogue | None:
        upload = self._kept.get(name)
        return upload and upload.catalogue

    def add(self, contents: bytes, how: HowToRead) -> str:
        """Returns a name that only someone who has the file can know."""
        name = hashlib.sha256(how.model_dump_json().encode() + contents).hexdigest()
        with self._reading:  # one at a time, since reading takes many times a file's size in memory
            if self.get(name) is None:
                catalogue = _read(contents, how)
                self._kept.put(name, Upload(catalogue, size_of(catalogue.triples)))
        return name


def in_page_words(text: str) -> str:
    """A message that names a flag, with the page's control in its place."""
    return re.sub("|".join(CONTROLS), lambda flag: f"“{CONTROLS[flag[0]]}”", text)


def _read(contents: bytes, how: HowToRead) -> Catalogue:
    kind = next((each for each in SUFFIXES if how.name.lower().removesuffix(".gz").endswith(each)), "")
    chosen = {"name_column": how.name_column.strip() or None, "hide": how.hide, "columns": how.columns.strip() or None}
    with TemporaryDirectory() as folder:
        path = Path(folder, f"catalogue{kind}{'.gz' * how.name.lower().endswith('.gz')}")
        path.write_bytes(contents)
        try:
            return Catalogue.of(path, how.encoding, **chosen)
        except InputError as error:
            if not kind:
                message = f"{path}: not a kind of file that can be read; save it as one of {', '.join(SUFFIXES)}"
            elif isinstance(error, EncodingError):
                message = (
                    f"{path}: not {how.encoding.upper()} text. Choose its --encoding. "
                    "In Western languages, Excel saves plain CSV as Windows-1252."
                )
            else:
                message = str(error)
            raise InputError(in_page_words(message).replace(str(path), how.name)) from None
