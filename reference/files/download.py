"""Keeping a checked local copy of each public file."""

import hashlib
import os
import sys
from pathlib import Path

from reference.errors import InputError
from reference.files.datasets import RemoteFile
from reference.files.notes import Note
from reference.files.text import cause_of, replacing

TIMEOUT = 30.0  # seconds of silence from the server
_MAX_BYTES = 10_000_000  # the largest pinned file has an eighth of this


def data_folder() -> Path:
    if chosen := os.environ.get("PTM_REFERENCE_DATA"):
        return Path(chosen).expanduser()
    usual = {"win32": "AppData/Local", "darwin": "Library/Caches"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual) / "ptm-reference"


def local_path(file: RemoteFile) -> Path:
    return data_folder() / file.path


def fetch(file: RemoteFile, note: Note, timeout: float = TIMEOUT) -> Path:
    """The file's local path, once it is there and is what was pinned."""
    path = local_path(file)
    try:
        if not path.exists():
            note(f"downloading {file.address}")
            content = _download(file, timeout)
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as draft:
                draft.write_bytes(content)
        elif not _is_pinned(path.read_bytes(), file):
            raise InputError(
                f"{path}: its SHA-256 is not that of {file.address}; "
                "move it away, and it will be downloaded again"
            )
    except OSError as error:
        raise InputError(
            f"{path}: {cause_of(error)}; set PTM_REFERENCE_DATA to a folder that you can use"
        ) from error
    return path


def _download(file: RemoteFile, timeout: float) -> bytes:
    # These take longer to import than most commands take to run.
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import urlopen

    try:
        with urlopen(file.address, timeout=timeout) as response:
            content: bytes = response.read(_MAX_BYTES)
    except HTTPError as refusal:
        refusal.close()
        cause = str(refusal)
    except (OSError, HTTPException) as error:
        cause = cause_of(getattr(error, "reason", error))
    else:
        if _is_pinned(content, file):
            return content
        cause = "what came has the wrong SHA-256"
    raise InputError(
        f"cannot download {file.address} ({cause}); "
        f"get it another way and save it as {local_path(file)}"
    )


def _is_pinned(content: bytes, file: RemoteFile) -> bool:
    return hashlib.sha256(content).hexdigest() == file.sha256
