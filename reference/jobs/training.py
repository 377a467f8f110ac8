"""Fitting a model to labelled sites."""

from typing import Unpack

from reference.files.sites import Sites
from reference.files.trained import TrainedModel, TrainingData
from reference.methods import Overrides, named_method


def train(sites: Sites, method: str, **overrides: Unpack[Overrides]) -> TrainedModel:
    """Fit a named method, with any of its parts overridden."""
    settings = named_method(method, **overrides)
    with sites.named_in_errors():
        fitted = settings.fit(sites.peptides, sites.labels)
    return TrainedModel(
        name=method,
        method=settings,
        window=sites.window,
        residues=sites.residues,
        training=TrainingData.of(sites),
        figures=(),
        fitted=fitted,
    )
