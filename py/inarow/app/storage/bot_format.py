"""A bot as JSON data, and back. The reader raises ValueError for what it cannot read."""

from inarow.app.documents.bot import Bot
from inarow.app.documents.library import Absent
from inarow.app.storage import fields, rows
from inarow.app.storage.fields import VERSION, Data, dump, field
from inarow.records.names import tidy_name


def write_bot(bot: Bot) -> Data:
    return {
        "version": VERSION,
        "id": bot.id,
        "name": bot.name,
        "source": bot.source,
        "rules": fields.write_rules(bot.rules),
        "changed": bot.changed,
        "foreign": bot.foreign,
    }


def read_bot(stored: object) -> Bot:
    data = fields.versioned(stored)
    if not (bot_id := field(data, "id", str)).isalnum():
        raise ValueError("not an id")
    return Bot(
        id=bot_id,
        name=tidy_name(field(data, "name", str)),
        source=field(data, "source", str),
        rules=fields.read_rules(data),
        changed=fields.seconds(data, "changed"),
        foreign=field(data, "foreign", bool),
    )


def bot_rows(bot_id: str, bot: Bot | Absent) -> rows.Rows:
    """Return the row to write for a bot, or for its deletion."""
    return {rows.BOT + bot_id: rows.TOMBSTONE if isinstance(bot, Absent) else dump(write_bot(bot))}


def bot_in(stored: rows.Rows, bot_id: str) -> Bot | Absent:
    bot = rows.read_row(stored.get(rows.BOT + bot_id), read_bot)
    return bot if isinstance(bot, Absent) or bot.id == bot_id else Absent.DAMAGED


def bots_in(stored: rows.Rows) -> dict[str, Bot | Absent]:
    """Read every bot. One that came unreadable in a backup is listed as damaged, under its key."""
    bots = {bot_id: bot_in(stored, bot_id) for bot_id, _ in rows.under(stored, rows.BOT)}
    return bots | {key: Absent.DAMAGED for key in stored if key.startswith(rows.UNREADABLE_BOT)}
