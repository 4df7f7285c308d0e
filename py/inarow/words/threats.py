"""Puts threats and forced wins into words. Only a proven win is called a "win" or "forced"."""

from inarow.game import Point, Rules
from inarow.game.fouls import FalseThree, Obstacle, ShapePoints
from inarow.game.threats import Threat, ThreatKind
from inarow.messages.results import Win, WinType
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name


def list_points(points: tuple[Point, ...]) -> str:
    return _(", ").join(map(str, points))


def where(line: ShapePoints) -> str:
    """Say which way a line of stones runs, as a part of a sentence."""
    first, last = line[0], line[-1]
    if first.row == last.row:
        return _("along row {row}").format(row=first.row + 1)
    if first.column == last.column:
        return _("along column {column}").format(column=str(first)[0])
    return _("on the diagonal")


def threat_text(rules: Rules, threat: Threat) -> str:
    """Describe a threat on the board, or a point where a fork can be made."""
    if threat.at:
        text = _("{colour} can make a fork at {at}.")
    elif not rules.has_named_threats:
        text = _("{colour} has {stones}, and can be blocked at {answers}.")
        if threat.kind is ThreatKind.OPEN_FOUR:
            text = _("{colour} has {stones}, which is too much to block.")
    elif threat.kind is ThreatKind.OPEN_FOUR:
        text = _("{colour} has an open four: {stones}.")
    elif not threat.answers:
        text = _("{colour} has an open three: {stones}. Black may not block it at {forbidden}.")
        if threat.kind is ThreatKind.FOUR:
            text = _("{colour} has a four: {stones}. Its only block, {forbidden}, is a foul.")
    elif threat.kind is ThreatKind.FOUR:
        text = _("{colour} has a four: {stones}. Block it at {answers}.")
    else:
        text = _("{colour} has an open three: {stones}. Block it at one of {answers}.")
    return text.format(
        colour=colour_name(rules, threat.colour),
        at=threat.at,
        stones=list_points(threat.lines[0]),
        answers=list_points(threat.answers),
        forbidden=list_points(threat.forbidden),
    )


def makes(rules: Rules, threat: Threat) -> str:
    """Say what a move does, in a sentence that follows the name of the move."""
    if threat.kind is ThreatKind.FIVE:
        return (
            _("It makes five in a row.") if rules.is_five_in_a_row else _("It completes the line.")
        )
    if not rules.has_named_threats:
        one_way = threat.kind in (ThreatKind.FOUR, ThreatKind.OPEN_THREE)
        return (
            _("It makes a threat to be answered.")
            if one_way
            else _("It makes two threats at once.")
        )
    return {
        ThreatKind.OPEN_FOUR: _("It makes an open four, which cannot be blocked at both ends."),
        ThreatKind.FOUR: _("It makes a four, which must be blocked."),
        ThreatKind.OPEN_THREE: _("It makes an open three."),
        ThreatKind.DOUBLE_FOUR: _("It makes two fours at once."),
        ThreatKind.FOUR_THREE: _("It makes a four and an open three at once."),
        ThreatKind.DOUBLE_THREE: _("It makes two open threes at once."),
    }[threat.kind]


def plain_win_type(rules: Rules, win: Win) -> WinType:
    """Return how a win is won, without fours and threes if the game is shorter than five."""
    if rules.has_named_threats or win.type in (WinType.FIVE, WinType.FORK):
        return win.type
    return WinType.FORK if win.type is WinType.OPEN_FOUR else WinType.BEST_PLAY


def fill(text: str, rules: Rules, win: Win) -> str:
    return text.format(colour=colour_name(rules, win.colour), point=win.line[0])


def has_win(rules: Rules, win: Win) -> str:
    text = {
        WinType.FIVE: _("{colour} wins at once at {point}."),
        WinType.OPEN_FOUR: _("{colour} wins with an open four at {point}."),
        WinType.FORK: _("{colour} wins with a fork at {point}."),
        WinType.FOUL: _("{colour} wins by forcing a foul, starting at {point}."),
        WinType.FOURS: _("{colour} wins by fours, starting at {point}."),
        WinType.THREATS: _("{colour} wins by threes and fours, starting at {point}."),
        WinType.BEST_PLAY: _("{colour} has a forced win, starting at {point}."),
    }[plain_win_type(rules, win)]
    return fill(text, rules, win)


def lesson(rules: Rules, win: Win) -> str:
    """Return what a beginner needs to know to follow this win."""
    return {
        WinType.FIVE: _("A line that is one short of a win has to be blocked at once."),
        WinType.OPEN_FOUR: _(
            "An open four has room at both ends, and only one end can be blocked."
        ),
        WinType.FORK: _("A fork makes two threats with one move, and only one can be blocked."),
        WinType.FOUL: _("In the end Black’s only block is a forbidden point."),
        WinType.FOURS: _("Each move makes four, so the other side has time only to block."),
        WinType.THREATS: _("Each move makes a threat to be answered, until two come at once."),
        WinType.BEST_PLAY: _("Whatever the other side plays, there is an answer."),
    }[plain_win_type(rules, win)]


def false_three(point: Point, three: FalseThree) -> str:
    return {
        Obstacle.NO_ROOM: _(
            "{point} is legal: {stones} is no real three, as it has no room for an open four."
        ),
        Obstacle.OVERLINE: _(
            "{point} is legal: {stones} is no real three, as one end of its four would make six."
        ),
        Obstacle.FIVE: _(
            "{point} is legal: {stones} is no real three, as {end} would make five instead."
        ),
        Obstacle.FOUL: _(
            "{point} is legal: {stones} is no real three, as its open four at {end} is forbidden."
        ),
    }[three.obstacle].format(point=point, stones=list_points(three.stones), end=three.end)
