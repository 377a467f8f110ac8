"""The `evaluate` command."""

from argparse import ArgumentParser, Namespace

from reference.cli import learning
from reference.cli.output import add_output_options, chosen_format, destination, map_with_progress
from reference.cli.report import write_evaluation
from reference.errors import InputError
from reference.files.model_file import load_model
from reference.files.trained import Evaluation
from reference.jobs.evaluation import FOLDS, cross_validate, evaluate, jackknife
from reference.jobs.training import train
from reference.methods import METHODS

SUMMARY = "measure a method or a model, leak-free"

_K_FOLD = ("folds", "repeats", "seed")
_NO_USE_WITH = {
    "model": (
        *learning.OVERRIDES,
        "window",
        "residue",
        "test",
        "jackknife",
        "by_protein",
        *_K_FOLD,
    ),
    "test": ("jackknife", "by_protein", *_K_FOLD),
    "jackknife": _K_FOLD,
}


def configure(parser: ArgumentParser) -> None:
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("--method", choices=METHODS, help="train on DATA, afresh in each fold")
    subject.add_argument("--model", metavar="NAME|FILE", help="test a trained model on DATA")
    add_output_options(parser)
    add = parser.add_argument_group("how a method is tested").add_argument
    add("--folds", type=int, metavar="K", help=f"for cross-validation (default: {FOLDS})")
    add("--repeats", type=int, metavar="N", help="each with new folds (default: 1)")
    add("--seed", type=int, metavar="N", help="for dealing the folds (default: 0)")
    add("--jackknife", action="store_const", const=True, help="leave out each peptide in turn")
    add("--by-protein", action="store_const", const=True, help="hold out whole proteins")
    add("--test", metavar="DATA", help="train once, and test on this other data")
    learning.add_data_options(parser)
    learning.add_overrides(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    for chosen in learning.given(options, *_NO_USE_WITH):
        if useless := list(learning.given(options, *_NO_USE_WITH[chosen])):
            raise InputError(f"--{useless[0].replace('_', '-')} has no use with --{chosen}")
    inputs = [options.data, options.proteins, options.test, options.model]
    with destination(options.output, inputs) as stream:
        evaluation = _test_model(options) if options.method is None else _test_method(options)
        write_evaluation(stream, chosen_format(options), _subject(options), evaluation)


def _test_model(options: Namespace) -> Evaluation:
    model = load_model(options.model)
    return evaluate(model, learning.read_data(options, model.window, model.residues))


def _test_method(options: Namespace) -> Evaluation:
    sites = learning.read_data(options)
    if test_sites := learning.read_test_option(options, sites):
        return evaluate(train(sites, options.method, **learning.overrides(options)), test_sites)
    settings = learning.given(options, *learning.OVERRIDES, *_K_FOLD, "by_protein")
    protocol = jackknife if options.jackknife else cross_validate
    return protocol(sites, options.method, map_folds=map_with_progress, **settings)


def _subject(options: Namespace) -> str:
    """What was measured, such as "neddpred (C 4.0) trained on yavuz:train"."""
    changes = learning.given(options, *learning.OVERRIDES, "window")
    changed = ", ".join(f"{name} {value}" for name, value in changes.items())
    return (
        f"{options.method or options.model}"
        + (f" ({changed})" if changed else "")
        + (f" trained on {options.data}" if options.test else "")
    )
