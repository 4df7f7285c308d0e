"""A game as the part of a URL from `#` on. docs/formats.md describes the keys."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Final, NamedTuple, TypeVar
from urllib.parse import quote, unquote, unquote_plus

from inarow.game import (
    Colour,
    Game,
    IllegalMoveError,
    Move,
    Point,
    Rule,
    Rules,
    RulesError,
    Setup,
    SetupError,
    parse_move,
)
from inarow.game.actions import Ending, Reason, parse_decision
from inarow.game.contest import Contest
from inarow.game.openings import Opening, OpeningError
from inarow.game.points import MOVE_PATTERN
from inarow.game.setup import EMPTY_BOARD
from inarow.messages.opponent import Opponent
from inarow.records.links.assignment import Assignment
from inarow.records.names import tidy_name

VERSION: Final = 7
INVITATION_VERSION: Final = 7
CARO_PLUS_VERSION: Final = 6
DEFAULT_SCREEN: Final = "play"
MAX_LENGTH: Final = 20_000
MAX_LIVE_ID_LENGTH: Final = 24
"""The id of a rematch adds a number to that of the first game."""
_LIVE: Final = "live"
_MAX_CODE_LENGTH: Final = 170_000
"""This holds a bot of the largest size, even one that cannot be compressed."""

_STONE_KEYS: Final = ("setblack", "setwhite", "moves")
_KEYS: Final = (
    *("v", "rule", "size", "row", "vs", "you", "black", "white", "place", "goal", "turn", "sum"),
    *("id", "opening", "picks", "end", "offer", "bot", "code", "lesson", "step", "study"),
    *("host", "secret", "wins"),
    *_STONE_KEYS,
    *("class", "steps", "solutions"),
)
_START: Final = r"(?:#|^)(?:v|rule|size|row|vs|you|place|sum|moves|setblack|setwhite)(?:=|%3D)\S*"
_DECISION: Final = r"[^-]+(?:-[a-z]?[0-9]+)?"
# Some chat apps take the punctuation after a link for a part of it.
_PUNCTUATION: Final = ".,;:!?)>\"'"
# Some chat apps split a long unbroken run of characters.
_LONGEST_RUN: Final = 60
_COMFORTABLE: Final = 900

_Choice = TypeVar("_Choice", bound=StrEnum)


class PuzzleGoal(StrEnum):
    """What the solver of a puzzle has to do."""

    WIN = auto()
    DEFEND = auto()


class LinkFault(Enum):
    TOO_LONG = auto()
    NEWER = auto()
    NO_GAME = auto()
    CUT_SHORT = auto()
    REPEATED_KEY = auto()
    BAD_VALUE = auto()
    BAD_MOVE = auto()
    CLASSIC_CANNOT_PLAY = auto()
    BOT_TOO_BIG = auto()


class LinkError(ValueError):
    """The link is malformed. `key` and `text` say where; `number` counts moves from 1."""

    def __init__(self, fault: LinkFault, key: str = "", text: str = "", number: int = 0) -> None:
        super().__init__(fault, key, text, number)
        self.fault = fault
        self.key = key
        self.text = text
        self.number = number


REFUSALS: Final = (LinkError, RulesError, SetupError, IllegalMoveError, OpeningError)


class Invitation(NamedTuple):
    """What a guest needs to join a live match. It names no relay, and has no private key."""

    host: str
    """The host's public key."""
    secret: str
    first_to: int = 0


@dataclass(frozen=True)
class Link:
    contest: Contest
    opponent: Opponent = Opponent.FRIEND
    you: Colour | None = None
    """The colour of whoever opens the link; None between friends on one device."""
    black_name: str = ""
    white_name: str = ""
    screen: str = DEFAULT_SCREEN
    """The value of `place`. Only the page knows which screens there are."""
    goal: PuzzleGoal = PuzzleGoal.WIN
    id: str = ""
    """The id of a game that is played by link."""
    offer: Colour | None = None
    """The colour that offers a draw."""
    bot_name: str = ""
    code: str = ""
    """A bot's source, still packed. `bots/source.py` writes and unpacks it."""
    assignment: Assignment | None = None
    lesson: str = ""
    """The id of a lesson. Only the page knows which lessons there are."""
    step: int = 1
    """The step of that lesson."""
    study: str = ""
    """The id of a study. Where there is no such study, the link opens as it would without."""
    invitation: Invitation | None = None

    @property
    def game(self) -> Game:
        return self.contest.game


