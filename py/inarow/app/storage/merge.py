"""The one rule by which two versions of a document meet, wherever the second comes from.

If one descends from the other, the descendant stays. Equal contents are one version. Otherwise both
stay, and the one that arrives becomes a copy. A document and its copies are a *family*, and what
arrives is compared with all of them.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import reduce
from itertools import chain
from typing import Final

from inarow.app.documents.copies import COPY, Origin, copy_ids, original_id
from inarow.app.ports import Rows
from inarow.app.storage.kinds import AnyKind
from inarow.app.storage.library import Key
from inarow.app.storage.lineage import descends, joined
from inarow.app.storage.versions import Version, versions_in

_MOST_FAMILIES: Final = 100
"""For more than this many, it is quicker to read every document of their kinds."""


class Fate(Enum):
    """What became of a version that arrived."""

    ADDED = auto()
    UPDATED = auto()
    """It took the place of its ancestor."""
    KNOWN = auto()
    """It was here already, or a descendant was."""
    COPIED = auto()
    IGNORED = auto()


@dataclass
class Merged:
    rows: dict[str, str] = field(default_factory=dict)
    """The rows to write."""
    fates: Counter[tuple[AnyKind, Fate]] = field(default_factory=Counter)
    ids: dict[str, str] = field(default_factory=dict)
    """The id under which each version that arrived is to be found."""

    def count(self, fate: Fate) -> int:
        return sum(count for (_, each), count in self.fates.items() if each is fate)


def keys_needed(arriving: Sequence[Version]) -> list[str]:
    """Return the keys of the rows that `merge` has to be given."""
    if len(arriving) > _MOST_FAMILIES:
        return sorted({f"{part}:*" for version in arriving for part in version.kind.parts})
    keys = {f"{part}:{original_id(each.id)}" for each in arriving for part in each.kind.parts}
    return sorted([*keys, *(f"{key}{COPY}*" for key in keys)])


def merge(arriving: Sequence[Version], stored: Rows, origin: Origin) -> Merged:
    families = defaultdict[Key, dict[str, Version]](dict)
    for version in versions_in(stored):
        if version.header:
            families[version.kind, original_id(version.id)][version.id] = version
    merged = Merged()
    for version in arriving:
        family = families[version.kind, original_id(version.id)]
        fate, written = _meet(version, family, origin)
        merged.fates[version.kind, fate] += 1
        merged.ids[version.id] = written[0].id if written else version.id
        for each in written:
            family[each.id] = each
            merged.rows |= each.rows
    merged.rows = {key: text for key, text in merged.rows.items() if text != stored.get(key, "")}
    return merged


def _meet(new: Version, family: dict[str, Version], origin: Origin) -> tuple[Fate, list[Version]]:
    """Return what becomes of a version, and what to write. The version that stands is first."""
    if not family:
        return Fate.ADDED, [new]
    here = [each for each in family.values() if not each.is_deleted]
    here.sort(key=lambda each: each.id != new.id)
    if any(_has_all_of(each, new) for each in here):
        return Fate.KNOWN, []
    equal = [each for each in here if each.fingerprint == new.fingerprint]
    if known := equal or [each for each in here if each.supersedes(new, each.lineage)]:
        ours = known[0]
        # A tab also saves what is no edit, such as the position on the board.
        is_newer = descends(new.lineage, ours.lineage)
        is_taken = equal and (is_newer or (origin is Origin.TAB and new.lineage == ours.lineage))
        return Fate.KNOWN, _absorb(new if is_taken else ours, [ours, new], here)
    if ancestors := [each for each in here if new.supersedes(each, new.lineage)]:
        return Fate.UPDATED, _absorb(new, [*ancestors, new], here)
    was_deleted = len(here) < len(family)
    if (was_deleted and origin is Origin.RELEASE) or (here and not new.is_kept):
        return Fate.IGNORED, []
    taken = {each.id for each in here}
    free_id = next(each for each in chain([new.id], copy_ids(new.id, origin)) if each not in taken)
    return (
        (Fate.ADDED, [new]) if free_id == new.id else (Fate.COPIED, [new.with_fields(id=free_id)])
    )


def _has_all_of(ours: Version, new: Version) -> bool:
    """Most of a backup is usually here to the letter, and then need not be read."""
    return all(ours.texts.get(part, "") == text for part, text in new.texts.items())


def _absorb(winner: Version, met: list[Version], here: list[Version]) -> list[Version]:
    """Give the winner the first id and the descent of all that `met`, and remove its ancestors."""
    first = met[0]
    lineage = reduce(joined, (each.lineage for each in met))
    gone = [each for each in here if each is not first and winner.supersedes(each, lineage)]
    lineage = reduce(joined, (each.lineage for each in gone), lineage)
    if winner is not first or lineage != winner.lineage:
        winner = winner.with_fields(id=first.id, lineage=lineage)
    return [winner, *(Version.deleted(each.kind, each.id) for each in gone)]
