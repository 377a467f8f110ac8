"""iSNO-AAPair, Eq. 5 and 7–17, in the paper's order.

Xu, Shao, Wu, Deng and Chou, PeerJ 1:e171 (2013), doi:10.7717/peerj.171.

A peptide becomes a vector that says, for each of its residue pairs, how much commoner that pair
is in that place among sites than among non-sites. It is called a site if its vector is nearer to
the mean site than to the mean non-site. Sizes below are for the paper's 21 letters; any odd
length works.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist, fsum
from operator import add
from typing import Self

from reference.peptides import ALPHABET, Vector, by_class

type Column = dict[str, float]  # one subsite: a number for each pair
type Matrix = tuple[Column, ...]

PAIRS = tuple(first + second for first in ALPHABET for second in ALPHABET)


def pair_index(pair: str) -> int:
    """The row i of `pair` in the paper's matrices. Here a column is keyed by the pair itself.

    iSNO-AAPair Eq. 9:  D₁ = AA, D₂ = AC, D₃ = AD, …, D₄₄₀ = ZY, D₄₄₁ = ZZ

    >>> pair_index("AC"), pair_index("ZY")
    (2, 440)
    """
    return PAIRS.index(pair) + 1


def pairs(peptide: str, gap: int) -> list[str]:
    """The pair at each subsite: of nearest residues (gap 0) or of next nearest ones (gap 1).

    iSNO-AAPair Fig. 3:  RⱼRⱼ₊₁ and RⱼRⱼ₊₂

    >>> pairs("ADCEF", gap=0), pairs("ADCEF", gap=1)
    (['AD', 'DC', 'CE', 'EF'], ['AC', 'DE', 'CF'])
    """
    return list(map(add, peptide, peptide[1 + gap :], strict=False))


def frequencies(peptides: Sequence[str], gap: int) -> Matrix:
    """The share of one class's peptides that have each pair at each subsite.

    iSNO-AAPair Eq. 8 and 11:  F(Dᵢ | j)

    >>> frequencies(["ACA", "ACD"], gap=0)
    ({'AC': 1.0}, {'CA': 0.5, 'CD': 0.5})
    """
    subsites = zip(*(pairs(peptide, gap) for peptide in peptides), strict=True)
    return tuple(
        {pair: count / len(peptides) for pair, count in Counter(subsite).items()}
        for subsite in subsites
    )


def propensity(positive: Column, negative: Column, pair: str) -> float:
    """How much commoner `pair` is at one subsite among sites than among non-sites.

    iSNO-AAPair Eq. 8 and 11:  zᵢⱼ = F⁺(Dᵢ | j) − F⁻(Dᵢ | j)

    >>> propensity({"AC": 0.75}, {"AC": 0.25}, "AC")
    0.5
    """
    return positive.get(pair, 0.0) - negative.get(pair, 0.0)


def propensity_matrix(positive: Matrix, negative: Matrix) -> Matrix:
    """The propensity of all 441 pairs at every subsite.

    iSNO-AAPair Eq. 7 and 10:  ℤ⁰ = [z⁰ᵢⱼ], 441 × 20;  ℤ¹ = [z¹ᵢⱼ], 441 × 19

    >>> (column,) = propensity_matrix(({"AC": 1.0},), ({"DC": 1.0},))
    >>> len(column), column["AC"], column["DC"], column["WW"]
    (441, 1.0, -1.0, 0.0)
    """
    return tuple(
        {pair: propensity(F_positive, F_negative, pair) for pair in PAIRS}
        for F_positive, F_negative in zip(positive, negative, strict=True)
    )


def orthogonal_sum(Z0: Matrix, Z1: Matrix) -> Matrix:
    """The two matrices side by side.

    iSNO-AAPair Eq. 12:  ℤ = ℤ⁰ ⊕ ℤ¹, 441 × 39

    >>> orthogonal_sum(({"AC": 0.5},), ({"AD": 0.25},))
    ({'AC': 0.5}, {'AD': 0.25})
    """
    return Z0 + Z1


def feature_vector(Z: Matrix, peptide: str) -> Vector:
    """From each column of ℤ, the entry for the pair that the peptide has there.

    iSNO-AAPair Eq. 5 and 13:  P = [ψ₁ … ψ₃₉]ᵀ,  ψᵤ = ℤ[the peptide's u-th pair, u]

    The u-th pair is RᵤRᵤ₊₁ up to u = 20, then Rᵤ₋₂₀Rᵤ₋₁₈. The paper prints RᵤRᵤ₊₂ there, which
    runs off the peptide.

    >>> feature_vector(({"AC": 0.5}, {"CD": -0.25}, {"AD": 1.0}), "ACD")
    (0.5, -0.25, 1.0)
    """
    own_pairs = pairs(peptide, gap=0) + pairs(peptide, gap=1)
    return tuple([column[pair] for column, pair in zip(Z, own_pairs, strict=True)])


def norm(vectors: Sequence[Vector]) -> Vector:
    """A class's "standard vector or norm": the mean of its vectors.

    iSNO-AAPair Eq. 14 and 15:  ℙ = [ψ̄₁ … ψ̄₃₉]ᵀ,  ψ̄ᵤ = (1/N) Σₖ ψᵤ,ₖ

    >>> norm([(1.0, 0.0), (0.0, 0.5)])
    (0.5, 0.25)
    """
    return tuple(fsum(psi_u) / len(vectors) for psi_u in zip(*vectors, strict=True))


def distance(P: Vector, class_norm: Vector) -> float:
    """How far a peptide's vector lies from a class's norm.

    iSNO-AAPair Eq. 16:  𝔻(P, ℙ) = √Σᵤ (ψᵤ − ψ̄ᵤ)²

    >>> distance((3.0, 0.0), (0.0, 4.0))
    5.0
    """
    return dist(P, class_norm)


def decision(P: Vector, positive_norm: Vector, negative_norm: Vector) -> float:
    """The score: above 0 exactly when the rule calls a site, so a tie is a non-site.

    iSNO-AAPair Eq. 17:  a site if 𝔻(P, ℙ⁺) < 𝔻(P, ℙ⁻), otherwise not

    The paper prints ">", which would choose the farther class.

    >>> decision((1.0,), positive_norm=(0.0,), negative_norm=(4.0,))
    2.0
    """
    return distance(P, negative_norm) - distance(P, positive_norm)


@dataclass(frozen=True)
class PairEncoder:
    """What Eq. 7–13 learn. Each field holds the frequencies at gap 0, then at gap 1."""

    positive: tuple[Matrix, ...]  # F₀⁺, F₁⁺
    negative: tuple[Matrix, ...]  # F₀⁻, F₁⁻

    @classmethod
    def fit(cls, peptides: Sequence[str], labels: Sequence[bool]) -> Self:
        positives, negatives = by_class(peptides, labels)
        return cls(
            positive=(frequencies(positives, gap=0), frequencies(positives, gap=1)),
            negative=(frequencies(negatives, gap=0), frequencies(negatives, gap=1)),
        )

    @cached_property
    def Z(self) -> Matrix:
        Z0, Z1 = map(propensity_matrix, self.positive, self.negative, strict=True)
        return orthogonal_sum(Z0, Z1)

    def encode(self, peptide: str) -> Vector:
        return feature_vector(self.Z, peptide)


@dataclass(frozen=True)
class NearestNorm:
    """What Eq. 14–17 learn."""

    positive_norm: Vector  # ℙ⁺
    negative_norm: Vector  # ℙ⁻

    @classmethod
    def fit(cls, vectors: Sequence[Vector], labels: Sequence[bool]) -> Self:
        positives, negatives = by_class(vectors, labels)
        return cls(norm(positives), norm(negatives))

    def score(self, vector: Vector) -> float:
        return decision(vector, self.positive_norm, self.negative_norm)
