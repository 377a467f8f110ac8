"""NeddPred, in the paper's order: Bayes' rule, bi-profile Bayes (BPB) and the fuzzy SVM.

Ju and Wang, "Identify Lysine Neddylation Sites Using Bi-profile Bayes Feature Extraction via the
Chou's 5-steps Rule and General Pseudo Components", Current Genomics (2019).

A peptide becomes a vector that says how common each of its letters is in its place, among sites
and among non-sites. An SVM separates those vectors, and errors cost it more on the rarer class
and on typical examples. The formulas are reconstructed from the paper's prose, which numbers only
Eq. 1–5; the others are cited by section. C₁ is the class of sites, C₂ that of non-sites.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, fsum, log, prod
from typing import Self

from reference import svm
from reference.isno_aapair import norm
from reference.peptides import ALPHABET, Vector, by_class

type Profile = tuple[dict[str, float], ...]  # for each position j, P(letter | class)

C = 2.0**5  # the paper's choices, from its grid search
GAMMA = 2.0**-1
DELTA = 1e-4  # the paper's "very small positive value"


def profile(peptides: Sequence[str], pseudocount: int = 0) -> Profile:
    """How often one class has each letter at each position. The dummy counts as a letter.

    NeddPred, "Feature Extraction":  P(sⱼ | c) = (count + pseudocount) / (N + 21 · pseudocount)

    >>> first, centre, last = profile(["AKA", "AKD"])
    >>> first["A"], last["A"], last["W"]
    (1.0, 0.5, 0.0)
    """
    total = len(peptides) + pseudocount * len(ALPHABET)
    return tuple(
        {letter: (counts[letter] + pseudocount) / total for letter in ALPHABET}
        for counts in map(Counter, zip(*peptides, strict=True))
    )


def likelihoods(class_profile: Profile, peptide: str) -> Vector:
    """P(sⱼ | c) for each of the peptide's letters s₁ … sₙ.

    >>> likelihoods(profile(["AKA", "AKD"]), "AKD")
    (1.0, 1.0, 0.5)
    """
    return tuple([P_j[s_j] for P_j, s_j in zip(class_profile, peptide, strict=True)])


def posteriors(
    positive: Profile, negative: Profile, peptide: str, prior: float = 0.5
) -> tuple[float, float]:
    """The chances that the peptide is a site and that it is not, if letters are independent.

    NeddPred Eq. 1 and 2:  P(c | S) = P(c) ∏ⱼ P(sⱼ | c) / P(S),  where `prior` is P(C₁)

    >>> posteriors(({"A": 0.75},), ({"A": 0.25},), "A")
    (0.75, 0.25)
    """
    site = prior * prod(likelihoods(positive, peptide))
    non_site = (1 - prior) * prod(likelihoods(negative, peptide))
    P_S = site + non_site
    return site / P_S, non_site / P_S


def log_likelihood(class_profile: Profile, peptide: str) -> float:
    """The part of a log posterior that tells the classes apart, given equal priors: its sum.

    NeddPred Eq. 3 and 4:  log P(c | S) = Σⱼ log P(sⱼ | c) + log P(c) − log P(S)

    >>> log_likelihood(({"A": 0.5}, {"K": 1.0}), "AK") == log(0.5)
    True
    """
    return fsum(map(log, likelihoods(class_profile, peptide)))


def bayes_decision(positive: Profile, negative: Profile, peptide: str) -> float:
    """The log odds of a site, given equal priors. Its sign is the call.

    NeddPred Eq. 5:  f(S) = sgn(Σⱼ log P(sⱼ | C₁) − Σⱼ log P(sⱼ | C₂))

    >>> bayes_decision(({"A": 1.0},), ({"A": 0.5},), "A") == log(2)
    True
    """
    return log_likelihood(positive, peptide) - log_likelihood(negative, peptide)


def bi_profile_bayes(positive: Profile, negative: Profile, peptide: str) -> Vector:
    """The peptide's 2n likelihoods: those among sites, then those among non-sites.

    NeddPred, after Eq. 5:  f(S) = sgn(w · p),  p = (p₁ … pₙ, pₙ₊₁ … p₂ₙ)

    Eq. 5 needs nothing but these numbers, so the paper leaves their weighing to an SVM.

    >>> bi_profile_bayes(profile(["AKA", "AKD"]), profile(["DKD"]), "AKD")
    (1.0, 1.0, 0.5, 0.0, 1.0, 1.0)
    """
    return likelihoods(positive, peptide) + likelihoods(negative, peptide)


def memberships(vectors: Sequence[Vector], delta: float = DELTA) -> list[float]:
    """How typical of their one class the vectors are: 1 at its centre, near 0 for the farthest.

    NeddPred, "Fuzzy Support Vector Machine":  sᵢ = 1 − dᵢ / (max d + δ),  dᵢ = ‖xᵢ − x̄‖

    >>> memberships([(0.0,), (3.0,), (6.0,)], delta=1.0)
    [0.25, 1.0, 0.25]
    """
    centre = norm(vectors)
    distances = [dist(x, centre) for x in vectors]
    radius = max(distances)
    return [1 - d / (radius + delta) for d in distances]


def penalties(C: float, positives: int, negatives: int) -> tuple[float, float]:
    """The cost of an error on a site and on a non-site, so that the classes weigh the same.

    NeddPred, "Fuzzy Support Vector Machine":  C⁺ = C · N⁻ / N⁺,  C⁻ = C

    >>> penalties(32.0, positives=2, negatives=6)
    (96.0, 32.0)
    """
    return C * negatives / positives, C


def row_memberships(vectors: Sequence[Vector], labels: Sequence[bool]) -> list[float]:
    """Each row's membership of its own class, in the rows' order.

    >>> row_memberships([(0.0,), (7.0,), (0.0,)], [True, False, True])
    [1.0, 1.0, 1.0]
    """
    s_positive, s_negative = (iter(memberships(rows)) for rows in by_class(vectors, labels))
    return [next(s_positive if label else s_negative) for label in labels]


def bounds(
    s: Sequence[float], labels: Sequence[bool], C_positive: float, C_negative: float
) -> list[float]:
    """The most that each row may weigh in the SVM: its membership times its class's penalty.

    NeddPred, "Fuzzy Support Vector Machine":  minimise ½‖w‖² + C⁺ Σ₊ sᵢξᵢ + C⁻ Σ₋ sᵢξᵢ,
    whose dual problem has  0 ≤ αᵢ ≤ sᵢC±

    >>> bounds([0.5, 0.25], [True, False], C_positive=96.0, C_negative=32.0)
    [48.0, 8.0]
    """
    return [
        s_i * (C_positive if label else C_negative) for s_i, label in zip(s, labels, strict=True)
    ]


@dataclass(frozen=True)
class Bayes:
    """Eq. 5 as a predictor. One is added to each count, or an unseen letter would give log 0."""

    positive: Profile
    negative: Profile

    @classmethod
    def fit(cls, peptides: Sequence[str], labels: Sequence[bool]) -> Self:
        positives, negatives = by_class(peptides, labels)
        return cls(profile(positives, pseudocount=1), profile(negatives, pseudocount=1))

    def score(self, peptide: str) -> float:
        return bayes_decision(self.positive, self.negative, peptide)


@dataclass(frozen=True)
class BiProfileEncoder:
    """What BPB learns: the two classes' plain frequencies."""

    positive: Profile
    negative: Profile

    @classmethod
    def fit(cls, peptides: Sequence[str], labels: Sequence[bool]) -> Self:
        positives, negatives = by_class(peptides, labels)
        return cls(profile(positives), profile(negatives))

    def encode(self, peptide: str) -> Vector:
        return bi_profile_bayes(self.positive, self.negative, peptide)


