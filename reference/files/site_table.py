"""Turning a table's rows into sites: their labels, positions and peptides, each checked."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from reference.errors import InputError
from reference.files.fasta import Protein
from reference.files.notes import Note, quoted
from reference.files.site_columns import LABEL_PAIRS, Cells, label_word, table_rows
from reference.files.sites import Site, centre_of, clean_peptide
from reference.files.text import Source, error_at, name_of
from reference.peptides import DUMMY, peptide_at

type Sequences = dict[str, set[str]]  # by name and by accession; two under one key are ambiguous

_POSITION = re.compile(r"([A-Z]?)0*([1-9][0-9]{0,8})(?:[.,]0+)?")


def index_sequences(proteins: Iterable[Protein]) -> Sequences:
    index: Sequences = {}
    for protein in proteins:
        for key in (protein.name, protein.accession):
            index.setdefault(key, set()).add(protein.sequence)
    return index


def read_table(
    source: Source,
    window: int,
    residues: str | None,
    sequences: Sequences | None,
    columns: Sequence[str] | None,
    note: Note,
) -> list[Site]:
    """The table's sites. Their peptides are cut from `sequences`, if those are given."""
    parser, sites = _RowParser(window, residues, sequences), []
    for number, cells in table_rows(source, columns, note):
        try:
            sites.append(parser.site(cells))
        except InputError as error:
            raise error_at(source, number, error) from None
    if not sites:
        raise InputError(f"{name_of(source)}: it has a header but no rows")
    return sites


@dataclass
class _RowParser:
    """Reads one table, in which the first rows settle what the later ones may be."""

    window: int
    residues: str | None
    sequences: Sequences | None
    width: int | None = None
    first_centre: str | None = None
    label_pairs: list[tuple[str, str]] = field(default_factory=LABEL_PAIRS.copy)

    def site(self, cells: Cells) -> Site:
        label = self._label(cells["label"])
        named_residue, position = _position(cells.get("position", ""))
        protein = cells.get("protein", "")
        if self.sequences is None:
            peptide = self._peptide(cells)
        else:
            peptide = peptide_at(*_locate(self.sequences, protein, position), self.window // 2)
        self._check_centre(centre_of(peptide), named_residue)
        return Site(protein, position, peptide, label)

    def _label(self, cell: str) -> bool:
        word = label_word(cell)
        if not (pairs := [pair for pair in self.label_pairs if word in pair]):
            expected = " or ".join("/".join(pair) for pair in self.label_pairs)
            raise InputError(f"expected a label of {expected}, found {quoted(cell)}")
        self.label_pairs = pairs
        return word == pairs[0][0]

    def _peptide(self, cells: Cells) -> str:
        if "peptide" not in cells:
            raise InputError("the table has no peptides; give the sequences with --proteins")
        if not (text := cells["peptide"]):
            raise InputError("the peptide is missing")
        if self.width and len(text) != self.width:
            raise InputError(
                f"peptide {quoted(text)} has {len(text)} letters, but those above have {self.width}"
            )
        self.width = len(text)
        return clean_peptide(text, self.window)

    def _check_centre(self, centre: str, named_residue: str) -> None:
        for expected in (named_residue, self.residues):
            if expected and centre not in expected:
                raise InputError(f"expected {expected}, found {centre} at the site")
        if centre == DUMMY:
            raise InputError("the site itself is padding or an unknown letter")
        self.first_centre = self.first_centre or centre
        if not self.residues and centre != self.first_centre:
            raise InputError(
                f"expected {self.first_centre}, found {centre} at the site; "
                f"if both are meant, give --residue {self.first_centre}{centre}"
            )


def _position(cell: str) -> tuple[str, int | None]:
    """
    >>> _position("C93"), _position("93"), _position("")
    (('C', 93), ('', 93), ('', None))
    """
    if not cell:
        return "", None
    if not (found := _POSITION.fullmatch(cell.upper())):
        raise InputError(f"expected a position from 1, such as 93 or C93, found {quoted(cell)}")
    return found[1], int(found[2])


def _locate(sequences: Sequences, protein: str, position: int | None) -> tuple[str, int]:
    if not protein or position is None:
        raise InputError("with --proteins, every row needs a protein and a position")
    if protein not in sequences:
        raise InputError(f"protein {quoted(protein)} is not among the sequences of --proteins")
    sequence, *others = sequences[protein]
    if others:
        raise InputError(f"--proteins has different sequences named {quoted(protein)}")
    if position > len(sequence):
        raise InputError(f"position {position} is past the end of {protein}, at {len(sequence)}")
    return sequence, position
