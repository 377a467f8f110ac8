"""Made-up data, and strategies that several test modules share."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies as st

from reference.peptides import AMINO_ACIDS

ROOT = Path(__file__).parent.parent


def made_up_rows(count=60, centre="C", seed=1, motif=True):
    """Every third row is a site. With `motif`, the sites have HWYDE just before the centre."""
    random, rows = Random(seed), []
    for row in range(count):
        letters = random.choices(AMINO_ACIDS, k=21)
        letters[10] = centre
        label = int(row % 3 == 0)
        if motif and label:
            letters[5:10] = "HWYDE"
        rows.append((f"P{row // 4}", row + 11, "".join(letters), label))
    return rows


def table_text(rows):
    header = ("protein", "position", "peptide", "label")
    return "".join("\t".join(map(str, row)) + "\n" for row in [header, *rows])


# Few letters, so that pairs recur and peptides repeat.
peptides = st.text("ADKZ", min_size=4, max_size=4).map(lambda s: f"{s[:2]}C{s[2:]}")


@st.composite
def labelled(draw, rows=peptides, least=1, most=12):
    """Rows and their labels, in any order, with at least `least` in each class."""
    one_class = st.lists(rows, min_size=least, max_size=most)
    pairs = [(row, label) for label in (True, False) for row in draw(one_class)]
    pairs = draw(st.permutations(pairs))
    return [row for row, _ in pairs], [label for _, label in pairs]


def peer(module):
    return pytest.importorskip(module, reason=f"needs {module}: pip install '.[peers]'")


def exactly(expected):
    """Equal to exact fractions, but for floating-point rounding."""
    return pytest.approx(expected, rel=1e-12, abs=1e-14)
