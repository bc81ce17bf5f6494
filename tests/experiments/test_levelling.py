import pytest

from modeling_trip.experiments.levelling import has_levelled_off


@pytest.mark.parametrize(
    ("kind", "scores", "expected"),
    [
        ("planner", [90], False),
        ("planner", [60, 80, 88, 89.5], False),
        ("planner", [60, 80, 88, 88.5], True),
        ("planner", [60, 90, 85, 88], True),
        ("planner", [60, 70, 80, 82, 84, 86, 88, 88], False),
        ("generator", [-3, -2.5, -2.2, -2.1], False),
        ("generator", [-3, -2.5, -2.2, -2.19], True),
    ],
)
def test_a_run_has_levelled_off_if_its_last_quarter_added_little(kind, scores, expected):
    history = [{"step": 10 * at, "score": score} for at, score in enumerate(scores, 1)]
    assert has_levelled_off(kind, history, epochs=1) == expected


def test_a_flat_run_of_less_than_an_epoch_has_not_levelled_off():
    history = [{"step": step, "score": 33} for step in (10, 20, 30, 40)]
    assert not has_levelled_off("planner", history, epochs=0.04)
