import numpy as np

from modeling_trip.training.audience import as_source, fit, written_examples


def test_a_word_that_no_example_has_is_weighed_as_those_that_it_resembles():
    trade, thing = np.eye(2)
    vectors = {"sold": trade, "shipped": trade, "width": thing, "depth": thing}
    weights = fit([("sold", 1.0), ("width", 0.0)], vectors)
    assert weights["sold"] > weights["shipped"] > 0 > weights["depth"] > weights["width"]


def test_weights_are_written_in_steps_without_the_smallest():
    written = {}
    exec(as_source({"cells": {"push": 1.52, "shift": 1.48, "soft": -0.9, "the": 0.1}}), written)
    assert written["WEIGHTS"] == {"cells": "\n-9 soft\n15 push shift\n"}


def test_every_kind_has_examples_for_both_audiences_and_no_empty_one():
    for examples in written_examples().values():
        assert all(text for text, _ in examples)
        assert {0.0, 1.0} <= {chance for _, chance in examples}
