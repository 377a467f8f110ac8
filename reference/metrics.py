"""How good the calls and the scores are: iSNO-AAPair Eq. 18 and 19, the ROC curve and its area.

Every metric is a proportion. One whose denominator is zero is undefined: None, never 0.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from itertools import pairwise
from math import fsum, sqrt
from typing import NamedTuple

type Metric = float | None


def is_site(score: float) -> bool:
    """Every method's call. A tie is a non-site, by Eq. 17's "otherwise".

    >>> is_site(0.1), is_site(0.0)
    (True, False)
    """
    return score > 0


class Confusion(NamedTuple):
    tp: int  # sites called sites
    fn: int  # sites missed
    tn: int  # non-sites called non-sites
    fp: int  # non-sites called sites


class Rates(NamedTuple):
    sn: Metric
    sp: Metric
    acc: Metric
    mcc: Metric


def confusion(labels: Sequence[bool], calls: Sequence[bool]) -> Confusion:
    """Count the four outcomes.

    >>> confusion(labels=[True, True, False], calls=[True, False, False])
    Confusion(tp=1, fn=1, tn=1, fp=0)
    """
    n = Counter(zip(labels, calls, strict=True))
    return Confusion(tp=n[True, True], fn=n[True, False], tn=n[False, False], fp=n[False, True])


def rates(TP: int, FN: int, TN: int, FP: int) -> Rates:
    """Sensitivity, specificity, accuracy and Matthews' correlation coefficient.

    iSNO-AAPair Eq. 18, which the code spells out.

    >>> rates(TP=3, FN=1, TN=3, FP=1)
    Rates(sn=0.75, sp=0.75, acc=0.75, mcc=0.5)
    >>> rates(TP=0, FN=1, TN=3, FP=0)
    Rates(sn=0.0, sp=1.0, acc=0.75, mcc=None)
    """
    return Rates(
        sn=_ratio(TP, TP + FN),
        sp=_ratio(TN, TN + FP),
        acc=_ratio(TP + TN, TP + TN + FP + FN),
        mcc=_ratio(TP * TN - FP * FN, sqrt((TP + FP) * (TP + FN) * (TN + FP) * (TN + FN))),
    )


def chou_rates(sites: int, missed: int, non_sites: int, false_alarms: int) -> Rates:
    """The same four metrics in Chou's symbols, which start from the errors.

    iSNO-AAPair Eq. 19, with N⁺ = sites, N₋⁺ = missed, N⁻ = non-sites and N₊⁻ = false alarms. Its
    MCC prints one N₊ for N⁺. NeddPred uses this form too.

    >>> chou_rates(sites=4, missed=1, non_sites=4, false_alarms=1)
    Rates(sn=0.75, sp=0.75, acc=0.75, mcc=0.5)
    """
    excess = false_alarms - missed
    return Rates(
        sn=_if_defined(lambda: 1 - missed / sites),
        sp=_if_defined(lambda: 1 - false_alarms / non_sites),
        acc=_if_defined(lambda: 1 - (missed + false_alarms) / (sites + non_sites)),
        mcc=_if_defined(
            lambda: (
                (1 - (missed / sites + false_alarms / non_sites))
                / sqrt((1 + excess / sites) * (1 - excess / non_sites))
            )
        ),
    )


def roc_curve(labels: Sequence[bool], scores: Sequence[float]) -> list[tuple[float, float]]:
    """The points (1 − Sp, Sn) as the threshold falls past each score; none without both classes.

    >>> roc_curve([True, False, True], [0.9, 0.5, 0.5])
    [(0.0, 0.0), (0.0, 0.5), (1.0, 1.0)]
    """
    sites = sum(labels)
    non_sites = len(labels) - sites
    if not sites or not non_sites:
        return []
    n = Counter(zip(labels, scores, strict=True))
    TP = FP = 0
    points = [(0.0, 0.0)]
    for threshold in sorted(set(scores), reverse=True):
        TP += n[True, threshold]
        FP += n[False, threshold]
        points.append((FP / non_sites, TP / sites))
    return points


def auc(labels: Sequence[bool], scores: Sequence[float]) -> Metric:
    """The area under the ROC curve: the chance that a site outscores a non-site, a tie being half.

    >>> auc([True, False, True], [0.9, 0.5, 0.5])
    0.75
    """
    curve = roc_curve(labels, scores)
    trapezoids = [(x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairwise(curve)]
    return fsum(trapezoids) if curve else None


@dataclass(frozen=True)
class Metrics:
    """The papers' five metrics, two that say what a call is worth, and the counts behind them."""

    sn: Metric
    sp: Metric
    acc: Metric
    mcc: Metric
    auc: Metric
    precision: Metric  # the share of called sites that are real
    base_rate: Metric  # the share of all candidates that are real: the precision of guessing
    tp: Metric
    fn: Metric
    tn: Metric
    fp: Metric


def measure(labels: Sequence[bool], scores: Sequence[float]) -> Metrics:
    """Every metric of one set of scores.

    >>> measure([True, False, False, False], [2.0, 1.0, -1.0, -2.0]).precision
    0.5
    """
    TP, FN, _, FP = counts = confusion(labels, [is_site(score) for score in scores])
    precision, base_rate = _ratio(TP, TP + FP), _ratio(TP + FN, len(labels))
    return Metrics(*rates(*counts), auc(labels, scores), precision, base_rate, *counts)


def across_repeats(
    statistic: Callable[[Sequence[float]], float], runs: Sequence[Metrics]
) -> Metrics:
    """A statistic, such as the mean, of each metric; undefined if any run leaves it undefined."""
    by_metric = zip(*map(astuple, runs), strict=True)
    return Metrics(*(None if None in values else statistic(values) for values in by_metric))


def _ratio(numerator: float, denominator: float) -> Metric:
    return numerator / denominator if denominator else None


def _if_defined(formula: Callable[[], float]) -> Metric:
    try:
        return formula()
    except ZeroDivisionError:
        return None
