"""The `train` command."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from reference.cli import learning
from reference.cli.models import accuracy_line
from reference.cli.output import destination, map_with_progress
from reference.files.model_file import write_model
from reference.jobs.evaluation import FOLDS, cross_validate, evaluate
from reference.jobs.training import train
from reference.methods import METHODS

SUMMARY = "fit a model to labelled sites, and save it"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--method", choices=METHODS, required=True)
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="the model, as JSON")
    learning.add_data_options(parser)
    learning.add_overrides(parser)
    add = parser.add_argument_group("figures to keep with the model").add_argument
    add(
        "--cross-validate",
        action="store_true",
        help=f"{FOLDS}-fold, by protein if the data names the proteins",
    )
    add("--test", metavar="DATA", help="a test on other data")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    overrides = learning.overrides(options)
    with destination(options.output, [options.data, options.proteins, options.test]) as stream:
        sites = learning.read_data(options)
        test_sites = learning.read_test_option(options, sites)
        figures = []
        if options.cross_validate:
            figures.append(
                cross_validate(
                    sites,
                    options.method,
                    by_protein=any(sites.proteins),
                    map_folds=map_with_progress,
                    **overrides,
                )
            )
        model = train(sites, options.method, **overrides)
        if test_sites:
            figures.append(evaluate(model, test_sites))
        model = replace(model, name=options.output, figures=tuple(figures))
        write_model(model, stream)
    print(accuracy_line(model), file=sys.stderr)
