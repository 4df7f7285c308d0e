"""Gives the C compiler two hints that Python cannot express: constants and vectorisable loops.

Run as a module with a folder, it writes there the copy of the engine that Cython is to read.
"""

import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Final

from tools import PACKAGE

_CONSTANTS: Final = re.compile(r"^cdef int ([A-Z_0-9, ]+)$", re.MULTILINE)
# Cython quotes each line of source in a comment, above the C that it becomes.
_MARKED_LOOP: Final = re.compile(r"(# In parallel\. +# <<<.*?\*/.*?\n)( *for \()", re.DOTALL)
_PRAGMA: Final = "#pragma clang loop vectorize(assume_safety) vectorize_width(8)\n"


def vectorise(c_source: str) -> str:
    """Tell the compiler that each loop marked `# In parallel.` has independent iterations."""
    return _MARKED_LOOP.sub(rf"\1{_PRAGMA}\2", c_source)


def fold_constants(module: Path) -> tuple[str, str]:
    """Return a module's source and declarations, with each declared constant made a C enum.

    As a variable, a constant would be read from memory at every use.
    """
    values = vars(import_module(f"inarow.engine.{module.stem}"))
    source, declarations = module.read_text(), module.with_suffix(".pxd").read_text()
    for names in _CONSTANTS.findall(declarations):
        members = ""
        for name in names.split(", "):
            members += f"\n    {name} = {values[name]}"
            source = re.sub(f"^{name} = .*", "", source, flags=re.MULTILINE)
        declarations = declarations.replace(f"cdef int {names}\n", f"cpdef enum:{members}\n")
    return source, declarations


def main(root: Path) -> None:
    sys.path.insert(0, str(PACKAGE.parent))
    import_module("inarow.engine").use_source()  # The last extensions may be out of date.
    copy = root / "inarow" / "engine"
    copy.mkdir(parents=True)
    for package in (copy, copy.parent):
        (package / "__init__.py").touch()
    for declared in (PACKAGE / "engine").glob("*.pxd"):
        source, declarations = fold_constants(declared.with_suffix(".py"))
        (copy / declared.name).write_text(declarations)
        (copy / declared.name).with_suffix(".py").write_text(source)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
