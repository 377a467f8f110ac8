"""Scoring peptides with models that have not seen them: independent test, k-fold and jackknife.

All three come down to `independent_test`, which is never given the labels of what it scores. So
whatever a method learns from labels (tables, memberships, classifier) is refitted in each fold.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from random import Random
from typing import Protocol

from reference.errors import InputError
from reference.peptides import by_class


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


def stratified_folds(labels: Sequence[bool], k: int, random: Random) -> list[Fold]:
    """Shuffle each class and deal it into k folds, like cards.

    >>> labels = [True] * 2 + [False] * 4
    >>> [[labels[row] for row in fold] for fold in stratified_folds(labels, 2, Random(0))]
    [[True, False, False], [True, False, False]]
    """
    positives, negatives = by_class(range(len(labels)), labels)
    _check_fold_count(k, len(positives), len(negatives), of="")
    random.shuffle(positives)
    random.shuffle(negatives)
    deck = positives + negatives
    return [deck[start::k] for start in range(k)]


def protein_folds(
    labels: Sequence[bool], proteins: Sequence[str], k: int, random: Random
) -> list[Fold]:
    """k folds that keep each protein whole, and are as stratified as that allows.

    In random order, each protein with sites joins the fold that has the fewest sites so far. Then
    each other protein joins the fold that has the fewest rows.

    >>> sorted(protein_folds([True, False, True, False], ["p", "p", "q", "q"], 2, Random(0)))
    [[0, 1], [2, 3]]
    """
    with_sites, with_non_sites = map(set, by_class(proteins, labels))
    _check_fold_count(k, len(with_sites), len(with_non_sites), of="proteins with ")
    groups = jackknife_folds(proteins)
    random.shuffle(groups)
    groups.sort(key=lambda rows: proteins[rows[0]] not in with_sites)
    folds: list[list[int]] = [[] for _ in range(k)]
    sites_in = [0] * k
    for rows in groups:
        sites = sum(labels[row] for row in rows)
        emptiest = min(range(k), key=lambda f: (sites_in[f] if sites else 0, len(folds[f])))
        folds[emptiest] += rows
        sites_in[emptiest] += sites
    return list(folds)


def jackknife_folds(units: Iterable[Hashable]) -> list[Fold]:
    """One fold for each unit that is left out in turn: each row, or each protein.

    >>> jackknife_folds(range(3)), jackknife_folds(["p", "q", "p"])
    ([[0], [1], [2]], [[0, 2], [1]])
    """
    rows_of: defaultdict[Hashable, list[int]] = defaultdict(list)
    for row, unit in enumerate(units):
        rows_of[unit].append(row)
    return list(rows_of.values())


def _check_fold_count(k: int, positives: int, negatives: int, of: str) -> None:
    if k < 2:
        raise InputError(f"cross-validation needs at least 2 folds, not {k}")
    if min(positives, negatives) < k:
        raise InputError(
            f"{k} folds need at least {k} of each class, but there are "
            f"{positives} {of}sites and {negatives} {of}non-sites"
        )
