"""The argument parser of every command."""

from argparse import ArgumentParser
from typing import Any, NoReturn

from reference import __version__
from reference.errors import InputError


class Parser(ArgumentParser):
    """Has --version, and reports a mistake as any other bad input is reported."""

    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a new option shares its start.
        super().__init__(allow_abbrev=False, suggest_on_error=True, **settings)
        self.add_argument("--version", action="version", version=f"ptm-reference {__version__}")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see '{self.prog} --help'")
