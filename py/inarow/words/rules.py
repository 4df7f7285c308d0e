"""The name of each game, and the explanation of how it is won."""

from inarow.game import TIC_TAC_TOE, Colour, FoulKind, Rule, Rules
from inarow.game.runs import Run
from inarow.words.catalogue import gettext as _


def colour_name(rules: Rules, colour: Colour) -> str:
    if rules.uses_stones:
        return _("Black") if colour is Colour.BLACK else _("White")
    return _("X") if colour is Colour.BLACK else _("O")


def rule_name(rule: Rule) -> str:
    return {
        Rule.FREESTYLE: _("Freestyle"),
        Rule.STANDARD: _("Standard"),
        Rule.RENJU: _("Renju"),
        Rule.CARO: _("Caro"),
        # Translators: this is Caro in which five or more win, as most of Vietnam plays it.
        Rule.CARO_PLUS: _("Caro 5+"),
    }[rule]


def family(rules: Rules) -> str:
    return _("Gomoku") if rules.is_five_in_a_row else _("Tic-tac-toe")


def game_name(rules: Rules) -> str:
    if rules == TIC_TAC_TOE:
        return _("Tic-tac-toe")
    if rules.is_five_in_a_row:
        name = rule_name(rules.rule)
    else:
        name = _("Three in a row") if rules.in_a_row == 3 else _("Four in a row")
    return _("{game} {width}×{height}").format(game=name, width=rules.width, height=rules.height)


def board_size(rules: Rules) -> str:
    return f"{rules.width}×{rules.height}"


def goal(rules: Rules) -> str:
    # Translators: this is under a small picture of a board, and has room for about 12 letters.
    return _("{count} in a row").format(count=rules.in_a_row)


def explanation(rules: Rules) -> str:
    """Explain the rules in two sentences."""
    if rules.in_a_row == 3:
        return _("Take turns to mark a square. Three in a row wins: across, down or diagonally.")
    if rules.in_a_row == 4:
        return _("Take turns to mark a square. Four in a row wins: across, down or diagonally.")
    return {
        Rule.FREESTYLE: _(
            "Take turns to place a stone. Five or more in a row wins: across, down or diagonally."
        ),
        Rule.STANDARD: _("Exactly five in a row wins. Six or more is allowed, but does not win."),
        Rule.RENJU: _(
            "Five in a row wins, and so does a longer line for White. "
            "Black may not make two open threes, two fours, or six or more in a row."
        ),
        Rule.CARO: _(
            "Exactly five in a row wins, unless the other player's stones block both ends. "
            "The edge of the board is not a block."
        ),
        Rule.CARO_PLUS: _(
            "Five in a row wins, unless the other player's stones block both ends. "
            "Six or more always wins, and the edge of the board is not a block."
        ),
    }[rules.rule]


def details(rules: Rules) -> str:
    """Give the rest of the rules, for a player who has read the explanation."""
    text = _("{colour} moves first. If the board fills up with no winner, it is a draw.")
    parts = [text.format(colour=colour_name(rules, Colour.BLACK))]
    if rules.rule is Rule.RENJU:
        parts += [
            _("A red cross marks a point that is forbidden. Exactly five is always allowed."),
            _("After the third move a player may pass, and two passes in a row draw."),
        ]
    return " ".join(parts)


def forbidden(point: str, kind: FoulKind) -> str:
    return {
        FoulKind.OVERLINE: _("{point} is forbidden: Black may not make six or more in a row."),
        FoulKind.DOUBLE_FOUR: _("{point} is forbidden: it would give Black a double four."),
        FoulKind.DOUBLE_THREE: _("{point} is forbidden: it would give Black a double three."),
    }[kind].format(point=point)


def lost_by_foul(kind: FoulKind) -> str:
    return {
        FoulKind.OVERLINE: _("Black made six or more in a row, which is a foul."),
        FoulKind.DOUBLE_FOUR: _("Black made a double four, which is a foul."),
        FoulKind.DOUBLE_THREE: _("Black made a double three, which is a foul."),
    }[kind]


def near_miss(run: Run) -> str:
    if len(run.stones) > 5:
        return _("That line is too long: only exactly five wins.")
    return _("That five is blocked at both ends, so it does not win.")
