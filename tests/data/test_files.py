import gzip
import json

import pyarrow
import pytest
from pyarrow import parquet

from modeling_trip import InputError, Sample
from modeling_trip.data.files import read_records, write_whole
from support import FILM

RECORDS = [FILM | {"user_profile": {"Name": "Zoë"}}, FILM | {"user_profile": {"City": "大理"}}]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
FORMS = {
    "plain.jsonl": LINES.encode(),
    "marked.jsonl": LINES.encode("utf-8-sig"),
    "windows.jsonl": LINES.replace("\n", "\r\n").encode(),
    "blanks.jsonl": ("\n" + LINES.replace("\n", "\n \n")).encode(),
    "array.json": json.dumps(RECORDS, indent=2).encode(),
    "one-line.json": json.dumps(RECORDS).encode(),
    "record-a-line.json": ("[" + LINES.strip().replace("\n", ",\n") + "]\n").encode(),
    "packed.jsonl.gz": gzip.compress(LINES.encode(), mtime=0),
}


def read(path, content, **options):
    path.write_bytes(content)
    return list(read_records(path, Sample, **options))


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_samples(tmp_path, name):
    assert read(tmp_path / name, FORMS[name]) == [Sample(**record) for record in RECORDS]


def test_parquet_gives_the_same_samples(tmp_path):
    parquet.write_table(pyarrow.Table.from_pylist(RECORDS), tmp_path / "a.parquet")
    assert list(read_records(tmp_path / "a.parquet", Sample)) == [Sample(**record) for record in RECORDS]


def test_a_number_keeps_its_spelling(tmp_path):
    line = b'{"target": ["a", "b"], "conversation": [], "knowledge": [["b", "Price", 8.50]]}'
    assert read(tmp_path / "a.jsonl", line)[0].knowledge[0][2] == "8.50"


def test_another_encoding_is_asked_for_and_then_read(tmp_path):
    with pytest.raises(InputError, match="--encoding"):
        read(tmp_path / "a.jsonl", LINES.encode("utf-16"))
    assert read(tmp_path / "a.jsonl", LINES.encode("utf-16"), encoding="utf-16")[1].user_profile == {"City": ("大理",)}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", LINES.encode() + b"\n{oops}\n", "a.jsonl, line 4, column 2: not valid JSON"),
        ("a.jsonl", LINES.encode() + b"{}\n", "a.jsonl, line 3: field 'target' is missing"),
        ("a.jsonl", b'{"target": \n' + LINES.encode(), "a.jsonl, line 1, column 11: not valid JSON"),
        ("a.jsonl", LINES.encode("utf-16-le"), "--encoding"),
        ("a.jsonl", b"null\n", "line 1: expected an object"),
        ("a.jsonl.gz", FORMS["packed.jsonl.gz"][:-20], "not a whole gzip file"),
        ("a.parquet", b"text", "not a readable Parquet file"),
    ],
)
def test_a_fault_names_its_place(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / name, content)


@pytest.mark.parametrize("name", ["plain.jsonl", "array.json", "a.parquet"])
def test_a_record_that_is_too_large_is_refused_before_it_is_parsed(tmp_path, monkeypatch, name):
    monkeypatch.setattr("modeling_trip.data.files.MAX_RECORD_SIZE", 100)
    monkeypatch.setattr("modeling_trip.data.files.PARQUET_BUFFER", 100)
    parquet.write_table(pyarrow.Table.from_pylist(RECORDS), tmp_path / "a.parquet")
    with pytest.raises(InputError, match="over the limit of 100 characters"):
        read(tmp_path / name, FORMS.get(name) or (tmp_path / name).read_bytes())


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    def fail():
        with write_whole(tmp_path / "out") as file:
            file.write("new")
            raise KeyboardInterrupt

    (tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        fail()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
