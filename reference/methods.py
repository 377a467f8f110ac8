"""The named methods. A method is `fit(peptides, labels)`, and the model it gives has `score`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist, fsum, inf
from typing import TypedDict, Unpack

from reference import neddpred, svm
from reference.errors import InputError
from reference.isno_aapair import NearestNorm, PairEncoder, norm
from reference.neddpred import Bayes, BiProfileEncoder, WeightedSVM
from reference.peptides import Vector

type Encoder = PairEncoder | BiProfileEncoder
type Classifier = NearestNorm | WeightedSVM

ENCODERS: dict[str, type[Encoder]] = {"pair-propensity": PairEncoder, "bpb": BiProfileEncoder}
SVMS = {
    "standard-svm": {"biased": False, "fuzzy": False},
    "biased-svm": {"biased": True, "fuzzy": False},
    "fuzzy-svm": {"biased": True, "fuzzy": True},
}
CLASSIFIERS = ("nearest-norm", *SVMS)
MAX_SVM_ROWS = 25_000

# A larger C lets rounding swamp the solution, and a larger tolerance accepts any solution.
_SVM_SETTINGS_BELOW = {"C": 1e7, "gamma": inf, "tolerance": 1.0}


@dataclass(frozen=True)
class Pipeline:
    """A fitted encoder, and the classifier fitted to its vectors."""

    encoder: Encoder
    classifier: Classifier

    def score(self, peptide: str) -> float:
        return self.classifier.score(self.encoder.encode(peptide))


@dataclass(frozen=True)
class Method:
    """What `named_method` makes. `bayes` has no parts; only an SVM has C, γ and a tolerance."""

    name: str
    encoder: str | None = None
    classifier: str | None = None
    C: float | None = None
    gamma: float | None = None  # None: scaled from the training vectors
    tolerance: float | None = None

    def fit(self, peptides: Sequence[str], labels: Sequence[bool]) -> Pipeline | Bayes:
        if self.encoder is None:
            return Bayes.fit(peptides, labels)
        encoder = ENCODERS[self.encoder].fit(peptides, labels)
        vectors = [encoder.encode(peptide) for peptide in peptides]
        return Pipeline(encoder, self._fit_classifier(vectors, labels))

    def _fit_classifier(self, vectors: Sequence[Vector], labels: Sequence[bool]) -> Classifier:
        if self.classifier not in SVMS:
            return NearestNorm.fit(vectors, labels)
        if len(vectors) > MAX_SVM_ROWS:
            raise InputError(
                f"an SVM trains on at most {MAX_SVM_ROWS:,} peptides, not {len(vectors):,}; "
                "use a sample of them, or another method"
            )
        assert self.C is not None
        assert self.tolerance is not None
        gamma = self.gamma or scaled_gamma(vectors)
        variant = SVMS[self.classifier]
        return WeightedSVM.fit(vectors, labels, self.C, gamma, self.tolerance, **variant)


def scaled_gamma(vectors: Sequence[Vector]) -> float:
    """A γ that suits the vectors' spread: 1 / their mean squared distance from their centre.

    >>> scaled_gamma([(0.0, 1.0), (4.0, 1.0)])
    0.25
    """
    centre = norm(vectors)
    spread = fsum(dist(x, centre) ** 2 for x in vectors) / len(vectors)
    return 1 / spread if spread else 1.0  # equal vectors have the same kernel for any γ


class Overrides(TypedDict, total=False):
    encoder: str
    classifier: str
    C: float
    gamma: float
    tolerance: float


METHODS: dict[str, Overrides] = {
    "isno-aapair": {"encoder": "pair-propensity", "classifier": "nearest-norm"},
    "neddpred": {"encoder": "bpb", "classifier": "fuzzy-svm"},
    "bayes": {},
}


def named_method(name: str, **overrides: Unpack[Overrides]) -> Method:
    """One of METHODS with some parts changed, checked, and with its defaults filled in.

    >>> method = named_method("neddpred", classifier="biased-svm")
    >>> method.encoder, method.classifier, method.C, method.gamma
    ('bpb', 'biased-svm', 32.0, 0.5)
    """
    _check_choice("method", name, list(METHODS))
    if not METHODS[name]:
        if overrides:
            raise InputError(f"method {name} has no {next(iter(overrides))} to set")
        return Method(name)
    method = Method(name, **(METHODS[name] | overrides))
    _check_choice("encoder", method.encoder, list(ENCODERS))
    _check_choice("classifier", method.classifier, CLASSIFIERS)
    _check_svm_settings(method)
    if method.classifier not in SVMS:
        return method
    return replace(
        method,
        C=method.C or neddpred.C,
        # The paper's γ was chosen for BPB's scale and suits no other encoding.
        gamma=method.gamma or (neddpred.GAMMA if method.encoder == "bpb" else None),
        tolerance=method.tolerance or svm.TOLERANCE,
    )


def _check_choice(kind: str, choice: str | None, choices: Sequence[str]) -> None:
    if choice not in choices:
        raise InputError(f"unknown {kind} {choice!r}; choose from {', '.join(choices)}")


def _check_svm_settings(method: Method) -> None:
    for setting, limit in _SVM_SETTINGS_BELOW.items():
        if (value := getattr(method, setting)) is None:
            continue
        if method.classifier not in SVMS:
            raise InputError(f"{setting} is a setting of the SVMs, not of {method.classifier}")
        if not 0 < value < limit:
            upper = "finite" if limit == inf else f"below {limit:,.0f}"
            raise InputError(f"{setting} must be above 0 and {upper}, not {value}")
