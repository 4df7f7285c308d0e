"""A document that was changed in two places is kept both ways. The copy's id records that.

The id is the original's, then `copy`, where the copy came from, and a number.
"""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from itertools import count
from typing import Final

COPY: Final = "copy"


class Origin(StrEnum):
    BACKUP = auto()
    TAB = auto()
    RELEASE = auto()
    """The first release, which has storage of its own."""


_COPY_ID: Final = re.compile(rf"(.+){COPY}({'|'.join(Origin)})[0-9]+")


def copy_ids(document_id: str, origin: Origin) -> Iterator[str]:
    return (f"{original_id(document_id)}{COPY}{origin}{number}" for number in count(1))


def original_id(document_id: str) -> str:
    """Return the id that a document has in common with its copies."""
    found = COPY in document_id and _COPY_ID.fullmatch(document_id)
    return found[1] if found else document_id


def origin_of(document_id: str, ids: Iterable[str]) -> Origin | None:
    """Return where a copy came from, for as long as `ids` has another version of it."""
    if not (found := _COPY_ID.fullmatch(document_id)):
        return None
    has_other = any(each != document_id and original_id(each) == found[1] for each in ids)
    return Origin(found[2]) if has_other else None
