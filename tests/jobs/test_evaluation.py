from io import StringIO

import pytest

from reference import InputError, cross_validate, evaluate, jackknife, read_sites, train
from reference.methods import METHODS
from tests.support import made_up_rows, table_text


def as_sites(rows, **options):
    return read_sites(StringIO(table_text(rows)), **options)


@pytest.mark.parametrize("method", METHODS)
def test_a_motif_is_found(sites, method):
    assert cross_validate(sites, method).metrics.auc > 0.9


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("by_protein", [False, True])
def test_noise_stays_at_chance_even_when_every_row_has_a_copy(method, by_protein):
    rows = made_up_rows(150, motif=False)
    copies = [(f"isoform of {protein}", *rest) for protein, *rest in rows]
    evaluation = cross_validate(as_sites(rows + copies), method, folds=5, by_protein=by_protein)
    # Chance has a standard error of 0.05 here; copies left in training give 0.78 or more.
    assert evaluation.metrics.auc == pytest.approx(0.5, abs=0.15)


def test_the_jackknife_leaves_out_each_peptide_or_each_protein():
    rows, held_out = made_up_rows(12), []

    def watch(function, folds):
        held_out.append(folds)
        return map(function, folds)

    sites = as_sites([*rows, rows[0]])
    jackknife(sites, "bayes", map_folds=watch)
    jackknife(sites, "bayes", map_folds=watch, by_protein=True)
    assert held_out == [
        [[0, 12], *([row] for row in range(1, 12))],
        [[0, 1, 2, 3, 12], [4, 5, 6, 7], [8, 9, 10, 11]],
    ]


def test_repeats_differ_are_averaged_and_follow_the_seed():
    sites = as_sites(made_up_rows(motif=False))
    evaluation = cross_validate(sites, "bayes", repeats=2)
    first, second = (run.auc for run in evaluation.runs)
    assert first != second
    assert evaluation.metrics.auc == pytest.approx((first + second) / 2)
    assert evaluation.spread.auc == pytest.approx(abs(first - second) / 2**0.5)
    assert evaluation == cross_validate(sites, "bayes", repeats=2)
    assert evaluation.runs != cross_validate(sites, "bayes", repeats=2, seed=1).runs


def test_peptides_seen_in_training_are_counted_and_measured_without(sites):
    model, new, notes = train(sites, "bayes"), made_up_rows(seed=2), []
    evaluation = evaluate(model, as_sites(new + made_up_rows()[:7]), notes.append)
    assert evaluation.seen == 7
    assert evaluation.unseen == evaluate(model, as_sites(new)).metrics
    assert "7 of its 67 peptides also occur in sites.tsv" in notes[0]


def test_a_model_is_not_tested_on_its_own_training_data(sites):
    with pytest.raises(InputError, match="trained on every one of these peptides"):
        evaluate(train(sites, "bayes"), as_sites(made_up_rows()[:30]))


def test_test_data_must_suit_the_model(table):
    model, rows = train(read_sites(table, window=7), "bayes"), made_up_rows(seed=2)
    assert evaluate(model, as_sites(rows)) == evaluate(model, as_sites(rows, window=7))
    with pytest.raises(InputError, match="a window of 7, not 5"):
        evaluate(model, as_sites(rows, window=5))
    with pytest.raises(InputError, match="expected sites at C, found K"):
        evaluate(model, as_sites(made_up_rows(centre="K")))


def test_folds_by_protein_need_the_proteins_names():
    sites = as_sites([("", *rest) for _, *rest in made_up_rows()])
    with pytest.raises(InputError, match="none is named in 60 rows"):
        cross_validate(sites, "bayes", by_protein=True)
