"""A file or a paste on its way in. The worker reads it, and the player checks what was assumed."""

import zlib
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import accumulate
from typing import Any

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
from inarow.app.storage.kinds import COLLECTIONS, GAMES
from inarow.app.storage.library import Absent
from inarow.app.waiting.computer import WARM_UP
from inarow.game import Colour, Rule
from inarow.game.merging import merged
from inarow.game.tree import Tree
from inarow.messages.collection import Collection
from inarow.messages.opponent import Opponent
from inarow.messages.reading import Reading
from inarow.messages.record import Record
from inarow.messages.requests import File, ReadFiles, Request
from inarow.records.caveats import beyond
from inarow.records.limits import MAX_MOVES
from inarow.records.links.link import MAX_LENGTH, REFUSALS, find_link, parse_link
from inarow.records.names import tidy_title
from inarow.records.replay import main_contest, main_game, settled
from inarow.words import caveats
from inarow.words.notices import Topic


@dataclass(frozen=True)
class Importing(Dialog):
    request: ReadFiles | None = None
    rule: Rule | None = None
    index: int = 0
    refusal: str = ""
    """Why a file could not even be handed to the worker."""
    recoded: int | None = None
    """The file whose encoding is being chosen. It stays in view, even if it then gives no game."""

    @property
    def awaited(self) -> Request[Any]:
        """The worker starts while the player looks for the file."""
        return self.request or WARM_UP


def import_text(app: App, text: str) -> None:
    """Follow a link that is more than a record, or else import the text as a file with no name."""
    file = File(text.encode(errors="replace"), encoding="utf-8")
    if not is_backup(file.data) and (link := _invitation(text)):
        app.do(lambda state: navigation.open_link(navigation.close_dialog(state), link))
    elif text:
        import_files(app, [file])
    else:
        app.do(begin)


def import_files(app: App, files: Sequence[File]) -> None:
    """Have the games of these files read together, or restore a backup that comes by itself."""
    if len(files) == 1 and is_backup(files[0].data):
        backups.restore(app, files[0].data)
    else:
        records = (file._replace(data=b"") if is_backup(file.data) else file for file in files)
        app.do(begin, ReadFiles(tuple(records)))


def begin(state: AnyState, request: ReadFiles | None = None, refusal: str = "") -> AnyState:
    return navigation.close_dialog(state).with_visit(dialog=Importing(request, refusal=refusal))


def current(state: AnyState) -> Importing | None:
    return state.visit.dialog if isinstance(state.visit.dialog, Importing) else None


def choose_size(state: AnyState, size: tuple[int, int]) -> AnyState:
    """Most formats count rows from the top, so the file has to be read again."""
    if not ((dialog := current(state)) and dialog.request):
        return state
    return state.with_visit(dialog=replace(dialog, request=replace(dialog.request, size=size)))


def choose_encoding(state: AnyState, encoding: str) -> AnyState:
    """Read the file in view again. Other files keep their encodings."""
    if not ((dialog := current(state)) and dialog.request):
        return state
    files, index = list(dialog.request.files), _file_index(dialog, reading(state))
    files[index] = files[index]._replace(encoding=encoding)
    request = replace(dialog.request, files=tuple(files))
    return state.with_visit(dialog=replace(dialog, request=request, recoded=index))


def choose_rule(state: AnyState, rule: Rule) -> AnyState:
    dialog = current(state)
    return state.with_visit(dialog=replace(dialog, rule=rule)) if dialog else state


def choose_game(state: AnyState, index: int) -> AnyState:
    dialog = current(state)
    return state.with_visit(dialog=replace(dialog, index=index, recoded=None)) if dialog else state


def reading(state: AnyState) -> Reading | None:
    dialog = current(state)
    return state.result_of(dialog.request) if dialog and dialog.request else None


def chosen(state: AnyState) -> Record | None:
    if not ((dialog := current(state)) and (found := reading(state)) and found.records):
        return None
    return settled(found.records[_index(dialog, found)], dialog.rule)


def file_in_view(state: AnyState) -> File | None:
    """Return the file that the chosen record is from."""
    if not ((dialog := current(state)) and dialog.request):
        return None
    return dialog.request.files[_file_index(dialog, reading(state))]


def sample(state: AnyState) -> str:
    """Return a little of the file in view, by which to judge its encoding."""
    if not ((dialog := current(state)) and (found := reading(state))):
        return ""
    return found.parts[_file_index(dialog, found)].sample if found.parts else found.sample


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
        others = beyond(found.collected.caveats, record.caveats)
        lines += (caveats.in_other_games(caveats.caveat(each, record)) for each in others)
        if len(found.collected.games) > len(found.records):
            lines.append(caveats.only_the_first(len(found.records)))
    return list(filter(None, lines))


def analyse(state: AnyState) -> AnyState:
    if not ((record := chosen(state)) and (file := file_in_view(state))):
        return state
    title = "" if any(record.names) else _title([file])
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
    key = _collection_id(request, dialog.rule)
    if (found := state.library.get(COLLECTIONS, key)) is Absent.DAMAGED:
        key = state.unused_id
    if isinstance(found, Absent):
        new = CollectionDocument(key, _title(request.files), state.now, games)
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
    for study in open_studies.of_game(state, game.id, game.contest.game.moves):
        if open_studies.can_merge(study, record):
            if len(tree := merged(study.tree, record.tree)) > MAX_MOVES:
                break
            after = open_studies.edit(state, study, replace(study, tree=tree))
            return after, study.kept and tree is not study.tree
    new = Study.of(record, main_game(record), source=game.id)
    new = open_studies.keep(state, replace(new, id=f"{state.unused_id}s"))
    return open_studies.store(state, new), False


def _collection_id(request: ReadFiles, rule: Rule | None) -> str:
    checksum = 0
    for file in request.files:
        checksum = zlib.crc32(file.data, checksum)
    encodings = "".join(file.encoding for file in request.files)
    choices = repr((request.size, encodings, rule)).encode()
    return f"{checksum:08x}{zlib.crc32(choices, request.length):08x}"


def _title(files: Sequence[File]) -> str:
    return tidy_title(", ".join(file.name.rpartition(".")[0] or file.name for file in files))


def _file_index(dialog: Importing, found: Reading | None) -> int:
    if dialog.recoded is not None or not (found and found.parts):
        return dialog.recoded or 0
    ends = list(accumulate(part.game_count for part in found.parts))
    return bisect(ends, _index(dialog, found))


def _index(dialog: Importing, found: Reading) -> int:
    return max(0, min(dialog.index, len(found.records) - 1))


def _noon(date: str) -> float:
    """Return the time by which a dated record is sorted. The date may lack its day or month."""
    return datetime.fromisoformat(f"{f'{date}-01-01'[:10]}T12:00Z").timestamp()


def _invitation(pasted: str) -> str:
    """Return the link in a text, if it is a puzzle, a bot, or a game that awaits a move."""
    text = find_link(pasted[: 2 * MAX_LENGTH])
    try:
        link = parse_link(text)
    except REFUSALS:
        return ""
    playing_computer = link.opponent.is_computer and not link.contest.outcome
    return text if link.id or link.screen in ("puzzle", "bots") or playing_computer else ""