def make_link(link: Link) -> str:
    """The inverse of `parse_link`. It ends on a letter or digit, which no chat app trims.

    >>> make_link(Link(Contest(Game(moves=map(parse_move, ["h8", "i9", "j11"])))))
    '#v=1&rule=freestyle&size=15&row=5&vs=friend&sum=b355&moves=h8i9j11'
    """
    text = _make(link)
    # A letter outside ASCII can take twelve characters. Names give way to a nearly full board.
    while len(text) > _COMFORTABLE and len(quote(link.black_name + link.white_name)) > 80:
        black, white = link.black_name, link.white_name
        longer = len(quote(black)) > len(quote(white))
        black, white = (black[:-1], white) if longer else (black, white[:-1])
        text = _make(link := replace(link, black_name=black, white_name=white))
    return text


def _make(link: Link) -> str:
    contest, rules, start = link.contest, link.game.rules, link.game.start
    stones = [_write_moves(part) for part in (sorted(start.black), sorted(start.white))]
    stones.append(_write_moves(link.game.moves))
    fields = {
        "v": _version(link),
        "rule": rules.rule,
        "size": write_size(rules),
        "row": rules.in_a_row,
        "vs": _LIVE if link.invitation else link.opponent,
        "you": link.you,
        "id": link.id,
        **dict(zip(("host", "secret", "wins"), link.invitation or (), strict=False)),
        "black": write_name(link.black_name),
        "white": write_name(link.white_name),
        "place": link.screen != DEFAULT_SCREEN and link.screen,
        "study": link.study,
        "lesson": link.lesson,
        "step": link.step > 1 and link.step,
        "goal": link.goal is not PuzzleGoal.WIN and link.goal,
        "turn": start.turn is Colour.WHITE and start.turn,
        "opening": contest.opening is not Opening.FREE and contest.opening,
        "picks": "-".join(map(str, contest.decisions)),
        "end": contest.ending,
        "offer": link.offer,
        "sum": _checksum("".join(stones).replace("-", "")),
        **dict(zip(_STONE_KEYS, stones, strict=True)),
    }
    return "#" + "&".join(f"{key}={value}" for key, value in fields.items() if value)


