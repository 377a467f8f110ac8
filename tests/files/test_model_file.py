import json
from dataclasses import replace
from functools import reduce
from math import log, nan
from operator import getitem
from pathlib import Path

import pytest

from reference import InputError, cross_validate, load_model, save_model, train


@pytest.mark.parametrize(
    ("method", "overrides"),
    [
        ("isno-aapair", {}),
        ("neddpred", {"C": 4}),
        ("bayes", {}),
        ("isno-aapair", {"classifier": "biased-svm"}),
        ("neddpred", {"classifier": "nearest-norm"}),
    ],
)
def test_a_saved_model_comes_back_whole(sites, method, overrides):
    figures = (cross_validate(sites, method, folds=2, repeats=2, **overrides),)
    model = replace(train(sites, method, **overrides), figures=figures)
    save_model(model, "model.json")
    loaded = load_model("model.json")
    assert loaded == replace(model, name="model.json")
    assert list(map(loaded.score, sites.peptides)) == list(map(model.score, sites.peptides))


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (["format"], "other", "its format is not"),
        (["version"], 2, "version is 2.*upgrade"),
        (["window"], 19, "wrong shape for peptides of 19"),
        (["window"], "21", "window: expected int"),
        (["residues"], "", "the residue must be"),
        (["method", "encoder"], "other", "unknown encoder"),
        (["method", "C"], None, "settings are incomplete"),
        (["fitted"], {}, "'encoder' is missing"),
        (["fitted", "encoder", "positive", 0], {"A": 1.0}, "wrong shape"),
        (["fitted", "classifier", "decision", "weights"], [1.0], "wrong shape"),
        (["fitted", "classifier", "decision", "bias"], nan, "bias: expected a finite number"),
    ],
)
def test_a_damaged_model_is_refused_with_the_cause(sites, place, value, message):
    save_model(train(sites, "neddpred"), "model.json")
    document = json.loads(Path("model.json").read_text())
    reduce(getitem, place[:-1], document)[place[-1]] = value
    Path("model.json").write_text(json.dumps(document))
    with pytest.raises(InputError, match=f"model.json: .*{message}"):
        load_model("model.json")


def test_a_model_cut_short_is_refused(sites):
    save_model(train(sites, "bayes"), "model.json")
    Path("model.json").write_text(Path("model.json").read_text()[:-100])
    with pytest.raises(InputError, match=r"model\.json, line 9: .*cut short"):
        load_model("model.json")


@pytest.mark.parametrize(
    ("method", "peptide", "score"),
    [
        ("isno-aapair", "ACA", (104 / 81) ** 0.5 - (1 / 18) ** 0.5),
        ("neddpred", "WKA", 2 / 5),
        ("bayes", "AKA", log((18 / 23**3) / (16 / 24**3))),
    ],
)
def test_files_of_format_version_1_still_open(method, peptide, score):
    """These hold the cases worked in fractions. Never write them anew."""
    model = load_model(Path(__file__).parent / "version-1" / f"{method}.json")
    assert model.score(peptide) == pytest.approx(score, rel=1e-12)
