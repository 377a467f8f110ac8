import json
from io import StringIO

import pytest

from reference.files.results import write_rows


def written(format, rows):
    stream = StringIO()
    write_rows(stream, format, ["name", "score"], rows)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        ("table", "name      score\na,b     -0.3333\n=1+1  undefined\n"),
        ("csv", 'name,score\n"a,b",-0.3333333333333333\n\'=1+1,\n'),
        ("tsv", "name\tscore\na,b\t-0.3333333333333333\n'=1+1\t\n"),
    ],
)
def test_only_the_table_rounds_and_names_stay_text(format, expected):
    assert written(format, [["a,b", -1 / 3], ["=1+1", None]]) == expected


@pytest.mark.parametrize("count", [0, 1, 2500])
def test_json_holds_every_row_exactly(count):
    rows = [["=p", n / 7] for n in range(count)]
    assert json.loads(written("json", rows)) == [{"name": "=p", "score": s} for _, s in rows]
