"""Reading numbered lines from a file, and writing a file whole or not at all."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TextIO

from reference.errors import InputError

type PathName = str | os.PathLike[str]
type Source = PathName | TextIO  # "-" is standard input

STANDARD_INPUT = "-"


def name_of(source: Source) -> str:
    if isinstance(source, str | os.PathLike):
        return "standard input" if source == STANDARD_INPUT else os.fspath(source)
    return str(getattr(source, "name", "text"))


def error_at(source: Source, line: int, cause: object) -> InputError:
    return InputError(f"{name_of(source)}, line {line}: {cause}")


def numbered_lines(source: Source) -> Iterator[tuple[int, str]]:
    try:
        with _opened(source) as stream:
            for number, line in enumerate(stream, 1):
                if "\0" in line or line.startswith("%PDF"):
                    cause = "this is not UTF-8 text; save it as plain text or CSV, in UTF-8"
                    raise error_at(source, number, cause)
                yield number, line
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name_of(source)}: cannot read it: {cause_of(error)}") from error


def _opened(source: Source) -> AbstractContextManager[TextIO]:
    if not isinstance(source, str | os.PathLike):
        return nullcontext(source)
    # Bytes that are not UTF-8 stay visible as escapes, so no two names become one.
    encoding, errors = "utf-8-sig", "backslashreplace"
    if source == STANDARD_INPUT:
        return open(0, encoding=encoding, errors=errors, closefd=False)
    if Path(source).suffix == ".gz":
        return gzip.open(source, "rt", encoding=encoding, errors=errors)
    return Path(source).open(encoding=encoding, errors=errors)


@contextmanager
def replacing(path: PathName) -> Iterator[Path]:
    """A draft file that takes the place of `path` only if the block ends well."""
    target = Path(path).resolve()
    draft = target.parent / f".{os.urandom(6).hex()}.draft"
    draft.touch(exist_ok=False)
    try:
        if target.exists():
            draft.chmod(target.stat().st_mode)
        yield draft
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def writing(path: PathName) -> Iterator[TextIO]:
    """Write text to `path`. A failure leaves whatever was there as it was."""
    path = Path(path)
    special = path.exists() and not path.is_file()  # /dev/null or a pipe must not be replaced
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with (
            nullcontext(path) if special else replacing(path) as draft,
            opener(draft, "wt", encoding="utf-8", errors="backslashreplace", newline="") as stream,
        ):
            yield stream
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path}: cannot write it: {cause_of(error)}") from error


def cause_of(error: Exception) -> str:
    """The error in words, without its number or a draft's name."""
    return getattr(error, "strerror", None) or str(error)
