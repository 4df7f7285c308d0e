from dataclasses import replace
from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from inarow.game import PASS, TIC_TAC_TOE, Game, Point
from inarow.game.annotations import Annotation, AnnotationShape
from inarow.game.merging import merged
from inarow.game.symmetry import symmetries
from inarow.game.transpositions import occurrences
from inarow.game.tree import Tree
from tests.support import covers, points

lines = st.lists(st.sampled_from(points("a1 b2 c3")), min_size=1, max_size=4).map(tuple)


def every_line(tree):
    line = []
    for node, number in tree.walk():
        line[number - 1 :] = [tree.move(node)]
        yield tuple(line), tree.comments.get(node)


@given(st.lists(st.tuples(st.booleans(), lines)))
def test_adding_and_deleting_lines_matches_a_plain_set_and_comments_stay_put(steps):
    tree, model = Tree.of(), set()
    for adding, line in steps:
        if adding:
            tree = tree.with_line(line)
            tree = Tree(tree.codes, tree.sizes, {**tree.comments, tree.path(line)[-1]: str(line)})
            model |= {line[:length] for length in range(1, len(line) + 1)}
        elif line in model:
            tree = tree.without(tree.path(line))
            model = {other for other in model if other[: len(line)] != line}
    found = dict(every_line(tree))
    assert (set(found), len(tree)) == (model, len(model))
    assert all(comment in (None, str(line)) for line, comment in found.items())


LINES = st.lists(st.permutations(points("a1 b2 c3 d4")).map(tuple), min_size=1, max_size=6)


@given(LINES, st.integers(1, 4))
def test_a_deleted_branch_goes_back_as_it_was(lines, length):
    tree = reduce(Tree.with_line, lines, Tree.of())
    tree = replace(tree, comments={node: str(node) for node in range(0, len(tree), 2)})
    marks = {
        node: (Annotation(Point(node, 0), AnnotationShape.CROSS),)
        for node in range(0, len(tree), 3)
    }
    tree = replace(tree, annotations=marks)
    assert not covers(replace(tree, annotations={}), tree)
    path = tree.path(lines[-1][:length])
    cut = tree.as_base("a").without(path)
    assert (covers(tree, cut), covers(cut, tree)) == (True, False)
    assert cut.edited([cut.edits[0].inverse()]) == tree


def noted(lines, word):
    """Make a tree in which some lines have a comment and a label that name them."""
    tree = reduce(Tree.with_line, lines, Tree.of())
    for line in lines[::2]:
        label = Annotation(line[0], AnnotationShape.LABEL, f"{word}活")
        tree = tree.with_notes(tree.path(line[:3])[-1], f"{word} {line[:3]}", [label])
    return tree


def contents(tree):
    notes = (tree.annotations.get(node, ()) for node, _ in tree.walk())
    return {
        line: (text, marks) for (line, text), marks in zip(every_line(tree), notes, strict=True)
    }


@given(LINES)
def test_variations_that_change_places_take_their_notes_along(lines):
    tree = noted(lines, "a").as_base("a")
    for node in range(len(tree)):
        for variation in list(tree.children(node))[:-1]:
            changed = tree.with_next_first(variation)
            assert contents(changed) == contents(tree)
            assert changed.move(variation) != tree.move(variation)
            assert changed.edited([changed.edits[0].inverse()]) == tree


@given(LINES, LINES)
def test_a_merged_tree_has_all_of_both_and_merging_again_changes_nothing(our_lines, their_lines):
    ours, theirs = noted(our_lines, "ours"), noted(their_lines, "theirs")
    both, parts = merged(ours, theirs), (contents(ours), contents(theirs))
    assert contents(both).keys() == parts[0].keys() | parts[1].keys()
    for line, (comment, marks) in contents(both).items():
        notes = [part[line] for part in parts if line in part]
        assert (comment or "") == "\n".join(text for text, _ in notes if text)
        assert set(marks) == {mark for _, each in notes for mark in each}
    assert both.main_line() == ours.main_line()
    assert merged(both, theirs) is both


MOVES = st.permutations([*points("a1 a3 c1 c3 b2 a2"), PASS]).map(lambda moves: tuple(moves[:4]))


@given(st.lists(MOVES, max_size=30), MOVES, st.integers(0, 4))
def test_a_position_is_found_wherever_replaying_every_line_finds_it(lines, moves, length):
    tree, game = reduce(Tree.with_line, lines, Tree.of(moves)), Game(TIC_TAC_TOE, moves[:length])
    images = [each.apply_to_game(game).stones for each in symmetries(TIC_TAC_TOE)]
    expected = {
        tree.path(line)[-1]
        for line in [(), *contents(tree)]
        if len(line) == length and Game(TIC_TAC_TOE, line).stones in images
    }
    found = occurrences(tree, game)
    assert sorted(each.node for each in found) == sorted(expected)
    assert found[0].node == tree.path(game.moves)[-1]
    for path, symmetry in found:
        stored = Game(TIC_TAC_TOE, map(tree.move, path[1:]))
        assert symmetry.inverse.apply_to_game(stored).stones == game.stones
