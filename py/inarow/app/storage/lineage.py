"""A document's descent, as a version vector.

A *run* is a series of edits that one tab makes, one upon another. A lineage says how many edits of
each run a version includes. Its first run is named for the contents that the document began with,
so a version that has no lineage of its own can still be known as the ancestor of later ones.
"""

from collections.abc import Mapping
from typing import TypeAlias

Lineage: TypeAlias = Mapping[str, int]


def beginning_with(fingerprint: str) -> Lineage:
    return {fingerprint: 1}


def advanced(lineage: Lineage, run: str) -> Lineage:
    return {**lineage, run: lineage.get(run, 0) + 1}


def joined(one: Lineage, other: Lineage) -> Lineage:
    return {run: max(one.get(run, 0), other.get(run, 0)) for run in {**one, **other}}


def includes(later: Lineage, earlier: Lineage) -> bool:
    return later == joined(later, earlier)


def descends(later: Lineage, earlier: Lineage) -> bool:
    """Whether `later` includes every edit of `earlier`, and more."""
    return later != earlier and includes(later, earlier)
