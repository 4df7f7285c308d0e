"""Opening, editing, copying, sharing and deleting a bot."""

from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, Final

from inarow.app.documents.bot import Bot
from inarow.app.editing import deleting
from inarow.app.frame import notices, sharing
from inarow.app.routing.routes import Place, Route
from inarow.app.state import AnyState, Notice
from inarow.app.storage.kinds import BOTS, checksum
from inarow.bots.path import PathStep
from inarow.bots.source import MAX_BYTES, fits, make_bot_link, read_source, unpack_source
from inarow.game import Rules
from inarow.records.links.assignment import Assignment
from inarow.records.links.link import Link, LinkError
from inarow.records.names import MAX_LENGTH, tidy_name
from inarow.screens.bots import words
from inarow.screens.bots.state import BotsState, Workshop, change, kept_bots, open_bot, steps_for
from inarow.words import bots, problems
from inarow.words.notices import Topic

_STARTER: Final = """\
def move(game):
    # {comment}
    free = game.legal_points()
    return free[0]
"""


def enter(state: AnyState) -> BotsState:
    """Open the bot that was changed last, or else a new one."""
    latest = max(kept_bots(state), key=lambda bot: bot.changed, default=None)
    return _visit(state, latest) if latest else begin_new(state)


def come_back(state: AnyState) -> AnyState:
    """Take up a visit that was left for a review, with its results, or else begin one."""
    left = state.set_aside
    return (left and left.screen is Place.BOTS and resume(state, left.document)) or enter(state)


def resume(state: AnyState, bot_id: str) -> AnyState | None:
    if state.set_aside and state.set_aside.route == Route(Place.BOTS, bot_id):
        return replace(state, visit=state.set_aside, set_aside=None)
    bot = state.library.index(BOTS).by_id.get(bot_id)
    return _visit(state, bot) if bot else None


def open_link(state: AnyState, link: Link) -> AnyState:
    if link.assignment:
        return _open_assignment(state, link.assignment)
    if not link.code:
        return come_back(state)
    try:
        source = unpack_source(link.code)
    except LinkError as error:
        return notices.tell(state, Notice(Topic.LINK_REFUSED, partial(problems.cause, error)))
    return open_foreign(state, link.bot_name or words.default_name(), source, link.game.rules)


def open_foreign(state: AnyState, name: str, source: str, rules: Rules) -> BotsState:
    """Show another person's bot as its link would. It is not kept, and runs only if allowed."""
    text = make_bot_link(name, source, rules)
    bot = Bot(f"link-{checksum(text)}", name, source, rules, foreign=True)
    return change(_visit(state, bot), link=text, allowed=False)


def address(state: AnyState) -> str:
    link = state.own.link if isinstance(state.own, Workshop) else ""
    return link or f"#place={Place.BOTS}"


def choose_bot(state: BotsState, bot_id: str) -> AnyState:
    return resume(state, bot_id) or state


def begin_new(state: AnyState) -> BotsState:
    bot = Bot(state.unused_id, _free_name(state, words.default_name()), _starter())
    state = _visit(state, bot)
    return change(state, bot=replace(bot, rules=state.own.step.rules))


def edit(state: AnyState, bot: Bot, /, **changes: Any) -> AnyState:
    """Store a change to a bot. The player may have left it by the time that this is done."""
    is_stored = bot.id in state.library.index(BOTS).by_id
    stored = state.library.get(BOTS, bot.id) if is_stored else bot
    bot = replace(stored if isinstance(stored, Bot) else bot, changed=state.now, **changes)
    state = state.with_document(BOTS, bot)
    is_open = state.visit.route == Route(Place.BOTS, bot.id)
    return change(state, bot=bot) if is_open else state


def tick(state: BotsState, step: PathStep, source: str) -> BotsState:
    """Record that this code of the open bot has passed a step. That is no edit."""
    bot = open_bot(state)
    bot = replace(bot, ticks={**bot.ticks, step.value: checksum(source)})
    is_stored = bot.id in state.library.index(BOTS).by_id
    return change(state.with_document(BOTS, bot) if is_stored else state, bot=bot)


