"""Sound answers that differ from the reference's must pass."""

from plylab.trees import Chance, Max


def test_star1_may_skip_an_earlier_outcome_of_a_large_tree(agents):
    suite, searching = agents.import_suite("public.star1"), agents.import_suite("public.searching")
    case = suite.Star1(Max(7, Chance((0.4, Max(1, 2, 3, 4)), (0.6, Max(1, 2, 3, 4)))), 0, 10)
    in_game_order = searching.Worked(7, extra=[(0, 1, 2, 3, 4)])
    first, second = ([(1, outcome, leaf) for leaf in range(4)] for outcome in (0, 1))
    assert case.needless([(0,), *second], in_game_order) is None
    assert case.needless([(0,), *first, *second], in_game_order) == (1, 1, 0)
