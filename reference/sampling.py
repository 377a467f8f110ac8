"""iSNO-AAPair's benchmark recipe: the identity screen, and the draws of Eq. 3 and 4."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from random import Random

from reference.errors import InputError
from reference.peptides import DUMMY


def identity_screen(peptides: Sequence[str], limit: float = 0.4) -> list[int]:
    """The rows to keep, in order, so that no two of them reach `limit` identity.

    Identity is the share of positions that hold equal letters; the dummy equals nothing.

    >>> identity_screen(["AACAA", "ADCDD", "ZZCEE", "ZZCFF"])
    [0, 2, 3]
    """
    kept: list[int] = []
    kept_with: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for row, peptide in enumerate(peptides):
        letters = [(j, letter) for j, letter in enumerate(peptide) if letter != DUMMY]
        matches = Counter(chain.from_iterable(kept_with[letter] for letter in letters))
        if max(matches.values(), default=0) / len(peptide) < limit:
            kept.append(row)
            for letter in letters:
                kept_with[letter].append(row)
    return kept


def draw[T](
    rows: Sequence[T], learning: int, testing: int, random: Random
) -> tuple[list[T], list[T]]:
    """Pick one class's part of the learning set and, from the rest, its part of the testing set.

    iSNO-AAPair Eq. 3 and 4:  𝕊_L = 𝕊_L⁺ ∪ 𝕊_L⁻,  𝕊_T = 𝕊_T⁺ ∪ 𝕊_T⁻,  𝕊_L ∩ 𝕊_T = ∅

    >>> learning, testing = draw("ABCDE", 3, 2, Random(0))
    >>> len(learning), sorted(learning + testing)
    (3, ['A', 'B', 'C', 'D', 'E'])
    """
    if learning + testing > len(rows):
        raise InputError(f"cannot draw {learning} + {testing} rows from {len(rows)}")
    picked = random.sample(rows, learning + testing)
    return picked[:learning], picked[learning:]
