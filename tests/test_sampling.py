from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.errors import InputError
from reference.sampling import draw, identity_screen
from tests.support import peptides


@given(st.lists(peptides, max_size=20), st.sampled_from([0.4, 0.6, 0.8]))
def test_the_screen_equals_comparing_every_pair(rows, limit):
    def identity(one, other):
        return sum(a == b != "Z" for a, b in zip(one, other, strict=True)) / len(one)

    kept = []
    for row, peptide in enumerate(rows):
        if all(identity(peptide, rows[earlier]) < limit for earlier in kept):
            kept.append(row)
    assert identity_screen(rows, limit) == kept


def test_nine_of_21_letters_reach_40_percent_and_eight_do_not():
    assert identity_screen(["A" * 21, "A" * 9 + "D" * 12, "A" * 8 + "E" * 13]) == [0, 2]


def test_learning_and_testing_rows_are_apart():
    learning, testing = draw(range(100), 60, 30, Random(0))
    assert (len(learning), len(testing), len({*learning, *testing})) == (60, 30, 90)


def test_too_large_a_draw_is_refused():
    with pytest.raises(InputError, match=r"3 \+ 2 rows from 4"):
        draw(range(4), 3, 2, Random(0))
