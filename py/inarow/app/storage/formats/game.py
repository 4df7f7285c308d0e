"""A game as JSON data, and back. Every reader raises ValueError for what it cannot read."""

from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from inarow.app.documents.clocks import Allowance, Clocks
from inarow.app.documents.copies import COPY, Origin, original_id
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.match import Seating, is_live
from inarow.app.documents.score import Pairing, SeatResult, Summaries, Summary
from inarow.app.documents.seat import Names, Seat
from inarow.app.storage.formats import fields, match
from inarow.app.storage.formats.fields import SEATS, VERSION, Data, Parts, count, field, seconds
from inarow.game import Colour
from inarow.game.actions import parse_action
from inarow.game.contest import Contest
from inarow.game.openings import Opening
from inarow.messages.opponent import Opponent
from inarow.messages.record import Winner
from inarow.records.limits import MAX_DEPTH


class GameEntry(NamedTuple):
    """What the list shows of a game. It is read without the referee, so it is quick."""

    id: str
    summary: Summary
    kind: GameKind
    date: str
    event: str
    names: Names
    """The names by seat."""
    home: Colour
    actor: Colour
    winner: Winner
    start: Data
    actions: str
    opening: Opening
    origin: Origin | None = None
    """The list sets this for a copy."""


def write(game: GameDocument, _saved: GameDocument | None) -> Parts:
    return check({"game": write_game(game)})


def read(parts: Parts, _known: GameDocument | None = None) -> GameDocument:
    return read_game(parts["game"])


def check(parts: Parts) -> Parts:
    """Return the parts with a summary. The moves are checked only when the game is opened."""
    data = parts["game"]
    summary = write_summary(read_entry(data).summary)
    return {"game": data, "summary": summary if field(data, "kept", bool) else None}


def contents(game: GameDocument) -> object:
    start = fields.write_rules(game.game.rules), fields.write_setup(game.game.start)
    log = fields.write_actions((*game.contest.actions, *game.undone))
    facts = start, game.contest.opening, log, _labels(game), _progress(game)
    return (*facts, *filter(None, [game.event, game.round, game.live]))


def leads_to(earlier: GameDocument, later: GameDocument, *, is_edited: bool) -> bool:
    """Whether the logs show that one version of a game went on to become the other.

    A log does not show a change of name. So if `earlier` is known to have been edited, or the logs
    are the same, the two also have to have the same players.
    """
    if not earlier.at_end.contest.leads_to(later.at_end.contest):
        return False
    if _labels(earlier) == _labels(later):
        return _progress(earlier) < _progress(later)
    return not is_edited and earlier.at_end.contest != later.at_end.contest


def _labels(game: GameDocument) -> tuple[object, ...]:
    return game.opponent, game.opener, game.names, game.kind, game.kept


def _progress(game: GameDocument) -> tuple[float, ...]:
    """Of two that differ in nothing else, the one that ended first stands."""
    length = len(game.contest.actions) + len(game.undone)
    progress = length, game.undos, game.hints, game.warnings, -float(game.ended)
    if not (live := game.live):
        return progress
    seating = list(Seating).index(live.seating)
    return *progress, seating, bool(live.private), live.delivered, not live.unseen


def write_game(game: GameDocument) -> Data:
    listed = game.as_listed
    return {
        "version": VERSION,
        "id": game.id,
        **fields.write_pairing(game.pairing),
        "start": fields.write_setup(game.game.start),
        "opening": game.contest.opening.value,
        "actions": fields.write_actions(game.contest.actions),
        "undone": fields.write_actions(game.undone),
        "opener": SEATS[game.opener],
        "names": fields.write_names(game.names, SEATS),
        "kind": game.kind.value,
        "kept": game.kept,
        "final": game.final,
        "begun": game.begun,
        "ended": game.ended,
        "date": game.date,
        "event": game.event,
        "hints": game.hints,
        "undos": game.undos,
        "warnings": game.warnings,
        "sent": game.sent,
        "invited": game.invited,
        "draw_offer": None if game.offer is None else SEATS[game.offer],
        **({} if game.offered_at is None else {"offered_at": game.offered_at}),
        "clocks": game.clocks and _write_clocks(game.clocks),
        "review": game.review,
        **match.write_round(game.round),
        **match.write_live(game.live),
        "listed": {
            "home": listed.colour_of(Seat.HOME).value,
            "actor": listed.contest.actor.value,
            "winner": Winner.of(listed.outcome).value,
        },
    }


def read_game(stored: object) -> GameDocument:
    data = fields.versioned(stored)
    actions, undone = (
        tuple(map(parse_action, field(data, key, str).split())) for key in ("actions", "undone")
    )
    opening = Opening(field(data, "opening", str))
    contest = Contest(fields.read_start(data), opening).extend(actions)
    contest.extend(undone)
    opponent = fields.read_pairing(data)[1]
    return GameDocument(
        id=fields.read_id(data),
        contest=contest,
        opponent=opponent,
        opener=Seat(SEATS.index(field(data, "opener", str))),
        names=fields.read_names(data, SEATS),
        undone=undone,
        kind=GameKind(field(data, "kind", str)),
        kept=field(data, "kept", bool),
        final=field(data, "final", bool),
        begun=seconds(data, "begun"),
        ended=seconds(data, "ended"),
        date=field(data, "date", str),
        event=fields.read_event(data),
        hints=count(data, "hints"),
        undos=count(data, "undos"),
        warnings=count(data, "warnings") if "warnings" in data else 0,
        sent=count(data, "sent"),
        invited=data.get("invited") is True,
        offer=_read_seat(data, "draw_offer"),
        offered_at=count(data, "offered_at") if "offered_at" in data else None,
        clocks=_read_clocks(data["clocks"]) if data.get("clocks") else None,
        review=review if isinstance(review := data.get("review"), str) else "",
        round=match.read_round(data),
        live=match.read_live(data),
    )


