"""What only a real process shows."""

import os
import subprocess
import sys
from subprocess import PIPE

from tests.support import ROOT

# -S hides every installed package, as in a bare clone.
PREDICT = [sys.executable, "-S", "-m", "reference", "predict"]


def test_the_example_runs_with_nothing_installed():
    done = subprocess.run([*PREDICT, "--example"], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 42)


def test_standard_input_is_read_and_an_ascii_console_does_not_crash():
    done = subprocess.run(
        [*PREDICT, "-", "--format", "csv"],
        input=">β\r\nMC\r\n".encode("utf-8-sig"),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        cwd=ROOT,
        capture_output=True,
    )
    assert done.stdout.splitlines()[1].startswith(rb"\u03b2,2,C,")


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "in.fasta").write_text(">p\n" + "MC" * 20_000)
    arguments = [*PREDICT, tmp_path / "in.fasta"]
    with subprocess.Popen(arguments, cwd=ROOT, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
