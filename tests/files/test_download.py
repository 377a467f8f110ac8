"""Downloads, from a server on this machine."""

import socket
from dataclasses import replace
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from reference import InputError, read_sites
from reference.files.datasets import DATA_SETS, RemoteFile
from reference.files.download import data_folder, fetch
from tests.support import made_up_rows, table_text

CONTENT = table_text(made_up_rows()).encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        if self.path == "/missing":
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"/cut": CONTENT[:50], "/changed": CONTENT[::-1]}.get(self.path, CONTENT))

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = 0
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PTM_REFERENCE_DATA", str(tmp_path / "cache"))
    return tmp_path / "cache"


def remote(port, path="/sites"):
    return RemoteFile(
        "toy/sites.tsv", f"http://127.0.0.1:{port}{path}", sha256(CONTENT).hexdigest()
    )


@pytest.fixture
def toy_set(server, monkeypatch):
    toy = replace(DATA_SETS["dtl-neddsite"], tables=(remote(server.server_port),))
    monkeypatch.setitem(DATA_SETS, "toy:all", toy)


def test_a_named_set_is_downloaded_on_first_use_only(toy_set, server, cache):
    assert len(read_sites("toy:all").rows) == len(read_sites("toy:all").rows) == 60
    assert server.requests == 1
    assert [path.read_bytes() for path in (cache / "toy").iterdir()] == [CONTENT]


def test_data_fetch_downloads_and_data_list_shows_it(toy_set, command, cache):
    assert "toy:all,K,1236,1236,no," in command("data list --format csv")[1]
    assert command("data fetch toy")[:2] == (0, f"{cache / 'toy' / 'sites.tsv'}\n")
    assert "toy:all,K,1236,1236,yes," in command("data list --format csv")[1]


@pytest.mark.parametrize(
    ("path", "cause"), [("/missing", "404"), ("/cut", "SHA-256"), ("/changed", "SHA-256")]
)
def test_a_bad_download_leaves_nothing(server, cache, path, cause):
    with pytest.raises(InputError, match=cause):
        fetch(remote(server.server_port, path), print)
    assert not cache.exists()


@pytest.mark.parametrize("listening", [False, True], ids=["refused", "silent"])
def test_offline_the_message_gives_the_address_and_the_place(cache, listening):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        file = remote(port.getsockname()[1])
        with pytest.raises(InputError) as refusal:
            fetch(file, print, timeout=0.1)
    assert file.address in str(refusal.value)
    assert str(cache / file.path) in str(refusal.value)


def test_a_changed_local_copy_is_neither_used_nor_overwritten(server):
    file = remote(server.server_port)
    path = fetch(file, print)
    path.write_text("edited")
    with pytest.raises(InputError, match="SHA-256"):
        fetch(file, print)
    assert path.read_text() == "edited"


def test_the_default_folder_is_in_the_users_cache(monkeypatch, tmp_path):
    monkeypatch.delenv("PTM_REFERENCE_DATA")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert data_folder() == tmp_path / "ptm-reference"
