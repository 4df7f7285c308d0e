"""The build backend: setuptools, on a copy of the package with the engine and the site in it."""

import shutil
import sys
import sysconfig
import tempfile
from contextlib import chdir
from pathlib import Path

from setuptools import build_meta
from setuptools.build_meta import build_editable, build_sdist

from tools import PACKAGE, ROOT, environment

__all__ = ["build_editable", "build_sdist", "build_wheel", "get_requires_for_build_wheel"]

_TOOLS = ("babel", "chardet", "Cython", "segno", "ziglang")


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    pinned = (ROOT / "requirements.lock").read_text().splitlines()
    return [line for line in pinned if line.partition("==")[0] in _TOOLS]


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None
) -> str:
    try:
        environment.set_up_pyodide()
    except environment.SetupError as error:
        sys.exit(str(error))
    sys.path.insert(0, str(PACKAGE.parent))
    from tools import extensions, words
    from tools.site.assemble import build_site

    words.compile_translations()
    destination = str(Path(wheel_directory).resolve())
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, name)
        leftovers = shutil.ignore_patterns("__pycache__", "_native")
        package = shutil.copytree(PACKAGE, Path("py/inarow"), ignore=leftovers)
        shutil.copytree(extensions.native_extensions(), package / "engine" / "_native")
        build_site(package.resolve() / "_site")
        # The extensions keep to the stable ABI, so one wheel serves every later Python.
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        options = {"--build-option": [f"--plat-name={platform}"]}
        return str(build_meta.build_wheel(destination, options))
