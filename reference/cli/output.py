"""Where results go, in what format, and the progress shown meanwhile."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

from reference.errors import InputError
from reference.files.results import FORMATS
from reference.files.text import PathName, writing


def add_output_options(parser: ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="instead of standard output")
    parser.add_argument(
        "--format", choices=FORMATS, help="default: what the suffix of -o says, or else table"
    )


def chosen_format(options: Namespace) -> str:
    suffix = Path((options.output or "").lower().removesuffix(".gz")).suffix[1:]
    return options.format or (suffix if suffix in FORMATS else "table")


def destination(
    output: str | None, inputs: Iterable[PathName | None] = ()
) -> AbstractContextManager[TextIO]:
    """Enter this before the work, so that a path that cannot be written is refused at once."""
    if output is None or output == "-":
        return nullcontext(sys.stdout)
    for path in [Path(path) for path in inputs if path]:
        if path.is_file() and Path(output).exists() and path.samefile(output):
            raise InputError(f"{output}: it is an input too; write to another file")
    return writing(output)


def with_progress[T](items: Iterable[T], describe: Callable[[int], str]) -> Iterator[T]:
    """Pass the items on, showing on a terminal how many are done."""
    if not sys.stderr.isatty():
        yield from items
        return
    status = ""
    try:
        for done, item in enumerate(items, 1):
            status = describe(done)
            print(status, end="\r", file=sys.stderr, flush=True)
            yield item
    finally:
        print(" " * len(status), end="\r", file=sys.stderr, flush=True)


def map_with_progress[T, R](function: Callable[[T], R], folds: Sequence[T]) -> list[R]:
    return list(with_progress(map(function, folds), lambda done: f"fold {done} of {len(folds)}"))
