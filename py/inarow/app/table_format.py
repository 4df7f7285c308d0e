"""A table as JSON data, and back. Every reader raises ValueError for what it cannot read."""

from collections.abc import Iterable

from inarow.app.model.clocks import Allowance, Clocks
from inarow.app.model.seat import Names, Seat
from inarow.app.model.table import Pairing, Table
from inarow.game import Colour, Game, Point, Rule, Rules, Setup, parse_move
from inarow.game.contest import (
    Action,
    Contest,
    Opening,
    Pick,
    parse_action,
    parse_ending,
    write_ending,
)
from inarow.messages.opponent import Opponent
from inarow.records.names import tidy_name


def write_table(table: Table) -> dict[str, object]:
    contest = table.contest
    return {
        "id": table.id,
        "uid": table.uid,
        "begun": table.begun,
        **write_game(table.game),
        "opening": [contest.opening, write_actions(contest.picks), write_ending(contest.ending)],
        "opponent": table.opponent,
        "undone": write_actions(table.undone),
        "opener": table.opener,
        "scored": table.scored,
        "was_over": table.was_over,
        "guests": table.guests,
        "help": [table.hints, table.undos],
        "sent": table.sent,
        "offer": table.offer,
        "clocks": table.clocks,
    }


def write_game(game: Game) -> dict[str, object]:
    start = game.start
    return {
        "rules": write_rules(game.rules),
        "start": [
            write_actions(sorted(start.black)),
            write_actions(sorted(start.white)),
            start.turn,
        ],
        "moves": write_actions(game.moves),
    }


def write_rules(rules: Rules) -> list[object]:
    return [rules.width, rules.height, rules.in_a_row, rules.rule]


def write_actions(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))


def read_table(data: object) -> Table:
    match data:
        case {
            "id": int(table_id),
            "uid": str(uid),
            "begun": begun,
            "opening": [str(opening), str(picks), str(ending)],
            "undone": str(undone),
            "opener": int(opener),
            "scored": bool(scored),
            "was_over": bool(was_over),
            "guests": guests,
            "help": [int(hints), int(undos)],
            "sent": int(sent),
            "offer": int() | None as offer,
            "clocks": clocks,
        } if sent >= 0:
            picked = tuple(map(Pick, picks.split()))
            contest = Contest.checked(
                read_game(data), Opening(opening), picked, parse_ending(ending)
            )
            redo = tuple(map(parse_action, undone.split()))
            contest.extend(redo)
            return Table(
                *(table_id, contest, read_pairing(data)[1], Seat(opener), redo, scored),
                guests=None if guests is None else read_names(guests),
                hints=hints,
                undos=undos,
                uid=uid,
                begun=read_seconds(begun),
                was_over=was_over,
                sent=sent,
                offer=None if offer is None else Seat(offer),
                clocks=None if clocks is None else _read_clocks(clocks),
            )
    raise ValueError("not a table")


def read_game(data: object) -> Game:
    match data:
        case {"rules": values, "start": [str(black), str(white), str(turn)], "moves": str(moves)}:
            rules = read_rules(values)
            stones = (frozenset(map(Point.parse, names.split())) for names in (black, white))
            start = Setup(next(stones), next(stones), Colour(turn))
            start.check(rules)
            return Game(rules, map(parse_move, moves.split()), start)
    raise ValueError("not a game")


def read_rules(data: object) -> Rules:
    match data:
        case [int(width), int(height), int(in_a_row), str(rule)]:
            return Rules(width, height, in_a_row, Rule(rule))
    raise ValueError("not rules")


def read_pairing(data: object) -> Pairing:
    match data:
        case {"rules": values, "opponent": str(name)}:
            rules, opponent = read_rules(values), Opponent(name)
            if opponent.plays(rules):
                return rules, opponent
    raise ValueError("not a pairing")


def read_names(data: object) -> Names:
    match data:
        case [str(home), str(away)]:
            return tidy_name(home), tidy_name(away)
    raise ValueError("not two names")


def read_seconds(data: object) -> float:
    """A time of day or a span of time, within the years that a date can have."""
    if isinstance(data, int | float) and -6e10 < data < 2.5e11:
        return data
    raise ValueError("not a time")


def _read_clocks(data: object) -> Clocks:
    match data:
        case [[int(base), int(increment)], [home, away], int() | None as running, since]:
            left = read_seconds(home), read_seconds(away)
            seat = None if running is None else Seat(running)
            allowance = Allowance(int(read_seconds(base)), int(read_seconds(increment)))
            return Clocks(allowance, left, seat, read_seconds(since))
    raise ValueError("not clocks")
