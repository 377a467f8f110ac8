"""A support vector machine with its own bound for each sample, solved by SMO.

The dual problem, for vectors xᵢ with signs yᵢ = ±1 and bounds Cᵢ:

    maximise  Σ αᵢ − ½ ΣΣ αᵢαⱼ yᵢyⱼ K(xᵢ, xⱼ)    subject to  0 ≤ αᵢ ≤ Cᵢ  and  Σ αᵢyᵢ = 0

The solver works on the signed multipliers βᵢ = αᵢyᵢ, which treat both classes alike. Each lies in
a box, [0, Cᵢ] or [−Cᵢ, 0], and they sum to 0. So SMO moves two at a time: it raises one and lowers
another by as much. The objective's slope along βᵢ is

    gᵢ = yᵢ − Σⱼ βⱼ K(xᵢ, xⱼ)

and such a move gains whenever the rising multiplier has the greater slope.
"""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import dist, exp, fsum, inf, sumprod

from reference.errors import InputError
from reference.peptides import Vector

TOLERANCE = 1e-3  # stop when no pair's slopes differ by more; LIBSVM's default too
MAX_STEPS = 1_000_000
CACHE_BYTES = 400_000_000  # for kernel rows
_ROUNDING = 1e-12  # of the largest multiplier: a smaller difference is rounding error
_LEAST_CURVATURE = 1e-12  # duplicate points have none, and a step divides by it


def kernel(x: Vector, others: Sequence[Vector], gamma: float) -> list[float]:
    """The Gaussian kernel between x and each of the others.

    NeddPred, "Fuzzy Support Vector Machine":  K(x, x′) = exp(−γ ‖x − x′‖²)

    >>> kernel((0.0, 0.0), [(0.0, 0.0), (0.0, 2.0)], gamma=0.25) == [1.0, exp(-1)]
    True
    """
    return [exp(-gamma * (d := dist(x, other)) * d) for other in others]


@dataclass(frozen=True)
class DecisionFunction:
    """f(x) = Σ αᵢyᵢ K(xᵢ, x) + b, over the support vectors: those with αᵢ > 0."""

    support_vectors: tuple[Vector, ...]
    weights: tuple[float, ...]  # αᵢyᵢ
    bias: float
    gamma: float

    def __call__(self, x: Vector) -> float:
        return sumprod(self.weights, kernel(x, self.support_vectors, self.gamma)) + self.bias


@dataclass(frozen=True)
class Problem:
    """The training vectors xᵢ, their signs yᵢ (both must occur), their bounds Cᵢ > 0, and γ."""

    vectors: Sequence[Vector]
    signs: Sequence[int]
    bounds: Sequence[float]
    gamma: float

    def decision_function(self, multipliers: Sequence[float], bias: float) -> DecisionFunction:
        support = [i for i, alpha in enumerate(multipliers) if alpha > 0]
        vectors = tuple(self.vectors[i] for i in support)
        weights = tuple(multipliers[i] * self.signs[i] for i in support)
        return DecisionFunction(vectors, weights, bias, self.gamma)


def solve(
    problem: Problem,
    tolerance: float = TOLERANCE,
    *,
    max_steps: int = MAX_STEPS,
    cache_bytes: int = CACHE_BYTES,
) -> tuple[tuple[float, ...], float]:
    """The multipliers α and the bias b, by sequential minimal optimisation.

    >>> solve(Problem([(0.0,), (100.0,)], signs=[1, -1], bounds=[5.0, 5.0], gamma=1.0))
    ((1.0, 1.0), 0.0)
    """
    K = _cached_rows(problem, cache_bytes)
    rows = range(len(problem.vectors))
    floor = [min(0.0, y * C) for y, C in zip(problem.signs, problem.bounds, strict=True)]
    ceiling = [max(0.0, y * C) for y, C in zip(problem.signs, problem.bounds, strict=True)]
    beta = [0.0 for _ in rows]
    g = [float(y) for y in problem.signs]

    for _ in range(max_steps):
        i = max([k for k in rows if beta[k] < ceiling[k]], key=g.__getitem__)
        can_fall = [k for k in rows if beta[k] > floor[k]]
        if g[i] - min([g[k] for k in can_fall]) <= tolerance:
            return tuple(map(abs, beta)), _bias(beta, g, floor, ceiling)

        j = _best_partner(g[i], can_fall, g, K(i))
        to_the_peak = (g[i] - g[j]) / _curvature(K(i)[j])
        step = min(to_the_peak, ceiling[i] - beta[i], beta[j] - floor[j])
        beta[i] = min(beta[i] + step, ceiling[i])  # rounding must not carry either out of its box
        beta[j] = max(beta[j] - step, floor[j])
        g = [g_k - step * (K_ik - K_jk) for g_k, K_ik, K_jk in zip(g, K(i), K(j), strict=True)]

    raise InputError(
        f"the SVM did not converge to within {tolerance:g} in {max_steps:,} steps; "
        "try a smaller C or a larger tolerance"
    )


