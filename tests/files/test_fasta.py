import gzip
from io import StringIO

import pytest

from reference import InputError, Protein, read_proteins

CLEAN = ">one first\nMCKHEQ\nCMIC\n>two\nMVHK\n"
PROTEINS = [Protein("one", "MCKHEQCMIC"), Protein("two", "MVHK")]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.lower().strip().encode(),
        CLEAN.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("first", "5'->3' protéase").encode("latin-1"),
        b"; comment\n>one\n 1 mck heq \n 7 cmic\n>two\nMVHK*  4\n",
    ],
)
def test_a_file_as_people_save_it_equals_the_clean_one(folder, content):
    (folder / "in.fasta").write_bytes(content)
    (folder / "in.fasta.gz").write_bytes(gzip.compress(content))
    assert list(read_proteins("in.fasta")) == list(read_proteins("in.fasta.gz")) == PROTEINS


def test_a_title_is_skipped_with_a_note():
    notes = []
    assert list(read_proteins(StringIO("My proteins\n" + CLEAN), notes.append)) == PROTEINS
    assert "'My proteins'" in notes[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "in.fasta: it is empty"),
        (b"\nMCK\n", "in.fasta, line 2: this is not FASTA"),
        (b">\nMCK\n", "line 1: the header has no name"),
        (b">p\nMCK\nAC-D\n", "line 3: p has '-' at position 6, an alignment gap"),
        (b">p\nMCK*\nACD\n", r"line 2: p has '\*' at position 4, a stop"),
        (b">p\nMC3K\n", "line 2: p has '3' at position 3"),
        (">p\nMCß\n".encode(), "line 2: p has 'ß' at position 3"),
        (b">p\nMCK>q\nMCK\n", "line 2: p has '>'"),
        (b">p\n" + b"ACGT" * 13, "line 1: p looks like nucleotides"),
        (CLEAN.encode("utf-16"), "line 1: this is not UTF-8 text"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(folder, content, message):
    (folder / "in.fasta").write_bytes(content)
    with pytest.raises(InputError, match=message):
        list(read_proteins("in.fasta"))


def test_a_cut_off_archive_is_refused(folder):
    (folder / "in.gz").write_bytes(gzip.compress(CLEAN.encode())[:-10])
    with pytest.raises(InputError, match=r"in\.gz: cannot read it"):
        list(read_proteins("in.gz"))


def test_a_protein_made_by_hand_is_checked_too():
    with pytest.raises(InputError, match="'c' at position 2"):
        Protein("p", "Mck")
