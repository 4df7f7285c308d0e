"""Turns version 1 data into the current format, for stored data and backups alike."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final

from inarow.app.documents.days import local_day
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.score import Baseline, Pairing, Score, Summaries
from inarow.app.documents.study import Study
from inarow.app.storage.bundle import MALFORMED, Bundle
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.fields import COLOURS, SEATS, VERSION, Data, dump
from inarow.app.storage.formats.game import read_entry, read_game, write_game
from inarow.app.storage.formats.profile import read_profile
from inarow.app.storage.kinds import GAMES, STUDIES, checksum
from inarow.game import parse_move
from inarow.messages.json_text import load
from inarow.messages.opponent import Opponent
from inarow.records.builder import RecordBuilder

_IMPORTED_ID_LENGTH: Final = 16
_DAY: Final = 86_400


def from_version_1(save: Data, games: Iterable[str], unused_id: str, now: float) -> Bundle:
    """`save` is the save's data, and `games` are the texts of the kept games."""
    bundle, kept = Bundle(), dict[str, Data]()
    for text in games:
        with bundle.reading(GAMES, text):
            game = _kept_game(fields.versioned(load(text), 1))
            kept[read_entry(game).id] = game

    profile, bundle.unreadable_settings = read_profile(_profile(save))
    open_games = []
    for index, table in enumerate(_listed(save, "tables")):
        with bundle.reading(GAMES, table):
            game_id = table["uid"] or f"{unused_id}{index}"
            opened = _open_game(table, game_id, profile.names, kept.get(game_id), now)
            kept[game_id] = write_game(opened)
            open_games.append(game_id)
    for game in kept.values():
        with bundle.reading(GAMES, game):
            bundle.add(GAMES, {"game": game})
    last_study = ""

    if save.get("study"):
        with bundle.reading(STUDIES, save["study"]):
            study = replace(_study(save["study"]), changed=now)
            bundle.add(STUDIES, STUDIES.write(study, None))
            last_study = study.id
    bundle.profile = replace(
        profile,
        baselines=_baselines(save, kept.values(), bundle),
        open_games=tuple(open_games),
        last_study=last_study,
    )
    return bundle


def _listed(save: Data, name: str) -> list[Any]:
    return save[name] if isinstance(save.get(name), list) else []


def _profile(save: Data) -> Data:
    profile: Data = {name: save[name] for name in ("settings", "solved") if name in save}
    if "names" in save:
        profile["names"] = dict(zip(SEATS, _listed(save, "names"), strict=False))
    return {"version": VERSION, **profile}


def _baselines(save: Data, games: Iterable[Data], bundle: Bundle) -> dict[Pairing, Baseline]:
    """Return what has to be added to the count of the kept games to give each stored score."""
    if "scores" not in save:
        return {}
    scores = {}
    for row in _listed(save, "scores"):
        try:
            pairing = fields.read_pairing(row | {"rules": _rules(row)})
            scores[pairing] = Score(*(max(0, int(count)) for count in row["score"]))
        except MALFORMED:
            bundle.unreadable_settings.append("scores")
    entries = map(read_entry, games)
    summaries, baselines = Summaries(changed={entry.id: entry.summary for entry in entries}), {}
    for pairing in [*scores, *summaries.counted]:
        stored, counted = scores.get(pairing, Score()), summaries.score(pairing, Baseline())
        baselines[pairing] = Baseline(Score(*(a - b for a, b in zip(stored, counted, strict=True))))
    return baselines


def _kept_game(row: Data) -> Data:
    black, white = row["names"]
    game = _game(row["table"], (black, white) if row["own"] == "black" else (white, black))
    return game | {
        "final": game["final"] or bool(row["winner"]),
        "ended": row["changed"] if row["winner"] else 0,
        "listed": {"home": row["own"], "actor": row["actor"], "winner": row["winner"]},
    }


