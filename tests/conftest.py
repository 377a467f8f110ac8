import socket

import pytest
from hypothesis import settings

from reference import read_sites
from reference.cli.main import main
from tests.support import made_up_rows, table_text

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def only_this_machine(monkeypatch):
    """Fail, before any look-up, a test that would reach another host."""
    look_up = socket.getaddrinfo

    def guarded(host, *rest, **options):
        if host != "127.0.0.1":
            pytest.fail(f"the test tried to reach {host}")
        return look_up(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def table(folder):
    """sites.tsv: 60 made-up rows, of which 20 are sites that show a motif."""
    path = folder / "sites.tsv"
    path.write_text(table_text(made_up_rows()))
    return path


@pytest.fixture
def sites(table):
    return read_sites(table.name)


@pytest.fixture
def command(capsys):
    """Run a command line, and give its exit status, standard output and standard error."""

    def run(line, *more):
        status = main([*line.split(), *map(str, more)])
        return status, *capsys.readouterr()

    return run
