import pytest

from modeling_trip.replies.brief import Fact
from modeling_trip.replies.statements import statements


@pytest.mark.parametrize(
    ("relation", "value", "said"),
    [
        ("Price (EUR)", "12", "Price: 12 EUR."),
        ("RRP (£)", "429.00", "RRP: £429.00."),
        ("day_rate_usd", "95", "Day rate: 95 USD."),
        ("weight_kg", "1.2", "Weight: 1.2 kg."),
        ("price per kg", "4", "Price per kg: 4."),
        ("Vegan?", "Y", "Vegan: yes."),
        ("has_pool", "0", "Has pool: no."),
        ("Doors", "1", "Doors: 1."),
    ],
)
def test_a_header_and_its_cell_are_put_as_a_person_would(relation, value, said):
    (statement,) = statements([Fact("It", relation, value)])
    assert statement.sentence("It") == said
