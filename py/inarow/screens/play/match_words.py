"""What Play says of live games and of series."""

from inarow.words.catalogue import gettext as _


def what_a_relay_sees() -> str:
    return _(
        "Live play uses relays, which see your IP address and when you play, but no names or moves."
    )


def waiting(*, is_host: bool, name: str) -> str:
    if is_host:
        return _("Nobody has joined yet.")
    return _("You have asked to join. {name} has yet to answer.").format(name=name)


def your_name() -> str:
    return _("Your name")


def joined(name: str | None) -> str:
    """If there is no name, the sentence speaks to the reader."""
    return _("{name} has joined.").format(name=name) if name else _("You have joined.")


def offer_waits() -> str:
    return _("The offer goes with your move.")


def seat_taken() -> str:
    return _("This seat is taken")


def someone_was_first() -> str:
    return _("Someone else joined first. Ask for another invitation.")


def sending() -> str:
    return _("Sending…")


def not_yet_delivered() -> str:
    return _("Sent. It waits for your friend.")


def delivered() -> str:
    return _("Delivered.")


def no_relay(*, can_send: bool) -> str:
    if can_send:
        return _("No relay answers. You can send the link yourself.")
    return _("No relay answers. Trying again.")


def next_game_begun() -> str:
    return _("The next game is waiting.")


def first_to(wins: int) -> str:
    """Name the length of a series, which is 0 for single games."""
    return _("First to {count}").format(count=wins) if wins else _("Single games")


def series_won(name: str | None, wins: int, losses: int) -> str:
    """If there is no name, the sentence speaks to the reader."""
    text = (
        _("{name} wins the series {wins}–{losses}.")
        if name
        else _("You win the series {wins}–{losses}.")
    )
    return text.format(name=name, wins=wins, losses=losses)
