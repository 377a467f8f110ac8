"""Reading proteins from FASTA."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reference.errors import InputError
from reference.files.notes import Note, print_note, quoted
from reference.files.text import Source, error_at, name_of, numbered_lines

type Lines = list[tuple[int, str]]

_NOT_A_CAPITAL = re.compile("[^A-Z]")
_NOT_A_LETTER = re.compile("[^A-Za-z]")
_RUNNING_COUNT = re.compile(r"^\d+\s|\s\d+$")  # as pasted from a database's page
_NUCLEOTIDES = re.compile("[ACGTUN]{50,}")


@dataclass(frozen=True)
class Protein:
    name: str  # the header's first word
    sequence: str

    def __post_init__(self) -> None:
        if found := _NOT_A_CAPITAL.search(self.sequence):
            raise InputError(
                f"{self.name} has {found[0]!r} at position {found.end()}; "
                "a sequence holds capital letters only"
            )

    @property
    def accession(self) -> str:
        """
        >>> Protein("sp|P05067-4|A4_HUMAN", "M").accession, Protein("p53", "M").accession
        ('P05067-4', 'p53')
        """
        return self.name.split("|")[1] if self.name.startswith(("sp|", "tr|")) else self.name


def read_proteins(source: Source, note: Note = print_note) -> Iterator[Protein]:
    """The proteins of a FASTA file, one at a time, so that a proteome needs little memory."""
    header: tuple[int, str] | None = None
    lines: Lines = []
    for number, line in numbered_lines(source):
        line = line.strip()
        if line.startswith(">"):
            if header:
                yield _protein(source, header, lines)
            elif lines:
                title = quoted(lines[0][1])
                note(f"{name_of(source)}: skipped the text above the first '>' header: {title}")
            header, lines = (number, line), []
        elif line and not line.startswith(";"):
            lines.append((number, line))
    if header:
        yield _protein(source, header, lines)
    elif lines:
        cause = "this is not FASTA; each protein needs a header line, such as '>name', above it"
        raise error_at(source, lines[0][0], cause)
    else:
        raise InputError(f"{name_of(source)}: it is empty; expected proteins in FASTA")


def _protein(source: Source, header: tuple[int, str], lines: Lines) -> Protein:
    header_number, header_text = header
    if not (words := header_text[1:].split()):
        raise error_at(source, header_number, "the header has no name after its '>'")
    name = words[0]
    pieces: list[str] = []
    for number, line in lines:
        letters = line if line.isalpha() else "".join(_RUNNING_COUNT.sub("", line).split())
        if number == lines[-1][0]:
            letters = letters.removesuffix("*")
        if found := _NOT_A_LETTER.search(letters):
            position = sum(map(len, pieces)) + found.end()
            cause = f"{name} has {found[0]!r} at position {position}, {_why_not(found[0])}"
            raise error_at(source, number, cause)
        pieces.append(letters)
    sequence = "".join(pieces).upper()
    if _NUCLEOTIDES.fullmatch(sequence):
        cause = f"{name} looks like nucleotides; give the protein's amino acids"
        raise error_at(source, header_number, cause)
    return Protein(name, sequence)


def _why_not(character: str) -> str:
    if character in "-.":
        return "an alignment gap, which makes positions ambiguous; give the unaligned sequence"
    if character == "*":
        return "a stop inside the sequence; end the protein there"
    return "which is not an amino acid"
