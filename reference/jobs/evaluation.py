"""Measuring accuracy, leak-free: a method by cross-validation, a trained model on other data."""

from itertools import compress
from random import Random
from typing import Unpack

from reference import validation
from reference.errors import InputError
from reference.files.notes import Note, counted, print_note
from reference.files.sites import Sites
from reference.files.trained import Evaluation, TrainedModel, fingerprint
from reference.methods import Method, Overrides, named_method
from reference.metrics import Metrics, measure
from reference.validation import Fold, FoldMap

FOLDS = 10


def cross_validate(
    sites: Sites,
    method: str,
    *,
    folds: int = FOLDS,
    repeats: int = 1,
    seed: int = 0,
    by_protein: bool = False,
    map_folds: FoldMap = map,
    **overrides: Unpack[Overrides],
) -> Evaluation:
    """Repeated stratified k-fold. Each repeat pools its held-out scores into one set of metrics."""
    settings = named_method(method, **overrides)
    if repeats < 1:
        raise InputError(f"cross-validation needs at least 1 repeat, not {repeats}")
    random, runs = Random(seed), []
    with sites.named_in_errors():
        groups = _held_out_together(sites, by_protein)
        for _ in range(repeats):
            partition = validation.stratified_folds(sites.labels, groups, folds, random)
            runs.append(_held_out_metrics(sites, settings, partition, map_folds))
    protocol = f"{folds}-fold cross-validation" + (" by protein" if by_protein else "")
    draws = f"{repeats} repeats, seed {seed}" if repeats > 1 else f"seed {seed}"
    return Evaluation(sites.name, f"{protocol} ({draws})", tuple(runs))


def jackknife(
    sites: Sites,
    method: str,
    *,
    by_protein: bool = False,
    map_folds: FoldMap = map,
    **overrides: Unpack[Overrides],
) -> Evaluation:
    """Leave out each peptide in turn, with any copies of it; or each protein."""
    settings = named_method(method, **overrides)
    with sites.named_in_errors():
        groups = _held_out_together(sites, by_protein)
        validation.check_enough(sites.labels, groups, 2)
        metrics = _held_out_metrics(sites, settings, groups, map_folds)
    return Evaluation(sites.name, "jackknife" + (" by protein" if by_protein else ""), (metrics,))


def evaluate(model: TrainedModel, sites: Sites, note: Note = print_note) -> Evaluation:
    """The independent test. If some peptides were in training, it also measures without them."""
    sites = sites.suited_to(model.window, model.residues)
    known = set(model.training.fingerprints)
    is_new = [fingerprint(peptide) not in known for peptide in sites.peptides]
    seen = is_new.count(False)
    if not any(is_new):
        raise InputError(
            f"{sites.name}: {model.name} was trained on every one of these peptides, so they "
            "cannot test it; give other data, or cross-validate the method"
        )
    labels, scores = sites.labels, [model.fitted.score(peptide) for peptide in sites.peptides]
    unseen = None
    if seen:
        note(
            f"{sites.name}: {seen:,} of its {counted(len(labels), 'peptide')} also occur in "
            f"{model.training.name}; the 'unseen' figures leave them out"
        )
        unseen = measure(list(compress(labels, is_new)), list(compress(scores, is_new)))
    return Evaluation(sites.name, "independent test", (measure(labels, scores),), seen, unseen)


def _held_out_metrics(
    sites: Sites, method: Method, folds: list[Fold], map_folds: FoldMap
) -> Metrics:
    scores = validation.cross_validate(method.fit, sites.peptides, sites.labels, folds, map_folds)
    return measure(sites.labels, scores)


def _held_out_together(sites: Sites, by_protein: bool) -> list[Fold]:
    if not by_protein:
        return validation.linked_rows(sites.peptides)
    if unnamed := sites.proteins.count(""):
        raise InputError(f"cannot fold by protein: none is named in {counted(unnamed, 'row')}")
    return validation.linked_rows(sites.peptides, sites.proteins)