def read_entry(stored: object) -> GameEntry:
    data = fields.versioned(stored)
    listed, start = field(data, "listed", dict), field(data, "start", dict)
    home, actor = (Colour(field(listed, key, str)) for key in ("home", "actor"))
    kind, winner = GameKind(field(data, "kind", str)), Winner(field(listed, "winner", str))
    result = None
    if winner and kind is GameKind.COUNTED:
        decided = SeatResult.HOME if winner.value == home.value else SeatResult.AWAY
        result = SeatResult.DRAW if winner is Winner.NEITHER else decided
    pairing = fields.read_pairing(data)
    helped = any(data.get(name) for name in ("hints", "undos", "warnings"))
    actions = field(data, "actions", str)
    if actions.count(" ") + field(data, "undone", str).count(" ") > MAX_DEPTH:
        raise fields.TooLargeError("actions")
    waiting = pairing[1] is Opponent.DISTANT and (
        (actor is home and not winner) or count(data, "sent") < len(actions.split())
    )
    game_id, round_, live = fields.read_id(data), match.read_round(data), match.read_live(data)
    if live and live.seating is Seating.TAKEN:
        waiting = False
    is_open = is_live(game_id, live, round_) and not (winner and live and live.delivered)
    if live and live.unseen and is_live(game_id, live, round_):
        waiting = is_open = True
    facts = seconds(data, "begun"), pairing, result, seconds(data, "ended"), helped, waiting
    is_in_match = live or pairing[1] is not Opponent.DISTANT
    return GameEntry(
        id=game_id,
        summary=Summary(*facts, round=round_ if is_in_match else None, live=is_open),
        kind=kind,
        date=field(data, "date", str),
        event=fields.read_event(data),
        names=fields.read_names(data, SEATS),
        home=home,
        actor=actor,
        winner=winner,
        start={key: field(start, key, str) for key in ("black", "white", "turn")},
        actions=f"{actions} {field(data, 'undone', str)}".strip(),
        opening=Opening(field(data, "opening", str)),
    )


def write_summary(summary: Summary) -> Data:
    return {
        "version": VERSION,
        **fields.write_pairing(summary.pairing),
        "result": summary.result,
        "begun": summary.begun,
        "ended": summary.ended,
        "helped": summary.helped,
        "waiting": summary.waiting,
        **match.write_round(summary.round),
        **({"live": True} if summary.live else {}),
    }


def read_summary(stored: object) -> Summary:
    data = fields.versioned(stored)
    try:
        pairing, result = _pairing_and_result(data["opponent"], data["result"], **data["rules"])
    except (KeyError, TypeError) as error:
        raise ValueError("not a summary") from error
    helped, waiting = data.get("helped") is True, data.get("waiting") is True
    round_, live = match.read_round(data), data.get("live") is True
    begun, ended = seconds(data, "begun"), seconds(data, "ended")
    return Summary(begun, pairing, result, ended, helped, waiting, round_, live)


def read_summaries(texts: Mapping[str, str], set_aside: int) -> Summaries:
    """Return the summaries of these rows, each of which is parsed only when it is needed."""

    @cache
    def having(text: str) -> dict[str, Summary]:
        # Looking for fields in a text is far quicker than parsing the text.
        return fields.read_all({k: row for k, row in texts.items() if text in row}, read_summary)

    @cache
    def copies() -> dict[str, Summary]:
        ids = {each for key in texts if COPY in key for each in (key, original_id(key))}
        return fields.read_all({key: texts[key] for key in ids & texts.keys()}, read_summary)

    def stored(pairing: Pairing | None) -> dict[str, Summary]:
        return having(fields.dump(fields.write_pairing(pairing))[1:-1] if pairing else "")

    waiting, live = (partial(having, fields.dump({key: True})[1:-1]) for key in ("waiting", "live"))
    return Summaries(
        stored, stored_waiting=waiting, stored_copies=copies, stored_live=live, unreadable=set_aside
    )


@cache
def _pairing_and_result(
    opponent: str, result: str | None, **rules: object
) -> tuple[Pairing, SeatResult | None]:
    """Thousands of summaries have these in common."""
    pairing = fields.read_pairing({"opponent": opponent, "rules": rules})
    return pairing, SeatResult(result) if result else None


def _read_seat(data: Data, name: str) -> Seat | None:
    return None if data.get(name) is None else Seat(SEATS.index(data[name]))


def _write_clocks(clocks: Clocks) -> Data:
    """The computer cannot think in a page that is closed, so its clock is stored as stopped."""
    running = clocks.running if clocks.limit is None else None
    return {
        **clocks.allowance._asdict(),
        "left": dict(zip(SEATS, clocks.left, strict=True)),
        "running": None if running is None else SEATS[running],
        "since": 0 if running is None else clocks.since,
    }


def _read_clocks(data: Data) -> Clocks:
    allowance = Allowance(count(data, "base"), count(data, "increment"))
    home, away = (seconds(field(data, "left", dict), seat) for seat in SEATS)
    return Clocks(allowance, (home, away), _read_seat(data, "running"), seconds(data, "since"))
