import gzip
import os
from pathlib import Path

import pytest

from reference import InputError
from reference.files.text import writing

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, modes and pipes")


@pytest.mark.parametrize("failure", [InputError, KeyboardInterrupt])
def test_a_failure_leaves_the_old_file_and_nothing_else(folder, failure):
    def write_half():
        with writing("out.txt") as stream:
            stream.write("new")
            raise failure

    Path("out.txt").write_text("old")
    with pytest.raises(failure):
        write_half()
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"out.txt": "old"}


def test_a_gz_name_is_compressed(folder):
    with writing("out.gz") as stream:
        stream.write("text")
    assert gzip.decompress(Path("out.gz").read_bytes()) == b"text"


@posix
def test_a_link_stays_a_link_and_a_private_file_stays_private(folder):
    Path("real").touch(0o600)
    Path("link").symlink_to("real")
    with writing("link") as stream:
        stream.write("new")
    assert Path("link").is_symlink()
    assert (Path("real").read_text(), Path("real").stat().st_mode & 0o777) == ("new", 0o600)


@posix
def test_a_pipe_is_written_to_and_not_replaced(folder):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    with writing("pipe") as stream:
        stream.write("text")
    assert os.read(reader, 10) == b"text"
    os.close(reader)
