from math import inf, nan

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.errors import InputError
from reference.methods import CLASSIFIERS, ENCODERS, METHODS, named_method, scaled_gamma
from tests.support import exactly, labelled, made_up_rows


@pytest.mark.parametrize("name", METHODS)
@given(data=labelled(), random=st.randoms(use_true_random=True))
def test_row_order_changes_no_score_beyond_tolerance(name, data, random):
    rows = list(zip(*data, strict=True))
    random.shuffle(rows)
    fit = named_method(name).fit
    model, reordered = fit(*data), fit(*zip(*rows, strict=True))
    # Only the SVM stops short of its exact answer.
    tolerance = 1e-2 if name == "neddpred" else 0
    for peptide in [*data[0], "WWCWW"]:
        assert abs(model.score(peptide) - reordered.score(peptide)) <= tolerance


@pytest.mark.parametrize("encoder", ENCODERS)
@pytest.mark.parametrize("classifier", CLASSIFIERS)
def test_any_encoder_and_classifier_learn_a_motif(encoder, classifier):
    _, _, peptides, labels = zip(*made_up_rows(), strict=True)
    model = named_method("neddpred", encoder=encoder, classifier=classifier).fit(peptides, labels)
    assert [model.score(peptide) > 0 for peptide in peptides] == list(labels)


def test_the_papers_gamma_is_for_bpb_only():
    method = named_method("isno-aapair", classifier="fuzzy-svm")
    model = method.fit(["ACA", "DCD"], [True, False])
    assert model.classifier.decision.gamma == exactly(1 / 3)  # the vectors are ±(1, 1, 1)
    assert scaled_gamma([(1.0,), (1.0,)]) == 1


@pytest.mark.parametrize(
    ("name", "overrides", "message"),
    [
        ("svm", {}, "unknown method 'svm'"),
        ("neddpred", {"encoder": "x"}, "unknown encoder 'x'"),
        ("neddpred", {"classifier": "x"}, "unknown classifier 'x'"),
        ("neddpred", {"C": 0}, "C must be above 0"),
        ("neddpred", {"C": 1e300}, "below 10,000,000"),
        ("neddpred", {"gamma": nan}, "gamma must be above 0 and finite"),
        ("neddpred", {"gamma": inf}, "gamma must be above 0 and finite"),
        ("neddpred", {"tolerance": 2}, "tolerance must be above 0 and below 1"),
        ("isno-aapair", {"C": 1}, "not of nearest-norm"),
        ("bayes", {"encoder": "bpb"}, "bayes has no encoder"),
    ],
)
def test_senseless_settings_are_refused(name, overrides, message):
    with pytest.raises(InputError, match=message):
        named_method(name, **overrides)


def test_an_svm_refuses_more_rows_than_it_can_manage():
    with pytest.raises(InputError, match="at most 25,000 peptides, not 25,002"):
        named_method("neddpred").fit(["AKA", "DKD"] * 12_501, [True, False] * 12_501)
