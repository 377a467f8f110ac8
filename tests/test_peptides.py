import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.errors import InputError
from reference.peptides import AMINO_ACIDS, by_class, candidates, peptide_at


@given(st.text("ACKUX", min_size=1, max_size=30), st.integers(1, 12), st.data())
def test_each_letter_of_a_peptide_is_the_proteins_or_the_dummy(sequence, xi, data):
    position = data.draw(st.integers(1, len(sequence)))
    known = {p: letter for p, letter in enumerate(sequence, 1) if letter in AMINO_ACIDS}
    expected = "".join(known.get(position + offset, "Z") for offset in range(-xi, xi + 1))
    assert peptide_at(sequence, position, xi) == expected


def test_selenocysteine_is_not_a_candidate():
    assert candidates("UCU", "C") == [2]


def test_one_class_is_refused_with_the_counts():
    with pytest.raises(InputError, match="2 sites and 0 non-sites"):
        by_class(["ACA", "DCD"], [True, True])
