"""The parts that the stored formats share. A reader raises ValueError for what it cannot read."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, Final, TypeAlias, TypeVar

from inarow.app.documents.score import Pairing
from inarow.app.documents.seat import Names
from inarow.game import Colour, Game, Point, Rule, Rules, Setup
from inarow.game.actions import GameAction
from inarow.messages.json_text import load
from inarow.messages.opponent import Opponent
from inarow.records.names import one_line, tidy_name

Data: TypeAlias = dict[str, Any]
Parts: TypeAlias = Mapping[str, Any]
"""A document as JSON data, by the name of each row that it is stored in."""

VERSION: Final = 2
FIRST_TIME: Final = -62_135_424_000
LAST_TIME: Final = 253_402_128_000
"""From the first time to the last, a day is within the years 1 to 9999 in every time zone."""
SEATS: Final = ("home", "away")
COLOURS: Final = ("black", "white")

_ENCODER: Final = json.JSONEncoder(separators=(",", ":"))

_Value = TypeVar("_Value")


class NewerVersionError(ValueError):
    """A later version of Inarow wrote the data."""


class TooLargeError(ValueError):
    """The data holds more than any file may."""


def dump(data: object) -> str:
    return _ENCODER.encode(data)


def read_all(texts: Mapping[str, str], read: Callable[[object], _Value]) -> dict[str, _Value]:
    """Read each of the texts that can be read."""
    found = {}
    for key, text in texts.items():
        try:  # Over thousands of rows, `suppress` would cost a tenth of the time.
            found[key] = read(load(text))
        except ValueError:
            continue
    return found


def versioned(data: object, version: int = VERSION) -> Data:
    """Return the data, if it is an object of this version."""
    if (found := field(data, "version", int)) > max(version, VERSION):
        raise NewerVersionError(found)
    if found != version or not isinstance(data, dict):
        raise ValueError(f"not version {version}")
    return data


def field(data: object, name: str, kind: type[_Value]) -> _Value:
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{name} is not a {kind.__name__}")
    return value


def count(data: object, name: str) -> int:
    if (value := field(data, name, int)) < 0:
        raise ValueError(f"{name} is negative")
    return value


def seconds(data: object, name: str) -> float:
    """Read a time of day or a span of time. One that no date can have becomes the nearest."""
    value = data.get(name) if isinstance(data, dict) else None
    if not isinstance(value, (int, float)):
        raise ValueError(f"{name} is not a time")
    return value if FIRST_TIME < value < LAST_TIME else min(LAST_TIME, max(FIRST_TIME, value))


def read_id(data: object) -> str:
    if not (document_id := field(data, "id", str)).isalnum():
        raise ValueError("not an id")
    return document_id


def write_actions(actions: Iterable[GameAction]) -> str:
    return " ".join(map(str, actions))


def write_names(names: Names, keys: tuple[str, str]) -> Data:
    return dict(zip(keys, names, strict=True))


def read_names(data: object, keys: tuple[str, str]) -> Names:
    first, second = (tidy_name(field(field(data, "names", dict), key, str)) for key in keys)
    return first, second


def read_event(data: Data) -> str:
    """Earlier releases stored no event."""
    return one_line(field(data, "event", str)) if "event" in data else ""


def write_rules(rules: Rules) -> Data:
    size = {"width": rules.width, "height": rules.height}
    return {**size, "in_a_row": rules.in_a_row, "rule": rules.rule.value}


def read_rules(data: object) -> Rules:
    rules = field(data, "rules", dict)
    width, height = field(rules, "width", int), field(rules, "height", int)
    return _rules(width, height, field(rules, "in_a_row", int), field(rules, "rule", str))


def write_pairing(pairing: Pairing) -> Data:
    return {"rules": write_rules(pairing[0]), "opponent": pairing[1].value}


def read_pairing(data: object) -> Pairing:
    rules, opponent = read_rules(data), Opponent(field(data, "opponent", str))
    if not opponent.plays(rules):
        raise ValueError("that opponent does not play by these rules")
    return rules, opponent


def write_setup(start: Setup) -> Data:
    black, white = write_actions(sorted(start.black)), write_actions(sorted(start.white))
    return {"black": black, "white": white, "turn": start.turn.value}


def read_setup(data: Data) -> Setup:
    black, white = (frozenset(map(Point.parse, field(data, key, str).split())) for key in COLOURS)
    return Setup(black, white, Colour(field(data, "turn", str)))


def read_start(data: object) -> Game:
    """Read the rules and the starting position, as a game with no moves."""
    rules, start = read_rules(data), read_setup(field(data, "start", dict))
    start.check(rules)
    return Game(rules, start=start)


@cache
def _rules(width: int, height: int, in_a_row: int, rule: str) -> Rules:
    return Rules(width, height, in_a_row, Rule(rule))
