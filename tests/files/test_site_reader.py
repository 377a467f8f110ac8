from io import StringIO

import pytest

from reference import InputError, read_sites

ROWS = (("P1", 2, "ZMCKA", True), ("P1", 5, "KACDE", False))
FASTA = ">sp|P1|ONE_TEST\nMCKACDE\n"


def read(text, fasta=None, **options):
    return read_sites(StringIO(text), window=5, proteins=fasta and StringIO(fasta), **options)


@pytest.mark.parametrize(
    "text",
    [
        "protein\tposition\tpeptide\tlabel\nP1\t2\tZMCKA\t1\nP1\t5\tKACDE\t0\n",
        "protein\tposition\tpeptide\tlabel\nP1\t2   ZMCKA\t1\nP1\t5\tKACDE\t0\n",
        "Protein,Position,Sequence,lable\r\nP1,2.0,XXMCKAC,1.0\r\nP1,5,CKACDEX,-1.0",
        "Table S1;;;\n;;;\nClass;Window;UniProt ID;Site\nYes;_mcka ;P1;C2\n;;;\nNo;kacde;P1;C5\n",
        '"","id","pos","peptide","target"\n"1","P1",2,"-MCKA",TRUE\n"2","P1",5,"KACDE",FALSE\n',
    ],
)
def test_a_table_as_people_save_it_equals_the_clean_one(text):
    sites = read(text)
    assert (sites.rows, sites.residues) == (ROWS, "C")


@pytest.mark.parametrize("header", ["", "y\tx\tname\tat\tremark\n"])
def test_columns_stand_in_for_a_missing_or_unknown_header(header):
    text, notes = header + "+\t*MCKA\tP1\t2\ta\n-\tKACDE\tP1\t5\tb\n", []
    columns = ["label", "peptide", "protein", "position", "skip"]
    assert read(text, columns=columns, note=notes.append).rows == ROWS
    assert len(notes) == bool(header)


def test_peptides_are_cut_from_proteins():
    assert read("Uniprot\tSite\tClass\nP1\tC2\t+\nP1\t5\t-\n", FASTA).rows == ROWS


def test_several_residues_need_asking_for():
    text = "peptide,label\nAASAA,1\nAATAA,0\n"
    assert read(text, residues="st").residues == "ST"
    with pytest.raises(InputError, match=r"line 3: expected S, found T.*--residue ST"):
        read(text)
    with pytest.raises(InputError, match="line 2: expected C, found S"):
        read(text, residues="C")


def test_repeats_are_kept_and_counted():
    notes = []
    sites = read("peptide,label\nAACAA,1\nAACAA,0\nDDCDD,0\nDDCDD,0\n", note=notes.append)
    assert len(sites.rows) == 4
    assert notes == [
        "text: kept 2 rows with an earlier row's peptide, and 1 peptide with both labels"
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("", "a header but no rows"),
        ("AACAA,1\nAACAD,0\nAACAE,-1\n", "line 4: expected a label of 1/0, found '-1'"),
        ("AACAA,1\n\nAACAD\n", "line 4: expected a label of .* found ''"),
        ("AACAA,1\nAAACAAA,0\n", "line 3: .* 7 letters, but those above have 5"),
        ("AACAAA,1\n", "line 2: .* has no centre"),
        ("ACA,1\n", "line 2: .* fewer than the window of 5"),
        ("AAC1A,1\n", "line 2: .* has '1'"),
        ("AAXAA,1\n", "line 2: the site itself is padding"),
        (",1\n", "line 2: the peptide is missing"),
        ("AACAA,1,0\n", "line 2: 3 cells for 2 columns"),
        ('"AACAA,1\nAACAD,0\n', "line 2: .* check its quotes"),
    ],
)
def test_a_bad_row_is_refused_with_its_line_and_cause(rows, message):
    with pytest.raises(InputError, match=message):
        read("peptide,label\n" + rows)


@pytest.mark.parametrize(
    ("row", "fasta", "message"),
    [
        ("P1,C3,1", FASTA, "expected C, found K"),
        ("P1,8,1", FASTA, "position 8 is past the end of P1"),
        ("P1,0,1", FASTA, "expected a position from 1"),
        ("P1,,1", FASTA, "every row needs a protein and a position"),
        ("P1-2,2,1", FASTA, "'P1-2' is not among the sequences"),
        ("P1,2,1", FASTA + ">P1\nMCC\n", "different sequences named 'P1'"),
        ("P1,2,1", None, "give the sequences with --proteins"),
    ],
)
def test_a_site_that_does_not_fit_its_protein_is_refused(row, fasta, message):
    with pytest.raises(InputError, match=f"line 2: .*{message}"):
        read(f"protein,site,label\n{row}\n", fasta)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("\n", {}, "it is empty"),
        ("AACAA,1\n", {}, "line 1: .* --columns"),
        ("sequence,window,label\n", {}, "more than one column could be the peptide"),
        ("AACAA,1\n", {"columns": ["peptide", "lebel"]}, "--columns takes"),
        ("AACAA,1,2\n", {"columns": ["peptide", "label"]}, "the 2 cells of --columns"),
        ("AACAA,1\n", {"residues": "Z"}, "the residue must be"),
    ],
)
def test_unclear_columns_and_options_are_refused(text, options, message):
    with pytest.raises(InputError, match=message):
        read(text, **options)
