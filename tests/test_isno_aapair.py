from fractions import Fraction as F
from math import fsum, sqrt

import pytest
from hypothesis import given

from reference.isno_aapair import PairEncoder, distance, pair_index
from reference.methods import named_method
from reference.metrics import is_site
from tests.support import exactly, labelled

fit = named_method("isno-aapair").fit


def test_a_tiny_case_worked_in_fractions():
    model = fit(["ACA", "ACD", "DCD", "DCA", "ACD"], [True, True, False, False, False])

    non_zero = [{pair: z for pair, z in column.items() if z} for column in model.encoder.Z]
    assert non_zero == [
        exactly({"AC": 1 - F(1, 3), "DC": 0 - F(2, 3)}),
        exactly({"CA": F(1, 2) - F(1, 3), "CD": F(1, 2) - F(2, 3)}),
        exactly({"AA": F(1, 2), "AD": F(1, 2) - F(1, 3), "DD": -F(1, 3), "DA": -F(1, 3)}),
    ]
    P = model.encoder.encode("ACA")
    assert list(P) == exactly([F(2, 3), F(1, 6), F(1, 2)])
    norms = model.classifier
    assert norms.positive_norm == exactly((F(2, 3), 0, F(1, 3)))
    assert norms.negative_norm == exactly((-F(2, 9), -F(1, 18), -F(1, 6)))
    assert distance(P, norms.positive_norm) ** 2 == exactly(F(1, 18))
    assert distance(P, norms.negative_norm) ** 2 == exactly(F(104, 81))
    assert model.score("ACA") == exactly(sqrt(F(104, 81)) - sqrt(F(1, 18)))


def test_the_matrix_has_the_papers_size_and_order():
    Z = PairEncoder.fit(["A" * 21, "D" * 21], [True, False]).Z
    assert [len(column) for column in Z] == [441] * 39
    assert [pair_index(pair) for pair in ("AA", "AD", "CA", "ZZ")] == [1, 3, 22, 441]


def test_erratum_eq_13_the_second_half_starts_again_at_the_first_residue():
    site, non_site = "ADEFGHIKLMCNPQRSTVWYA", "Z" * 10 + "C" + "Z" * 10
    encoder = PairEncoder.fit([site, non_site], [True, False])
    only_first_and_third_letters_shared = "AWE" + "W" * 18
    vector = encoder.encode(only_first_and_third_letters_shared)
    assert [u for u, psi in enumerate(vector, 1) if psi] == [21]


def test_erratum_eq_17_the_nearer_class_wins_and_a_tie_is_no_site():
    model = fit(["ACA", "DCD"], [True, False])
    assert model.score("WCW") == 0
    assert [is_site(model.score(p)) for p in ("ACA", "DCD", "WCW")] == [True, False, False]


@given(labelled())
def test_every_propensity_column_sums_to_zero(data):
    for column in PairEncoder.fit(*data).Z:
        assert fsum(column.values()) == exactly(0)


@given(labelled())
def test_propensities_change_sign_when_the_classes_swap(data):
    peptides, labels = data
    swapped = PairEncoder.fit(peptides, [not label for label in labels]).Z
    negated = tuple({pair: -z for pair, z in column.items()} for column in swapped)
    assert negated == PairEncoder.fit(peptides, labels).Z


def test_a_peptide_of_another_length_is_not_scored():
    with pytest.raises(ValueError, match="longer"):
        fit(["ACA", "DCD"], [True, False]).score("AACAA")
