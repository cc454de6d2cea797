"""The hidden tests: the public kinds of case from another seed, larger and more extreme."""

from __future__ import annotations

import random
from collections.abc import Iterator

from plygrade.suite import Call, Case, test
from plylab import MAX, MIN
from plylab.games.backgammon import BAR, Position
from plylab.trees import Leaf, Node

from .public import alphago, backgammon, evaluation, game2048, opponents, pruning, star1
from .public.backgammon_match import BackgammonMatch
from .public.distributions import Distribution
from .public.trees import MAGNITUDES, Trees, scaled

NEGATIVE = Trees(utility=lambda rng: rng.randint(-99, -1))


def extremes(trees: Iterator[Node]) -> Iterator[Node]:
    return (scaled(tree, MAGNITUDES[index % 2]) for index, tree in enumerate(trees))


@test("open_lines", "Openings")
def openings(rng: random.Random) -> Iterator[Case]:
    for cell in range(9):
        yield evaluation.OpenLines("." * cell + "X" + "." * (8 - cell))
    for marks in (2, 3) * 10:
        yield evaluation.OpenLines(evaluation.random_board(rng, marks))


@test("open_lines", "Later boards, finished ones too")
def later_boards(rng: random.Random) -> Iterator[Case]:
    yield from map(evaluation.OpenLines, ("XXXOO....", "XX.OOOX..", "XOXXOOOXX"))
    for marks in (4, 5, 6, 7, 9) * 8:
        yield evaluation.OpenLines(evaluation.random_board(rng, marks))


@test("linear", "Weighted sums of every size")
def weighted_sums(rng: random.Random) -> Iterator[Case]:
    yield Call("weighted_sum", (1, 2), [], [], title="No features")
    for factor in (1, *MAGNITUDES):
        yield from evaluation.weighted_sums(rng, 12, factor)


@test("linear", "Chess material, with other values")
def material(rng: random.Random) -> Iterator[Case]:
    yield Call("material", "4k3/8/8/8/8/8/Q7/4K3", {}, title="No piece has a value")
    for _ in range(2):
        yield from evaluation.materials(rng, 15)


@test("fallible", "Policies at every skill")
def policies(rng: random.Random) -> Iterator[Case]:
    return opponents.policies(rng, 40)


@test("fallible", "Random trees", weight=2)
def exploits(rng: random.Random) -> Iterator[Case]:
    yield opponents.ExploitTree(Leaf(3))
    yield from opponents.exploits(Trees().several(rng, 40, (2, 3, 4)))


@test("fallible", "Extreme values and tic-tac-toe")
def extreme_exploits(rng: random.Random) -> Iterator[Case]:
    yield from opponents.exploits(NEGATIVE.several(rng, 8, (2, 3)))
    yield from opponents.exploits(extremes(Trees().several(rng, 16, (2, 3, 2))))
    yield from opponents.tic_tac_toe_endings(rng, 3)


@test("max_n", "Two to four players, in any order")
def any_order(rng: random.Random) -> Iterator[Case]:
    return (opponents.MaxN(*each) for each in opponents.payoff_trees(rng, 30, (2, 3, 4), False))


@test("max_n", "Chance, with rare and impossible outcomes")
def with_chance(rng: random.Random) -> Iterator[Case]:
    return (opponents.MaxN(*each) for each in opponents.payoff_trees(rng, 30, (2, 3, 4), True))


@test("max_n", "Ties and extreme values")
def ties_and_extremes(rng: random.Random) -> Iterator[Case]:
    yield from (opponents.MaxN(*each) for each in opponents.payoff_trees(rng, 12, (1, 2), False, 1))
    for index, (tree, players) in enumerate(opponents.payoff_trees(rng, 20, (2, 3, 2), True)):
        yield opponents.MaxN(scaled(tree, MAGNITUDES[index % 2]), players)


@test("unlikely", "Which outcomes stay, at every threshold")
def distributions(rng: random.Random) -> Iterator[Case]:
    for count in (2, 4, 5):
        yield Distribution("drop_unlikely", [(n, 1 / count) for n in range(count)], 0.75)
    yield Distribution("drop_unlikely", [("rare", 1e-10), ("usual", 1 - 1e-10)], 1e-9)
    yield from pruning.distributions(rng, 35)


@test("unlikely", "Random trees", weight=2)
def likely_searches(rng: random.Random) -> Iterator[Case]:
    yield pruning.LikelySearch(Leaf(3), 0.5)
    yield from pruning.likely_searches(pruning.WITH_CHANCE.several(rng, 35, (2, 3, 4)))


@test("unlikely", "Extreme values")
def extreme_likely_searches(rng: random.Random) -> Iterator[Case]:
    return pruning.likely_searches(extremes(pruning.WITH_CHANCE.several(rng, 21, (2, 3, 2))))


