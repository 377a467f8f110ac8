"""Choosing the command, and turning its ending into an exit status."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from reference.cli import data, evaluate, models, predict, train
from reference.cli.parser import Parser
from reference.errors import InputError
from reference.files.text import cause_of

BAD_INPUT = 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def build_parser() -> Parser:
    parser = Parser(
        description="Predict S-nitrosylation (iSNO-AAPair) and neddylation (NeddPred) sites.",
        epilog="Try: %(prog)s predict --example",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (predict, train, evaluate, models, data):
        name, summary = module.__name__.rpartition(".")[2], module.SUMMARY
        module.configure(commands.add_parser(name, help=summary, description=summary))
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a console need not be UTF-8
    try:
        options = build_parser().parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes again on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except (InputError, OSError) as error:
        file = getattr(error, "filename", None)
        print(f"error: {f'{file}: ' if file else ''}{cause_of(error)}", file=sys.stderr)
        return BAD_INPUT
    return 0
