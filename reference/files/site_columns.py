"""Finding the columns of a table of sites, and reading its rows as text."""

import csv
import re
from collections.abc import Iterator, Sequence

from reference.errors import InputError
from reference.files.notes import Note, quoted
from reference.files.text import Source, error_at, name_of, numbered_lines

type Cells = dict[str, str]  # one row, by column: "protein", "position", "peptide" or "label"

COLUMN_WORDS = {
    "protein": "protein|uniprot|accession|id",
    "position": "position|site|pos",
    "peptide": "peptide|sequence|window",
    "label": "label|lable|class|target",
}
LABEL_PAIRS = [  # a site, a non-site
    ("1", "0"),
    ("1", "-1"),
    ("+1", "-1"),
    ("+", "-"),
    ("true", "false"),
    ("yes", "no"),
    ("positive", "negative"),
]

_DELIMITERS = "\t,;"
_HOW_TO_NAME = "name the columns in order, as in --columns protein,skip,peptide,label"


def table_rows(
    source: Source, columns: Sequence[str] | None, note: Note
) -> Iterator[tuple[int, Cells]]:
    """Each row below the header, with its line number. `columns` stands in for the header."""
    lines = [line for _, line in numbered_lines(source)]
    filled = [n for n, line in enumerate(lines) if line.strip(_DELIMITERS + ' "\r\n')]
    if not filled:
        raise InputError(f"{name_of(source)}: it is empty; expected a table of labelled sites")
    if columns is None:
        start, delimiter, columns = _find_header(source, lines, filled)
    else:
        start, delimiter = _apply_columns(source, lines, filled[0], columns, note)

    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start + 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if delimiter == "\t" and len(cells) < len(columns):
                # An editor may turn a tab into spaces, as in three rows of sno-dca:test.
                cells = [part for cell in cells for part in re.split(" {2,}", cell)]
            if any(cells[len(columns) :]):
                raise error_at(source, number, f"{len(cells)} cells for {len(columns)} columns")
            if any(cells):
                cells += [""] * (len(columns) - len(cells))
                yield number, dict(zip(columns, cells, strict=False))
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise error_at(
            source, number, f"cannot read the row; check its quotes ({error})"
        ) from error


def label_word(cell: str) -> str:
    """
    >>> label_word("Positive"), label_word("1.0")
    ('positive', '1')
    """
    return re.sub(r"(?<=\d)[.,]0+$", "", cell.lower())


def _find_header(source: Source, lines: list[str], filled: list[int]) -> tuple[int, str, list[str]]:
    for n in filled:
        for delimiter in _DELIMITERS:
            columns = [_column_named(cell) for cell in _cells(lines[n], delimiter)]
            if _are_enough(columns):
                if twice := _repeated(columns):
                    cause = f"more than one column could be the {twice}; {_HOW_TO_NAME}"
                    raise error_at(source, n + 1, cause)
                return n + 1, delimiter, columns
    raise error_at(
        source,
        filled[0] + 1,
        "expected a table whose header names a label and a peptide (or a protein and a position); "
        f"if the header is missing or differs, {_HOW_TO_NAME}",
    )


def _apply_columns(
    source: Source, lines: list[str], first: int, columns: Sequence[str], note: Note
) -> tuple[int, str]:
    if (
        not set(columns) <= {*COLUMN_WORDS, "skip"}
        or _repeated(columns)
        or not _are_enough(columns)
    ):
        raise InputError(
            f"--columns takes {', '.join(COLUMN_WORDS)} (once each) and skip, and needs a label "
            f"and a peptide (or a protein and a position), not {','.join(columns)}"
        )
    for delimiter in _DELIMITERS:
        if len(cells := _cells(lines[first], delimiter)) == len(columns):
            label = label_word(cells[columns.index("label")])
            if not label or any(label in pair for pair in LABEL_PAIRS):
                return first, delimiter
            note(f"{name_of(source)}: took {quoted(lines[first].strip())} for the header")
            return first + 1, delimiter
    raise error_at(source, first + 1, f"it does not have the {len(columns)} cells of --columns")


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    return [cell.strip() for cell in row]


def _column_named(heading: str) -> str:
    """
    >>> _column_named("UniProt ID"), _column_named("uniprotId"), _column_named("Protein sequence")
    ('protein', 'protein', 'skip')
    """
    letters = re.sub("[^a-z]", "", heading.lower())
    named = (name for name, words in COLUMN_WORDS.items() if re.fullmatch(f"({words})+", letters))
    return next(named, "skip")


def _are_enough(columns: Sequence[str]) -> bool:
    return "label" in columns and ("peptide" in columns or {"protein", "position"} <= {*columns})


def _repeated(columns: Sequence[str]) -> str | None:
    return next((name for name in COLUMN_WORDS if columns.count(name) > 1), None)
