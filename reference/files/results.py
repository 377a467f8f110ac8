"""Writing rows of results as an aligned table, CSV, TSV or JSON, without holding them all."""

import csv
import json
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import TextIO

type Cell = str | float | None
type Row = Sequence[Cell]

FORMATS = ("table", "csv", "tsv", "json")

# Read before anything is written: they size the columns, and an early error leaves no output.
_FIRST_ROWS = 1000
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_rows(
    stream: TextIO, format: str, header: Sequence[str], rows: Iterable[Row], decimals: int = 4
) -> None:
    """Only the table rounds. An undefined value is empty in CSV and TSV, and null in JSON."""
    rest = iter(rows)
    first = list(islice(rest, _FIRST_ROWS))
    if format == "table":
        _write_table(stream, header, first, rest, decimals)
    elif format == "json":
        _write_json(stream, header, chain(first, rest))
    else:
        writer = csv.writer(stream, delimiter="," if format == "csv" else "\t", lineterminator="\n")
        writer.writerow(header)
        writer.writerows(map(_kept_as_text, row) for row in chain(first, rest))


def shown(cell: Cell, decimals: int) -> str:
    """
    >>> shown(0.123456, 4), shown(12, 4), shown(None, 4)
    ('0.1235', '12', 'undefined')
    """
    if cell is None:
        return "undefined"
    return f"{cell:.{decimals}f}" if isinstance(cell, float) else str(cell)


def _kept_as_text(cell: Cell) -> Cell:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _write_json(stream: TextIO, header: Sequence[str], rows: Iterable[Row]) -> None:
    stream.write("[")
    for index, row in enumerate(rows):
        stream.write((",\n" if index else "\n") + json.dumps(dict(zip(header, row, strict=True))))
    stream.write("\n]\n")


def _write_table(
    stream: TextIO, header: Sequence[str], first: list[Row], rest: Iterable[Row], decimals: int
) -> None:
    template = ""
    for column in zip(header, *first, strict=True):
        side = "<" if all(isinstance(cell, str) for cell in column) else ">"
        width = max(len(shown(cell, decimals)) for cell in column)
        template += f"{{:{side}{width}}}  "
    for row in chain([header], first, rest):
        stream.write(template.format(*(shown(cell, decimals) for cell in row)).rstrip() + "\n")
