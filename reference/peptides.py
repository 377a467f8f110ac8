"""The alphabet, the window around a residue, and the two classes: iSNO-AAPair Eq. 1, 2 and 6.

Both predictors see a candidate site only through its peptide. Positions count from 1.
"""

import re
from collections.abc import Sequence

from reference.errors import InputError

type Vector = tuple[float, ...]  # what an encoder makes of a peptide

AMINO_ACIDS = "ACDEFGHIKLMNPQRSTVWY"
DUMMY = "Z"
ALPHABET = AMINO_ACIDS + DUMMY

XI = 10  # ξ, the residues on each side of the centre, in both papers
WINDOW = 2 * XI + 1

_NOT_AN_AMINO_ACID = re.compile(f"[^{AMINO_ACIDS}]")


def with_dummies(sequence: str) -> str:
    """Turn all but the 20 amino acids into the dummy, in place, so that no position moves.

    >>> with_dummies("MUCX")
    'MZCZ'
    """
    return _NOT_AN_AMINO_ACID.sub(DUMMY, sequence)


def candidates(sequence: str, residues: str) -> list[int]:
    """The positions that could be sites: those that hold one of `residues`.

    >>> candidates("MCKAC", "C")
    [2, 5]
    """
    return [position for position, letter in enumerate(sequence, 1) if letter in residues]


def peptide_at(sequence: str, position: int, xi: int = XI) -> str:
    """The 2ξ + 1 letters around `position`, padded with the dummy past the protein's ends.

    iSNO-AAPair Eq. 1 and 6:  P = R₋ξ … R₋₁ C R₊₁ … R₊ξ = R₁ R₂ … R₂₁

    >>> peptide_at("MCKAC", 2, xi=2)
    'ZMCKA'
    """
    centre = position - 1
    upstream = sequence[max(centre - xi, 0) : centre].rjust(xi, DUMMY)
    downstream = sequence[centre + 1 : centre + 1 + xi].ljust(xi, DUMMY)
    return with_dummies(upstream + sequence[centre] + downstream)


def by_class[T](rows: Sequence[T], labels: Sequence[bool]) -> tuple[list[T], list[T]]:
    """Part the rows into sites and non-sites. Nothing can be learnt without both.

    iSNO-AAPair Eq. 2:  P is an SNO peptide if its centre is a site, and a non-SNO one otherwise

    >>> by_class(["ACA", "DCD", "ACD"], [True, False, True])
    (['ACA', 'ACD'], ['DCD'])
    """
    positives = [row for row, label in zip(rows, labels, strict=True) if label]
    negatives = [row for row, label in zip(rows, labels, strict=True) if not label]
    if not positives or not negatives:
        raise InputError(
            "training needs both classes, but has "
            f"{len(positives)} sites and {len(negatives)} non-sites"
        )
    return positives, negatives
