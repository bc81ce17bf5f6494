import numpy as np
import pytest

from modeling_trip import Catalogue
from modeling_trip.knowledge.amounts import amounts
from modeling_trip.knowledge.search import Search
from modeling_trip.knowledge.wants import KIND, Described, Having, Leaning, Within

SHOP = """Name,Price,Description
Alder Tent,100,Two-person tent weighing 2.5 kg. Waterproof.
Birch Tent,300,"Solo tent, 900 g, not waterproof."
Cedar Tent,200,Sleeps four. Waterproof.
Dune Pack,50,Harness for loads up to 22 kg.
"""


@pytest.fixture
def search(tmp_path):
    (tmp_path / "shop.csv").write_text(SHOP)
    return Search(Catalogue.of(tmp_path / "shop.csv").item_index)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("max €1,200 or 99.50 dollars", [(1200, "EUR"), (99.5, "USD")]),
        ("a hundred and fifty euros", [(150, "EUR")]),
        ("2k tops", [(2000, "tops")]),
        ("two-person, 1.1kg", [(2, "people"), (1.1, "kg")]),
        ("for four in Paris", [(4, "people")]),
        ("comfort -5C", [(-5, "c")]),
        ("at 6:45 on the 4th, someone with an X200", []),
    ],
)
def test_amounts(text, found):
    assert [(each.value, each.unit) for each in amounts(text)] == found


def test_descriptions_give_weights_and_people_but_a_load_is_no_weight(search):
    columns = search.index.columns
    np.testing.assert_allclose(columns["Weight"].least, [2.5, 0.9, np.nan, np.nan])
    np.testing.assert_allclose(columns["people"].least, [2, 1, 4, np.nan])
    assert search.index.facts(1, "Weight") == [("Birch Tent", "Weight", "900 g")]


def test_a_denied_word_describes_the_opposite(search):
    assert search.meeting([Described("waterproof")], search.in_stock).tolist() == [0, 2]
    assert search.meeting([Described("waterproof", is_negated=True)], search.in_stock).tolist() == [1]


def test_the_nearest_item_keeps_the_kind_and_misses_the_bound_least(search):
    wants = [Within("Price", high=60), Having(KIND, kinds=("tent",))]
    assert search.meeting(wants, search.in_stock).tolist() == []
    assert search.best(wants, search.in_stock).tolist() == [0]
    assert search.best([Leaning("Weight", -1, is_extreme=True)], search.in_stock).tolist() == [1]


def test_an_item_breaks_no_want_that_the_catalogue_is_silent_on(search):
    light = Within("Weight", high=1)
    assert [search.breaks(light, item) for item in range(3)] == [True, False, False]
