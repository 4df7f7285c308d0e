"""Checks a record's main line with the referee."""

from dataclasses import replace

from inarow.game import Game, IllegalMoveError, Rule, SetupError
from inarow.game.contest import Contest
from inarow.messages.record import Record, RecordError, RecordFault
from inarow.records.openings import fitted


def settled(record: Record, rule: Rule | None = None) -> Record:
    """Return the record under `rule`, cut where its main line runs past the end of the game.

    An assumed rule is replaced by one under which every move can be played, if there is one.
    """
    if not record.rules.is_five_in_a_row:
        return _checked(record, record.rules.rule)
    first = _checked(record, rule or record.rules.rule)
    if rule or not record.rule_assumed or first.tree is record.tree:
        return first
    others = (_checked(record, other) for other in Rule)
    return next((other for other in others if other.tree is record.tree), first)


def main_game(record: Record) -> Game:
    """Return the main line as a game. The record must have come from `settled`."""
    return Game(record.rules, record.tree.main_line(), record.start)


def main_contest(record: Record) -> Contest:
    """Return the main line of a settled record, with its opening and its result."""
    return Contest.checked(main_game(record), record.opening, record.decisions, record.ending)


def _checked(record: Record, rule: Rule) -> Record:
    changed = replace(record, rules=replace(record.rules, rule=rule))
    try:
        changed.start.check(changed.rules)
        game = main_game(changed)
    except SetupError as error:  # Under the rule that it was read with, the position is possible.
        problem = RecordError(RecordFault.REFUSED, refusal=error)
        return replace(_checked(record, record.rules.rule), problem=problem)
    except IllegalMoveError as error:
        tree = record.tree.ending_at(error.number - 1)
        changed = replace(
            changed, tree=tree, problem=RecordError(RecordFault.REFUSED, refusal=error)
        )
        game = main_game(changed)
    return fitted(changed, game)
