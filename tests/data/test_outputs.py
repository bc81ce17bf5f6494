import json

import pytest

from modeling_trip import InputError
from modeling_trip.data.files import read_values, write_whole
from modeling_trip.data.outputs import require_predictions_or_nothing
from support import FILM, FORMAT_1, full_disk, write_lines


@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.gz", "out"])
def test_predict_replaces_its_own_output_and_an_empty_file(trip, tmp_path, name):
    (out := tmp_path / name).touch()
    for count, flags in enumerate([["--plan-only"], ["--max-new-tokens", 2], ["--plan-only"]], 1):
        samples = write_lines(tmp_path / "in.jsonl", [FILM] * count)
        assert trip("predict", samples, "--model", FORMAT_1, "--out", out, *flags)[0] == 0
        assert len(list(read_values(out))) == count


@pytest.mark.parametrize(
    "content",
    [
        b"my notes",
        b"\x89PNG\0",
        b'["a", "b", "c"]',
        json.dumps(FILM | {"response": "A label."}).encode(),
        b'{"prompt": "Hi", "response": "Hello"}',
        b'{"response": "Hello"}\nmy notes',
    ],
)
def test_no_other_file_is_taken_for_predictions(tmp_path, content):
    (tmp_path / "out.jsonl").write_bytes(content)
    with pytest.raises(InputError, match="did not write it"):
        require_predictions_or_nothing(tmp_path / "out.jsonl")


def test_a_full_disk_names_the_output_and_keeps_the_earlier_one(tmp_path):
    (out := tmp_path / "out.jsonl").write_text("kept")
    with pytest.raises(OSError, match=r"File too large: .*out\.jsonl'"), full_disk(100), write_whole(out) as file:
        file.write("x" * 200)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]
