"""The state as JSON text, and back. docs/formats.md describes the format."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Final

from inarow.app.score import Score
from inarow.app.state import THINKING_TIMES, Settings, State
from inarow.app.table import Names, Pairing, Seat, Table
from inarow.game import Game, Move, Rule, Rules, parse_move
from inarow.messages.opponent import Opponent
from inarow.records.names import tidy_name

VERSION: Final = 1


class DamagedSaveError(ValueError):
    """The text is no save of any version."""


class NewerSaveError(ValueError):
    """A later version of Inarow wrote the text."""


def write_save(state: State) -> str:
    return json.dumps(
        {
            "version": VERSION,
            "tables": [_write_table(table) for table in (state.table, *state.shelf)],
            "last_id": state.last_id,
            "names": state.own_names,
            "scores": [
                {**_write_pairing(pairing), "score": score}
                for pairing, score in state.scores.items()
            ],
            "settings": asdict(state.settings),
        },
        separators=(",", ":"),
    )


def read_save(text: str) -> State:
    """The inverse of `write_save`. Raises DamagedSaveError or NewerSaveError."""
    try:
        return _read_state(json.loads(text))
    except NewerSaveError:
        raise
    except (ValueError, RecursionError) as error:
        raise DamagedSaveError(error) from error


def _write_pairing(pairing: Pairing) -> dict[str, object]:
    rules, opponent = pairing
    return {"rules": [rules.width, rules.height, rules.in_a_row, rules.rule], "opponent": opponent}


def _write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _write_table(table: Table) -> dict[str, object]:
    return {
        "id": table.id,
        **_write_pairing(table.pairing),
        "moves": _write_moves(table.game.moves),
        "undone": _write_moves(table.undone),
        "black": table.black,
        "scored": table.scored,
        "guests": table.guests,
    }


def _read_state(data: object) -> State:
    match data:
        case {"version": int(version)} if version > VERSION:
            raise NewerSaveError(version)
        case {
            "version": 1,
            "tables": [table, *shelf],
            "last_id": int(last_id),
            "names": names,
            "scores": [*scores],
            "settings": settings,
        }:
            return State(
                table=_read_table(table),
                shelf=tuple(map(_read_table, shelf)),
                last_id=last_id,
                own_names=_read_names(names),
                scores={_read_pairing(score): _read_score(score) for score in scores},
                settings=_read_settings(settings),
            )
    raise ValueError("not a save")


def _read_table(data: object) -> Table:
    match data:
        case {
            "id": int(table_id),
            "moves": str(moves),
            "undone": str(undone),
            "black": int(black),
            "scored": bool(scored),
            "guests": guests,
        }:
            rules, opponent = _read_pairing(data)
            game = Game(rules, map(parse_move, moves.split()))
            redo = tuple(map(parse_move, undone.split()))
            if redo:
                Game(rules, game.moves + redo)  # The referee checks these too.
            names = None if guests is None else _read_names(guests)
            return Table(table_id, game, opponent, Seat(black), redo, scored, names)
    raise ValueError("not a table")


def _read_pairing(data: object) -> Pairing:
    match data:
        case {"rules": [int(width), int(height), int(in_a_row), str(rule)], "opponent": str(name)}:
            rules, opponent = Rules(width, height, in_a_row, Rule(rule)), Opponent(name)
            if opponent.plays(rules):
                return rules, opponent
    raise ValueError("not a pairing")


def _read_score(data: object) -> Score:
    match data:
        case {"score": [int(home), int(away), int(draws)]} if min(home, away, draws) >= 0:
            return Score(home, away, draws)
    raise ValueError("not a score")


def _read_names(data: object) -> Names:
    match data:
        case [str(home), str(away)]:
            return tidy_name(home), tidy_name(away)
    raise ValueError("not two names")


def _read_settings(data: object) -> Settings:
    """A setting that is missing has its default, so that adding one needs no new version."""
    if isinstance(data, dict):
        defaults = asdict(Settings())
        values = {name: data.get(name, default) for name, default in defaults.items()}
        well_typed = all(type(values[name]) is type(defaults[name]) for name in defaults)
        if well_typed and values["thinking_time"] in THINKING_TIMES:
            return Settings(**values)
    raise ValueError("not settings")
