"""What the referee and a running bot say to each other: one line of JSON, answered by another.

A request holds either a `source` to load or the `games` to move in, and the `seconds` that each
may take. A reply holds the `moves`, the `output`, and the `fault` that cut it short, if any.
A reply comes from where the bot's code runs, so nothing in it is trusted.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum, auto
from typing import Any, Final, NamedTuple

from inarow.bots.thinking import MAX_LABEL
from inarow.game import (
    PASS,
    Colour,
    Game,
    Illegal,
    IllegalMoveError,
    Point,
    Rule,
    Rules,
    Setup,
    parse_move,
)
from inarow.messages import json_text
from inarow.records.names import one_line

MOVE_SECONDS: Final = 10
"""A move may take this long, unless another limit is chosen. So may loading the file."""
GRACE_SECONDS: Final = 2
"""A bot that has not answered this long after its time is up is ended from outside."""
MAX_OUTPUT: Final = 20_000
"""Only the last this many characters that a bot prints are kept."""
MAX_QUOTE: Final = 300
MAX_FRAMES: Final = 8
HEARTBEAT: Final = "heartbeat "
"""In the page, messages that begin with this may come before a reply."""

_MALFORMED: Final = (ValueError, LookupError, TypeError, OverflowError)
_MAX_COUNT: Final = 10**12


class FaultKind(StrEnum):
    ERROR = auto()
    INPUT = auto()
    EXIT = auto()
    WITHHELD = auto()
    NO_FUNCTION = auto()
    NO_MOVE = auto()
    NOT_A_MOVE = auto()
    TAKEN = auto()
    TOO_SLOW = auto()
    OUT_OF_MEMORY = auto()
    BROKE_SEAL = auto()
    STOPPED = auto()
    NOT_STARTED = auto()
    NOT_ISOLATED = auto()


FATAL: Final = (FaultKind.OUT_OF_MEMORY, FaultKind.BROKE_SEAL, FaultKind.STOPPED)
"""After one of these, the bot has to be started again."""


@dataclass(frozen=True)
class BotFault:
    """Why a bot made no move."""

    kind: FaultKind
    text: str = ""
    """Python's own message, or the value that the bot returned."""
    lines: tuple[int, ...] = ()
    """The numbers of the bot's own lines in the traceback, the innermost last."""


@dataclass(frozen=True)
class Thought:
    """How a bot came to one move, by its own account."""

    labels: tuple[tuple[Point, str], ...]
    best: frozenset[Point]
    positions: int
    seconds: float


class Heartbeat(NamedTuple):
    """What a bot that is still at work has printed, and the line that it is running."""

    output: str
    line: int


@dataclass(frozen=True)
class BotAnswer:
    games: tuple[Game, ...] = ()
    """The first of the games that were asked about, each with the bot's move played."""
    fault: BotFault | None = None
    """What went wrong in the game after those."""
    output: str = ""
    thought: Thought | None = None


class Question(NamedTuple):
    """What one of several bots is to be asked next."""

    name: str
    games: tuple[Game, ...]
    session: object = 1
    """The bot is loaded afresh whenever this changes."""
    keep: frozenset[str] = frozenset()
    """The other bots that will soon be asked again."""


def load_request(source: str, *, unaided: bool = False, megabytes: int | None = None) -> str:
    """An `unaided` bot cannot use the engine, the solutions or our private modules.

    `megabytes` lowers the memory limit of the page's sandbox.
    """
    limits = {"seconds": MOVE_SECONDS, "megabytes": megabytes}
    return json.dumps({"source": source, "unaided": unaided, **limits})


def move_request(games: Sequence[Game], seconds: float, *, watched: bool = False) -> str:
    """If the bot is `watched`, the reply also has its `thought` about the last move."""
    written = list(map(_write_game, games))
    return json.dumps({"games": written, "seconds": seconds, "watched": watched})


def read_game(data: dict[str, Any]) -> Game:
    """Read one of a request's games."""
    width, height, in_a_row = data["size"]
    rules = Rules(width, height, in_a_row, Rule(data["rule"]))
    black, white = (frozenset(map(Point.parse, data[colour])) for colour in Colour)
    return Game(rules, map(parse_move, data["moves"]), Setup(black, white, Colour(data["turn"])))


def write_reply(
    moves: Sequence[str], fault: BotFault | None, output: str, thought: object = None
) -> str:
    reply = {"moves": moves, "fault": fault and asdict(fault), "output": output}
    return json.dumps(reply | {"thought": thought})


def read_heartbeat(message: str) -> Heartbeat:
    try:
        output, line = json_text.load(message.removeprefix(HEARTBEAT))
        return Heartbeat(_text(output)[-MAX_OUTPUT:], _count(line))
    except _MALFORMED:
        return Heartbeat("", 0)


def read_answer(reply: str, games: Sequence[Game] = ()) -> BotAnswer:
    """Read the reply to a request about these games, and have the referee check each move."""
    try:
        data = json_text.load(reply)
        output, names = _text(data["output"])[-MAX_OUTPUT:], list(map(_text, data["moves"]))
        fault = _read_fault(data["fault"]) if data["fault"] else None
        thought = _read_thought(data["thought"], games[0]) if data.get("thought") else None
    except _MALFORMED:
        return BotAnswer(fault=BotFault(FaultKind.STOPPED))
    played: list[Game] = []
    for game, name in zip(games, names, strict=False):
        if isinstance(after := _referee(game, name), BotFault):
            return BotAnswer(tuple(played), after, output)
        played.append(after)
    if games and len(played) == len(games):
        fault = None
    elif games and not (played or fault):
        fault = BotFault(FaultKind.STOPPED)
    return BotAnswer(tuple(played), fault, output, thought)


def _write_game(game: Game) -> dict[str, object]:
    rules, start = game.rules, game.start
    return {
        "size": [rules.width, rules.height, rules.in_a_row],
        "rule": rules.rule,
        "black": list(map(str, start.black)),
        "white": list(map(str, start.white)),
        "turn": start.turn,
        "moves": list(map(str, game.moves)),
    }


def _referee(game: Game, name: str) -> Game | BotFault:
    try:
        move = parse_move(name.strip().lower())
        if move is not PASS or game.may_pass:
            return game.play(move)
    except ValueError as error:
        if isinstance(error, IllegalMoveError) and error.reason is Illegal.TAKEN:
            return BotFault(FaultKind.TAKEN, str(error.move))
    return BotFault(FaultKind.NOT_A_MOVE, repr(name[:MAX_QUOTE]))


def _read_fault(data: Any) -> BotFault:
    lines = tuple(map(int, data["lines"][-MAX_FRAMES:]))
    return BotFault(FaultKind(data["kind"]), _text(data["text"])[:MAX_QUOTE], lines)


def _read_thought(data: Any, game: Game) -> Thought:
    labels = {Point.parse(name): _text(text) for name, text in dict(data["labels"]).items()}
    shown = (each for each in labels.items() if game.rules.on_board(each[0]))
    return Thought(
        tuple((point, one_line(text[:MAX_LABEL])) for point, text in shown),
        frozenset(map(Point.parse, data["best"])),
        _count(data["positions"]),
        _count(data["milliseconds"]) / 1000,
    )


def _count(value: Any) -> int:
    return max(0, min(int(value), _MAX_COUNT))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("not a text")
    return value
