"""Labelled sites in memory, and the rules for their peptides."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from reference.errors import InputError
from reference.files.notes import counted, quoted
from reference.peptides import AMINO_ACIDS, with_dummies

WINDOWS = range(3, 102, 2)

_NOT_IN_A_PEPTIDE = re.compile(r"[^A-Za-z_*-]")  # `_`, `*` and `-` are padding


class Site(NamedTuple):
    protein: str  # empty if the table does not say
    position: int | None
    peptide: str
    label: bool


@dataclass(frozen=True, repr=False)
class Sites:
    """What `read_sites` gives: peptides of one length, each centred on one of `residues`."""

    name: str
    window: int
    residues: str
    rows: tuple[Site, ...]
    credit: str = ""

    @property
    def peptides(self) -> list[str]:
        return [row.peptide for row in self.rows]

    @property
    def labels(self) -> list[bool]:
        return [row.label for row in self.rows]

    @property
    def proteins(self) -> list[str]:
        return [row.protein for row in self.rows]

    def suited_to(self, window: int, residues: str) -> Self:
        """The same sites as a model with this window and these residues would see them."""
        if not set(self.residues) <= set(residues):
            raise InputError(f"{self.name}: expected sites at {residues}, found {self.residues}")
        if self.window < window:
            raise InputError(f"{self.name}: read it with a window of {window}, not {self.window}")
        if self.window == window:
            return self
        rows = tuple(row._replace(peptide=clean_peptide(row.peptide, window)) for row in self.rows)
        return replace(self, window=window, rows=rows)

    @contextmanager
    def named_in_errors(self) -> Iterator[None]:
        """The mathematics knows no file names, so add this one to what it refuses."""
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.name}: {error}") from None

    def __repr__(self) -> str:
        return (
            f"<Sites {self.name}: {counted(len(self.rows), 'row')}, {sum(self.labels):,} positive>"
        )


def clean_peptide(text: str, window: int) -> str:
    """A peptide as written by anyone, in our alphabet and trimmed around its centre.

    >>> clean_peptide("--mcxad", window=5)
    'ZMCZA'
    """
    if found := _NOT_IN_A_PEPTIDE.search(text):
        raise InputError(f"peptide {quoted(text)} has {found[0]!r}, which is not an amino acid")
    if len(text) % 2 == 0:
        raise InputError(f"peptide {quoted(text)} has {len(text)} letters, so it has no centre")
    if len(text) < window:
        raise InputError(
            f"peptide {quoted(text)} has {len(text)} letters, fewer than the window of {window}; "
            "give longer peptides, or train with a smaller --window"
        )
    excess = (len(text) - window) // 2
    return with_dummies(text[excess : excess + window].upper())


def centre_of(peptide: str) -> str:
    return peptide[len(peptide) // 2]


def check_window(window: int) -> None:
    if not isinstance(window, int) or window not in WINDOWS:
        raise InputError(
            f"the window must be an odd number from {WINDOWS[0]} to {WINDOWS[-1]}, not {window}"
        )


def check_residues(residues: str) -> None:
    if not residues or not set(residues) <= set(AMINO_ACIDS):
        raise InputError(f"the residue must be one or more of {AMINO_ACIDS}, not {residues!r}")