@test("unpromising", "Which moves stay, at every margin")
def choices(rng: random.Random) -> Iterator[Case]:
    return pruning.choices(rng, 40)


@test("unpromising", "Random trees", weight=2)
def selective_searches(rng: random.Random) -> Iterator[Case]:
    yield pruning.SelectiveSearch(Leaf(3, estimate=5), 1)
    yield from pruning.selective_searches(pruning.WITH_ESTIMATES.several(rng, 30, (2, 3, 4, 3, 3)))


@test("unpromising", "Extreme values")
def extreme_selective_searches(rng: random.Random) -> Iterator[Case]:
    for factor in MAGNITUDES:
        trees = pruning.WITH_ESTIMATES.several(rng, 10, (2, 3))
        yield from pruning.selective_searches((scaled(tree, factor) for tree in trees), factor)


@test("backgammon_evaluation", "Features, with checkers on the bar")
def features(rng: random.Random) -> Iterator[Case]:
    return backgammon.feature_counts(rng, 39)


@test("backgammon_evaluation", "Random positions")
def appraisals(rng: random.Random) -> Iterator[Case]:
    return backgammon.appraisals(rng, 30)


@test("backgammon_search", "One play, from full and empty boards")
def one_play(rng: random.Random) -> Iterator[Case]:
    yield from backgammon.searches(rng, 4, depth=0, checkers=5, farthest=BAR, rolled=False)
    yield from backgammon.searches(rng, 8, depth=1, checkers=8, farthest=BAR)
    yield from backgammon.searches(rng, 8, depth=1, checkers=2, farthest=6)
    yield from backgammon.searches(rng, 4, depth=1, checkers=2, farthest=20, rolled=False)


@test("backgammon_search", "Two plays, with hits and forced passes")
def two_plays(rng: random.Random) -> Iterator[Case]:
    shut_out, wall = (BAR, 4), (6, 6, 5, 5)
    for state in (Position(shut_out, wall, MAX, (6, 5)), Position(wall, shut_out, MIN, (6, 5))):
        yield backgammon.BestPlay(state, 2, backgammon.PIP_LEAD)
    yield from backgammon.searches(rng, 6, depth=2, checkers=2, farthest=20)


@test("backgammon_search", "Three plays, to the end of a race")
def three_plays(rng: random.Random) -> Iterator[Case]:
    yield from backgammon.searches(rng, 6, depth=2, checkers=2, farthest=6)
    for _ in range(3):
        state = backgammon.position(rng, 3, farthest=4)
        yield backgammon.BestPlay(state, 3, backgammon.PIP_LEAD)


@test("backgammon_agent", "A match with unseen dice")
def backgammon_match(rng: random.Random) -> Iterator[Case]:
    yield BackgammonMatch(rng)


@test("search_2048", "Open boards")
def open_boards(rng: random.Random) -> Iterator[Case]:
    yield from game2048.searches(rng, 6, depth=0, gaps=5, spawns=1)
    yield from game2048.searches(rng, 9, depth=1, gaps=8)
    yield from game2048.searches(rng, 3, depth=1, gaps=3, spawns=1)
    yield from game2048.searches(rng, 3, depth=2, gaps=4)


@test("search_2048", "Boards on the brink")
def brink(rng: random.Random) -> Iterator[Case]:
    yield from game2048.searches(rng, 9, depth=1, gaps=0)
    yield from game2048.searches(rng, 12, depth=2, gaps=1)
    yield from game2048.searches(rng, 3, depth=3, gaps=1)


@test("agent_2048", "The leaderboard match")
def leaderboard_match(rng: random.Random) -> Iterator[Case]:
    yield game2048.Match2048(rng, ranked=True)


@test("star1", "Gambles, with any bounds", weight=2)
def gambles(rng: random.Random) -> Iterator[Case]:
    yield from star1.gambles(rng, 12, height=1)
    yield from star1.gambles(rng, 6, height=2)
    for factor in MAGNITUDES:
        yield from star1.gambles(rng, 4, height=1, factor=factor)


@test("star1", "Larger trees")
def larger_trees(rng: random.Random) -> Iterator[Case]:
    return star1.mixed_trees(rng, 15)


@test("alphago", "Scores, visited or not")
def scores(rng: random.Random) -> Iterator[Case]:
    return alphago.scores(rng, 25)


@test("alphago", "Tables on deeper trees", weight=3)
def guided_searches(rng: random.Random) -> Iterator[Case]:
    yield from alphago.searches(rng, 12, height=3, simulations=16)
    yield from alphago.searches(rng, 4, height=4, simulations=40)
