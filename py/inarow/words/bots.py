"""Bots: how a run stands, and what went wrong."""

from inarow.bots.exam import Verdict
from inarow.bots.protocol import MAX_QUOTE, MOVE_SECONDS, BotFault, FaultKind
from inarow.words.catalogue import gettext as _
from inarow.words.rules import colour_name


def game_number(number: int) -> str:
    return _("Game {number}").format(number=number)


def tally(wins: int, draws: int, losses: int) -> str:
    text = _("Won {wins}, drawn {draws}, lost {losses}.")
    return text.format(wins=wins, draws=draws, losses=losses)


def fault(found: BotFault, seconds: float) -> str:
    return {
        FaultKind.ERROR: _("Python stopped with an error. {text}"),
        FaultKind.INPUT: _(
            "A bot cannot use input(), because nobody is there to type. "
            "Read the position from game, and return a move."
        ),
        FaultKind.EXIT: _("The bot called exit() and made no move. To end move(), return a point."),
        FaultKind.WITHHELD: _(
            "{text} cannot be used in a check or a tournament. The bot has to find its own moves."
        ),
        FaultKind.NO_FUNCTION: _(
            "The code has no function called move. Begin with def move(game):"
        ),
        FaultKind.NO_MOVE: _("move() returned nothing. Is a return missing?"),
        FaultKind.NOT_A_MOVE: _(
            "move() returned {text}, which is not a point on this board. "
            "Return a Point, or a name such as 'b2'."
        ),
        FaultKind.TAKEN: _("move() returned {text}, which is already taken."),
        FaultKind.TOO_SLOW: _(
            "The bot took more than {seconds:g} s. Is there an endless loop, or too large a search?"
        ),
        FaultKind.OUT_OF_MEMORY: _("The bot ran out of memory."),
        FaultKind.BROKE_SEAL: _("The bot tried to reach outside Python, so it was ended."),
        FaultKind.STOPPED: _("The bot crashed. Does a function call itself without end?"),
        FaultKind.NOT_STARTED: _("Python did not start. Check your connection, then try again."),
        FaultKind.NOT_ISOLATED: _(
            "This browser cannot seal off a bot, so code from a link or a file is not run."
        ),
    }[found.kind].format(text=found.text, seconds=seconds)


def traceback(found: BotFault, source: str) -> str:
    """Quote the bot's own lines that led to a fault, the one that failed last."""
    lines = dict(enumerate(source.split("\n"), 1))
    text = _("Line {number}: {code}")
    quoted = ((number, lines[number].strip()) for number in found.lines if number in lines)
    return "\n".join(text.format(number=number, code=code[:MAX_QUOTE]) for number, code in quoted)


def not_python() -> str:
    return _("This is not a Python file. Save the code as plain text in UTF-8.")


def no_such_side(side: str) -> str:
    return _("“{side}” is not a .py file, a level from 1 to 8, or classic.").format(side=side)


def step_passed(number: int) -> str:
    return _("Step {number} is done!").format(number=number)


def all_right(count: int) -> str:
    return _("Every move was right. Positions tried: {count}.").format(count=count)


def not_yet() -> str:
    return _("Not yet")


def why_failed(verdict: Verdict, seconds: float = MOVE_SECONDS) -> str:
    if verdict.fault:
        return fault(verdict.fault, seconds)
    if not (game := verdict.game):
        return _("On the empty board, the bot played the same point every time.")
    if verdict.right:
        text = _("Here the bot played {move}. The goal allows only: {right}.")
        return text.format(move=game.last_move, right=_(", ").join(map(str, verdict.right)))
    return _("As {colour}, it loses this game: {moves}.").format(
        colour=colour_name(game.rules, game.turn), moves=" ".join(map(str, game.moves))
    )