@dataclass(frozen=True)
class WeightedSVM:
    """What any of Table 2's three SVMs learns. The tuples follow the training rows.

    The standard SVM treats all rows alike, the biased one adds the class penalties, and the fuzzy
    one adds the memberships too.
    """

    memberships: tuple[float, ...]  # sᵢ
    bounds: tuple[float, ...]  # sᵢC±
    multipliers: tuple[float, ...]  # αᵢ
    decision: svm.DecisionFunction

    @classmethod
    def fit(
        cls,
        vectors: Sequence[Vector],
        labels: Sequence[bool],
        C: float = C,
        gamma: float = GAMMA,
        tolerance: float = svm.TOLERANCE,
        *,
        biased: bool = True,
        fuzzy: bool = True,
    ) -> Self:
        positives, negatives = by_class(vectors, labels)
        C_positive, C_negative = penalties(C, len(positives), len(negatives)) if biased else (C, C)
        s = row_memberships(vectors, labels) if fuzzy else [1.0] * len(vectors)
        signs = [1 if label else -1 for label in labels]
        problem = svm.Problem(vectors, signs, bounds(s, labels, C_positive, C_negative), gamma)
        alpha, bias = svm.solve(problem, tolerance)
        return cls(tuple(s), tuple(problem.bounds), alpha, problem.decision_function(alpha, bias))

    def score(self, vector: Vector) -> float:
        return self.decision(vector)
