"""Builds the engine's tables, which in the browser takes too long for one slice."""

from inarow.engine import patterns, shapes, threats
from inarow.engine.board import Position
from inarow.engine.budget import Work
from inarow.engine.search import Search
from inarow.engine.transpositions import TranspositionTable
from inarow.game import Colour, Rule, Rules

_prepared: set[Rules] = set()


def prepare(rules: Rules) -> Work[None]:
    """Build the tables and read the weights for `rules`, unless that has been done."""
    if rules in _prepared:
        return
    shapes.shape_table(rules.rule, rules.in_a_row)
    yield
    threats.threat_table(rules.rule is Rule.RENJU, threats.NONE)
    yield
    patterns.pattern_table()
    yield
    position = Position(rules, {}, Colour.BLACK)
    yield
    Search(position, TranspositionTable(2), 0, False)
    _prepared.add(rules)
    yield
