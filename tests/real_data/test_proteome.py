"""`predict` on yeast, against Biopython, NumPy and scikit-learn, which share no code with it."""

import csv

from reference.files.download import data_folder
from tests.support import peer

np, SeqIO, svm = peer("numpy"), peer("Bio.SeqIO"), peer("sklearn.svm")

CODES = {letter: code for code, letter in enumerate("ACDEFGHIKLMNPQRSTVWY")}


def sequences(path):
    with path.open() as stream:
        return {record.id: str(record.seq) for record in SeqIO.parse(stream, "fasta")}


def window(sequence, position):
    return ("-" * 10 + sequence + "-" * 10)[position - 1 : position + 20]


def coded(peptides):
    return np.array([[CODES.get(letter, 20) for letter in peptide] for peptide in peptides])


def frequencies(X, size):
    return np.stack([np.bincount(column, minlength=size) for column in X.T], axis=1) / len(X)


def look_up(table, X):
    return np.take_along_axis(table, X, axis=0)


def isno_aapair(queries):
    def pairs(X):
        return np.hstack([X[:, :-1] * 21 + X[:, 1:], X[:, :-2] * 21 + X[:, 2:]])

    text = (data_folder() / "sno-dca" / "SNO-train-shuffle.txt").read_text()
    rows = [line.split() for line in text.splitlines()]
    X, y = pairs(coded(row[2][10:31] for row in rows)), np.array([row[1] == "1" for row in rows])
    Z = frequencies(X[y], 441) - frequencies(X[~y], 441)
    V, Q = look_up(Z, X), look_up(Z, pairs(queries))
    return np.linalg.norm(Q - V[~y].mean(0), axis=1) - np.linalg.norm(Q - V[y].mean(0), axis=1)


def neddpred(queries):
    folder = data_folder() / "yavuz"
    proteins = {
        k.split("|")[1]: s for k, s in sequences(folder / "Protein_Sequences.fasta").items()
    }
    tables = [path.read_text().splitlines()[1:] for path in sorted(folder.glob("*_Dataset.txt"))]
    rows = [line.split() for table in tables for line in table]
    X = coded(window(proteins[name], int(site[1:])) for name, site, _ in rows)
    y = np.array([row[2] == "+" for row in rows])

    def bpb(peptides):
        return np.hstack([look_up(frequencies(X[members], 21), peptides) for members in (y, ~y)])

    V, weights = bpb(X), np.where(y, (~y).sum() / y.sum(), 1.0)
    for members in (y, ~y):
        d = np.linalg.norm(V[members] - V[members].mean(0), axis=1)
        weights[members] *= 1 - d / (d.max() + 1e-4)
    return svm.SVC(C=32, gamma=0.5).fit(V, y, sample_weight=weights).decision_function(bpb(queries))


def test_every_cysteine_and_lysine_agrees(command, yeast, tmp_path):
    assert command("predict", yeast, "-o", tmp_path / "out.csv")[0] == 0
    with (tmp_path / "out.csv").open() as stream:
        rows = list(csv.DictReader(stream))
    proteins = sequences(yeast)
    for residue, count, scores, tolerance in [
        ("C", 37_292, isno_aapair, 1e-9),
        ("K", 215_534, neddpred, 1e-2),
    ]:
        ours = [row for row in rows if row["residue"] == residue]
        places = [(n, p) for n, s in proteins.items() for p, r in enumerate(s, 1) if r == residue]
        assert [(row["protein"], int(row["position"])) for row in ours] == places
        assert len(places) == count
        theirs = scores(coded(window(proteins[name], position) for name, position in places))
        worst = np.abs(theirs - [float(row["score"]) for row in ours]).max()
        assert worst <= tolerance
