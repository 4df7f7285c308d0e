"""The sentences that only a puzzle says."""

from typing import Final

from inarow.game import Game, Point, Rules
from inarow.game.threats import Threat, is_double
from inarow.messages.results import ProvenResult, Verdict
from inarow.records.links.link import PuzzleGoal
from inarow.records.links.puzzles import Puzzle, Theme
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name
from inarow.words.threats import has_win, makes, where

MAY_WELL_WIN: Final = 0.9
"""A try with this chance is not called a miss, or rated as one, though no win is proven."""


_WINS_IN_TWO: Final = (Theme.OPEN_FOUR, Theme.DOUBLE_FOUR)


def task(game: Game, goal: PuzzleGoal, *, quick_win: bool = False) -> str:
    text = (
        _("{colour} to play and win")
        if goal is PuzzleGoal.WIN
        else _("{colour} to play and survive")
    )
    text = _("{colour} to play and stop the quick win") if quick_win else text
    return text.format(colour=colour_name(game.rules, game.turn))


def tip(theme: Theme, rules: Rules, goal: PuzzleGoal) -> str:
    """Return the sentence that teaches this theme."""
    if theme is Theme.GAPPED_THREE and goal is PuzzleGoal.WIN:
        return _("A three with a gap is still a three. Fill the gap.")
    if theme in (Theme.FOURS, Theme.THREATS) and not rules.has_named_threats:
        return _("Each move makes a threat to be answered, until two come at once.")
    return {
        Theme.WIN_AT_ONCE: _("One move completes a line. Find it."),
        Theme.BLOCK: _("A line that is one short of a win has to be blocked at once."),
        Theme.FORK: _("A fork makes two threats with one move, and only one can be blocked."),
        Theme.OPEN_FOUR: _("An open four has room at both ends, and only one end can be blocked."),
        Theme.BLOCK_THREE: _("Block the open three before it becomes an open four."),
        Theme.GAPPED_THREE: _("A three with a gap is still a three. Find it and block it."),
        Theme.RIGHT_END: _("The three can be blocked in more than one way, but only one holds."),
        Theme.DOUBLE_THREE: _("Make two open threes with one move."),
        Theme.FOUR_THREE: _("Make a four and an open three with one move."),
        Theme.DOUBLE_FOUR: _("Make two fours with one move."),
        Theme.FOURS: _(
            "A four must be blocked at once. Keep making fours until two threats come together."
        ),
        Theme.THREATS: _(
            "An open three must be answered too. Use threes and fours to build up to a fork."
        ),
        Theme.COUNTER_ATTACK: _("Defend with a move that makes a threat of your own."),
        Theme.STOP_FORK: _("The other side is about to make a fork. Take that point first."),
        Theme.DEFENCE: _("Only one move holds. Ask what the other side wants to play next."),
        Theme.FOUL: _("This is Renju. Force Black to block on a point that is forbidden."),
    }[theme]


def any_proven_move() -> str:
    return _("Any move that I can prove to work is accepted.")


def shared() -> str:
    return _("Shared puzzle")


def daily(difficulty: str) -> str:
    """The difficulty is empty for a puzzle that was left open overnight."""
    text = _("Daily puzzle: {difficulty}") if difficulty else _("Puzzle")
    return text.format(difficulty=difficulty)


def part_of_today(number: int, total: int) -> str:
    return _("Today: position {number} of {total}").format(number=number, total=total)


def look_in(one: Point, other: Point) -> str:
    return _("Look in the marked area, from {one} to {other}.").format(one=one, other=other)


def cost_of_hint() -> str:
    return _("A hint counts as a miss")


def no_longer_counts() -> str:
    return _("You have seen the solution, so it does not count today")


def own_mistake() -> str:
    return _("From one of your games")


def from_your_game() -> str:
    return _("You had this position in a game. Find a better move than you did then.")


def any_theme() -> str:
    return _("All themes")


def solved_before() -> str:
    return _("Solved before")


def go_on(game: Game) -> str:
    return _("That works. The reply is {move}. Keep going.").format(move=game.last_move)


def solved() -> str:
    return _("Solved!")


def held() -> str:
    return _("After that move, I find no forced win for the other side.")


def better_than_played() -> str:
    return _("That is better than the move that you played in the game.")


def quick_win_stopped() -> str:
    return _("That stops the quick win, though the position may still be lost.")


def solution() -> str:
    return _("One solution")


def play(point: Point) -> str:
    return _("Play {point}").format(point=point)


def only_move(point: Point) -> str:
    return _("Only {point} holds").format(point=point)


def why(game: Game, stopped: Threat | None, made: Threat | None) -> str:
    """Say what a solution does. `stopped` is on the board, or could be made at the same point."""
    sentences = []
    if stopped and not stopped.at:
        sentences.append(_("It blocks the line {where}.").format(where=where(stopped.lines[0])))
    elif stopped:
        is_fork = is_double(game.rules, stopped)
        text = (
            _("It takes the point where {colour} could make a fork.")
            if is_fork
            else _("It takes the point where {colour} could make a threat.")
        )
        sentences.append(text.format(colour=colour_name(game.rules, stopped.colour)))
    return " ".join([*sentences, *([makes(game.rules, made)] if made else [])])


def no_solution() -> str:
    return _("I find no forced win here. This is the move that I would play.")


def no_move() -> str:
    return _("Every free point is forbidden, so pass.")


def not_accepted(puzzle: Puzzle, game: Game, point: Point, verdict: Verdict) -> tuple[str, str]:
    """Return a headline and a reason for refusing a move. Only a proof makes it wrong."""
    if verdict.result is ProvenResult.LOSS and verdict.win:
        return _("{point} loses").format(point=point), has_win(game.rules, verdict.win)
    if verdict.result is ProvenResult.DRAW:
        return _("{point} only draws").format(point=point), _("There is a move that wins.")
    is_first = puzzle.goal is PuzzleGoal.WIN and game == puzzle.game
    if is_first and Theme.WIN_AT_ONCE in puzzle.themes:
        reason = tip(Theme.WIN_AT_ONCE, game.rules, puzzle.goal)
        return _("{point} does not win that fast").format(point=point), reason
    # The judge proves any win in two at once, so a move that it does not accept is not one.
    if is_first and set(puzzle.themes[:1]) & set(_WINS_IN_TWO) and verdict.line:
        reason = _("After the reply {reply}, there is no five to make.").format(
            reply=verdict.line[0]
        )
        return _("{point} does not win that fast").format(point=point), reason
    if puzzle.goal is PuzzleGoal.DEFEND and not verdict.holds:
        return _("{point} looks lost to me").format(point=point), _("Here is the play I expect.")
    if puzzle.goal is PuzzleGoal.WIN and verdict.chance < MAY_WELL_WIN:
        return _("I find no win after {point}").format(point=point), _("Here is the play I expect.")
    return (
        _("I can’t tell about {point}").format(point=point),
        _("I can prove neither that it works nor that it fails. Here is the play I expect."),
    )


def solutions(answers: str) -> str:
    return _("First moves: {answers}").format(answers=answers)


def puzzle_rating(rating: int, change: int) -> str:
    text = _("Your puzzle rating: {rating}").format(rating=rating)
    return f"{text} ({change:+})" if change else text
