"""A trained model with its record: how it was made, on what, and how well it did."""

import hashlib
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import Self

from reference.errors import InputError
from reference.files.sites import Sites, centre_of, clean_peptide
from reference.methods import Method, Pipeline
from reference.metrics import Metrics, across_repeats
from reference.neddpred import Bayes


@dataclass(frozen=True)
class Evaluation:
    """Figures measured on rows that the model was not trained on."""

    data: str
    protocol: str
    runs: tuple[Metrics, ...]  # one for each repeat
    seen: int = 0  # an independent test's rows whose peptide is in the training data too
    unseen: Metrics | None = None  # the figures without those rows, if there are any

    @property
    def metrics(self) -> Metrics:
        """The mean over the repeats."""
        return across_repeats(fmean, self.runs) if len(self.runs) > 1 else self.runs[0]

    @property
    def spread(self) -> Metrics | None:
        """The standard deviation over the repeats, if there are several."""
        return across_repeats(stdev, self.runs) if len(self.runs) > 1 else None


def fingerprint(peptide: str) -> str:
    """Enough to know a training peptide again, without keeping it."""
    return hashlib.sha256(peptide.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class TrainingData:
    name: str
    credit: str
    sites: int
    non_sites: int
    fingerprints: tuple[str, ...] = field(repr=False)

    @classmethod
    def of(cls, data: Sites) -> Self:
        sites = sum(data.labels)
        fingerprints = tuple(sorted(set(map(fingerprint, data.peptides))))
        return cls(data.name, data.credit, sites, len(data.rows) - sites, fingerprints)


@dataclass(frozen=True)
class TrainedModel:
    name: str  # what predictions call it: a shipped model's name, a file's, or the method's
    method: Method
    window: int
    residues: str
    training: TrainingData
    figures: tuple[Evaluation, ...] = field(repr=False)
    fitted: Pipeline | Bayes = field(repr=False)

    def score(self, peptide: str) -> float:
        """Score one peptide, written in any form that a table of sites allows."""
        peptide = clean_peptide(peptide, self.window)
        if (centre := centre_of(peptide)) not in self.residues:
            raise InputError(f"expected {self.residues}, found {centre} at the centre of {peptide}")
        return self.fitted.score(peptide)
