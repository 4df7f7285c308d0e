"""The sentences that only Games says."""

from inarow.words.catalogue import gettext as _


def with_help() -> str:
    # Translators: this marks a game in which the player had a hint, an undo or a warning.
    return _("With help")


def unsent() -> str:
    return _("Not sent yet")


def practice() -> str:
    return _("Practice")


def won(name: str) -> str:
    return _("{name} won").format(name=name)


def unfinished() -> str:
    return _("Unfinished")
