"""Runs inside Pyodide, whose bytecode no other Python can write.

Compiles the sources under /in to /out/bytecode.zip, the same bytes every time. Data is copied.
"""

import ast
import importlib.util
import marshal
import zipfile
from pathlib import Path

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # The header of a .pyc that has no source.


def slimmed(source: bytes) -> ast.Module:
    """Our own module, without what only readers and mypy need."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            if ast.get_docstring(node):
                node.body[0] = ast.Pass()
            if isinstance(node, ast.ClassDef):  # A dataclass with no docstring writes one, slowly.
                node.body.insert(0, ast.Expr(ast.Constant(node.name)))
    return ast.fix_missing_locations(module)


with zipfile.ZipFile("/out/bytecode.zip", "w") as archive:
    for path in sorted(Path("/in").rglob("*.*")):
        name, content = path.relative_to("/in").as_posix(), path.read_bytes()
        if path.suffix == ".py" and path.parent.name != "solutions":  # Those are there to be read.
            ours = name.startswith("inarow/")
            # Pyodide reads its own docstrings at start-up, so those have to stay.
            level = 1 if ours or name.startswith(("pyodide", "_pyodide")) else 2
            code = compile(slimmed(content) if ours else content, name, "exec", optimize=level)
            name, content = (
                f"{name}c",
                importlib.util.MAGIC_NUMBER + UNCHECKED + marshal.dumps(code),
            )
        archive.writestr(zipfile.ZipInfo(name), content)
