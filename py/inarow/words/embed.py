"""What an embedded board says, and what Share says of the code for one."""

from inarow.words.catalogue import gettext as _


def code_copied() -> str:
    return _("Code copied. Paste it into your page’s HTML.")
