from concurrent.futures import ProcessPoolExecutor
from itertools import chain, combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.errors import InputError
from reference.methods import METHODS, named_method
from reference.validation import cross_validate, linked_rows, stratified_folds
from tests.support import labelled, made_up_rows

randoms = st.integers().map(Random)


def singly(labels):
    return [[row] for row in range(len(labels))]


@given(labelled(st.none(), least=5, most=30), st.integers(2, 5), randoms)
def test_folds_partition_the_data_and_share_each_class_evenly(data, k, random):
    _, labels = data
    folds = stratified_folds(labels, singly(labels), k, random)
    assert len(folds) == k
    assert sorted(chain(*folds)) == list(range(len(labels)))
    for label in (True, False):
        sizes = [sum(labels[row] == label for row in fold) for fold in folds]
        assert max(sizes) - min(sizes) <= 1


@given(st.lists(st.lists(st.booleans(), max_size=6), min_size=4, max_size=12), randoms)
def test_folds_keep_groups_whole_and_each_gets_a_site(group_labels, random):
    group_labels[:3] = [[True, False, *labels] for labels in group_labels[:3]]
    labels = list(chain(*group_labels))
    groups = linked_rows([str(g) for g, members in enumerate(group_labels) for _ in members])
    folds = stratified_folds(labels, groups, 3, random)
    assert sorted(chain(*folds)) == list(range(len(labels)))
    assert all(any(set(group) <= set(fold) for fold in folds) for group in groups)
    assert all(any(labels[row] for row in fold) for fold in folds)


@given(st.lists(st.tuples(st.sampled_from("abcdefgh"), st.sampled_from("pqrstuvw")), min_size=1))
def test_groups_are_the_chains_of_equal_values(rows):
    expected = [{row} for row in range(len(rows))]
    for (i, one), (j, other) in combinations(enumerate(rows), 2):
        if set(one) & set(other):
            joined = set().union(*(group for group in expected if group & {i, j}))
            expected = [group for group in expected if not group & joined] + [joined]
    assert sorted(linked_rows(*zip(*rows, strict=True))) == sorted(map(sorted, expected))


@pytest.mark.parametrize("name", METHODS)
@settings(max_examples=25)
@given(data=labelled(least=6), random=randoms)
def test_a_held_out_label_never_changes_its_own_score(name, data, random):
    peptides, labels = data
    folds = stratified_folds(labels, singly(labels), 3, random)
    row = random.randrange(len(labels))
    flipped = [label != (index == row) for index, label in enumerate(labels)]
    fit = named_method(name).fit
    before, after = (cross_validate(fit, peptides, each, folds) for each in (labels, flipped))
    assert before[row] == after[row]


def test_each_row_is_scored_by_a_model_of_the_other_folds():
    peptides, labels = ["ACA", "DCD", "ACD", "DCA"], [True, False, True, False]
    fit = named_method("bayes").fit
    scores = cross_validate(fit, peptides, labels, [[3, 0], [1, 2]])
    assert scores[0] == fit(["DCD", "ACD"], [False, True]).score("ACA")
    assert scores[1] == fit(["ACA", "DCA"], [True, False]).score("DCD")


def test_processes_can_run_the_folds():
    _, _, peptides, labels = zip(*made_up_rows(), strict=True)
    folds = stratified_folds(labels, singly(labels), 3, Random(0))
    job = named_method("neddpred").fit, peptides, labels, folds
    with ProcessPoolExecutor(2) as pool:
        assert cross_validate(*job, pool.map) == cross_validate(*job)


@pytest.mark.parametrize(
    ("k", "message"), [(1, "at least 2 folds"), (3, "2 sites and 4 non-sites")]
)
def test_impossible_folds_are_refused(k, message):
    labels = [True] * 2 + [False] * 4
    with pytest.raises(InputError, match=message):
        stratified_folds(labels, singly(labels), k, Random(0))
