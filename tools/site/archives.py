"""The zips: our code, the standard library that it uses, chardet, the engine and its weights.

The first three hold bytecode, because compiling source is most of what makes Pyodide slow to start.
Their entries are not compressed: xz over a whole zip is smaller.
"""

import io
import lzma
import subprocess
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from importlib.resources import files as files_of
from pathlib import Path

from tools import PACKAGE, ROOT
from tools.caching import cached
from tools.extensions import ENGINE, compiled_modules, wasm_extensions
from tools.site import runtime, splitting

_HERE = Path(__file__).parent
_SEGNO = ("consts.py", "encoder.py")
_WEBENCODINGS = ("__init__.py", "custom.py", "labels.py")
_NOT_OF_CHARDET = ("__main__.py", "cli.py")
# The browser has to hold the dictionary in memory. `pb` is 0 for data that has no alignment.
_XZ = {"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 4 << 20, "pb": 0}


def app_sources() -> dict[str, bytes]:
    """The modules that the page and its worker may import, and the data that they read."""
    files = sorted(path for pattern in ("*.py", "*.txt") for path in PACKAGE.rglob(pattern))
    paths = (
        path for path in files if path.parent != PACKAGE / "cli" and path.name != "__main__.py"
    )
    ours = {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}
    borrowed = {
        f"{package}/{name}": files_of(package).joinpath(name).read_bytes()
        for package, names in (("segno", _SEGNO), ("webencodings", _WEBENCODINGS))
        for name in names
    }
    return {**ours, "segno/__init__.py": b"", **borrowed}


def code_archive(name: str, sources: Mapping[str, bytes]) -> bytes:
    """Return these files as bytecode, without the modules that the engine's archive has."""
    compiled = {path.relative_to(PACKAGE.parent).as_posix() for path in compiled_modules()}
    files = {path: source for path, source in sources.items() if path not in compiled}
    return (_in_pyodide(name, "to_bytecode.py", files) / "bytecode.zip").read_bytes()


def rest_archive(sources: Mapping[str, bytes]) -> bytes:
    """The rest of our code, with the library's modules that only it uses."""
    library = _library_in_use(sources, "used-by-rest.txt")
    return code_archive("rest", splitting.split_code(sources)["rest"] | library)


def stdlib_archive(sources: Mapping[str, bytes]) -> bytes:
    library = _library_in_use(sources, "used.txt")
    return (_in_pyodide("stdlib", "to_bytecode.py", library) / "bytecode.zip").read_bytes()


def bots_archive(sources: Mapping[str, bytes]) -> bytes:
    """The further parts of the standard library that a bot may import."""
    library = _library_in_use(sources, "used-by-bots.txt")
    return (_in_pyodide("bots", "to_bytecode.py", library) / "bytecode.zip").read_bytes()


def chardet_archive(sources: Mapping[str, bytes]) -> bytes:
    """It includes Python's rarer codecs, and the library's modules that nothing else uses."""
    files = _chardet_sources() | _library_in_use(sources, "used-by-chardet.txt")
    return (_in_pyodide("chardet", "to_bytecode.py", files) / "bytecode.zip").read_bytes()


def engine_archive() -> bytes:
    return _zip(wasm_extensions().iterdir())


def weights_archive() -> bytes:
    return _zip((ENGINE / "learned").glob("*.bin"))


def packed(role: str, content: bytes) -> bytes:
    """Return a file as xz, which makes the wasm a quarter smaller than the server's gzip does."""

    def make(output: Path) -> None:
        compressed = lzma.compress(content, check=lzma.CHECK_CRC32, filters=[_XZ])
        (output / "packed").write_bytes(compressed)

    return (cached(f"xz-{role}", [content, repr(_XZ).encode()], make) / "packed").read_bytes()


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def run_in_pyodide(
    script: Path,
    source: Path,
    output: Path,
    stdlib: Path | None = None,
    pyodide: Path | None = None,
) -> None:
    """Run `script` with `source` at /in and `output` at /out, by default in the site's Pyodide."""
    folder = pyodide or runtime.shipped_pyodide()
    command = ["node", _HERE / "in_pyodide.mjs", folder, script, source, output]
    subprocess.run([*map(str, command), *([str(stdlib)] if stdlib else [])], check=True)


def _chardet_sources() -> dict[str, bytes]:
    package = Path(str(files_of("chardet")))
    paths = sorted(path for pattern in ("*.py", "*.bin") for path in package.rglob(pattern))
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in paths
        if path.name not in _NOT_OF_CHARDET
    }


def _library_in_use(sources: Mapping[str, bytes], listing: str) -> dict[str, bytes]:
    rest = "\n".join(splitting.split_code(sources)["rest"]).encode()
    files = {**sources, **_chardet_sources(), "rest.txt": rest}
    names = (_in_pyodide("imports", "list_imports.py", files) / listing).read_text(encoding="utf-8")
    with zipfile.ZipFile(runtime.shipped_pyodide() / runtime.LIBRARY) as library:
        return {name: library.read(name) for name in names.split()}


def _zip(paths: Iterable[Path]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(paths):
            archive.writestr(zipfile.ZipInfo(path.name), path.read_bytes())
    return buffer.getvalue()


def _in_pyodide(step: str, script: str, files: Mapping[str, bytes]) -> Path:
    def make(output: Path) -> None:
        with tempfile.TemporaryDirectory() as source:
            write_files(Path(source), files)
            run_in_pyodide(_HERE / script, Path(source), output)

    tools = [
        path.read_bytes()
        for path in (_HERE / script, _HERE / "in_pyodide.mjs", ROOT / "package-lock.json")
    ]
    tools.append(runtime.sha256_of(runtime.shipped_pyodide()).encode())
    return cached(step, [*tools, *map(str.encode, files), *files.values()], make)
