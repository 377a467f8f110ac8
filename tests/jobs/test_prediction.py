from itertools import islice, repeat

import pytest

from reference import InputError, Protein, load_model, predict, read_sites, train


def test_both_papers_models_are_the_default():
    rows = list(predict([Protein("p", "MKUC")]))
    assert [(row.position, row.residue, row.peptide, row.model) for row in rows] == [
        (4, "C", "ZZZZZZZMKZCZZZZZZZZZZ", "isno-aapair"),
        (2, "K", "ZZZZZZZZZMKZCZZZZZZZZ", "neddpred"),
    ]
    for row in rows:
        assert row.score == load_model(row.model).score(row.peptide)
        assert row.prediction == (row.score > 0)


def test_a_model_brings_its_own_window(table):
    model = train(read_sites(table, window=5), "bayes")
    rows = predict([Protein("p", "DECAAAACW")], model)
    assert [(row.peptide, row.score > 2) for row in rows] == [("DECAA", True), ("AACWZ", False)]


def test_predictions_come_before_the_input_ends():
    endless = repeat(Protein("p", "MCK"))
    assert len(list(islice(predict(endless, "neddpred"), 5))) == 5


def test_oddities_get_one_note_each():
    proteins = [Protein("a", "MKX"), Protein("a", "MKBZ"), Protein("b", ""), Protein("c", "MC")]
    notes = []
    assert len(list(predict(proteins, "neddpred", note=notes.append))) == 2
    assert notes == [
        "2 proteins with under 50 residues (fragments are predicted less reliably): a, a",
        "1 protein with an earlier protein's name, kept: a",
        "1 protein with no sequence: b",
        "1 protein with no K to score: c",
        "read 3 letters outside the 20 amino acids as the dummy Z, in place",
    ]


def test_one_peptide_is_cleaned_and_checked_before_it_is_scored(table):
    model = train(read_sites(table, window=5), "bayes")
    assert model.score("a-ecxaa") == model.fitted.score("ZECZA")
    with pytest.raises(InputError, match="expected C, found K"):
        model.score("AAKAA")
