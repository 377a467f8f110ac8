"""The `predict` command."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import chain

from reference.cli.models import accuracy_line
from reference.cli.output import add_output_options, chosen_format, destination, with_progress
from reference.errors import InputError
from reference.files.fasta import Protein, read_proteins
from reference.files.model_file import load_model
from reference.files.notes import print_note
from reference.files.results import write_rows
from reference.files.shipped import EXAMPLE, EXAMPLE_NOTE
from reference.jobs.prediction import DEFAULT_MODELS, Prediction, predict

SUMMARY = "score every candidate residue of some proteins"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("fasta", nargs="*", metavar="FASTA", help="proteins; - is standard input")
    parser.add_argument("--example", action="store_true", help="use three short human proteins")
    parser.add_argument(
        "--model",
        action="append",
        metavar="NAME|FILE",
        help=f"may be repeated (default: {' and '.join(DEFAULT_MODELS)})",
    )
    add_output_options(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    sources = [EXAMPLE, *options.fasta] if options.example else options.fasta
    if not sources:
        raise InputError("give a FASTA file, - for standard input, or --example")
    names = list(dict.fromkeys(options.model or DEFAULT_MODELS))
    models = [load_model(name) for name in names]
    proteins: Iterator[Protein] = chain.from_iterable(map(read_proteins, sources))
    with destination(options.output, inputs=sources + names) as stream:
        if not stream.isatty():  # or the count would be drawn among the rows
            proteins = with_progress(proteins, "protein {:,}".format)
        notes: list[str] = [EXAMPLE_NOTE] if options.example else []
        predictions = predict(proteins, *models, note=notes.append)
        write_rows(stream, chosen_format(options), Prediction._fields, predictions, decimals=6)
        stream.flush()  # so that the notes come after the rows
    for note in notes:
        print_note(note)
    for model in models:
        print(accuracy_line(model), file=sys.stderr)
