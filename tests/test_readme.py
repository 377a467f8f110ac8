import re

from reference import load_model
from reference.files.shipped import SHIPPED_MODELS
from tests.support import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_example_prints_what_the_readme_shows(command):
    line, shown = re.search(r"\$ python -m reference (.*?)\n(.*?)\.\.\.", README, re.S).groups()
    assert command(line)[1].startswith(shown)


def test_the_headline_figures_are_the_shipped_models():
    for name in SHIPPED_MODELS:
        figures = [evaluation.metrics for evaluation in load_model(name).figures]
        cells = " | ".join(f"MCC {each.mcc:.2f}, AUC {each.auc:.2f}" for each in figures)
        (row,) = re.findall(rf"^\| `{name}` .*", README, re.M)
        assert row.endswith(f"| {cells} |")
