from fractions import Fraction as F
from math import sqrt
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.metrics import across_repeats, auc, chou_rates, measure, rates, roc_curve
from reference.peptides import by_class
from tests.support import exactly, labelled

count = st.integers(0, 3) | st.integers(0, 10**6)
counts = st.tuples(count, count, count, count)


def test_a_tiny_case_worked_in_fractions():
    labels = [True, True, True, False, False, False, False]
    metrics = measure(labels, [3.0, 1.0, 0.0, 2.0, 1.0, -1.0, -2.0])
    assert vars(metrics) == exactly(
        {
            **{"tp": 2, "fn": 1, "tn": 2, "fp": 2},
            **{"sn": F(2, 3), "sp": F(1, 2), "acc": F(4, 7), "mcc": 2 / sqrt(144)},
            **{"auc": (4 + F(5, 2) + 2) / 12, "precision": F(1, 2), "base_rate": F(3, 7)},
        }
    )


@given(counts)
def test_mcc_is_within_one_of_zero_or_undefined_for_an_empty_margin(counts):
    TP, FN, TN, FP = counts
    mcc = rates(*counts).mcc
    assert mcc is None if 0 in (TP + FN, TN + FP, TP + FP, TN + FN) else -1 <= mcc <= 1


@given(counts)
def test_mcc_is_the_same_when_the_classes_swap(counts):
    TP, FN, TN, FP = counts
    assert rates(TP=TN, FN=FP, TN=TP, FP=FN).mcc == rates(*counts).mcc


@given(counts)
def test_mcc_is_negated_by_flipping_the_calls(counts):
    TP, FN, TN, FP = counts
    mcc = rates(*counts).mcc
    assert rates(TP=FN, FN=TP, TN=FP, FP=TN).mcc == (None if mcc is None else -mcc)


@given(counts)
def test_eq_18_equals_eq_19(counts):
    TP, FN, TN, FP = counts
    assert chou_rates(TP + FN, FN, TN + FP, FP) == pytest.approx(rates(*counts), abs=1e-9)


@given(labelled(st.sampled_from([-1.0, 0.0, 0.5, 2.0])))
def test_auc_is_the_share_of_pairs_in_order_with_ties_as_halves(data):
    scores, labels = data
    sites, non_sites = by_class(scores, labels)
    wins = [(a > b) + (a == b) / 2 for a in sites for b in non_sites]
    assert auc(labels, scores) == exactly(mean(wins))


def test_one_class_has_no_curve_and_no_area():
    assert roc_curve([True, True], [1.0, 2.0]) == []
    assert auc([True, True], [1.0, 2.0]) is None


def test_a_mean_is_undefined_if_one_repeat_is():
    runs = [measure([True, False], scores) for scores in ([1.0, -1.0], [-1.0, -1.0])]
    averaged = across_repeats(mean, runs)
    assert (averaged.sn, averaged.mcc) == (0.5, None)
