"""The `models` command, and the line in which other commands state a model's accuracy."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from reference.cli.output import add_output_options, chosen_format, destination
from reference.files.model_file import load_model
from reference.files.notes import counted
from reference.files.results import Row, shown, write_rows
from reference.files.shipped import SHIPPED_MODELS
from reference.files.trained import Evaluation, TrainedModel

SUMMARY = "list the shipped models with their leak-free figures"

_METRICS = ("sn", "sp", "acc", "mcc", "auc", "precision", "base_rate")


def configure(parser: ArgumentParser) -> None:
    add_output_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    models = [load_model(name) for name in SHIPPED_MODELS]
    format = chosen_format(options)
    with destination(options.output) as stream:
        if format != "table":
            header = ["model", "residue", "trained_on", "protocol", "data", *_METRICS]
            rows = (
                [model.name, model.residues, model.training.name, *row]
                for model in models
                for row in _figure_rows(model)
            )
            write_rows(stream, format, header, rows)
            return
        for index, model in enumerate(models):
            if index:
                stream.write("\n")
            stream.write(f"{_provenance(model)}\n")
            write_rows(stream, format, ["protocol", "data", *_METRICS], _figure_rows(model))


def accuracy_line(model: TrainedModel) -> str:
    if not model.figures:
        return f"{_provenance(model)}; its accuracy was not measured"
    figures = "; ".join(map(_in_brief, model.figures))
    return f"{model.name}, leak-free (AUC 0.5 is chance): {figures}"


def _provenance(model: TrainedModel) -> str:
    data = model.training
    return (
        f"{model.name} scores {' and '.join(model.residues)}, trained on {data.name} "
        f"({counted(data.sites, 'site')}, {counted(data.non_sites, 'non-site')})"
    )


def _in_brief(evaluation: Evaluation) -> str:
    metrics = evaluation.unseen or evaluation.metrics
    return (
        f"AUC {shown(metrics.auc, 2)}, MCC {shown(metrics.mcc, 2)} in {evaluation.protocol} "
        f"on {'the unseen peptides of ' if evaluation.unseen else ''}{evaluation.data}"
    )


def _figure_rows(model: TrainedModel) -> Iterator[Row]:
    for evaluation in model.figures:
        views = {"": evaluation.metrics, ", unseen peptides": evaluation.unseen}
        for scope, metrics in views.items():
            if metrics:
                values = [getattr(metrics, name) for name in _METRICS]
                yield [evaluation.protocol + scope, evaluation.data, *values]
