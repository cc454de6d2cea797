import itertools
import random
from xml.etree import ElementTree

import pytest

from browser import open_page
from games_reference import random_tree
from plylab import MAX, MIN
from plylab.drawing import draw_svg, draw_text
from plylab.games import Halving, five_vs_four
from plylab.trees import Chance, Leaf, Max, Min, Node, Turn


def test_text():
    gamble = Chance(é=(1 / 3, 0.1 + 0.2), t=(2 / 3, Leaf(-0.0, estimate=1e-12)))
    tree = Max({"": gamble, 0: Min(Turn(2, (1, 2, 3)), name="s", estimate=4)})
    assert draw_text(tree, {(): "two\nlines", (1, 0): "≥ 2"}).splitlines() == [
        "MAX  <- two lines",
        "|-- [''] CHANCE",
        "|   |-- ['\\xe9', p=1/3] 0.3",
        "|   `-- ['t', p=2/3] 0 (estimate 1e-12)",
        "`-- [0] MIN (state 's', estimate 4)",
        "    `-- [0] PLAYER 2  <- \\u2265 2",
        "        `-- [0] (1, 2, 3)",
    ]


def test_a_game_must_be_unfolded_first():
    with pytest.raises(TypeError, match="unfold"):
        draw_text(Halving(3))


def test_svg_has_a_group_for_each_node():
    svg = ElementTree.fromstring(draw_svg(five_vs_four(), {(0,): "5.4"}, {(0, 1)}, "Two gambles"))
    groups = {group.get("data-node"): group for group in svg.findall("{*}g")}
    assert {name: list(group.itertext()) for name, group in groups.items()} == {
        "r": ["MAX"],
        "r.0": ["left", "5.4"],
        "r.1": ["right"],
        "r.0.0": ["p=0.4", "3"],
        "r.0.1": ["p=0.6", "7"],
        "r.1.0": ["p=0.5", "2"],
        "r.1.1": ["p=0.5", "6"],
    }
    assert [name for name, group in groups.items() if group.get("class")] == ["r.0.1"]
    assert svg.get("aria-label") == "Two gambles"


def test_svg_dashes_a_node_and_the_edge_into_it():
    svg = ElementTree.fromstring(draw_svg(Max(1, 2), dashed={(1,)}))
    dashed = [[p.get("class") for p in g if p.get("stroke-dasharray")] for g in svg.findall("{*}g")]
    assert dashed == [[], [], ["edge", "shape"]]


def test_svg_escapes_every_text():
    odd = 'a<b>&"é\0'
    text = draw_svg(Max({odd: 1}, name=odd), {(0,): odd}, label=odd)
    svg = ElementTree.fromstring(text)
    assert text.isascii()
    assert not svg.findall(".//{*}b")
    assert svg.get("aria-label") == 'a<b>&"é '


def test_in_a_browser_nothing_overlaps_or_is_cut_off():
    rng = random.Random(1)
    notes = {(): "worth 3", (0,): "at most 2, and MAX already has 3 elsewhere", (1, 0): "W" * 30}
    trees = [random_tree(rng, 3) for _ in range(12)] + [Max(wide_move=Min(-1234567.891, 1e-30))]
    trees.append(Max(Node(MIN), Max(Node(MAX))))  # as in a search tree that is still growing
    measure = """svg => [svg, ...svg.querySelectorAll('text:not(.value), .shape')]
        .map(part => part.getBoundingClientRect()).map(r => [r.left, r.top, r.right, r.bottom])"""
    with open_page("".join(draw_svg(tree, notes) for tree in trees)) as page:
        pictures = [svg.evaluate(measure) for svg in page.locator("svg").all()]
    assert len(pictures) == len(trees)
    for (left, top, right, bottom), *parts in pictures:
        assert all(left <= a and top <= b and c <= right and d <= bottom for a, b, c, d in parts)
        for one, other in itertools.combinations(parts, 2):
            across = min(one[2], other[2]) - max(one[0], other[0])
            down = min(one[3], other[3]) - max(one[1], other[1])
            assert min(across, down) <= 2  # the boxes of two lines of text may touch