def _open_game(
    table: Data, game_id: str, own_names: Sequence[str], row: Data | None, now: float
) -> GameDocument:
    """A table of the save may be ahead of its kept game, or may be looking back through it."""
    names = table["guests"] or (own_names if table["opponent"] == "friend" else (own_names[0], ""))
    game = read_game(_game(table, names) | {"id": game_id})
    game = replace(game, kept=bool(table["uid"] and (game.game.stones or game.undone)))
    if game.contest.actions and not table["scored"] and not game.kept:  # It came from a link.
        game = replace(game, kind=GameKind.RECORD if game.outcome else GameKind.PRACTICE)
    with suppress(ValueError):
        stored = read_game(row)
        if stored.final and game.contest.leads_to(stored.contest):
            undone = stored.contest.actions[len(game.contest.actions) :]
            return replace(stored, contest=game.contest, undone=undone)
        game = replace(game, names=stored.names)
    finished = bool(game.at_end.outcome)
    return replace(game, final=finished, ended=now * finished)


def _game(table: Data, names: Sequence[str]) -> Data:
    opening, picks, ending = table["opening"]
    moves, picked = table["moves"].split(), picks.split()
    actions = [*moves[:3], *picked[:1], *moves[3:5], *picked[1:], *moves[5:], *ending.split()]
    start, begun = _start(table), table["begun"]
    imported = len(table["uid"]) == _IMPORTED_ID_LENGTH and table["opponent"] == "friend"
    kind = GameKind.PRACTICE if start["black"] or start["white"] else GameKind.COUNTED
    kind = GameKind.RECORD if imported and not table["scored"] else kind
    # An import with a date was given noon of that day. One with none was given the time of day.
    dated = begun and (kind is not GameKind.RECORD or begun % _DAY == _DAY // 2)
    hints, undos = table["help"]
    return {
        "version": VERSION,
        "id": table["uid"],
        "rules": _rules(table),
        "opponent": table["opponent"],
        "start": start,
        "opening": opening,
        "actions": " ".join(actions),
        "undone": table["undone"],
        "opener": SEATS[table["opener"]],
        "names": dict(zip(SEATS, names, strict=True)),
        "kind": kind.value,
        "kept": True,
        "final": kind is GameKind.RECORD,
        "begun": begun,
        "ended": 0,
        "date": local_day(begun) if dated else "",
        "hints": hints,
        "undos": undos,
        "sent": table["sent"],
        "draw_offer": None if table["offer"] is None else SEATS[table["offer"]],
        "clocks": table["clocks"] and _clocks(table["clocks"], Opponent(table["opponent"])),
    }


def _clocks(clocks: list[Any], opponent: Opponent) -> Data:
    (base, increment), left, running, since = clocks
    seat = None if running is None else SEATS[running]
    return {
        "base": base,
        "increment": increment,
        "left": dict(zip(SEATS, left, strict=True)),
        "running": None if seat == "away" and opponent.is_computer else seat,
        "since": since,
    }


def _rules(data: Data) -> Data:
    return dict(zip(("width", "height", "in_a_row", "rule"), data["rules"], strict=True))


def _start(data: Data) -> Data:
    return dict(zip((*COLOURS, "turn"), data["start"], strict=True))


def _study(data: Data) -> Study:
    start = fields.read_start({"rules": _rules(data), "start": _start(data)})
    builder = RecordBuilder(start.rules, start.start)
    for number, _, move in (node.partition(".") for node in data["tree"].split()):
        if int(number) < 1:
            raise ValueError("moves count from 1")
        builder.add(int(number), parse_move(move))
    if builder.problem:
        raise builder.problem
    comments = {int(node): str(text) for node, text in data["comments"].items()}
    record = builder.record(data["names"])
    study = Study.of(replace(record, tree=replace(record.tree, comments=comments)), start)
    # It had no id. One that is made from its start lets a second migration find it again.
    study_id = checksum(dump([data["rules"], data["start"]]))
    moves = tuple(map(parse_move, data["moves"].split()))
    return replace(study.at(moves), id=study_id, kept=bool(record.tree or start.stones))
