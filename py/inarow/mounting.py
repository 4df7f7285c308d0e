"""Makes the rest of our code importable: all that the first move does not need."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path


class _ArchiveFinder:
    """Finds a module in a zip, even if the package that it belongs to is in another."""

    def __init__(self, archive: Path) -> None:
        self._archive = archive

    def find_spec(self, name: str, _path: object, _target: object = None, /) -> ModuleSpec | None:
        *packages, _ = name.split(".")
        return PathFinder.find_spec(name, [str(self._archive.joinpath(*packages))])


def mount(archive: str) -> None:
    """Look in the zip at this path for each module that is found nowhere else."""
    sys.meta_path.append(_ArchiveFinder(Path(archive)))
