"""Takes the screens that are downloaded apart out of the app's sources."""

import io
import json
from collections.abc import Mapping

from babel.messages.catalog import Catalog
from babel.messages.mofile import read_mo, write_mo

from inarow.app.screens.table import DOWNLOADED_APART
from tools.site.markup import sections_apart
from tools.site.page import screen_style
from tools.words import translations


def split(sources: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """Return the files of the app's archive and of each such screen's, by the archive's name."""
    app, screens = dict(sources), {}
    for name in DOWNLOADED_APART:
        files = {path: app.pop(path) for path in sources if _belongs(path, name)}
        files["sections.json"] = json.dumps(sections_apart(name)).encode()
        files["style.css"] = screen_style(name).encode()
        for language, catalog in translations().items():
            path = f"inarow/words/locale/{language}.mo"
            app[path], files[f"{language}.mo"] = _split_words(app[path], catalog, name)
        screens[f"screen-{name}"] = files
    return {"app": app, **screens}


def _belongs(path: str, screen: str) -> bool:
    """Whether a file, named as in an archive or as in a catalogue, is this screen's alone."""
    own = (f"app/screens/{screen}/", f"web/panels/{screen}.py", f"html/screens/{screen}.html")
    return path.removeprefix("inarow/").startswith((*own, *DOWNLOADED_APART[screen]))


def _split_words(compiled: bytes, catalog: Catalog, screen: str) -> tuple[bytes, bytes]:
    """Return two catalogues: one of what others use too, and one of what only this screen does."""
    shared, own = read_mo(io.BytesIO(compiled)), read_mo(io.BytesIO(compiled))
    for message in catalog:
        if message.id:
            is_own = all(_belongs(path, screen) for path, _ in message.locations)
            (shared if is_own else own).delete(message.id)
    return _compile(shared), _compile(own)


def _compile(catalog: Catalog) -> bytes:
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    return compiled.getvalue()
