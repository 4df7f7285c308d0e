"""Deleting a document of any kind, in a way that can be undone."""

from collections.abc import Callable
from typing import Any

from inarow.app.frame import notices
from inarow.app.state import Action, AnyState, Notice
from inarow.app.storage.kinds import Doc, Kind
from inarow.app.storage.library import Absent
from inarow.words.notices import Offer, Topic


def delete(
    state: AnyState,
    kind: Kind[Doc, Any],
    document: Doc,
    topic: Topic,
    *,
    leave: Action = lambda state: state,
    come_back: Callable[[AnyState, Doc], AnyState] = lambda state, _: state,
) -> AnyState:
    """Delete a document and offer Undo, which also brings back the offer that was on show before.

    If the document is open, `leave` goes elsewhere, and `come_back` opens it again after Undo.
    """
    earlier = notices.undo_on_offer(state)

    def undo(later: AnyState) -> AnyState:
        # A backup, a link or another tab may have brought back a newer version meanwhile.
        if isinstance(found := later.library.get(kind, document.id), Absent):
            found, later = document, later.with_document(kind, document)
        return notices.tell(come_back(later, found), earlier)

    after = leave(state.without_document(kind, document.id))
    return notices.tell(after, Notice(topic, offer=Offer.UNDO, accept=undo))
