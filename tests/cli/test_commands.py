import csv
import json
from pathlib import Path

import pytest

import reference
from reference.methods import METHODS
from tests.support import made_up_rows, table_text


def test_predict_gives_the_apis_rows_and_states_each_models_accuracy(command):
    status, out, err = command("predict --example --format csv")
    header, *rows = csv.reader(out.splitlines())
    expected = reference.predict(reference.read_proteins(reference.EXAMPLE))
    assert status == 0
    assert ",".join(header) == "protein,position,residue,peptide,model,score,prediction"
    assert rows == [list(map(str, row)) for row in expected]
    assert len(rows) == 7 + 34
    for name in ("isno-aapair", "neddpred"):
        (line,) = [line for line in err.splitlines() if line.startswith(name)]
        assert f"AUC {reference.load_model(name).figures[0].metrics.auc:.2f}" in line


@pytest.mark.parametrize(
    ("options", "start"),
    [
        ("-o out.csv", "protein,position"),
        ("-o out.TSV", "protein\tposition"),
        ("-o out.json", '[\n{"protein"'),
        ("-o out.txt", "protein     position"),
        ("-o out.csv --format tsv", "protein\tposition"),
    ],
)
def test_the_format_follows_the_option_and_then_the_suffix(command, folder, options, start):
    assert command(f"predict --example --model neddpred {options}")[:2] == (0, "")
    assert Path(options.split()[1]).read_text().startswith(start)


@pytest.mark.parametrize("method", METHODS)
def test_train_then_predict_and_evaluate(command, table, method):
    Path("test.tsv").write_text(table_text(made_up_rows(seed=2)))
    options = f"sites.tsv --method {method} --window 7 --test test.tsv"
    status, _, trained = command(f"train {options} --cross-validate -o m.json")
    assert status == 0
    assert "by protein" in trained

    _, out, err = command("predict --example --model m.json --format json")
    assert {(row["model"], len(row["peptide"])) for row in json.loads(out)} == {("m.json", 7)}
    assert err.endswith(trained)

    saved = json.loads(command("evaluate test.tsv --model m.json --format json")[1])
    afresh = json.loads(command(f"evaluate {options} --format json")[1])
    assert saved["auc"] == afresh["auc"] > 0.9


def test_evaluate_passes_its_options_on(command, sites):
    options = "--folds 3 --repeats 2 --seed 5 --by-protein --C 2 --gamma 1 --classifier biased-svm"
    record = json.loads(command(f"evaluate sites.tsv --method neddpred {options} --format json")[1])
    settings = {"C": 2, "gamma": 1, "classifier": "biased-svm"}
    expected = reference.cross_validate(
        sites, "neddpred", folds=3, repeats=2, seed=5, by_protein=True, **settings
    )
    assert vars(expected.metrics).items() <= record.items()
    assert record["auc_sd"] == expected.spread.auc
    assert record["protocol"] == "3-fold cross-validation by protein (2 repeats, seed 5)"


def test_an_undefined_metric_is_never_shown_as_zero(command, table):
    Path("negatives.tsv").write_text(table_text(r for r in made_up_rows(seed=2) if not r[3]))
    line = "evaluate sites.tsv --method bayes --test negatives.tsv"
    assert json.loads(command(line, "--format", "json")[1])["mcc"] is None
    assert ["mcc", "undefined"] in [row.split()[:2] for row in command(line)[1].splitlines()]


def test_models_lists_both_kinds_of_figure_for_each_model(command):
    rows = json.loads(command("models --format json")[1])
    assert {(row["model"], row["data"]) for row in rows} == {
        ("isno-aapair", "sno-dca:train"),
        ("isno-aapair", "sno-dca:test"),
        ("neddpred", "yavuz:all"),
        ("neddpred", "dtl-neddsite"),
    }
    table = command("models")[1]
    assert all(f"{row['auc']:.4f}" in table for row in rows)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required: COMMAND"),
        ("predict", "give a FASTA file"),
        ("predict absent.fasta", "absent.fasta: cannot read it: No such file"),
        ("predict sites.tsv", "sites.tsv, line 1: this is not FASTA"),
        ("predict --example --model nedpred", "nor one of the models isno-aapair, neddpred"),
        ("predict --example --model sites.tsv", "sites.tsv, line 1: not a model file"),
        ("predict --example -o absent/out.csv", "out.csv: cannot write it"),
        ("predict --example -o .", "cannot write it"),
        ("train sites.tsv --method bayes -o ./sites.tsv", "it is an input too"),
        ("train sites.tsv --method bayes --window 20 -o m.json", "an odd number from 3 to 101"),
        ("train sites.tsv --method neddpred --C nan -o m.json", "C must be above 0"),
        ("train yavuz --method bayes -o m.json", "nor one of the sets yavuz:train"),
        ("evaluate sites.tsv", "--method --model is required"),
        ("evaluate sites.tsv --method bayes --folds 21", "sites.tsv: this cross-validation needs"),
        ("evaluate sites.tsv --method bayes --repeats 0", "at least 1 repeat"),
        ("evaluate sites.tsv --method bayes --jackknife --seed 0", "--seed has no use with"),
        ("evaluate sites.tsv --method bayes --test sites.tsv", "trained on every one"),
        ("evaluate sites.tsv --model neddpred", "sites.tsv, line 2: expected K, found C"),
        ("evaluate sites.tsv --model neddpred --C 1", "--C has no use with --model"),
        ("data fetch yavuzz", "unknown data set 'yavuzz'"),
    ],
)
def test_bad_input_gets_one_message_and_changes_no_file(command, table, folder, line, message):
    before = table.read_text()
    status, out, err = command(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert (list(folder.iterdir()), table.read_text()) == ([table], before)


def test_a_bad_record_after_many_good_ones_leaves_the_old_output(command, folder):
    Path("in.fasta").write_text(">good\n" + "MC" * 2000 + "\n>bad\nMC?\n")
    Path("out.csv").write_text("old")
    status, _, err = command("predict in.fasta -o out.csv")
    assert (status, Path("out.csv").read_text()) == (2, "old")
    assert err == "error: in.fasta, line 4: bad has '?' at position 3, which is not an amino acid\n"


@pytest.mark.parametrize("name", ["", "predict", "train", "evaluate", "models", "data fetch"])
@pytest.mark.parametrize(("option", "start"), [("--help", "usage"), ("--version", "ptm-reference")])
def test_help_and_version_work_everywhere(command, capsys, name, option, start):
    with pytest.raises(SystemExit, match="0"):
        command(name, option)
    assert capsys.readouterr().out.startswith(start)
