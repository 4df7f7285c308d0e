"""The HTML that puts a game, a position or a puzzle into another page."""

from typing import Final

from inarow.app.embed.opening import is_puzzle
from inarow.app.routing.routes import Place
from inarow.records.links.link import REFUSALS, Link, make_link, parse_link
from inarow.records.markup import escape

PAGE: Final = "embed.html"
_FRAME: Final = (
    '<iframe src="{source}" title="Inarow" width="420" height="540" loading="lazy" '
    'style="max-width:100%;border:0"></iframe>'
)


def snippet(address: str) -> str:
    """Return the HTML for a shared address, or nothing if that is not of a board.

    The opponent and the id of a game by link are left out, so that no reader can join the game.
    """
    site, mark, fragment = address.partition("#")
    try:
        link = parse_link(mark + fragment)
    except REFUSALS:
        return ""
    if link.code:
        return ""
    if not is_puzzle(link):
        link = Link(
            link.contest,
            screen=Place.ANALYSE,
            black_name=link.black_name,
            white_name=link.white_name,
        )
    folder = site[: site.rfind("/") + 1]
    return _FRAME.format(source=escape(folder + PAGE + make_link(link)).replace('"', "&quot;"))
