import subprocess
import sys

import pytest

from tools.c_hints import HintError, call_directly, fold_constants, vectorise

LOOPS = """
import cython

def total(count: cython.int):
    found: cython.int = 0
    index: cython.int
    while found < count:
        found += 1
    for index in range(count):  # In parallel.
        found += index
    for index in range(count):
        found *= index
    return found
"""


@pytest.fixture
def module(tmp_path):
    return tmp_path / "sums.py"


def translated(module, source):
    module.write_text(source, encoding="utf-8")
    subprocess.run([sys.executable, "-m", "cython", "-3", module], check=True)
    return module.with_suffix(".c").read_text(encoding="utf-8")


def test_only_the_marked_loop_gets_the_hint_and_a_change_in_cythons_output_is_an_error(module):
    c_source = translated(module, LOOPS)
    _, after = vectorise(c_source, module).split("#pragma clang loop")
    assert after.splitlines()[1].lstrip().startswith("for (")
    assert "found += index             # <<<" in after

    with pytest.raises(HintError, match=r"sums\.py marks 1 loops as parallel, but its C has 0"):
        vectorise(c_source.replace("# <<<", "# ^^^"), module)


def test_only_a_loop_of_one_vector_is_kept_from_being_unrolled(module):
    assert "unroll" not in vectorise(translated(module, LOOPS), module)
    source = LOOPS.replace("In parallel.", "In parallel, as one vector.")
    assert "unroll(disable)\n" in vectorise(translated(module, source), module)


def test_a_mark_on_no_counted_loop_does_not_pass_to_the_next_loop(module):
    source = LOOPS.replace("  # In parallel.", "").replace("< count:", "< count:  # In parallel.")
    with pytest.raises(HintError, match="its C has 0"):
        vectorise(translated(module, source), module)


def folded(module, source, declarations):
    module.write_text(source, encoding="utf-8")
    module.with_suffix(".pxd").write_text(declarations, encoding="utf-8")
    return fold_constants(module, {"BITS": 3, "_MASK": 7})


def test_declared_constants_become_an_enum_of_their_values(module):
    source, declarations = folded(
        module, "BITS = 3\n_MASK = (1 << BITS) - 1\n", "cdef int BITS, _MASK\ncdef int _f(int x)\n"
    )
    assert source.strip() == ""
    assert declarations == "cpdef enum:\n    BITS = 3\n    _MASK = 7\ncdef int _f(int x)\n"


@pytest.mark.parametrize(
    ("source", "declarations", "complaint"),
    [
        ("BITS: int = 3\n", "cdef int BITS\n", "must define BITS once"),
        ("BITS = 2\nBITS = 3\n", "cdef int BITS\n", "must define BITS once"),
        ("BITS = 3\n", "cdef int BITS  # Of a cell.\n", "cannot be folded: cdef int BITS"),
    ],
)
def test_a_constant_that_cannot_be_folded_is_an_error(module, source, declarations, complaint):
    with pytest.raises(HintError, match=complaint):
        folded(module, source, declarations)


def two_modules(folder):
    """Return the C of a module with a class, and of another that calls its method."""
    declarations = "cimport cython\n@cython.final\ncdef class Box:\n    cdef int size(self)\n"
    (folder / "box.pxd").write_text(declarations, encoding="utf-8")
    sources = {
        "box": "cdef class Box:\n    cdef int size(self):\n        return 3\n",
        "user": "from box cimport Box\ndef measure(Box box):\n    return box.size()\n",
    }
    return {name: translated(folder / f"{name}.pyx", text) for name, text in sources.items()}


def test_a_method_of_another_module_is_called_by_name_or_else_it_is_an_error(tmp_path):
    before = two_modules(tmp_path)
    after, function = call_directly(before), "__pyx_f_3box_3Box_size("
    assert function not in before["user"]
    assert f"= {function}__pyx_v_box)" in after["user"]
    assert f"\nint {function}" in after["user"]
    assert f"static int {function}" in before["box"]
    assert f"static int {function}" not in after["box"]

    with pytest.raises(HintError, match="user still calls a method through a table"):
        call_directly(before | {"user": before["user"].replace("vtabstruct", "table")})