def _curvature(K_ij: float) -> float:
    """How fast the slope flattens as βᵢ rises and βⱼ falls: Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ, where Kᵢᵢ = 1."""
    return 2.0 - 2.0 * K_ij or _LEAST_CURVATURE


def _best_partner(g_i: float, can_fall: list[int], g: list[float], K_i: Sequence[float]) -> int:
    """Second-order selection: the j that gains most with i, by (gᵢ − gⱼ)² / curvature."""
    downhill = [j for j in can_fall if g[j] < g_i]
    gains = [(g_i - g[j]) ** 2 / _curvature(K_i[j]) for j in downhill]
    return downhill[gains.index(max(gains))]


def _bias(beta: list[float], g: list[float], floor: list[float], ceiling: list[float]) -> float:
    """A free multiplier's point lies on the margin, so b = gᵢ: take the mean over all of them.

    With none free, b may lie anywhere from the slopes of those that can rise to the slopes of
    those that can fall: take the midpoint.
    """
    epsilon = _ROUNDING * max(map(abs, beta))
    can_rise = {k for k, beta_k in enumerate(beta) if beta_k < ceiling[k] - epsilon}
    can_fall = {k for k, beta_k in enumerate(beta) if beta_k > floor[k] + epsilon}
    if free := can_rise & can_fall:
        return fsum(g[k] for k in free) / len(free)
    return (max(g[k] for k in can_rise) + min(g[k] for k in can_fall)) / 2


def _cached_rows(problem: Problem, cache_bytes: int) -> Callable[[int], Sequence[float]]:
    """Row i of the kernel matrix, computed when first asked for and kept while there is room."""
    vectors = problem.vectors

    @lru_cache(maxsize=max(2, cache_bytes // (8 * len(vectors))))
    def row(i: int) -> Sequence[float]:
        return array("d", kernel(vectors[i], vectors, problem.gamma))

    return row


def violation(problem: Problem, multipliers: Sequence[float], bias: float) -> float:
    """How far anyone's answer is from the optimality (KKT) conditions; 0 at the exact optimum.

        0 ≤ αᵢ ≤ Cᵢ                  αᵢ < Cᵢ  ⇒  yᵢ f(xᵢ) ≥ 1
        Σ αᵢyᵢ = 0                   αᵢ > 0   ⇒  yᵢ f(xᵢ) ≤ 1

    It computes f afresh and takes nothing from the solver. An answer outside the constraints is
    no answer at any tolerance, so its violation is infinite.

    >>> problem = Problem([(0.0,), (100.0,)], signs=[1, -1], bounds=[5.0, 5.0], gamma=1.0)
    >>> [violation(problem, alpha, bias=0.0) for alpha in [(1, 1), (0.75, 0.75), (1, 2)]]
    [0.0, 0.25, inf]
    """
    epsilon = _ROUNDING * max(multipliers)
    if abs(sumprod(multipliers, problem.signs)) > epsilon * len(multipliers):
        return inf
    f = problem.decision_function(multipliers, bias)
    worst = 0.0
    samples = zip(problem.vectors, problem.signs, problem.bounds, multipliers, strict=True)
    for x, y, C, alpha in samples:
        if not -epsilon <= alpha <= C + epsilon:
            return inf
        if alpha < C - epsilon:
            worst = max(worst, 1 - y * f(x))
        if alpha > epsilon:
            worst = max(worst, y * f(x) - 1)
    return worst
