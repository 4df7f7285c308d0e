"""Gives the C compiler hints that Python cannot express: constants, vector loops and direct calls.

Run as a module with a folder, it writes there the copy of the engine that Cython is to read.
"""

import os
import re
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Final

from tools import PACKAGE

_CONSTANTS: Final = re.compile(r"^cdef int ([A-Z_0-9, ]+)$", re.MULTILINE)
# This is looser, so that it finds a declaration of constants that the pattern above has missed.
_UNFOLDED: Final = re.compile(r"^cdef +int +_*[A-Z].*", re.MULTILINE)
_MARK: Final = re.compile(r"# *in parallel", re.IGNORECASE)
# Cython quotes each line of source in a comment, above the C that it becomes. The loop has to
# come before the next such comment, or it is the loop of another line.
_MARKED_LOOP: Final = re.compile(
    r'((?># In parallel(, as one vector)?\. +# <<<.*?\*/)(?:(?!/\* ").)*?\n)( *for \()', re.DOTALL
)
_PRAGMA: Final = "#pragma clang loop vectorize(assume_safety) vectorize_width(8)"
# Without this, the compiler unrolls a loop of eight iterations first, and never vectorises it.
_FOR_ONE_VECTOR: Final = " unroll(disable)"
_OPEN_CLASS: Final = re.compile(r"(?<!@cython\.final\n)^cdef class \w+", re.MULTILINE)
_TABLE_CALL: Final = re.compile(
    r"\(\(struct __pyx_vtabstruct_(\w+_)([A-Z]\w*) \*\)[^,]+?->__pyx_vtab\)->(\w+)\("
)
_AFTER_DECLARATIONS: Final = "/* #### Code section: typeinfo ### */"


class HintError(Exception):
    """A hint could not be given. Without it the engine would still work, but more slowly."""


def vectorise(c_source: str, module: Path) -> str:
    """Tell the compiler that each loop marked `# In parallel.` has independent iterations.

    Raises HintError unless the C has one such loop for each mark in the module.
    """

    def with_pragma(loop: re.Match[str]) -> str:
        before, is_one_vector, start = loop.groups()
        return f"{before}{_PRAGMA}{_FOR_ONE_VECTOR if is_one_vector else ''}\n{start}"

    hinted, found = _MARKED_LOOP.subn(with_pragma, c_source)
    marked = len(_MARK.findall(module.read_text(encoding="utf-8")))
    if found != marked:
        raise HintError(f"{module.name} marks {marked} loops as parallel, but its C has {found}.")
    return hinted


def call_directly(c_sources: Mapping[str, str]) -> dict[str, str]:
    """Return each module's C, changed to call the methods of the other modules by their names.

    Cython calls them through a table of pointers, which the linker cannot inline. This is valid
    only for final classes. Raises HintError if a call is in a form that is not recognised.
    """
    everything = "\n".join(c_sources.values())
    called = "|".join(set(map(_function_name, _TABLE_CALL.finditer(everything))))
    private = re.compile(rf"^static (?:CYTHON_INLINE )?(.* (?:{called})\(.*)", re.MULTILINE)
    prototypes = [line for line in private.findall(everything) if not line.endswith("{")]

    def changed(module: str, source: str) -> str:
        names = set(map(_function_name, _TABLE_CALL.finditer(source)))
        needed = [line for line in prototypes if any(f" {name}(" in line for name in names)]
        source = _TABLE_CALL.sub(lambda call: f"{_function_name(call)}(", source)
        if "->__pyx_vtab)->" in source:
            raise HintError(f"{module} still calls a method through a table.")
        source = source.replace(_AFTER_DECLARATIONS, "\n".join([*needed, _AFTER_DECLARATIONS]))
        return private.sub(r"\1", source)

    return {module: changed(module, source) for module, source in c_sources.items()}


def _function_name(call: re.Match[str]) -> str:
    module, class_name, method = call.groups()
    return f"__pyx_f_{module}{len(class_name)}{class_name}_{method}"


def fold_constants(module: Path, values: Mapping[str, object]) -> tuple[str, str]:
    """Return a module's source and declarations, with each declared constant made a C enum.

    As a variable, a constant would be read from memory at every use. Raises HintError if one
    is declared or defined in a form that is not recognised.
    """
    source = module.read_text(encoding="utf-8")
    declarations = module.with_suffix(".pxd").read_text(encoding="utf-8")
    for names in _CONSTANTS.findall(declarations):
        members = ""
        for name in names.split(", "):
            source, found = re.subn(f"^{name} = .*", "", source, flags=re.MULTILINE)
            if found != 1:
                raise HintError(f"{module.name} must define {name} once, on a line of its own.")
            members += f"\n    {name} = {values[name]}"
        declarations = declarations.replace(f"cdef int {names}\n", f"cpdef enum:{members}\n")
    if missed := _UNFOLDED.search(declarations):
        raise HintError(f"{module.stem}.pxd has constants that cannot be folded: {missed[0]}")
    return source, declarations


def main(root: Path) -> None:
    sys.path.insert(0, str(PACKAGE.parent))
    os.environ["INAROW_INTERPRETED"] = "1"  # The last extensions may be out of date.
    for declared in (PACKAGE / "engine").rglob("*.pxd"):
        if found := _OPEN_CLASS.search(declared.read_text(encoding="utf-8")):
            raise HintError(f"In {declared.name}, `{found[0]}` needs `@cython.final`.")
        path = declared.relative_to(PACKAGE.parent)
        values = vars(import_module(".".join(path.with_suffix("").parts)))
        source, declarations = fold_constants(declared.with_suffix(".py"), values)
        (root / path.parent).mkdir(parents=True, exist_ok=True)
        for package in path.parents[:-1]:
            (root / package / "__init__.py").touch()
        (root / path).write_text(declarations, encoding="utf-8")
        (root / path).with_suffix(".py").write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
