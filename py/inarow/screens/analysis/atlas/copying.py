"""Copies of the atlas's studies, with comments in the player's language in place of numbers."""

from dataclasses import replace

from inarow.app.documents.study import Study
from inarow.game import Game
from inarow.game.annotations import Annotation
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
    tree = replace(tree, comments=comments, annotations=_movers_chances(tree))
    return _copy(atlas.renju, shown, tree, words.renju_title())


def swap2_copy(atlas: Atlas, shown: Game) -> Study:
    comments = {ROOT: f"{words.about_starts()} {words.opinion([atlas.swap2_nodes])}"}
    tree = replace(atlas.swap2.tree, comments=comments)
    return _copy(atlas.swap2, shown, tree, words.swap2_title())


def _movers_chances(tree: Tree) -> dict[int, tuple[Annotation, ...]]:
    """Return the labels with the mover's chance in place of Black's, as the explorer has them."""

    def label(stored: Annotation, moves_played: int) -> Annotation:
        chance = 100 - int(stored.text) if moves_played % 2 else int(stored.text)
        return stored._replace(text=f"{chance}%")

    return {
        node: tuple(label(each, number) for each in tree.annotations[node])
        for node, number in tree.walk()
        if node in tree.annotations
    }


def _copy(study: Study, shown: Game, tree: Tree, title: str) -> Study:
    """The copy opens at the position on show, if it has that."""
    return replace(position_in(study, shown) or study, id="", tree=tree, title=copy_of(title))
