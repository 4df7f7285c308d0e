"""Copies of the atlas's studies, with comments in the player's language in place of numbers."""

from dataclasses import replace

from inarow.app.documents.study import Study
from inarow.game import Game
from inarow.game.tree import ROOT, Tree
from inarow.screens.analysis.atlas import words
from inarow.screens.analysis.atlas.book import RENJU, Atlas, Fifths, position_in
from inarow.screens.analysis.words import copy_of
from inarow.words import openings


def renju_copy(atlas: Atlas, shown: Game) -> Study:
    tree = atlas.renju.tree
    about = words.opinion(atlas.renju_nodes), words.about_openings(), words.about_labels()
    comments = {ROOT: " ".join(about)}
    for opening, chance in atlas.openings.items():
        node = tree.path(opening.moves(RENJU))[-1]
        comments[node] = f"{openings.title(opening)}: {words.assessment(chance)}"
    for node, nodes in tree.comments.items():
        labels = ((each.point, int(each.text)) for each in tree.annotations[node])
        fifths = Fifths(dict(sorted(labels, key=lambda label: -label[1])), int(nodes))
        comments[node] = f"{words.assessment(fifths.best)}\n{words.advice(fifths)}"
    return _copy(atlas.renju, shown, replace(tree, comments=comments), words.renju_title())


def swap2_copy(atlas: Atlas, shown: Game) -> Study:
    comments = {ROOT: f"{words.about_starts()} {words.opinion([atlas.swap2_nodes])}"}
    tree = replace(atlas.swap2.tree, comments=comments)
    return _copy(atlas.swap2, shown, tree, words.swap2_title())


def _copy(study: Study, shown: Game, tree: Tree, title: str) -> Study:
    """The copy opens at the position on show, if it has that."""
    return replace(position_in(study, shown) or study, id="", tree=tree, title=copy_of(title))
