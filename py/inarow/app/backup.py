"""Everything in one file, and merging such a file into what is here without losing either."""

import json
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Final

from inarow.app.game_format import read_entry, renamed
from inarow.app.model.games import Entry
from inarow.app.model.state import Settings, State
from inarow.app.save_format import DamagedSaveError, NewerSaveError, read_save, write_save
from inarow.records.charsets import decode

VERSION: Final = 1
_FORMAT: Final = "inarow-backup"


@dataclass(frozen=True)
class Backup:
    saved: State
    games: list[str]


def write_backup(state: State, games: Iterable[str]) -> str:
    """Each game goes as the text that is stored, so that even one we cannot read is kept."""
    data = {"format": _FORMAT, "version": VERSION, "save": write_save(state), "games": list(games)}
    return json.dumps(data, indent=0)


def is_backup(data: bytes) -> bool:
    return f'"{_FORMAT}"'.encode() in data[:200].replace(b"\0", b"")


def read_backup(data: bytes) -> Backup:
    """Raises DamagedSaveError or NewerSaveError."""
    try:
        found = json.loads(decode(data))
    except (ValueError, RecursionError) as error:
        raise DamagedSaveError(error) from error
    match found:
        case {"version": int(version)} if version > VERSION:
            raise NewerSaveError(version)
        case {"version": 1, "save": str(save), "games": list(games)}:
            return Backup(read_save(save), list(map(str, games)))
    raise DamagedSaveError("not a backup")


def merge_save(state: State, saved: State) -> State:
    """What the player has set here stays. Of two scores, the one from more games does."""
    scores = dict(saved.scores)
    for pairing, score in state.scores.items():
        scores[pairing] = max(score, scores.get(pairing, score), key=sum)
    home, away = (own or other for own, other in zip(state.own_names, saved.own_names, strict=True))
    return replace(
        state,
        own_names=(home, away),
        scores=scores,
        settings=saved.settings if state.settings == Settings() else state.settings,
        study=state.study or saved.study,
        solved=state.solved | saved.solved,
    )


def to_store(text: str, here: Mapping[str, Entry]) -> tuple[Entry | None, bool]:
    """What to store of a game from a backup, if anything, and whether it could be read."""
    if not (entry := read_entry(text)):
        return None, False
    ours = here.get(entry.uid)
    if ours and not (_leads_to(ours, entry) or _leads_to(entry, ours)):
        # The game went on differently on two devices, so both are kept.
        entry = renamed(entry, f"{entry.uid[:20]}{zlib.crc32(entry.moves.encode()):08x}")
        ours = here.get(entry.uid)
    return None if ours and _leads_to(entry, ours) else entry, True


def _leads_to(earlier: Entry, later: Entry) -> bool:
    if earlier.winner:
        return (earlier.moves, earlier.winner) == (later.moves, later.winner)
    return f"{later.moves} ".startswith(f"{earlier.moves} ".lstrip())
