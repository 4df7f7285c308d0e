"""A `<select>` of time limits."""

from typing import Final

from inarow.app.documents.clocks import ALLOWANCES, Allowance
from inarow.screens.play import words
from inarow.web.dom import Js, Node

_NO_CLOCKS: Final = Allowance(0, 0)


def draw(select: Node, allowance: Allowance | None) -> None:
    chosen = allowance or _NO_CLOCKS
    offered = dict.fromkeys((_NO_CLOCKS, *ALLOWANCES, chosen))
    choices = [("{} {}".format(*each), words.allowance(*each)) for each in offered]
    select.options(choices, "{} {}".format(*chosen))


def chosen(change: Js) -> Allowance | None:
    allowance = Allowance(*map(int, change.target.value.split()))
    return allowance if allowance.base else None
