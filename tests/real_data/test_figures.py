"""Leak-free figures, against those measured separately with NumPy and scikit-learn."""

import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from reference import cross_validate, jackknife, read_sites
from reference.files.datasets import DATA_SETS
from reference.peptides import by_class
from reference.sampling import draw, identity_screen

FOUR_DECIMALS = 5e-5
SOLVER = 0.002  # how far an SVM's AUC moves with the solver and the row order


@pytest.mark.parametrize("name", DATA_SETS)
def test_each_set_is_as_listed(name):
    sites, listed = read_sites(name), DATA_SETS[name]
    counts = sites.labels.count(True), sites.labels.count(False)
    assert (sites.residues, *counts) == (listed.residue, listed.sites, listed.non_sites)


@pytest.mark.parametrize(
    ("method", "training", "test", "tp", "tn", "mcc", "auc"),
    [
        ("isno-aapair", "sno-dca:train", "sno-dca:test", 148, 2195, 0.0373, 0.5668),
        ("bayes", "sno-dca:train", "sno-dca:test", 213, 2280, 0.1647, 0.6901),
        ("neddpred", "yavuz:train", "yavuz:test", 1, 222, 0.0703, 0.5971),
        ("neddpred", "yavuz:train", "yavuz:validation", 1, 111, 0.1438, 0.6826),
        ("bayes", "yavuz:train", "yavuz:test", 4, 210, 0.1994, 0.7261),
    ],
)
def test_independent_tests(command, method, training, test, tp, tn, mcc, auc):
    line = f"evaluate {training} --method {method} --test {test} --format json"
    record = json.loads(command(line)[1])
    assert (record["tp"], record["tn"]) == (tp, tn)
    assert record["mcc"] == pytest.approx(mcc, abs=FOUR_DECIMALS)
    assert record["auc"] == pytest.approx(
        auc, abs=SOLVER if method == "neddpred" else FOUR_DECIMALS
    )


def test_neddpred_by_10_fold():
    with ProcessPoolExecutor() as pool:
        sites = read_sites("yavuz:train")
        metrics = cross_validate(sites, "neddpred", repeats=50, map_folds=pool.map).metrics
    # Each margin is the spread over random folds. One site is 0.03 of Sn, hence so many repeats.
    assert metrics.sn == pytest.approx(0.34, abs=0.03)
    assert metrics.mcc == pytest.approx(0.31, abs=0.03)
    assert metrics.auc == pytest.approx(0.69, abs=0.02)


def test_neddpred_by_jackknife():
    with ProcessPoolExecutor() as pool:
        metrics = jackknife(read_sites("yavuz:train"), "neddpred", map_folds=pool.map).metrics
    assert (metrics.sn, metrics.sp, metrics.acc, metrics.mcc) == pytest.approx(
        (0.3529, 0.9665, 0.9376, 0.3151), abs=FOUR_DECIMALS
    )
    assert metrics.auc == pytest.approx(0.682, abs=SOLVER)


def test_isno_aapair_by_its_papers_recipe():
    sites = read_sites("sno-dca:train")
    rows = sorted(sites.rows, key=lambda row: not row.label)
    kept = [rows[index] for index in identity_screen([row.peptide for row in rows])]
    classes = by_class(kept, [row.label for row in kept])
    assert list(map(len, classes)) == [3142, 11426]

    random, runs = Random(0), []
    for _ in range(5):
        drawn = [row for members in classes for row in draw(members, 2300, 0, random)[0]]
        runs += cross_validate(replace(sites, rows=tuple(drawn)), "isno-aapair").runs
    # The margin is the spread of one draw.
    assert mean(run.acc for run in runs) == pytest.approx(0.555, abs=0.006)
    assert mean(run.auc for run in runs) == pytest.approx(0.578, abs=0.006)
