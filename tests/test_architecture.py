"""A module directly in reference/ is mathematics, and a folder is a tool."""

import ast
import sys

import pytest

from tests.support import ROOT

PACKAGE = ROOT / "reference"
MODULES = sorted(PACKAGE.rglob("*.py"))
MATHEMATICS = [path for path in PACKAGE.glob("*.py") if not path.name.startswith("__")]
PURE = {
    *("array", "collections", "collections.abc", "dataclasses", "functools", "itertools"),
    *("math", "operator", "random.Random", "re", "typing"),
    *(f"reference.{path.stem}" for path in MATHEMATICS),
}


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module in ("reference", "random"):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")


@pytest.mark.parametrize("path", sorted(MATHEMATICS), ids=lambda path: path.name)
def test_mathematics_has_no_tool_no_io_and_no_randomness_of_its_own(path):
    assert set(imports(path)) <= PURE
    assert not [node for node in nodes(path) if isinstance(node, ast.Global)]
    assert not {node.id for node in nodes(path) if isinstance(node, ast.Name)} & {"open", "print"}


def test_only_the_command_line_imports_the_command_line():
    users = {p for p in MODULES if any(name.startswith("reference.cli") for name in imports(p))}
    assert {p for p in users if p.parent.name != "cli"} == {PACKAGE / "__main__.py"}


def test_the_package_needs_only_the_standard_library():
    needed = {name.partition(".")[0] for path in MODULES for name in imports(path)}
    assert needed - sys.stdlib_module_names == {"reference"}
