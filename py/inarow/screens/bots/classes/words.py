"""The sentences of a class."""

from collections.abc import Sequence

from inarow.app.documents.classroom import Grade
from inarow.words.catalogue import gettext as _


def default_title() -> str:
    return _("My class")


def begin() -> str:
    return _("Send the assignment link, and add the bots that come back")


def collected(count: int) -> str:
    return _("Bots handed in: {count}").format(count=count)


def first_place(names: Sequence[str]) -> str:
    return _("First place: {names}").format(names=_(", ").join(names))


def unfinished() -> str:
    return _("The tournament is unfinished, so its table is not final.")


def checked(done: int, total: int) -> str:
    return _("Checked: {done} of {total}").format(done=done, total=total)


def graded(grade: Grade) -> str:
    text = _("{name} passes step {number}") if grade.passed else _("{name} fails step {number}")
    return text.format(name=grade.name, number=grade.step)


def replaced(number: int) -> str:
    return _("It passes step {number}, which takes the place of this one.").format(number=number)


def no_links() -> str:
    return _("There is no link to a bot in this text.")


def not_read(names: Sequence[str]) -> str:
    text = _("No bot could be read from: {names}. Ask for the whole link, or a .py file in UTF-8.")
    return text.format(names=_(", ").join(names))


def name_heading() -> str:
    return _("Name")


def points_heading() -> str:
    return _("Points")


def delete() -> str:
    return _("Delete")


def code_of(name: str) -> str:
    return _("Read the code of {name}").format(name=name)


def remove(name: str) -> str:
    return _("Delete {name}").format(name=name)
