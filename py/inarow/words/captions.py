"""Says what each move of a line does, as the line is stepped through."""

from inarow.game import PASS, Colour, Game, Move, Rules
from inarow.game.threats import Threat, ThreatKind, blocked_by, is_double, made_by, threats_on_board
from inarow.words.catalogue import gettext as _
from inarow.words.rules import lost_by_foul, near_miss
from inarow.words.threats import makes, where


def caption(game: Game, move: Move, winner: Colour | None = None) -> str:
    """Say what a move does. If it is a part of a forced win, `winner` is the side that wins."""
    if move is PASS:
        return _("A pass.")
    if foul := game.foul_at(move):
        return lost_by_foul(foul.kind)
    made, blocked = made_by(game, move, game.turn), blocked_by(game, move)
    if made and made.kind is ThreatKind.FIVE:
        return makes(game.rules, made)
    sentences = [_block(game, blocked[0])] if blocked else []
    if made:
        sentences.append(_threat(game.rules, made))
    if run := game.play(move).near_miss():
        sentences.append(near_miss(run))
    return " ".join(sentences) or _quiet(game.turn, winner)


def _quiet(mover: Colour, winner: Colour | None) -> str:
    """In a forced win, a move with no three or four may still threaten a chain of fours."""
    if not winner:
        return _("A quiet move: it makes no threat yet.")
    return _("It prepares the next threat.") if mover is winner else _("It tries to defend.")


def _block(game: Game, threat: Threat) -> str:
    if not threat.has_four:
        return (
            _("It blocks the three.") if game.rules.has_named_threats else _("It blocks the line.")
        )
    fours = [four for four in threats_on_board(game) if four.has_four]
    if any(four.colour is game.turn for four in fours):
        return _("It blocks the line.")
    if threat.kind is ThreatKind.OPEN_FOUR or len({four.answers for four in fours}) > 1:
        return _("Only one of the two can be blocked.")
    return _("Forced.")


def _threat(rules: Rules, threat: Threat) -> str:
    if is_double(rules, threat):
        return _("Now two threats at once.")
    text = {
        ThreatKind.OPEN_FOUR: _("An open four {where}: it threatens five at both ends."),
        ThreatKind.FOUR: _("Four {where}."),
        ThreatKind.OPEN_THREE: _("An open three {where}."),
    }[threat.kind]
    return (text if rules.has_named_threats else _("A threat {where}.")).format(
        where=where(threat.lines[0])
    )
