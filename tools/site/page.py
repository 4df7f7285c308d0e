"""Fills in index.html. Style and boot script go inside it, so that one request paints a board."""

import base64
import hashlib
import json
import re
import subprocess

from inarow.game import GOMOKU, TIC_TAC_TOE
from inarow.web import board_markup
from tools import ROOT
from tools.site.markup import as_embed, joined_markup, joined_style
from tools.site.publication import meta_tags
from tools.words import early_words


def bundle(entry: str, *, exports: bool = False, **constants: object) -> str:
    """Return a script with its imports, for the oldest browsers that the page runs in."""
    defined = {name: json.dumps(value) for name, value in constants.items()}
    return _esbuild(entryPoints=[entry], define=defined, format="esm" if exports else "iife")


def _esbuild(**given: object) -> str:
    options = {
        **given,
        "bundle": True,
        "minify": True,
        "target": ["chrome112", "firefox121", "safari16.4"],
        "charset": "utf8",
    }
    script = "require('esbuild').buildSync(JSON.parse(process.argv[1]))"
    command = ["node", "--eval", script, json.dumps(options)]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8").strip()


def _minified_style(sheet: str) -> str:
    return _esbuild(stdin={"contents": sheet, "loader": "css", "resolveDir": "."})


def render_page(*, embed: bool = False, live: bool = False) -> str:
    """Return the page, but for the description of the site, which depends on the page."""
    style = _minified_style(joined_style(embed=embed))
    script = bundle("js/boot.js", WORDS=early_words(), EMBED=embed)
    policy = (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {_allow(script)}; "
        f"style-src {_allow(style)}; img-src 'self' blob:; media-src blob:; object-src 'none'; "
        "worker-src 'self' data:; base-uri 'none'; form-action 'none'"
    )
    boards = "".join(
        f'<template id="board-{board_markup.look(rules)}">{board_markup.board(rules)}</template>'
        for rules in (TIC_TAC_TOE, GOMOKU)
    )
    parts = {
        "policy": f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        "publication": meta_tags(),
        "style": f"<style>{style}</style>",
        "board": board_markup.board(TIC_TAC_TOE),
        "script": f"{boards}<!-- site --><script>{script}</script>",
    }
    page = as_embed(joined_markup()) if embed else joined_markup(live=live)
    page = re.sub(r"<!-- unbuilt -->.*?<!-- /unbuilt -->\n", "", page, flags=re.DOTALL)
    return re.sub(r"<!-- build: (\w+) -->", lambda found: parts[found[1]], page)


def describe_site(page: str, site: object) -> str:
    element = f'<script type="application/json" id="site">{json.dumps(site)}</script>'
    return page.replace("<!-- site -->", element)


def _allow(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"
