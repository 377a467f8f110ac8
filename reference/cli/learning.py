"""The options that `train` and `evaluate` share: the data, and the method's parts."""

from argparse import ArgumentParser, Namespace
from typing import Any, cast

from reference import neddpred, svm
from reference.files.datasets import DATA_SETS
from reference.files.site_reader import read_sites
from reference.files.sites import Sites
from reference.methods import CLASSIFIERS, ENCODERS, Overrides
from reference.peptides import WINDOW

OVERRIDES = tuple(Overrides.__annotations__)


def add_data_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "data", metavar="DATA", help="a table of labelled sites, or a set from 'data list'"
    )
    add = parser.add_argument_group("reading the data").add_argument
    add("--window", type=int, metavar="N", help=f"letters in a peptide (default: {WINDOW})")
    add("--residue", metavar="LETTERS", help="the centre letters, if there are several, as in ST")
    add("--proteins", metavar="FASTA", help="sequences to cut the peptides from")
    add(
        "--columns",
        type=lambda names: [name.strip().lower() for name in names.split(",")],
        metavar="NAMES",
        help="a table's columns in order, as in protein,skip,peptide,label",
    )


def add_overrides(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("changing the method's parts").add_argument
    add("--encoder", choices=ENCODERS)
    add("--classifier", choices=CLASSIFIERS)
    add("--C", type=float, help=f"an SVM's penalty (default: {neddpred.C:g})")
    add(
        "--gamma",
        type=float,
        help=f"an SVM's kernel (default: {neddpred.GAMMA:g} for bpb, else scaled from the data)",
    )
    add("--tolerance", type=float, help=f"where an SVM's solver stops (default: {svm.TOLERANCE:g})")


def given(options: Namespace, *names: str) -> dict[str, Any]:
    """Those of the named options that the user gave."""
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def overrides(options: Namespace) -> Overrides:
    return cast(Overrides, given(options, *OVERRIDES))


def read_data(options: Namespace, window: int = WINDOW, residues: str | None = None) -> Sites:
    """Read DATA. The window and the residues are those to use if the options give none."""
    window = window if options.window is None else options.window
    residues = residues if options.residue is None else options.residue
    return _read(options, options.data, window, residues)


def read_test_option(options: Namespace, training: Sites) -> Sites | None:
    if options.test is None:
        return None
    return _read(options, options.test, training.window, training.residues)


def _read(options: Namespace, data: str, window: int, residues: str | None) -> Sites:
    """Where a public set meets a user's table, --proteins and --columns are about the table."""
    has_table = any(each not in (None, *DATA_SETS) for each in (options.data, options.test))
    form = {} if data in DATA_SETS and has_table else given(options, "proteins", "columns")
    return read_sites(data, window=window, residues=residues, **form)
