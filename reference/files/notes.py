"""Notes: what a user should know about an input that was accepted."""

import sys
from collections.abc import Callable, Sequence

type Note = Callable[[str], None]


def print_note(text: str) -> None:
    print(f"note: {text}", file=sys.stderr)


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "site"), counted(1200, "site")
    ('1 site', '1,200 sites')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_few(names: Sequence[str]) -> str:
    """
    >>> first_few(["a", "b", "c", "d", "e"])
    'a, b, c and 2 more'
    """
    return ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if len(names) > 3 else "")


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    return repr(text if len(text) <= 50 else text[:50] + "...")
