"""Compiles the engine: Cython turns it into C, and Zig's compiler makes one library of that.

Run as a module, it puts the native library where `inarow.engine` looks for it.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final, TypeVar

from tools import PACKAGE, ROOT, c_hints
from tools.caching import cached

ENGINE: Final = PACKAGE / "engine"
HEADERS: Final = Path(sysconfig.get_paths()["include"])

_LIBRARY: Final = "engine.abi3.so"
_CONTENTS: Final = "CONTENTS"  # `inarow.engine` reads this.
# This module holds Cython's support code, so that the others need no copy.
_SHARED: Final = "_cython"
_DIRECTIVES: Final = (
    "language_level=3,infer_types=True,cdivision=True,annotation_typing=False,boundscheck=False,"
    "wraparound=False,initializedcheck=False,binding=False,auto_pickle=False"
)
_C_FLAGS: Final = ("-fPIC", "-O2", "-g0", "-w", "-DNDEBUG", "-DPy_LIMITED_API=0x030B0000")

# This is all that Python's headers need to know of wasm32. It replaces the host's pyconfig.h.
_WASM_SIZES: Final = {
    **dict.fromkeys(("VOID_P", "SIZE_T", "LONG", "INT", "WCHAR_T"), 4),
    "SHORT": 2,
    "LONG_LONG": 8,
    "OFF_T": 8,
}
_WASM_HAS: Final = (
    "SSIZE_T WCHAR_H UNISTD_H PTHREAD_H SYS_STAT_H SYS_TYPES_H SYS_TIME_H STDDEF_H ERRNO_H"
)


_Result = TypeVar("_Result")


def native_extensions() -> Path:
    host = f"{sysconfig.get_platform()} {sysconfig.get_python_version()}"
    return cached("native", [*_inputs(), host.encode()], _build_native)


def wasm_extensions() -> Path:
    return cached("wasm", _inputs(), _build_wasm)


def compiled_modules() -> list[Path]:
    return sorted(path.with_suffix(".py") for path in ENGINE.rglob("*.pxd"))


def _inputs() -> list[bytes]:
    tools = [Path(__file__), Path(c_hints.__file__), ROOT / "requirements.lock"]
    # Uncompiled modules count too, since constants are copied from them.
    files = [*sorted(ENGINE.rglob("*.py")), *sorted(ENGINE.rglob("*.pxd")), *tools]
    return [path.read_bytes() for path in files]


def _run(*arguments: str | Path, cwd: Path = ROOT) -> None:
    subprocess.run([sys.executable, "-m", *arguments], cwd=cwd, check=True)


def _for_each(paths: Iterable[Path], step: Callable[[Path], _Result]) -> list[_Result]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(step, paths))


def _c_files() -> list[Path]:
    def translate(folder: Path) -> None:
        cython = ("cython", "--no-docstrings", "--directive", _DIRECTIVES)
        _run(*cython, f"--generate-shared={folder / _SHARED}.c")
        _run("tools.c_hints", copy := folder.parent / "source")

        def translate_one(module: Path) -> str:
            source, output = module.relative_to(PACKAGE.parent), folder / f"{module.stem}.c"
            _run(*cython, f"--shared=inarow.engine.{_SHARED}", source, "-o", output, cwd=copy)
            return c_hints.vectorise(output.read_text(encoding="utf-8"), module)

        names = (module.stem for module in compiled_modules())
        c_sources = dict(zip(names, _for_each(compiled_modules(), translate_one), strict=True))
        for name, c_source in c_hints.call_directly(c_sources).items():
            (folder / f"{name}.c").write_text(c_source, encoding="utf-8")

    if not (HEADERS / "Python.h").exists():
        sys.exit("Python's C headers are missing. On Debian or Ubuntu, install python3-dev.")
    return sorted(cached("c", _inputs(), translate).glob("*.c"))


def _build_native(folder: Path) -> None:
    # Zig supports link-time optimisation well only for Linux and WebAssembly.
    library, linking = _LIBRARY, ["-flto"]
    if sys.platform == "darwin":
        linking = ["-undefined", "dynamic_lookup"]
    elif sys.platform == "win32":
        library, linking = "engine.pyd", [f"-L{Path(sys.base_prefix) / 'libs'}", "-lpython3"]
    # Debian keeps the real pyconfig.h in a folder for the architecture, beside the others.
    includes = (f"-I{HEADERS}", "-idirafter", HEADERS.parent)
    flags = ("-shared", "-mcpu=baseline", "-fvisibility=hidden", *_C_FLAGS, *includes)
    print("Compiling the engine for this computer", flush=True)
    _run("ziglang", "cc", *flags, *_c_files(), *linking, "-o", folder / library)
    _write_contents(folder, library)


def _build_wasm(folder: Path) -> None:
    headers = shutil.copytree(HEADERS, folder.parent / "include")
    definitions = [
        *(f"SIZEOF_{name} {size}" for name, size in _WASM_SIZES.items()),
        *(f"HAVE_{name} 1" for name in _WASM_HAS.split()),
        *("ALIGNOF_SIZE_T 4", "ALIGNOF_LONG 4", "_GNU_SOURCE 1"),
    ]
    (headers / "pyconfig.h").write_text(
        "".join(f"#define {line}\n" for line in definitions), encoding="utf-8"
    )

    def compile_one(source: Path) -> Path:
        compiled = folder.parent / f"{source.stem}.o"
        target = ("-target", "wasm32-wasi", "-mcpu=generic+simd128", "-fvisibility=default")
        flags = (*target, "-flto", *_C_FLAGS, f"-I{headers}")
        _run("ziglang", "cc", *flags, "-c", source, "-o", compiled)
        return compiled

    print("Compiling the engine for the browser", flush=True)
    objects = _for_each(_c_files(), compile_one)
    _run(
        *("ziglang", "wasm-ld", "-shared", "--experimental-pic", "--import-memory"),
        *("--unresolved-symbols=import-dynamic", "--strip-debug", "-Bsymbolic"),
        "--lto-O3",  # This makes the engine about 6% faster in Chromium.
        *("--no-export-dynamic", *(f"--export=PyInit_{each.stem}" for each in objects)),
        *objects,
        f"-o{folder / _LIBRARY}",
    )
    _write_contents(folder, _LIBRARY)


def _write_contents(folder: Path, library: str) -> None:
    paths = (module.relative_to(ENGINE).with_suffix("") for module in compiled_modules())
    names = (library, _SHARED, *(".".join(path.parts) for path in paths))
    (folder / _CONTENTS).write_bytes("".join(f"{name}\n" for name in names).encode())


def main() -> None:
    built, installed = native_extensions(), ENGINE / "_native"
    shutil.rmtree(installed, ignore_errors=True)
    shutil.copytree(built, installed)


if __name__ == "__main__":
    main()
