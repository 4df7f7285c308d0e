"""Puts puzzles into words."""

from inarow.game import Game, Point
from inarow.messages.findings import Result, Verdict
from inarow.records.link import Goal
from inarow.records.puzzles import Kind, Puzzle
from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext
from inarow.words.rules import colour_name
from inarow.words.threats import has_win


def task(game: Game, goal: Goal) -> str:
    text = _("{colour} to play and win") if goal is Goal.WIN else _("{colour} to play and survive")
    return text.format(colour=colour_name(game.rules, game.turn))


def idea(puzzle: Puzzle) -> str:
    """Return the sentence that teaches this kind of puzzle."""
    return {
        Kind.FORK: _("Find a fork: one move that makes two lines of two. Only one can be blocked."),
        Kind.WIN_IN_TWO: _(
            "Make an open four, or two fours at once. One block cannot stop both ways to five."
        ),
        Kind.FOURS: _(
            "A four must be blocked at once. Keep making fours until two threats come together."
        ),
        Kind.THREATS: _(
            "An open three must be answered too. Use threes and fours to build up to a fork."
        ),
        Kind.DEFENCE: _(
            "The other side threatens to win. Find its key point: only one move holds."
        ),
        Kind.FOUL: _("This is Renju. Force Black to block on a point that is forbidden."),
        None: _("Any move that I can prove to work is accepted."),
    }[puzzle.kind]


def title(puzzle: Puzzle, *, solved: bool) -> str:
    name = {
        Kind.FORK: _("Fork"),
        Kind.WIN_IN_TWO: _("Win in 2"),
        Kind.FOURS: _("Win by fours"),
        Kind.THREATS: _("Win by threes and fours"),
        Kind.DEFENCE: _("Only defence"),
        Kind.FOUL: _("Force a foul"),
        None: _("Shared puzzle"),
    }[puzzle.kind]
    numbered = (
        _("{number}. {name}").format(number=puzzle.number, name=name) if puzzle.kind else name
    )
    return _("{title} ✓").format(title=numbered) if solved else numbered


def progress(solved: int, total: int) -> str:
    text = ngettext("{solved} of {total} solved", "{solved} of {total} solved", solved)
    return text.format(solved=solved, total=total)


def go_on(game: Game) -> str:
    return _("That works. The reply is {move}. Keep going.").format(move=game.last_move)


def solved() -> str:
    return _("Solved!")


def held() -> str:
    return _("After that move, I find no forced win for the other side.")


def solution() -> str:
    return _("One solution")


def no_solution() -> str:
    return _("I find no forced win here. This is the move that I would play.")


def not_accepted(puzzle: Puzzle, game: Game, point: Point, verdict: Verdict) -> tuple[str, str]:
    """Return a headline and a reason for refusing a move. Only a proof makes it wrong."""
    if verdict.result is Result.LOSS and verdict.win:
        return _("{point} loses").format(point=point), has_win(game.rules, verdict.win)
    if verdict.result is Result.DRAW:
        return _("{point} only draws").format(point=point), _("There is a move that wins.")
    # The judge proves any win in two at once, so a move that it does not accept is not one.
    if puzzle.kind is Kind.WIN_IN_TWO and verdict.line:
        reason = _("After the reply {reply}, there is no five to make.").format(
            reply=verdict.line[0]
        )
        return _("{point} does not win that fast").format(point=point), reason
    if puzzle.goal is Goal.DEFEND and not verdict.holds:
        return _("{point} looks lost to me").format(point=point), _("Here is the play I expect.")
    return (
        _("I can’t tell about {point}").format(point=point),
        _("I can prove neither that it works nor that it fails. Here is the play I expect."),
    )
