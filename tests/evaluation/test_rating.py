import json
import shutil

import pytest

from modeling_trip.evaluation.rating import Ratings, agreement
from support import ROOT, contents, full_disk


def test_fleiss_kappa_by_hand():
    # The items agree by 1, 1/3 and 1/3, and chance agrees by (16 + 9 + 4) / 81.
    kappa = (5 / 9 - 29 / 81) / (1 - 29 / 81)
    found = agreement([[0, 0, 0], [0, 1, 1], [1, 2, 2], [2], [1, 1]])
    assert found == pytest.approx({"kappa": kappa, "kappa_raters": 3, "kappa_items": 3})
    assert agreement([[2, 2], [2, 2]])["kappa"] is agreement([[1], [2]])["kappa"] is None


@pytest.mark.parametrize("folder", sorted((ROOT / "tests" / "ratings").iterdir()), ids=lambda path: path.name)
def test_ratings_of_every_format_still_open(folder, trip):
    summary = json.loads(trip("rate", "--out", folder, "--summary", "--json")[1])
    assert summary["appropriateness"]["means"] == {"first": 2, "second": 0.5}
    assert summary["appropriateness"]["kappa"] == pytest.approx(0.2)
    assert "0.50 (2)" in trip("rate", "--out", folder, "--summary")[1]
    assert Ratings(folder).left("one", "turn") == []


def test_a_full_disk_leaves_no_half_rating(tmp_path):
    ratings = Ratings(shutil.copytree(ROOT / "tests" / "ratings" / "format-1", tmp_path / "study"))
    before = contents(tmp_path)
    with pytest.raises(OSError, match=r"ratings\.jsonl"), full_disk(ratings.path.stat().st_size + 10):
        ratings.add(ratings.given[0])
    assert contents(tmp_path) == before
