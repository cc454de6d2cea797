"""Sound answers that differ from the reference's must pass."""

import pytest

from plygrade.suite import Wrong
from plylab.trees import Chance, Max


def test_star1_may_skip_an_earlier_outcome_of_a_large_tree(agents):
    tree = Max(7, Chance((0.4, Max(1, 2, 3, 4)), (0.6, Max(1, 2, 3, 4))))
    case = agents.import_suite("public.star1").star1(tree, 0, 10)
    outcome = [4, [1], [2], [3], [4]]
    root = case.valued(([7, [7], [4, outcome, outcome]], {(): [(0, 1, 2, 3, 4)]}))
    sure, *leaves = (each for each in root.walk() if not each.children)
    case.judge_reads(None, root, [sure, *leaves[4:]])
    with pytest.raises(Wrong, match="read the leaf worth 1,"):
        case.judge_reads(None, root, [sure, *leaves])
