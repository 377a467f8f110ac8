"""The one reader of labelled sites, for a public set's name and for a user's table alike."""

from collections.abc import Sequence
from pathlib import Path

from reference.errors import InputError
from reference.files.datasets import DATA_SETS
from reference.files.download import fetch
from reference.files.fasta import read_proteins
from reference.files.notes import Note, counted, print_note
from reference.files.site_table import index_sequences, read_table
from reference.files.sites import Sites, centre_of, check_residues, check_window
from reference.files.text import STANDARD_INPUT, Source, name_of
from reference.peptides import WINDOW


def read_sites(
    data: Source,
    *,
    window: int = WINDOW,
    residues: str | None = None,
    proteins: Source | None = None,
    columns: Sequence[str] | None = None,
    note: Note = print_note,
) -> Sites:
    """Read a public set, such as "yavuz:train", or a table of labelled sites.

    `residues` allows more than one centre letter. `proteins` is a FASTA file to cut the peptides
    from. `columns` names the columns of a table whose header is missing or unusual.
    """
    check_window(window)
    if residues is not None:
        check_residues(residues := residues.upper())
    tables, credit = [data], ""
    if isinstance(data, str) and data in DATA_SETS:
        if proteins or columns:
            raise InputError(f"{data} is a public set, which needs no --proteins or --columns")
        public = DATA_SETS[data]
        paths = {file: fetch(file, note) for file in public.files}
        tables = [paths[file] for file in public.tables]
        proteins = paths[public.proteins] if public.proteins else None
        columns, credit = public.columns, public.credit
    elif isinstance(data, str) and data != STANDARD_INPUT and not Path(data).exists():
        raise InputError(f"{data}: no such file, nor one of the sets {', '.join(DATA_SETS)}")

    sequences = None if proteins is None else index_sequences(read_proteins(proteins, note))
    rows = [
        site
        for table in tables
        for site in read_table(table, window, residues, sequences, columns, note)
    ]
    centres = "".join(sorted({centre_of(row.peptide) for row in rows}))
    sites = Sites(name_of(data), window, centres, tuple(rows), credit)
    _note_repeats(sites, note)
    return sites


def _note_repeats(sites: Sites, note: Note) -> None:
    distinct = len(set(sites.peptides))
    if repeats := len(sites.rows) - distinct:
        both = len({(row.peptide, row.label) for row in sites.rows}) - distinct
        note(
            f"{sites.name}: kept {counted(repeats, 'row')} with an earlier row's peptide"
            + (f", and {counted(both, 'peptide')} with both labels" if both else "")
        )
