import pytest

from modeling_trip import Plan
from modeling_trip.knowledge.turn import Turn
from modeling_trip.replies.brief import Brief, Fact
from modeling_trip.replies.statements import statements


@pytest.mark.parametrize(
    ("relation", "value", "other", "said"),
    [
        ("Price (EUR)", "12", "9", "Price: 12 EUR."),
        ("RRP (£)", "429.00", "9", "RRP: £429.00."),
        ("day_rate_usd", "95", "9", "Day rate: 95 USD."),
        ("weight_kg", "1.2", "9", "Weight: 1.2 kg."),
        ("kcal per 100 g", "4", "9", "Kcal per 100 g: 4."),
        ("Vegan?", "Y", "N", "Vegan: yes."),
        ("has_pool", "0", "1", "Has pool: no."),
        ("How many doors?", "1", "4", "How many doors: 1."),
        ("Gauge", "N", "OO", "Gauge: N."),
    ],
)
def test_a_header_and_its_cell_are_put_as_a_person_would(relation, value, other, said):
    table = [["It", relation, value], ["Other", relation, other]]
    turn = Turn.of({"target": ["Sell", "It"], "knowledge": table, "conversation": []})
    (statement,) = statements([Fact(*table[0])], Brief.of(turn, Plan((turn.target_step,))))
    assert statement.sentence("It") == said
