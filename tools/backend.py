"""The build backend: setuptools, on a copy of the package with the engine and the site in it."""

import platform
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

_TOOLS = ("babel", "chardet", "Cython", "segno", "webencodings", "ziglang")
# The extensions are built beforehand, so setuptools would take the package for pure Python.
_SETUP = """
from setuptools import Distribution, setup

class Compiled(Distribution):
    def has_ext_modules(self):
        return True

setup(distclass=Compiled)
"""


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:
    pinned = (ROOT / "requirements.lock").read_text(encoding="utf-8").splitlines()
    return [line for line in pinned if line.partition("==")[0] in _TOOLS]


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None
) -> str:
    try:
        environment.check_interpreter()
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
        Path("setup.py").write_text(_SETUP, encoding="utf-8")
        # The extensions keep to the stable ABI, which free-threaded Python does not have. They
        # claim no older Python than this one: the headers of 3.12.1 count references in a way
        # that is wrong for 3.11, even under its ABI.
        oldest = f"cp{sysconfig.get_config_var('py_version_nodot')}"
        tags = [f"--py-limited-api={oldest}", f"--plat-name={platform_tag()}"]
        return str(build_meta.build_wheel(destination, {"--build-option": tags}))


def platform_tag() -> str:
    """Return the wheel's tag for the system that Zig compiles for, which is this one."""
    name = sysconfig.get_platform()
    if name.startswith("macosx"):
        # Python itself may be built for two processors and for older systems.
        release, _, machine = platform.mac_ver()
        name = f"macosx-{release.partition('.')[0]}.0-{machine}"
    return name.replace("-", "_").replace(".", "_")
