from fractions import Fraction as F
from math import fsum, log, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.methods import named_method
from reference.neddpred import Bayes, bayes_decision, memberships, posteriors, profile
from tests.support import exactly, labelled, peptides

PEPTIDES = ["DKD", "AKA", "DKA", "AKD", "AKD"]
LABELS = [False, True, False, True, False]


def test_bayes_worked_in_fractions():
    model = Bayes.fit(PEPTIDES, LABELS)
    site, non_site = F(3, 23) * F(3, 23) * F(2, 23), F(2, 24) * F(4, 24) * F(2, 24)
    assert model.score("AKA") == exactly(log(site / non_site))
    evidence = F(2, 5) * site + F(3, 5) * non_site
    assert posteriors(model.positive, model.negative, "AKA", prior=0.4) == exactly(
        (F(2, 5) * site / evidence, F(3, 5) * non_site / evidence)
    )


def test_vectors_memberships_and_bounds_worked_in_fractions():
    model = named_method("neddpred").fit(PEPTIDES, LABELS)
    assert model.encoder.encode("AKA") == exactly((1, 1, F(1, 2), F(1, 3), 1, F(1, 3)))
    assert model.encoder.encode("DKW") == exactly((0, 1, 0, F(2, 3), 1, 0))

    def non_site(squared_distance):
        return 1 - sqrt(squared_distance) / (sqrt(F(41, 81)) + F(1, 10_000))

    site = 1 - F(1, 6) / (F(1, 6) + F(1, 10_000))
    s = [non_site(F(11, 81)), site, non_site(F(14, 81)), site, non_site(F(41, 81))]
    assert model.classifier.memberships == exactly(s)
    penalties = [32, 48, 32, 48, 32]
    assert [b / C for b, C in zip(model.classifier.bounds, penalties, strict=True)] == exactly(s)


def test_a_score_worked_in_fractions():
    # With γ = log 2, K = 2^−d². The classes are d² = 4 apart, so α = 1 / (1 − 1/16) and b = 0.
    model = named_method("neddpred", gamma=log(2)).fit(["AKA", "DKD", "DKD"], [True, False, False])
    assert model.classifier.multipliers[0] == exactly(F(16, 15))
    assert model.score("WKA") == exactly(F(16, 15) * (F(1, 2) - F(1, 8)))


@pytest.mark.parametrize(
    ("classifier", "bounds"),
    [("standard-svm", (4, 4, 4, 4, 4)), ("biased-svm", (4, 6, 4, 6, 4))],
)
def test_the_plainer_svms_drop_memberships_and_then_penalties(classifier, bounds):
    model = named_method("neddpred", classifier=classifier, C=4).fit(PEPTIDES, LABELS)
    assert model.classifier.bounds == bounds


@given(st.lists(peptides, min_size=1), st.sampled_from([0, 1]))
def test_profiles_sum_to_one(rows, pseudocount):
    assert [fsum(column.values()) for column in profile(rows, pseudocount)] == exactly([1] * 5)


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), min_size=1))
def test_memberships_lie_in_zero_to_one(vectors):
    assert all(0 < s <= 1 for s in memberships(vectors))


@given(labelled(), peptides)
def test_eq_5_is_the_log_ratio_of_eq_1_and_2(data, query):
    model = Bayes.fit(*data)
    site, non_site = posteriors(model.positive, model.negative, query)
    assert bayes_decision(model.positive, model.negative, query) == exactly(log(site / non_site))
