"""What a restore has done, and what could not be read."""

from collections.abc import Mapping, Sequence

from inarow.words.catalogue import gettext as _
from inarow.words.catalogue import ngettext


def added(counts: Mapping[str, int]) -> str:
    """Say how many documents were added. `counts` has a number for each kind's plural."""
    return _counted(
        counts,
        games=ngettext("{count:,} game added.", "{count:,} games added.", counts["games"]),
        studies=ngettext("{count:,} study added.", "{count:,} studies added.", counts["studies"]),
        bots=_("Bots added: {count}."),
        collections=_("Collections added: {count}."),
        classes=_("Classes added: {count}."),
    )


def met(*, updated: int, copied: int) -> str:
    """Say what became of the documents that were here in another version."""
    return _counted(
        {"updated": updated, "copied": copied},
        updated=_("Newer versions taken: {count}."),
        copied=_("Different versions, kept beside yours: {count}."),
    )


def progress_added() -> str:
    return _("Progress added.")


def settings_added() -> str:
    return _("Settings added.")


def nothing_new() -> str:
    return _("All of it was here already.")


def not_read(counts: Mapping[str, int]) -> str:
    games, studies = counts.get("games", 0), counts.get("studies", 0)
    return _counted(
        counts,
        games=ngettext("{count:,} game cannot be read.", "{count:,} games cannot be read.", games),
        studies=ngettext(
            "{count:,} study cannot be read.", "{count:,} studies cannot be read.", studies
        ),
        bots=_("Bots that cannot be read: {count}."),
        collections=_("Collections that cannot be read: {count}."),
        classes=_("Classes that cannot be read: {count}."),
    )


def too_large() -> str:
    return _("A part of the backup is larger than any file may be.")


def settings_not_read(names: Sequence[str]) -> str:
    text = _("These settings cannot be read, and have their usual values: {names}.")
    return text.format(names=_(", ").join(names)) if names else ""


def labelled(title: str, origin: str | None) -> str:
    """Add to the title of a copy where it came from."""
    forms = {
        "backup": _("{title} (from a backup)"),
        "tab": _("{title} (from another tab)"),
        "release": _("{title} (from an older version)"),
    }
    return forms[origin].format(title=title) if origin else title


def _counted(counts: Mapping[str, int], **sentences: str) -> str:
    said = (text.format(count=counts[name]) for name, text in sentences.items() if counts.get(name))
    return " ".join(said)
