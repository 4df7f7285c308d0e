"""A bot as JSON data, and back. The reader raises ValueError for what it cannot read."""

from inarow.app.documents.bot import Bot
from inarow.app.storage.formats import fields
from inarow.app.storage.formats.classroom import read_assignment, write_assignment
from inarow.app.storage.formats.fields import VERSION, Parts, field
from inarow.records.names import tidy_name


def write(bot: Bot, _saved: Bot | None) -> Parts:
    data = {
        "version": VERSION,
        "id": bot.id,
        "name": bot.name,
        "source": bot.source,
        "rules": fields.write_rules(bot.rules),
        "changed": bot.changed,
        "foreign": bot.foreign,
        "ticks": dict(bot.ticks),
        "assignment": bot.assignment and write_assignment(bot.assignment),
        "student": bot.student,
    }
    return {"bot": data}


def read(parts: Parts, _known: Bot | None = None) -> Bot:
    return read_entry(parts["bot"])


def read_entry(stored: object) -> Bot:
    """A bot is small, so the list has the whole of it."""
    data = fields.versioned(stored)
    ticks = field(data, "ticks", dict) if "ticks" in data else {}
    return Bot(
        id=fields.read_id(data),
        name=tidy_name(field(data, "name", str)),
        source=field(data, "source", str),
        rules=fields.read_rules(data),
        changed=fields.seconds(data, "changed"),
        foreign=field(data, "foreign", bool),
        ticks={step: field(ticks, step, str) for step in ticks},
        assignment=read_assignment(data["assignment"]) if data.get("assignment") else None,
        student=tidy_name(field(data, "student", str)) if "student" in data else "",
    )


def contents(bot: Bot) -> object:
    for_class = (write_assignment(bot.assignment), bot.student) if bot.assignment else ()
    return bot.name, bot.source, fields.write_rules(bot.rules), *for_class
