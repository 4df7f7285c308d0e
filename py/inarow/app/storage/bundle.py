"""A person's data in the current format, on its way in from a backup or the first release."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Final

from inarow.app.documents.profile import Profile
from inarow.app.ports import Rows
from inarow.app.storage.formats.fields import Parts, TooLargeError, dump
from inarow.app.storage.kinds import AnyKind, checksum
from inarow.app.storage.versions import Version
from inarow.words import backups

# Data of the wrong shape may raise any of these.
MALFORMED: Final = (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError)


@dataclass
class Bundle:
    profile: Profile = field(default_factory=Profile)
    versions: list[Version] = field(default_factory=list)
    unreadable: list[tuple[AnyKind, str]] = field(default_factory=list)
    """These are kept as they came, in case a later version can read them."""
    unreadable_settings: list[str] = field(default_factory=list)
    has_too_large: bool = False

    @property
    def unreadable_rows(self) -> Rows:
        return {f"{kind.set_aside}:{checksum(text)}": text for kind, text in self.unreadable}

    def trouble(self) -> str:
        """Say what could not be read. Returns nothing if it all could."""
        parts = (
            backups.not_read(Counter(kind.plural for kind, _ in self.unreadable)),
            backups.too_large() if self.has_too_large else "",
            backups.settings_not_read(self.unreadable_settings),
        )
        return " ".join(filter(None, parts))

    def added_to(self, ours: Profile) -> Profile:
        """Return our profile with the bundle's. A choice that was made here always stays."""
        return ours.merged(replace(self.profile, chosen=dict.fromkeys(self.profile.chosen, 1)))

    def add(self, kind: AnyKind, parts: Parts) -> None:
        """Add a document. Raises ValueError if it cannot be read."""
        if kind.check:
            parts = kind.check(parts)
        else:
            kind.read(parts, None)
        self.versions.append(Version.of(kind, parts))

    @contextmanager
    def reading(self, kind: AnyKind, data: object) -> Iterator[None]:
        """Set this data aside if the block cannot read it."""
        try:
            yield
        except MALFORMED as error:
            self.unreadable.append((kind, data if isinstance(data, str) else dump(data)))
            self.has_too_large |= isinstance(error, TooLargeError)
