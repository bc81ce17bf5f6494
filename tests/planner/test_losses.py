from math import exp, log, sqrt

import pytest
import torch

from modeling_trip.planner.agreement import Found, is_settled, rank
from modeling_trip.planner.losses import average_pool, contrastive, gap, negative_log_likelihood
from modeling_trip.planner.search import Paths

T = torch.tensor


def test_likelihood_sums_the_counted_positions():
    logits = T([[[0.5, 0.5], [0.25, 0.75], [0.9, 0.1]]]).log()
    loss = negative_log_likelihood(logits, T([[0, 1, 1]]), T([[True, True, False]]))
    assert loss.tolist() == pytest.approx([-log(0.5 * 0.75)])


def test_pooling_leaves_out_padding():
    assert average_pool(T([[[1.0, 2.0], [3.0, 6.0], [9.0, 9.0]]]), T([[True, True, False]])).tolist() == [[2, 4]]


def test_the_gap_is_each_samples_own_distance():
    assert gap(T([[3.0, 4.0], [1.0, 1.0]]), T([[0.0, 0.0], [1.0, 1.0]])).tolist() == [5, 0]


def test_contrastive_loss_counts_the_positive_and_the_negatives_that_exist():
    anchor, positive = T([[2.0, 0.0]] * 2), T([[1.0, 1.0]] * 2)
    negatives = T([[[0.0, 3.0], [-1.0, 0.0], [5.0, 0.0]]] * 2)
    loss = contrastive(anchor, positive, negatives, T([[True, True, False], [False] * 3]), temperature=0.5)
    assert loss.tolist() == pytest.approx([-log(exp(sqrt(2)) / (exp(sqrt(2)) + exp(0) + exp(-2))), 0])


def found(likelihoods, pooled):
    likelihood = T([likelihoods])
    ids = torch.arange(len(likelihoods)).view(1, -1, 1)
    return Found(Paths(ids, likelihood.log()), likelihood, T([pooled]), torch.zeros_like(likelihood))


def test_a_lead_in_likelihood_that_exceeds_the_distance_to_each_rival_is_settled():
    paths = found([0.2, 0.6, 0.0], [[0.3, 0.4], [0.0, 0.0], [99.0, 99.0]])  # a lead of 0.4, at a distance of 0.5
    assert [is_settled(paths, weight).item() for weight in (0.7, 0.9)] == [True, False]
    beside_the_rival = found([0.9], [[0.3, 0.4]])
    assert [rank(paths, beside_the_rival, weight).ids[0, 0].item() for weight in (0.7, 0.9)] == [1, 0]


def test_agreement_can_overturn_likelihood_and_averages_over_paths_that_exist():
    backward = found([0.6, 0.5, 0.0], [[0.0, 0.0], [0.3, 0.4], [0.3, 0.4]])
    forward = found([0.7, 0.2, 0.0], [[0.3, 0.4], [0.6, 0.8], [99.0, 99.0]])
    ranked = rank(backward, forward, agreement_weight=1.0)
    assert ranked.ids.flatten().tolist() == [1, 0, 2]
    assert ranked.agreement[0, :2].tolist() == pytest.approx([-0.25, -0.75])
    assert ranked.score[0].tolist() == pytest.approx([0.25, -0.15, -torch.inf])
    assert rank(backward, forward, agreement_weight=0.1).ids.flatten().tolist() == [0, 1, 2]
