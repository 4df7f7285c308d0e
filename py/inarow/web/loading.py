"""Takes over from js/loading.js, which notes what the player does before Python has started."""

from functools import partial

from inarow.app.controller import App
from inarow.app.games import open_games
from inarow.app.routing.navigation import Picture, choose_point_early
from inarow.game import Point
from inarow.web.dom import Js


async def finish(app: App, glue: Js) -> None:
    """Do what the player did while the page was loading, and then show the page as ready."""
    early, seen = glue.early, glue.early.picture
    picture = Picture(seen.width, seen.height, seen.look == "stones", seen.stones.to_py())
    try:
        if early.switched:
            await app.apply(partial(open_games.switch_game, gomoku=picture.uses_stones))
        if early.tap:
            point = Point.parse(early.tap)
            await app.apply(partial(choose_point_early, point=point, picture=picture))
    finally:
        glue.finishLoading()
