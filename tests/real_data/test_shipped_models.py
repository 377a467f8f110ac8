"""The shipped models are what their documented commands make."""

import re

import pytest

from reference import EXAMPLE, load_model, predict, read_proteins, read_sites
from reference.files.shipped import SHIPPED_MODELS
from tests.support import ROOT


@pytest.mark.parametrize("name", SHIPPED_MODELS)
def test_the_documented_command_makes_the_shipped_model(command, tmp_path, name):
    page = (ROOT / "docs" / "models.md").read_text(encoding="utf-8").replace("\\\n", "")
    (line,) = re.findall(rf"python -m reference (train .*) -o \S+/shipped/{name}\.json", page)
    assert command(line, "-o", tmp_path / "fresh.json")[0] == 0
    shipped, fresh = load_model(name), load_model(tmp_path / "fresh.json")

    assert (shipped.method, shipped.training) == (fresh.method, fresh.training)
    for recorded, measured in zip(shipped.figures, fresh.figures, strict=True):
        assert (recorded.protocol, recorded.data) == (measured.protocol, measured.data)
        assert vars(recorded.metrics) == pytest.approx(vars(measured.metrics), abs=1e-9)
        assert recorded.unseen == measured.unseen
    scores = [[row.score for row in predict(read_proteins(EXAMPLE), m)] for m in (shipped, fresh)]
    assert scores[0] == pytest.approx(scores[1], abs=1e-9)


@pytest.mark.parametrize("name", SHIPPED_MODELS)
def test_the_example_says_truly_which_proteins_were_trained_on(name):
    trained_on = set(read_sites(load_model(name).training.name).proteins)
    headers = re.findall(r">.* UniProt (\w+),(.*)", EXAMPLE.read_text())
    assert len(headers) == 3
    for accession, remark in headers:
        assert (accession in trained_on) == (f"In {name}'s training data" in remark)
