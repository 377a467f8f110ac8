from math import exp, inf, sumprod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import svm
from reference.errors import InputError
from reference.svm import TOLERANCE, Problem, solve, violation
from tests.support import exactly, labelled, peer

# Points on a coarse grid often coincide, within a class and across the two.
coordinates = st.sampled_from([0.0, 0.5, 1.0]) | st.floats(0, 1)


@st.composite
def problems(draw):
    vectors, labels = draw(labelled(st.tuples(coordinates, coordinates)))
    bounds = [draw(st.sampled_from([1.0, 32.0]) | st.floats(1e-3, 100)) for _ in vectors]
    gamma = draw(st.sampled_from([2**-10, 0.5, 8.0]))
    return Problem(vectors, [1 if label else -1 for label in labels], bounds, gamma)


def overlapping_clouds(seed):
    random = Random(seed)
    signs = [1] * 30 + [-1] * 90
    vectors = [tuple(random.gauss(y / 2, 1) for _ in range(4)) for y in signs]
    return Problem(vectors, signs, [random.uniform(0.1, 10) for _ in signs], gamma=0.5)


@given(problems(), st.sampled_from([TOLERANCE, 1e-5]))
def test_the_answer_is_feasible_and_optimal_within_tolerance(problem, tolerance):
    alpha, bias = solve(problem, tolerance)
    assert all(0 <= a <= C for a, C in zip(alpha, problem.bounds, strict=True))
    assert sumprod(alpha, problem.signs) == pytest.approx(0, abs=1e-9)
    assert violation(problem, alpha, bias) <= tolerance


def test_it_ends_on_duplicate_points():
    problem = Problem([(0.0,)] * 3 + [(1.0,)] * 2, [1, 1, 1, -1, -1], [1.0] * 5, gamma=1.0)
    f = problem.decision_function(*solve(problem))
    assert [f((0.0,)), f((1.0,))] == pytest.approx([1, -1], abs=TOLERANCE)


def test_a_point_with_both_labels_goes_to_the_heavier_one():
    assert solve(Problem([(0.0,), (0.0,)], [1, -1], [2.0, 5.0], gamma=1.0)) == ((2.0, 2.0), -1.0)


def test_with_no_free_multiplier_the_bias_is_the_midpoint():
    # The slopes are 0.9 and 0.9 on the positives, far apart, and −0.8 on the negative.
    problem = Problem([(0.0,), (50.0,), (100.0,)], [1, 1, -1], [0.1, 0.1, 0.2], gamma=1.0)
    alpha, bias = solve(problem)
    assert alpha == exactly((0.1, 0.1, 0.2))
    assert bias == exactly((0.9 - 0.8) / 2)


def test_a_multiplier_a_rounding_error_from_its_bound_is_not_free():
    problem = Problem([(0.0,), (50.0,), (100.0,)], [1, 1, -1], [0.1, 0.2, 0.3], gamma=1.0)
    assert solve(problem)[1] == exactly((0.8 - 0.7) / 2)


def test_it_says_so_if_it_does_not_converge():
    with pytest.raises(InputError, match=r"did not converge to within 0\.001 in 5 steps"):
        solve(overlapping_clouds(0), max_steps=5)


def test_a_small_cache_recomputes_rows_and_changes_nothing(monkeypatch):
    computed, kernel = [], svm.kernel
    monkeypatch.setattr(svm, "kernel", lambda x, *rest: computed.append(x) or kernel(x, *rest))
    answer = solve(overlapping_clouds(0))
    assert len(computed) == len(set(computed))
    computed.clear()
    assert solve(overlapping_clouds(0), cache_bytes=0) == answer
    assert len(computed) > 2 * len(set(computed))


@pytest.mark.parametrize(
    ("alpha", "bias", "expected"),
    [
        ((0.0, 0.0), 0.0, 1.0),
        ((2.0, 2.0), 0.0, 1 - 2 * exp(-1)),
        ((1.0, 1.0), 0.25, exp(-1) + 0.25),
        ((3.0, 3.0), 0.0, inf),
        ((-1.0, -1.0), 0.0, inf),
        ((1.0, 1.5), 0.0, inf),
    ],
)
def test_the_check_measures_each_kind_of_wrong_answer(alpha, bias, expected):
    problem = Problem([(0.0,), (1.0,)], [1, -1], [2.0, 2.0], gamma=1.0)
    assert violation(problem, alpha, bias) == exactly(expected)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("tolerance", "agreement"), [(TOLERANCE, 1e-2), (1e-8, 1e-5)])
def test_scores_agree_with_scikit_learn(seed, tolerance, agreement):
    problem, queries = overlapping_clouds(seed), overlapping_clouds(seed + 100).vectors
    theirs = peer("sklearn.svm").SVC(C=1, gamma=problem.gamma, tol=tolerance)
    theirs.fit(problem.vectors, problem.signs, sample_weight=problem.bounds)
    ours = problem.decision_function(*solve(problem, tolerance))
    assert [ours(x) for x in queries] == pytest.approx(
        theirs.decision_function(queries), abs=agreement
    )
