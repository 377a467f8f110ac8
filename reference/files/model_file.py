"""Saving and loading models, as JSON. The keys are the field names of the model's dataclasses."""

import json
import os
from dataclasses import asdict, dataclass
from math import isfinite
from pathlib import Path
from typing import TextIO

from reference.errors import InputError
from reference.files.shipped import SHIPPED_MODELS
from reference.files.sites import check_residues, check_window
from reference.files.text import PathName, error_at, numbered_lines, writing
from reference.files.trained import Evaluation, TrainedModel, TrainingData
from reference.files.typed_json import decode, member
from reference.isno_aapair import NearestNorm
from reference.methods import ENCODERS, SVMS, Classifier, Method, Pipeline, named_method
from reference.neddpred import Bayes, WeightedSVM
from reference.peptides import ALPHABET

FORMAT = "ptm-reference model"
VERSION = 1


@dataclass(frozen=True)
class _Record:
    """All that a file holds between its version and what was learnt."""

    method: Method
    window: int
    residues: str
    training: TrainingData
    figures: tuple[Evaluation, ...]


def save_model(model: TrainedModel, path: PathName) -> None:
    """Write the model to `path`, whole or not at all."""
    with writing(path) as stream:
        write_model(model, stream)


def write_model(model: TrainedModel, stream: TextIO) -> None:
    record = _Record(model.method, model.window, model.residues, model.training, model.figures)
    parts = {"format": FORMAT, "version": VERSION, **vars(record), "fitted": model.fitted}
    # A line for each part, so that the top of the file can be read.
    lines = (
        f'"{key}": {json.dumps(part, default=asdict, allow_nan=False)}'
        for key, part in parts.items()
    )
    stream.write("{\n" + ",\n".join(lines) + "\n}\n")


def load_model(model: PathName) -> TrainedModel:
    """A shipped model, by its name, or a model file."""
    name = os.fspath(model)
    path = SHIPPED_MODELS.get(model, Path(model)) if isinstance(model, str) else Path(model)
    if not path.exists():
        raise InputError(f"{name}: no such file, nor one of the models {', '.join(SHIPPED_MODELS)}")
    text = "".join(line for _, line in numbered_lines(path))
    try:
        return _model(name, json.loads(text))
    except json.JSONDecodeError as error:
        cause = f"not a model file, or one cut short ({error.msg})"
        raise error_at(path, error.lineno, cause) from error
    except (ValueError, OverflowError, RecursionError) as error:
        raise InputError(f"{name}: cannot use it as a model: {error}") from error


def _model(name: str, document: object) -> TrainedModel:
    if member(document, "format") != FORMAT:
        raise InputError(f"its format is not {FORMAT!r}")
    if (version := decode(int, member(document, "version"))) != VERSION:
        raise InputError(
            f"its format version is {version}, and this release reads {VERSION}; "
            "upgrade ptm-reference"
        )
    record = decode(_Record, document)
    check_window(record.window)
    check_residues(record.residues)
    if not all(evaluation.runs for evaluation in record.figures):
        raise InputError("one of its figures has no runs")
    fitted = _fitted(record.method, member(document, "fitted"))
    _check_shape(fitted, record.window)
    return TrainedModel(name, **vars(record), fitted=fitted)


def _fitted(method: Method, learnt: object) -> Pipeline | Bayes:
    settings = {key: value for key, value in vars(method).items() if value is not None}
    if named_method(**settings) != method:
        raise InputError("its method's settings are incomplete")
    if method.encoder is None:
        return decode(Bayes, learnt)
    classifier: type[Classifier] = WeightedSVM if method.classifier in SVMS else NearestNorm
    return Pipeline(
        decode(ENCODERS[method.encoder], member(learnt, "encoder")),
        decode(classifier, member(learnt, "classifier")),
    )


def _check_shape(fitted: Pipeline | Bayes, window: int) -> None:
    """Every letter at every position must give a score, which only matching tables can."""
    try:
        sound = all(isfinite(fitted.score(letter * window)) for letter in ALPHABET)
    except ValueError, KeyError, OverflowError:
        sound = False
    if not sound:
        raise InputError(f"what it learnt has the wrong shape for peptides of {window} letters")