def parse_link(text: str) -> Link:
    """Read a whole URL, or just its part from `#`.

    Raises one of `REFUSALS`: the link is malformed, no game has such rules, the starting
    position is impossible, or a move cannot be played or does not follow the opening.
    """
    if len(text) > (limit := _MAX_CODE_LENGTH if "&code=" in text.lower() else MAX_LENGTH):
        raise LinkError(LinkFault.TOO_LONG, number=limit)
    fields = _read_fields(text.strip().split("#", 1)[-1])
    if _number(fields, "v", VERSION) > VERSION:
        raise LinkError(LinkFault.NEWER)
    has_bot = fields.get("v") == "4" or "bot" in fields
    if has_bot and fields.get("place") == "bots" and not fields.get("code"):
        raise LinkError(LinkFault.CUT_SHORT)

    black, white, moves = (re.sub(r"[-\s]", "", fields.get(k, "")).lower() for k in _STONE_KEYS)
    if "sum" in fields and fields["sum"].lower() != _checksum(black + white + moves):
        raise LinkError(LinkFault.CUT_SHORT)
    rules, turn = _read_rules(fields), _choice(fields, "turn", Colour.BLACK)
    start = Setup(_read_stones("setblack", black), _read_stones("setwhite", white), turn)
    start.check(rules)
    game = Game(rules, _read_moves(moves), start)
    is_live = fields.get("vs", "").lower() == _LIVE
    opponent = Opponent.DISTANT if is_live else _choice(fields, "vs", Opponent.FRIEND)
    if not opponent.plays(game.rules):
        raise LinkError(LinkFault.CLASSIC_CANNOT_PLAY)
    contest = _read_contest(fields, game)
    you, game_id = _choice(fields, "you", contest.actor), fields.get("id", "").lower()
    is_new = is_live and not fields.keys() & {"v", "id", "host", "secret"}
    if opponent is Opponent.DISTANT and not (game_id or is_new):
        raise LinkError(LinkFault.CUT_SHORT)
    if opponent is Opponent.DISTANT and not re.fullmatch("[0-9a-z]{0,32}", game_id):
        raise LinkError(LinkFault.BAD_VALUE, "id", game_id)
    return Link(
        contest,
        opponent,
        None if opponent is Opponent.FRIEND else you,
        black_name=tidy_name(fields.get("black", "")),
        white_name=tidy_name(fields.get("white", "")),
        screen=_read_screen(fields),
        goal=_choice(fields, "goal", PuzzleGoal.WIN),
        id=game_id if opponent is Opponent.DISTANT else "",
        offer=_choice(fields, "offer", Colour.BLACK) if "offer" in fields else None,
        bot_name=tidy_name(fields.get("bot", "")),
        code=fields.get("code", ""),
        assignment=_read_assignment(fields, rules),
        study=fields.get("study", "").lower(),
        lesson=fields.get("lesson", "").lower(),
        step=_number(fields, "step", 1) if "lesson" in fields else 1,
        invitation=_read_invitation(fields) if is_live and not is_new else None,
    )


def lesson_link(lesson_id: str, step: int = 1) -> str:
    """Return the address of a lesson.

    >>> parse_link(lesson_link("fork")).lesson
    'fork'
    """
    return f"#place=learn&lesson={lesson_id}" + (f"&step={step}" if step > 1 else "")


def find_link(text: str) -> str:
    """Return the first of our links in a message, from its `#` on, or an empty string."""
    found = re.search(_START, text, re.IGNORECASE | re.MULTILINE)
    return found[0].rstrip(_PUNCTUATION) if found else ""


def write_size(rules: Rules) -> str:
    return str(rules.width) if rules.width == rules.height else f"{rules.width}x{rules.height}"


def _version(link: Link) -> int:
    """Return the lowest version that reads this link correctly."""
    if link.invitation:
        return INVITATION_VERSION
    if link.game.rules.rule is Rule.CARO_PLUS:
        return CARO_PLUS_VERSION
    if link.contest.opening.is_for_renju or link.contest.opening is Opening.RECORDED:
        return 5
    if (ending := link.contest.ending) and ending.reason is Reason.RECORDED:
        return 3
    plain = link.contest == Contest(link.game) and link.game.start == EMPTY_BOARD and not link.id
    return 1 if plain else 2


def _checksum(moves: str) -> str:
    return f"{zlib.crc32(moves.encode(errors='replace')) & 0xFFFF:04x}"


def write_name(name: str) -> str:
    """Chat apps read some punctuation as the end of a link, or as emphasis."""
    return re.sub("[._~-]", lambda mark: f"%{ord(mark[0]):02X}", quote(name, safe=""))


def _write_moves(moves: Iterable[Move]) -> str:
    runs = [""]
    for name in map(str, moves):
        if len(runs[-1] + name) > _LONGEST_RUN:
            runs.append("")
        runs[-1] += name
    return "-".join(runs)


def _read_fields(fragment: str) -> dict[str, str]:
    if "=" not in fragment:  # Some mail programs escape the whole fragment.
        fragment = unquote(fragment)
    fields: dict[str, str] = {}
    for field in fragment.split("&"):
        key, equals, value = field.partition("=")
        key = key.lower()
        if key and not equals and any(known.startswith(key) for known in _KEYS):
            raise LinkError(LinkFault.CUT_SHORT)
        if key in fields:
            raise LinkError(LinkFault.REPEATED_KEY, key)
        if key in _KEYS:
            is_name = key in ("black", "white", "bot", "class")
            fields[key] = unquote_plus(value if is_name else value.rstrip(_PUNCTUATION))
    if not fields:
        raise LinkError(LinkFault.NO_GAME)
    return fields


