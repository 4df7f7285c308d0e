"""Studies: their marks, their editing, and the drill."""

from inarow.words.catalogue import ngettext


def moves_added(count: int) -> str:
    text = ngettext("{count:,} move added.", "{count:,} moves added.", count)
    return text.format(count=count)
