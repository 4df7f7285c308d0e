"""Undo and redo for a study. They last until the page is closed, or another tab edits the study."""

from dataclasses import replace
from itertools import accumulate
from typing import Final, NamedTuple

from inarow.app.documents.study import Study
from inarow.game.tree import Edit, Splice, Tree

MOST_REVISIONS: Final = 200
_MOST_MOVES_HELD: Final = 5_000_000


class Revision(NamedTuple):
    """The way back to an earlier study. It holds that study's tree only if no edits lead there."""

    study: Study
    edits: tuple[Edit, ...] | None

    @classmethod
    def between(cls, before: Study, after: Study) -> "Revision":
        if not before.tree.base or after.tree.base != before.tree.base:
            return cls(before, None)
        made = after.tree.edits[len(before.tree.edits) :]
        return cls(replace(before, tree=Tree.of()), tuple(edit.inverse() for edit in made[::-1]))

    def followed_by(self, later: "Revision") -> "Revision":
        """Return the way back over both this revision's edit and the next."""
        if self.edits is None or later.edits is None:
            return Revision(self.restored(later.study), None)
        return Revision(self.study, (*later.edits, *self.edits))

    def restored(self, current: Study) -> Study:
        if self.edits is None:
            return self.study
        tree = current.tree.edited(self.edits) if self.edits else current.tree
        return replace(self.study, tree=tree)

    @property
    def moves_held(self) -> int:
        splices = (edit for edit in self.edits or () if isinstance(edit, Splice))
        return len(self.study.tree) + sum(len(e.new.codes) + len(e.old.codes) for e in splices)


class Revisions(NamedTuple):
    """Both lists have the latest first."""

    undo: tuple[Revision, ...] = ()
    redo: tuple[Revision, ...] = ()
    version: tuple[str, int, float] = ("", 0, 0)
    """They fit only this version of the study."""
    typing: object = None
    """It names the text that the latest edit was typed into, if it was typed."""

    def with_edit(self, before: Study, after: Study, typing: object) -> "Revisions":
        """Return them with a way back from an edit, which joins the last if both were typed."""
        latest, undo = Revision.between(before, after), self.undo
        if typing and typing == self.typing:
            first, undo = undo[0], undo[1:]
            latest = first.followed_by(latest)
        return Revisions((latest, *undo), typing=typing)

    def fit(self, study: Study) -> bool:
        return self.version == study.version

    def leading_to(self, study: Study) -> "Revisions":
        """Return them for this version of the study, without the oldest if they hold too much."""
        totals = accumulate(revision.moves_held for revision in self.undo[:MOST_REVISIONS])
        length = max(1, sum(total <= _MOST_MOVES_HELD for total in totals))
        return self._replace(undo=self.undo[:length], version=study.version)
