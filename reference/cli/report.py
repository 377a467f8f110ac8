"""Writing out one evaluation."""

import json
from dataclasses import asdict
from typing import TextIO

from reference.files.results import Cell, write_rows
from reference.files.trained import Evaluation

_MEANINGS = {
    "sn": "share of sites found",
    "sp": "share of non-sites rejected",
    "acc": "share of calls that are right",
    "mcc": "0 is chance, 1 is perfect",
    "auc": "0.5 is chance, 1 is perfect",
    "precision": "share of called sites that are real",
    "base_rate": "the precision of guessing",
    "tp": "sites found",
    "fn": "sites missed",
    "tn": "non-sites rejected",
    "fp": "non-sites called sites",
}


def write_evaluation(stream: TextIO, format: str, subject: str, evaluation: Evaluation) -> None:
    """People get a line for each metric. Programs get one flat record."""
    views = {"value": evaluation.metrics, "sd": evaluation.spread, "unseen": evaluation.unseen}
    columns = {name: asdict(metrics) for name, metrics in views.items() if metrics}
    if format == "table":
        stream.write(f"{subject}: {evaluation.protocol} on {evaluation.data}\n\n")
        rows = [
            [metric, *(column[metric] for column in columns.values()), meaning]
            for metric, meaning in _MEANINGS.items()
        ]
        write_rows(stream, format, ["metric", *columns, "meaning"], rows)
        return
    record: dict[str, Cell] = {
        "subject": subject,
        "data": evaluation.data,
        "protocol": evaluation.protocol,
        **columns.pop("value"),
        **({"seen": evaluation.seen} if evaluation.seen else {}),
    }
    for name, column in columns.items():
        record |= {f"{metric}_{name}": value for metric, value in column.items()}
    if format == "json":
        stream.write(json.dumps(record, indent=2) + "\n")
    else:
        write_rows(stream, format, list(record), [list(record.values())])
