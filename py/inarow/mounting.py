"""Adds the modules of a screen that is downloaded apart to those of the app's archive."""

from importlib import import_module
from pathlib import Path, PurePosixPath
from zipfile import ZipFile


def mount(archive: bytes, path: Path) -> None:
    """Keep a zip at `path`, and have each package that it adds to look there as well."""
    path.write_bytes(archive)
    with ZipFile(path) as files:
        modules = [PurePosixPath(name) for name in files.namelist() if name.startswith("inarow/")]
    new_packages = {module.parent for module in modules if module.stem == "__init__"}
    folders = {each.parent for each in (*modules, *new_packages)}
    for folder in folders - new_packages:
        import_module(".".join(folder.parts)).__path__.append(str(path / folder))