def _read_rules(fields: dict[str, str]) -> Rules:
    size = fields.get("size", "15")
    if not (sides := re.fullmatch("([0-9]{1,9})(?:[xX]([0-9]{1,9}))?", size)):
        raise LinkError(LinkFault.BAD_VALUE, "size", size)
    width, height = int(sides[1]), int(sides[2] or sides[1])
    in_a_row = _number(fields, "row", min(5, width, height))
    return Rules(width, height, in_a_row, _choice(fields, "rule", Rule.FREESTYLE))


def _read_invitation(fields: dict[str, str]) -> Invitation:
    host, secret = (fields.get(key, "").lower() for key in ("host", "secret"))
    if not all(re.fullmatch("[0-9a-f]{64}", key) for key in (host, secret)):
        raise LinkError(LinkFault.CUT_SHORT)
    if len(fields["id"]) > MAX_LIVE_ID_LENGTH:
        raise LinkError(LinkFault.BAD_VALUE, "id", fields["id"])
    return Invitation(host, secret, _number(fields, "wins", 1) if "wins" in fields else 0)


def _read_assignment(fields: dict[str, str], rules: Rules) -> Assignment | None:
    """`solutions` is written last, so a link without it has lost its end."""
    if "class" not in fields:
        return None
    if (solutions := fields.get("solutions", "").lower()) not in ("shown", "hidden"):
        raise LinkError(LinkFault.CUT_SHORT)
    if not re.fullmatch("[1-9]*", steps := fields.get("steps", "")):
        raise LinkError(LinkFault.BAD_VALUE, "steps", steps)
    numbers = tuple(sorted(set(map(int, steps))))
    return Assignment(tidy_name(fields["class"]), rules, numbers, solutions == "hidden")


def _read_screen(fields: dict[str, str]) -> str:
    if not re.fullmatch("[a-z]+", name := fields.get("place", DEFAULT_SCREEN).lower()):
        raise LinkError(LinkFault.BAD_VALUE, "place", fields["place"])
    return name


def _read_contest(fields: dict[str, str], game: Game) -> Contest:
    key = "picks"
    try:
        picks = tuple(map(parse_decision, re.findall(_DECISION, fields.get(key, "").lower())))
        end = fields.get(key := "end", "").lower()
        ending = Ending.parse(end) if end else None
    except ValueError:
        raise LinkError(LinkFault.BAD_VALUE, key, fields[key]) from None
    return Contest.checked(game, _choice(fields, "opening", Opening.FREE), picks, ending)


def _read_moves(text: str) -> list[Move]:
    moves: list[Move] = []
    for word in re.findall("pass|[^0-9][0-9]*|[0-9]+", text):
        if not re.fullmatch(MOVE_PATTERN, word):
            raise LinkError(LinkFault.BAD_MOVE, "moves", word, number=len(moves) + 1)
        moves.append(parse_move(word))
    return moves


def _read_stones(key: str, text: str) -> frozenset[Point]:
    try:
        return frozenset(map(Point.parse, re.findall("[^0-9][0-9]*|[0-9]+", text)))
    except ValueError:
        raise LinkError(LinkFault.BAD_VALUE, key, text) from None


def _number(fields: dict[str, str], key: str, default: int) -> int:
    text = fields.get(key, str(default))
    if not re.fullmatch("[1-9][0-9]{0,8}", text):
        raise LinkError(LinkFault.BAD_VALUE, key, text)
    return int(text)


def _choice(fields: dict[str, str], key: str, default: _Choice) -> _Choice:
    try:
        return type(default)(fields.get(key, default).lower())
    except ValueError:
        raise LinkError(LinkFault.BAD_VALUE, key, fields[key]) from None
