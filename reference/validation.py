"""Scoring peptides with models that have not seen them: independent test, k-fold and jackknife.

Each fold is an `independent_test`, which is never given the labels of what it scores. So whatever
a method learns from labels (tables, memberships, classifier) is refitted in each fold.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import Protocol

from reference.errors import InputError


class Model(Protocol):
    def score(self, peptide: str) -> float: ...


type Fit = Callable[[Sequence[str], Sequence[bool]], Model]
type Fold = Sequence[int]  # the rows held out together, by index
type FoldMap = Callable[[Callable[[Fold], list[float]], Sequence[Fold]], Iterable[list[float]]]


def independent_test(
    fit: Fit, peptides: Sequence[str], labels: Sequence[bool], queries: Sequence[str]
) -> list[float]:
    """Learn from the labelled peptides, then score the queries."""
    model = fit(peptides, labels)
    return [model.score(query) for query in queries]


def held_out_scores(
    fit: Fit, peptides: Sequence[str], labels: Sequence[bool], fold: Fold
) -> list[float]:
    """Score one fold by learning from all the other rows."""
    rest = sorted(set(range(len(peptides))).difference(fold))
    queries = [peptides[row] for row in fold]
    return independent_test(fit, [peptides[r] for r in rest], [labels[r] for r in rest], queries)


def cross_validate(
    fit: Fit,
    peptides: Sequence[str],
    labels: Sequence[bool],
    folds: Sequence[Fold],
    map_folds: FoldMap = map,
) -> list[float]:
    """Every row's held-out score, in the rows' order. An executor's `map` can run the folds."""
    results = map_folds(partial(held_out_scores, fit, peptides, labels), folds)
    score_of: dict[int, float] = {}
    for fold, scores in zip(folds, results, strict=True):
        score_of.update(zip(fold, scores, strict=True))
    return [score_of[row] for row in range(len(peptides))]


def linked_rows(*columns: Sequence[str]) -> list[Fold]:
    """Groups of rows to hold out together, being linked by equal values in any of the columns.

    Given the peptides, no row is scored by a model that saw its copy. Given the proteins too, none
    is scored by a model that saw its protein. Each group is one of the jackknife's folds.

    >>> linked_rows(["ACA", "DCD", "ACA", "ECE"])
    [[0, 2], [1], [3]]
    >>> linked_rows(["ACA", "DCD", "ACA", "ECE"], ["p", "q", "r", "r"])
    [[0, 2, 3], [1]]
    """
    group_of = [[row] for row in range(len(columns[0]))]
    for column in columns:
        first_row_with: dict[str, int] = {}
        for row, value in enumerate(column):
            earlier = group_of[first_row_with.setdefault(value, row)]
            smaller, larger = sorted([group_of[row], earlier], key=len)
            if smaller is not larger:
                larger += smaller
                for member in smaller:
                    group_of[member] = larger
    return [sorted(group) for row, group in enumerate(group_of) if row == group[0]]


def stratified_folds(
    labels: Sequence[bool], groups: Sequence[Fold], k: int, random: Random
) -> list[Fold]:
    """k folds that keep each group whole, and share out the sites as evenly as that allows.

    In random order, each group with sites joins the fold that has the fewest sites so far. Then
    each other group joins the fold that has the fewest rows.

    >>> labels, groups = [True] * 2 + [False] * 4, [[row] for row in range(6)]
    >>> [[labels[row] for row in fold] for fold in stratified_folds(labels, groups, 2, Random(0))]
    [[True, False, False], [True, False, False]]
    """
    check_enough(labels, groups, k)
    deck = [(sum(labels[row] for row in group), group) for group in groups]
    random.shuffle(deck)
    folds: list[list[int]] = [[] for _ in range(k)]
    sites_in = [0] * k
    for sites, group in sorted(deck, key=lambda card: card[0] == 0):
        loads = sites_in if sites else list(map(len, folds))
        lightest = loads.index(min(loads))
        folds[lightest] += group
        sites_in[lightest] += sites
    return list(folds)


def check_enough(labels: Sequence[bool], groups: Sequence[Fold], k: int) -> None:
    """Refuse data that cannot give each of k folds both classes."""
    if k < 2:
        raise InputError(f"cross-validation needs at least 2 folds, not {k}")
    with_sites = sum(any(labels[row] for row in group) for group in groups)
    with_non_sites = sum(not all(labels[row] for row in group) for group in groups)
    if min(with_sites, with_non_sites) < k:
        raise InputError(
            f"this cross-validation needs at least {k} of each class, but there are "
            f"{with_sites} sites and {with_non_sites} non-sites"
            + (", counting once those held out together" if len(groups) < len(labels) else "")
        )
