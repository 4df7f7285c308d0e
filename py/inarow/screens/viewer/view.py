"""What the viewer shows."""

from dataclasses import replace

from inarow.app.scene import overlays
from inarow.app.scene.marks import number_marks
from inarow.app.scene.scene import Scene
from inarow.game import Colour
from inarow.game.actions import Reason
from inarow.screens.viewer import words
from inarow.screens.viewer.state import ViewerState, Viewing
from inarow.words import coaching, play
from inarow.words.rules import colour_name, game_name


def scene(state: ViewerState) -> Scene:
    viewing = state.own
    game = viewing.game
    plain = Scene(
        game,
        _status(viewing),
        to_place=None if game.outcome else game.turn,
        marks=tuple(number_marks(game, since=viewing.followed)),
        buttons=overlays.stepping(back=bool(game.moves), forward=game != viewing.link.game),
    )
    explained = overlays.with_explanation(plain)
    return replace(explained, remark=explained.remark or _caption(viewing))


def _status(viewing: Viewing) -> str:
    game, ending = viewing.game, viewing.link.contest.ending
    if not ending or game != viewing.link.game:
        return coaching.to_move(game)
    if not ending.loser:
        return play.drawn()
    if ending.reason is Reason.RECORDED:
        return play.won(colour_name(game.rules, ending.loser.other))
    return play.ended(ending, colour_name(game.rules, ending.loser))


def _caption(viewing: Viewing) -> str:
    link, rules = viewing.link, viewing.game.rules
    parts = [game_name(rules)]
    if link.black_name or link.white_name:
        names = zip((link.black_name, link.white_name), Colour, strict=True)
        parts.append(" – ".join(name or colour_name(rules, colour) for name, colour in names))
    if viewing.has_own_moves:
        parts.append(words.own_moves())
    elif link.game.moves:
        parts.append(words.move_number(viewing.followed, len(link.game.moves)))
    return " · ".join(parts)
