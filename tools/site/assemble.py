"""Puts the site together. Code has its hash in its name, so two versions can never mix."""

import hashlib
import json
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final

from inarow.app.embed.snippet import PAGE as EMBED_PAGE
from inarow.screens.analysis.atlas import book as atlas
from tools import ROOT
from tools.caching import digest
from tools.site import archives, publication, splitting
from tools.site.page import bundle, describe_site, render_page
from tools.site.runtime import shipped_pyodide
from tools.words import compiled_translations

_TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mo": "application/octet-stream",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}
_PACKED: Final = (".mo", ".wasm", ".zip")
"""Files of these kinds are served only as NAME.xz, which js/files.js unpacks."""
# Served as .js, since some servers do not know .mjs.
_RUNTIME: Final = {
    "loader": ("pyodide.mjs", "pyodide.js"),
    "runtime": ("pyodide.asm.mjs", "pyodide.asm.js"),
    "wasm": ("pyodide.asm.wasm", "pyodide.asm.wasm"),
}


def build_site(
    folder: Path, sources: Mapping[str, bytes] | None = None, relays: Sequence[str] = ()
) -> None:
    """Replace `folder` with the site. `sources` stands in for our Python modules.

    The site has live games if it is given the addresses of `relays`.
    """
    files = _site_files(sources or archives.app_sources(), relays)
    shutil.rmtree(folder, ignore_errors=True)
    archives.write_files(folder, files)


def _site_files(sources: Mapping[str, bytes], relays: Sequence[str]) -> dict[str, bytes]:
    pyodide, code = shipped_pyodide(), splitting.split_code(sources)
    runtime = {role: (pyodide / source).read_bytes() for role, (source, _) in _RUNTIME.items()}
    runtime_name = f"pyodide-{digest(runtime.values())}"
    urls = {role: f"{runtime_name}/{name}" for role, (_, name) in _RUNTIME.items()}
    files = {urls[role]: content for role, content in runtime.items()}
    for role, suffix, content in (
        ("stdlib", "zip", archives.stdlib_archive(sources)),
        ("app", "zip", archives.code_archive("app", code["app"])),
        ("rest", "zip", archives.rest_archive(sources)),
        *([("live", "zip", archives.code_archive("live", code["live"]))] if relays else []),
        *((f"words-{language}", "mo", mo) for language, mo in compiled_translations().items()),
        ("chardet", "zip", archives.chardet_archive(sources)),
        ("engine", "zip", archives.engine_archive()),
        ("weights", "zip", archives.weights_archive()),
        ("atlas", "json", atlas.FILE.read_bytes()),
        ("worker", "js", bundle("js/worker.js").encode()),
        ("bots", "zip", archives.bots_archive(sources)),
        ("editor", "js", bundle("js/editor.js", exports=True).encode()),
        ("sandbox", "js", _sandbox_script().encode()),
        *([("relays", "js", _relays_script(relays).encode())] if relays else []),
    ):
        urls[role] = f"{role}-{digest([content])}.{suffix}"
        files[urls[role]] = content
    packed = {
        url: archives.packed(role, files[url])
        for role, url in urls.items()
        if url.endswith(_PACKED)
    }
    files |= _assets()
    page = render_page(live=bool(relays))
    version = digest([page.encode(), *files.values()])

    def entry(url: str) -> dict[str, object]:
        return {
            "url": "./" if url == "index.html" else url,
            "size": len(files[url]),
            "sha256": hashlib.sha256(files[url]).hexdigest(),
            "type": _TYPES[Path(url).suffix],
            # Pyodide and chardet have a cache of their own, which outlasts our versions.
            "cache": runtime_name
            if url.startswith((runtime_name, "chardet"))
            else f"app-{version}",
            **({"packed": len(packed[url])} if url in packed else {}),
        }

    lock = {
        "info": json.loads((pyodide / "pyodide-lock.json").read_text(encoding="utf-8"))["info"],
        "packages": {},
    }
    site = {"version": version, "lock": lock, "files": {r: entry(url) for r, url in urls.items()}}
    relay_count = {"relays": len(relays)} if relays else {}
    files["index.html"] = describe_site(page, site | relay_count).encode()
    on_demand = {urls.get("live"), urls.get("relays")}
    offline = {"version": version, "files": [entry(url) for url in files if url not in on_demand]}
    return {
        **{url: content for url, content in files.items() if url not in packed},
        **{f"{url}.xz": content for url, content in packed.items()},
        "sw.js": bundle("js/service-worker.js", SITE=offline).encode(),
        ".nojekyll": b"",
        EMBED_PAGE: describe_site(render_page(embed=True), site).encode(),
        **publication.preview_files(),
    }


def _sandbox_script() -> str:
    return bundle("js/sandbox.js", exports=True, WORKER=bundle("js/sandbox-worker.js"))


def _relays_script(relays: Sequence[str]) -> str:
    """It carries the licence of its libraries, since a site without relays ships none of them."""
    licence = (ROOT / "assets" / "licences" / "live.txt").read_text(encoding="utf-8")
    return f"/*\n{licence}\n*/\n{bundle('js/relays.js', RELAYS=list(relays))}"


def _assets() -> dict[str, bytes]:
    assets = ROOT / "assets"
    licences = [ROOT / "LICENSE", *sorted(assets.glob("licences/[0-9]*"))]
    shipped = sorted([*assets.glob("*.*"), *assets.glob("faces/*.svg")])
    return {
        **{path.relative_to(ROOT).as_posix(): path.read_bytes() for path in shipped},
        "licences.txt": (b"\n\n" + b"=" * 78 + b"\n\n").join(p.read_bytes() for p in licences),
    }
