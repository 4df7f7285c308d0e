"""The state as JSON text, and back. docs/formats.md describes the format."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Final

from inarow.app.model.score import Score
from inarow.app.model.state import LINE_COUNTS, THINKING_TIMES, Settings, State
from inarow.app.model.study import Study
from inarow.app.model.table import Names, Pairing, Seat, Table
from inarow.game import Colour, Game, Move, Point, Rule, Rules, Setup, parse_move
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
                {"rules": _write_rules(rules), "opponent": opponent, "score": score}
                for (rules, opponent), score in state.scores.items()
            ],
            "study": state.study and _write_study(state.study),
            "solved": sorted(state.solved),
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


def _write_rules(rules: Rules) -> list[object]:
    return [rules.width, rules.height, rules.in_a_row, rules.rule]


def _write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _write_table(table: Table) -> dict[str, object]:
    return {
        "id": table.id,
        **_write_game(table.game),
        "opponent": table.opponent,
        "undone": _write_moves(table.undone),
        "black": table.black,
        "scored": table.scored,
        "guests": table.guests,
        "help": [table.hints, table.undos],
    }


def _write_study(study: Study) -> dict[str, object]:
    return {**_write_game(study.game), "lines": list(map(_write_moves, study.lines))}


def _write_game(game: Game) -> dict[str, object]:
    start = game.start
    return {
        "rules": _write_rules(game.rules),
        "start": [_write_moves(sorted(start.black)), _write_moves(sorted(start.white)), start.turn],
        "moves": _write_moves(game.moves),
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
            "study": study,
            "solved": [*solved],
            "settings": settings,
        } if all(isinstance(puzzle, str) for puzzle in solved):
            return State(
                table=_read_table(table),
                shelf=tuple(map(_read_table, shelf)),
                last_id=last_id,
                own_names=_read_names(names),
                scores={_read_pairing(score): _read_score(score) for score in scores},
                study=None if study is None else _read_study(study),
                solved=frozenset(solved),
                settings=_read_settings(settings),
            )
    raise ValueError("not a save")


def _read_table(data: object) -> Table:
    match data:
        case {
            "id": int(table_id),
            "undone": str(undone),
            "black": int(black),
            "scored": bool(scored),
            "guests": guests,
            "help": [int(hints), int(undos)],
        }:
            game, (_, opponent) = _read_game(data), _read_pairing(data)
            redo = _read_moves(undone, after=game)
            names = None if guests is None else _read_names(guests)
            return Table(table_id, game, opponent, Seat(black), redo, scored, names, hints, undos)
    raise ValueError("not a table")


def _read_study(data: object) -> Study:
    match data:
        case {"lines": [*texts]}:
            game = _read_game(data)
            lines = tuple(_read_moves(text, after=game.rewind(0)) for text in texts)
            if any(line[: len(game.moves)] == game.moves for line in lines):
                return Study(game, lines)
    raise ValueError("not a study")


def _read_game(data: object) -> Game:
    match data:
        case {"rules": values, "start": [str(black), str(white), str(turn)], "moves": str(moves)}:
            rules = _read_rules(values)
            stones = (frozenset(map(Point.parse, names.split())) for names in (black, white))
            start = Setup(next(stones), next(stones), Colour(turn))
            start.check(rules)
            return Game(rules, map(parse_move, moves.split()), start)
    raise ValueError("not a game")


def _read_moves(text: object, after: Game) -> tuple[Move, ...]:
    if not isinstance(text, str):
        raise ValueError("not moves")
    return after.extend(map(parse_move, text.split())).moves[len(after.moves) :]


def _read_rules(data: object) -> Rules:
    match data:
        case [int(width), int(height), int(in_a_row), str(rule)]:
            return Rules(width, height, in_a_row, Rule(rule))
    raise ValueError("not rules")


def _read_pairing(data: object) -> Pairing:
    match data:
        case {"rules": values, "opponent": str(name)}:
            rules, opponent = _read_rules(values), Opponent(name)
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
        if (
            well_typed
            and values["thinking_time"] in THINKING_TIMES
            and values["lines"] in LINE_COUNTS
        ):
            return Settings(**values)
    raise ValueError("not settings")
