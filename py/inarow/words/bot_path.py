"""The six steps of writing a bot: their goals, their hints, and what their checks find."""

from collections.abc import Sequence

from inarow.bots.path import Step
from inarow.game import Move, Point
from inarow.words.catalogue import gettext as _


def title(step: Step, *, passed: bool) -> str:
    name = {
        Step.RANDOM: _("Play at random"),
        Step.WIN: _("Take a win"),
        Step.BLOCK: _("Block"),
        Step.CLASSIC: _("Centre, corner, side"),
        Step.MINIMAX: _("Minimax"),
        Step.WINDOWS: _("Windows of five"),
    }[step]
    text = _("{number}. {name}").format(number=step.number, name=name)
    return _("{title} ✓").format(title=text) if passed else text


def goal(step: Step) -> str:
    return {
        Step.RANDOM: _("Play any free point, and not always the same one."),
        Step.WIN: _("Whenever a move wins at once, play it."),
        Step.BLOCK: _("If you cannot win at once but the other player could, take that point."),
        Step.CLASSIC: _(
            "With nothing to win or block, take the centre, or else a corner, or else a side. "
            "These are Classic’s rules."
        ),
        Step.MINIMAX: _("Never lose, as X or as O. Look ahead to the end of every game."),
        Step.WINDOWS: _(
            "Play Gomoku on 15×15: make five, block a four, make an open four, "
            "and block an open three."
        ),
    }[step]


def hint(step: Step) -> str:
    return {
        Step.RANDOM: _(
            "Put import random at the top. Then random.choice(free) picks one item of a list."
        ),
        Step.WIN: _(
            "Try each free point with after = game.play(point). "
            "If after.outcome is not None and its winner is game.turn, return that point."
        ),
        Step.BLOCK: _(
            "Import lines_through from inarow.api. For each free point, go through "
            "lines_through(game, point), and count the marks of game.turn.other with "
            "game.stones.get."
        ),
        Step.CLASSIC: _(
            "List the nine names in the order that you like them, and return the first that is "
            "free. str(point) gives a point’s name."
        ),
        Step.MINIMAX: _(
            "Write value(game) for the player to move: -1 if the game is lost, 0 if it is drawn, "
            "and otherwise the largest -value(game.play(point)). Keep each value in a dictionary "
            "under frozenset(game.stones.items()), or it will be too slow."
        ),
        Step.WINDOWS: _(
            "Here lines_through(game, point) gives every window of five points. Give a window a "
            "score if it holds only one colour, and much more for each further stone. Count your "
            "own a little higher. Play the point with the highest total."
        ),
    }[step]


def checking() -> str:
    return _("Checking the goal")


def passed(step: Step) -> str:
    return _("Step {number} is done!").format(number=step.number)


def all_right(count: int) -> str:
    return _("Every move was right. Positions tried: {count}.").format(count=count)


def not_yet() -> str:
    return _("Not yet")


def never_varies() -> str:
    return _("On the empty board, the bot played the same point every time.")


def wrong(move: Move, right: Sequence[Point]) -> str:
    text = _("Here the bot played {move}. The goal allows only: {right}.")
    return text.format(move=move, right=_(", ").join(map(str, right)))