def rename(state: AnyState, bot: Bot, name: str) -> AnyState:
    return edit(state, bot, name=tidy_name(name) or words.default_name())


def sign(state: AnyState, bot: Bot, student: str) -> AnyState:
    return edit(state, bot, student=tidy_name(student))


def choose_rules(state: BotsState, rules: Rules) -> AnyState:
    if open_bot(state).assignment:
        return state
    bot = replace(open_bot(state), rules=rules)
    state = change(state, bot=bot, run=None)
    return state if state.own.link else edit(state, bot, rules=rules)


def choose_step(state: BotsState, step: PathStep) -> BotsState:
    return change(state, step=step, run=None)


def copy(state: BotsState) -> AnyState:
    return _add(state, open_bot(state))


def open_solution(state: BotsState) -> AnyState:
    step = state.own.step
    solution = Bot("", words.solution_name(step), step.solution(), step.rules)
    return change(_add(state, solution), step=step)


def open_file(state: BotsState, name: str, file: bytes) -> AnyState:
    """Keep a file as a new bot. It is enough to give the first `MAX_BYTES` + 1 of its bytes."""
    if len(file) > MAX_BYTES:
        return notices.tell(state, Notice(Topic.BOT_REFUSED, words.too_big))
    if (source := read_source(file)) is None:
        return notices.tell(state, Notice(Topic.BOT_REFUSED, bots.not_python))
    name = tidy_name(name.removesuffix(".py")) or words.default_name()
    return _add(state, Bot("", name, source, open_bot(state).rules, foreign=True))


def share(state: BotsState) -> AnyState:
    bot = open_bot(state)
    if not fits(bot.source):
        return notices.tell(state, Notice(Topic.BOT_REFUSED, words.too_big))
    return sharing.share(state, make_bot_link(bot.student or bot.name, bot.source, bot.rules))


def delete(state: BotsState) -> AnyState:
    bot = open_bot(state)
    return deleting.delete(state, BOTS, bot, Topic.BOT_DELETED, leave=enter, come_back=_visit)


def deletion_notice(state: AnyState) -> Notice | None:
    return next((each for each in state.visit.notices if each.topic is Topic.BOT_DELETED), None)


def _starter() -> str:
    return _STARTER.format(comment=words.starter_comment())


def _open_assignment(state: AnyState, assignment: Assignment) -> BotsState:
    """Go on with the latest bot for this assignment, or else begin one."""
    begun = (bot for bot in kept_bots(state) if bot.assignment == assignment)
    if latest := max(begun, key=lambda bot: bot.changed, default=None):
        return _visit(state, latest)
    name = assignment.title or words.default_name()
    return _add(state, Bot("", name, _starter(), assignment.rules, assignment=assignment))


def _add(state: AnyState, bot: Bot) -> BotsState:
    bot = replace(bot, id=state.unused_id, name=_free_name(state, bot.name))
    return edit(_visit(state, bot), bot)


def _visit(state: AnyState, bot: Bot) -> BotsState:
    """Going from one bot to another keeps the step, the time limit and an offer to undo."""
    # Only an action can load. Drawing needs the list, and a deletion needs the stored bot.
    if bot.id in state.library.index(BOTS).by_id:
        state.library.get(BOTS, bot.id)
    route = Route(Place.BOTS, bot.id)
    if isinstance(before := state.own, Workshop) and not bot.assignment:
        after = state.visiting(route, Workshop(bot, before.step, seconds=before.seconds))
        return notices.tell(after, deletion_notice(state))
    steps = [step for step in steps_for(bot) if step.rules == bot.rules] or list(PathStep)
    passed = state.profile.bot_steps.union(bot.ticks)
    step = next((step for step in steps if step not in passed), steps[-1])
    return notices.tell(state.visiting(route, Workshop(bot, step)), deletion_notice(state))


def _free_name(state: AnyState, name: str) -> str:
    taken = {bot.name for bot in kept_bots(state)}
    numbered = (f"{name[: MAX_LENGTH - 4]} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
