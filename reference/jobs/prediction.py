"""Scoring every candidate residue of some proteins."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from reference.files.fasta import Protein
from reference.files.model_file import load_model
from reference.files.notes import Note, counted, first_few, print_note
from reference.files.text import PathName
from reference.files.trained import TrainedModel
from reference.metrics import is_site
from reference.peptides import DUMMY, candidates, peptide_at, with_dummies

DEFAULT_MODELS = ("isno-aapair", "neddpred")
FRAGMENT = 50  # iSNO-AAPair's caveat: a shorter sequence is deemed a fragment


class Prediction(NamedTuple):
    protein: str
    position: int
    residue: str
    peptide: str
    model: str
    score: float
    prediction: int  # 1 for a site, 0 for a non-site


def predict(
    proteins: Iterable[Protein], *models: TrainedModel | PathName, note: Note = print_note
) -> Iterator[Prediction]:
    """One prediction at a time, by protein, then model, then position. Notes come at the end.

    A model may be given by its name or file. With none, both papers' models are used.
    """
    loaded = [
        model if isinstance(model, TrainedModel) else load_model(model)
        for model in models or DEFAULT_MODELS
    ]
    oddities = _Oddities("".join(sorted({r for model in loaded for r in model.residues})))
    for protein in proteins:
        oddities.look_at(protein)
        for model in loaded:
            for position in candidates(protein.sequence, model.residues):
                residue = protein.sequence[position - 1]
                peptide = peptide_at(protein.sequence, position, model.window // 2)
                score = model.fitted.score(peptide)
                call = int(is_site(score))
                yield Prediction(protein.name, position, residue, peptide, model.name, score, call)
    oddities.report(note)


@dataclass
class _Oddities:
    """Gathers what needs saying about the proteins, so that a proteome gets a few notes."""

    residues: str
    unknown_letters: int = 0
    names: set[str] = field(default_factory=set)
    proteins_with: dict[str, list[str]] = field(default_factory=dict)

    def look_at(self, protein: Protein) -> None:
        name, sequence = protein.name, protein.sequence
        if name in self.names:
            self._add(name, "an earlier protein's name, kept")
        self.names.add(name)
        self.unknown_letters += with_dummies(sequence).count(DUMMY)
        if not sequence:
            self._add(name, "no sequence")
        elif not any(residue in sequence for residue in self.residues):
            self._add(name, f"no {' or '.join(self.residues)} to score")
        elif len(sequence) < FRAGMENT:
            self._add(name, f"under {FRAGMENT} residues (fragments are predicted less reliably)")

    def _add(self, name: str, oddity: str) -> None:
        self.proteins_with.setdefault(oddity, []).append(name)

    def report(self, note: Note) -> None:
        for oddity, names in self.proteins_with.items():
            note(f"{counted(len(names), 'protein')} with {oddity}: {first_few(names)}")
        if self.unknown_letters:
            letters = counted(self.unknown_letters, "letter")
            note(f"read {letters} outside the 20 amino acids as the dummy {DUMMY}, in place")
