from dataclasses import replace
from functools import reduce

from hypothesis import given
from hypothesis import strategies as st

from inarow.game import Point
from inarow.game.annotations import Annotation, Shape
from inarow.game.tree import Tree
from tests.support import points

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
            tree = Tree(tree.codes, tree.sizes, {**tree.comments, tree.find(line): str(line)})
            model |= {line[:length] for length in range(1, len(line) + 1)}
        elif line in model:
            tree = tree.without(line)
            model = {other for other in model if other[: len(line)] != line}
    found = dict(every_line(tree))
    assert (set(found), len(tree)) == (model, len(model))
    assert all(comment in (None, str(line)) for line, comment in found.items())


LINES = st.lists(st.permutations(points("a1 b2 c3 d4")).map(tuple), min_size=1, max_size=6)


@given(LINES, st.integers(1, 4))
def test_a_deleted_branch_goes_back_as_it_was(lines, length):
    tree = reduce(Tree.with_line, lines, Tree.of())
    tree = replace(tree, comments={node: str(node) for node in range(0, len(tree), 2)})
    marks = {node: (Annotation(Point(node, 0), Shape.CROSS),) for node in range(0, len(tree), 3)}
    tree = replace(tree, annotations=marks)
    assert not replace(tree, annotations={}).covers(tree)
    line = lines[-1][:length]
    *_, parent, node = tree.path(line)
    rank, cut = list(tree.children(parent)).index(node), tree.without(line)
    assert (tree.covers(cut), cut.covers(tree)) == (True, False)
    assert cut.with_branch(line, tree.branch(node), rank) == tree
    assert cut.with_line(line).with_branch(line, tree.branch(node), rank).covers(tree)
