"""What a game by link says to each of its two players."""

from inarow.words.catalogue import ngettext


def waiting(count: int) -> str:
    text = ngettext("{count:,} game waits for you.", "{count:,} games wait for you.", count)
    return text.format(count=count)
