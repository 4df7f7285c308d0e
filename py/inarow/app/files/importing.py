"""A file or a paste on its way in. The worker reads it, and the player checks what was assumed."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from inarow.app.controller import App
from inarow.app.documents.collection import CollectionDocument
from inarow.app.documents.game import GameDocument, GameKind
from inarow.app.documents.seat import Seat
from inarow.app.documents.study import Study
from inarow.app.editing import open_studies
from inarow.app.files import backups
from inarow.app.frame import notices
from inarow.app.games import open_games
from inarow.app.routing import navigation, table
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Dialog, Notice
from inarow.app.storage.backup import is_backup
from inarow.app.storage.kinds import COLLECTIONS, GAMES, STUDIES
from inarow.app.storage.library import Absent
from inarow.game import Colour, Rule
from inarow.game.merging import merged
from inarow.game.tree import Tree
from inarow.messages.collection import Collection
from inarow.messages.opponent import Opponent
from inarow.messages.reading import Reading
from inarow.messages.record import Record
from inarow.messages.requests import ReadFile
from inarow.records.limits import MAX_MOVES
from inarow.records.links.link import MAX_LENGTH, REFUSALS, find_link, parse_link
from inarow.records.names import tidy_title
from inarow.records.replay import main_contest, main_game, settled
from inarow.words import caveats
from inarow.words.notices import Topic


@dataclass(frozen=True)
class Importing(Dialog):
    request: ReadFile | None = None
    rule: Rule | None = None
    index: int = 0
    refusal: str = ""
    """Why a file could not even be handed to the worker."""


def import_data(app: App, data: bytes, name: str = "") -> None:
    """Restore a backup, follow a link that is more than a record, or have a record read."""
    if is_backup(data):
        backups.restore(app, data)
    elif not name and (link := _invitation(data)):
        app.do(lambda state: navigation.open_link(navigation.close_dialog(state), link))
    else:
        encoding = "" if name else "utf-8"  # What has no name was pasted, and was text already.
        app.do(begin, ReadFile(data, name, encoding=encoding) if data else None)


def import_files(app: App, files: Sequence[tuple[str, bytes]]) -> None:
    """Have the games of several files read together. A backup is restored only by itself."""
    records = [(name, b"" if is_backup(data) else data) for name, data in files]
    lengths = tuple((name, len(data)) for name, data in records)
    app.do(begin, ReadFile(b"".join(data for _, data in records), files[0][0], files=lengths))


def begin(state: AnyState, request: ReadFile | None = None, refusal: str = "") -> AnyState:
    return navigation.close_dialog(state).with_visit(dialog=Importing(request, refusal=refusal))


def current(state: AnyState) -> Importing | None:
    return state.visit.dialog if isinstance(state.visit.dialog, Importing) else None


def choose_size(state: AnyState, size: tuple[int, int]) -> AnyState:
    """Most formats count rows from the top, so the file has to be read again."""
    if not ((dialog := current(state)) and dialog.request):
        return state
    return state.with_visit(dialog=replace(dialog, request=replace(dialog.request, size=size)))


def choose_encoding(state: AnyState, encoding: str) -> AnyState:
    if not ((dialog := current(state)) and dialog.request):
        return state
    request = replace(dialog.request, encoding=encoding)
    return state.with_visit(dialog=replace(dialog, request=request))


def choose_rule(state: AnyState, rule: Rule) -> AnyState:
    dialog = current(state)
    return state.with_visit(dialog=replace(dialog, rule=rule)) if dialog else state


def choose_game(state: AnyState, index: int) -> AnyState:
    dialog = current(state)
    return state.with_visit(dialog=replace(dialog, index=index)) if dialog else state


def reading(state: AnyState) -> Reading | None:
    dialog = current(state)
    return state.result_of(dialog.request) if dialog and dialog.request else None


def chosen(state: AnyState) -> Record | None:
    if not ((dialog := current(state)) and (found := reading(state)) and found.records):
        return None
    return settled(found.records[_index(dialog, found)], dialog.rule)


def notes(state: AnyState, record: Record) -> list[str]:
    """Say what was skipped or assumed in the chosen record, and which other games are faulty."""
    if not ((dialog := current(state)) and dialog.request and (found := reading(state))):
        return []
    size, rule = bool(dialog.request.size), bool(dialog.rule)
    lines = [
        *caveats.other_faults(found, _index(dialog, found)),
        "" if record.is_unreadable else caveats.assumed(record, size_chosen=size, rule_chosen=rule),
        *(caveats.caveat(each, record) for each in record.caveats + found.caveats),
    ]
    if found.collected:
        others = (each for each in found.collected.caveats if each not in record.caveats)
        lines += (caveats.in_whole_file(caveats.caveat(each, record)) for each in others)
        if len(found.collected.games) > len(found.records):
            lines.append(caveats.only_the_first(len(found.records)))
    return list(filter(None, lines))


def analyse(state: AnyState) -> AnyState:
    if not (record := chosen(state)):
        return state
    title = "" if any(record.names) else _file_title(state)
    study = replace(Study.of(record, main_game(record)), title=title)
    return open_studies.analyse(state, open_studies.keep(state, study))


def collection(state: AnyState) -> Collection | None:
    """Return all the games of the file, if it has several, under any rule that was chosen."""
    dialog, found = current(state), reading(state)
    if not (dialog and found and found.collected and found.collected.games):
        return None
    return found.collected.games.under(dialog.rule) if dialog.rule else found.collected.games


def keep_collection(state: AnyState) -> AnyState:
    """The same file, read in the same way, is never kept twice."""
    dialog, games = current(state), collection(state)
    if not (dialog and (request := dialog.request) and games):
        return state
    choices = repr((request.size, request.encoding, dialog.rule)).encode()
    key = f"{zlib.crc32(request.data):08x}{zlib.crc32(choices, len(request.data)):08x}"
    if (found := state.library.get(COLLECTIONS, key)) is Absent.DAMAGED:
        key = state.unused_id
    if isinstance(found, Absent):
        new = CollectionDocument(key, _file_title(state), state.now, games)
        state = state.with_document(COLLECTIONS, new)
    return table.go_to(state, Route(Place.EXPLORER, key))


def can_merge(state: AnyState) -> bool:
    """Whether the chosen record can be added to a study that is on screen."""
    study, record = open_studies.on_screen(state), chosen(state)
    return bool(study and record and (study.kept or study.tree))


def merge(state: AnyState) -> AnyState:
    study, record = open_studies.on_screen(state), chosen(state)
    if not (study and record):
        return state
    return open_studies.merge(navigation.close_dialog(state), study, record)


def keep(state: AnyState, screen: Place = Place.PLAY) -> AnyState:
    """Keep the main line as a game. Its id is made from its content, so it is never kept twice.

    Any variations, comments, labels and marks are kept too, as that game's study.
    """
    if not (record := chosen(state)):
        return state
    contest = main_contest(record)
    content = repr((contest, contest.game.start.stones(), record.names, record.date)).encode()
    game_id = f"{zlib.crc32(content):08x}{zlib.adler32(content):08x}"
    if isinstance(game := state.library.get(GAMES, game_id), Absent):
        game = GameDocument(
            state.unused_id if game is Absent.DAMAGED else game_id,
            contest,
            Opponent.FRIEND,
            opener=Seat.HOME if contest.opener is Colour.BLACK else Seat.AWAY,
            names=record.names,
            kind=GameKind.RECORD,
            kept=True,
            final=True,
            begun=_noon(record.date) if record.date else state.now,
            date=record.date,
        )
    if record.event and not game.event:  # An earlier release may have kept the game without it.
        game = replace(game, event=record.event)
    was_extended = False
    if record.tree != Tree.of(contest.game.moves):
        state, was_extended = _with_notes(state, record, game)
    if screen is Place.REVIEW:
        opened = table.go_to(state.with_game(game), Route(screen, game.id))
    else:
        opened = open_games.play(state, game.at_end)
    way_back = open_games.way_back(state, opened, Topic.GAME_REPLACED)
    return notices.tell(opened, Notice(Topic.STUDY_EXTENDED) if was_extended else way_back)


def _with_notes(state: AnyState, record: Record, game: GameDocument) -> tuple[AnyState, bool]:
    """Put a record's tree into the study of its game. Also says if that study had to be changed."""
    entries = state.library.index(STUDIES).by_id.values()
    studies = (state.library.get(STUDIES, each.id) for each in entries if each.source == game.id)
    for study in studies:
        if isinstance(study, Study) and open_studies.can_merge(study, record):
            if len(tree := merged(study.tree, record.tree)) > MAX_MOVES:
                break
            after = open_studies.edit(state, study, replace(study, tree=tree))
            return after, study.kept and tree is not study.tree
    new = Study.of(record, main_game(record), source=game.id)
    new = open_studies.keep(state, replace(new, id=f"{state.unused_id}s"))
    return open_studies.store(state, new), False


def _file_title(state: AnyState) -> str:
    name = dialog.request.name if (dialog := current(state)) and dialog.request else ""
    return tidy_title(name.rpartition(".")[0] or name)


def _index(dialog: Importing, found: Reading) -> int:
    return max(0, min(dialog.index, len(found.records) - 1))


def _noon(date: str) -> float:
    """Return the time by which a dated record is sorted. The date may lack its day or month."""
    return datetime.fromisoformat(f"{f'{date}-01-01'[:10]}T12:00Z").timestamp()


def _invitation(data: bytes) -> str:
    """Return the link in a text, if it is a puzzle, a bot, or a game that awaits a move."""
    text = find_link(data[: 2 * MAX_LENGTH].decode(errors="replace"))
    try:
        link = parse_link(text)
    except REFUSALS:
        return ""
    playing_computer = link.opponent.is_computer and not link.contest.outcome
    return text if link.id or link.screen in ("puzzle", "bots") or playing_computer else ""
