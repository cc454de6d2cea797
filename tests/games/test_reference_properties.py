"""On random trees the reference follows the contract. So does every style."""

import math
import random

import pytest
from pytest import approx

from games_reference import SOLUTIONS, CountingGame, load, mean, oracle, random_tree
from plylab import CHANCE, MAX, MIN, Stats, TreeGame
from plylab.games import ClosestNumber
from plylab.trees import Chance, Max, Min


def each_version_of(file):
    paths = [SOLUTIONS / file, *sorted(SOLUTIONS.glob(f"styles/*/{file}"))]
    return pytest.fixture(scope="module", params=paths, ids=lambda path: path.parent.name)


@each_version_of("game_search.py")
def search(request):
    return load(request.param)


@each_version_of("monte_carlo.py")
def monte_carlo(request):
    return load(request.param)


def games(count, players):
    rng = random.Random(4)
    return [
        (TreeGame(random_tree(rng, rng.randint(0, 5), players)), rng.choice([None, 0, 1, 2, 3]))
        for _ in range(count)
    ]


CERTAIN, CHANCY = games(150, (MAX, MIN)), games(150, (MAX, MIN, CHANCE))


def assert_decides(decision, root, depth, choosers=(MAX, MIN), at_min=min):
    value, action = decision
    assert math.isclose(value, oracle(root, depth, at_min=at_min), abs_tol=1e-9), root
    if root.player not in choosers or depth == 0:
        assert action is None
    else:
        child = root.children[root.actions.index(action)]
        assert math.isclose(value, oracle(child, depth and depth - 1, at_min=at_min), abs_tol=1e-9)


def test_minimax_and_alpha_beta(search):
    for game, depth in CERTAIN:
        for solve in search.minimax, search.alpha_beta:
            assert_decides(solve(game, (), depth, game.evaluate), game.root, depth)


def test_value_and_expectiminimax(search):
    for game, depth in CHANCY:
        assert float(search.value(game, (), depth, game.evaluate)) == approx(
            oracle(game.root, depth)
        )
        assert_decides(search.expectiminimax(game, (), depth, game.evaluate), game.root, depth)


def test_expectimax(search):
    for game, depth in CHANCY:
        uniform = search.expectimax(game, (), depth, game.evaluate)
        assert_decides(uniform, game.root, depth, [MAX], mean)

        def last(state, game=game):
            return [(game.actions(state)[-1], 1.0)]

        known = search.expectimax(game, (), depth, game.evaluate, last)
        assert_decides(known, game.root, depth, [MAX], lambda values: values[-1])


def test_alpha_beta_prunes(search):
    """The best move is in the middle, and any reply refutes any other, so most orders cut."""
    replies = [Min(*range(low, low + 5)) for low in (10, 20, 30, 40, 90, 50, 60, 70, 80, 0)]
    game = CountingGame(Max(*replies))
    assert tuple(search.alpha_beta(game, ())) == (90, 4)
    assert len(game.read) < 50


def test_uct(monte_carlo):
    rng = random.Random(5)
    for _ in range(40):
        children = {a: Stats(rng.uniform(-9, 9), rng.randint(1, 9)) for a in (0, "", "a")}
        total, c = rng.randint(1, 99), rng.choice([0, 0.5, 4])
        scores = {a: w / n + c * (math.log(total) / n) ** 0.5 for a, (w, n) in children.items()}
        assert float(monte_carlo.uct_score(*children[0], total, c)) == approx(scores[0])
        assert monte_carlo.uct_select(children, total, c) == max(scores, key=scores.get)
        assert monte_carlo.uct_select({**children, "new": Stats(0, 0)}, total, c) == "new"


def test_rollouts_average_to_the_value_of_random_play(monte_carlo):
    tree = Max(Chance((0.9, 0), (0, 50), (0.1, Min(1, 0))), Min(0, 1, Chance((0.2, 0), (0.8, 1))))
    sampled = monte_carlo.monte_carlo_value(TreeGame(tree), (), 2500, random.Random(6))
    assert float(sampled) == approx(oracle(tree, None, mean, mean), abs=0.05)  # 5 standard errors


def test_mcts_accounts_for_every_iteration(monte_carlo):
    rng = random.Random(7)
    for game, _ in CHANCY[:60]:
        if game.root.player in (MAX, MIN):
            iterations = rng.choice([2, 3, 30])
            action, children = monte_carlo.mcts(game, (), iterations, rng)
            visits = {a: n for a, (_, n) in children.items()}
            assert set(visits) <= set(game.root.actions)
            assert sum(visits.values()) in (iterations, iterations - 1)
            assert visits[action] == max(visits.values())


@pytest.mark.parametrize(
    ("game", "best", "reward"),
    [
        (TreeGame(Max(trap=Min(1, 1, 1, -1), safe=0)), "safe", 0),
        (TreeGame(Min(again=Min(1, -1), stop=0)), "again", 1),
        (TreeGame(Max(sure=0.6, flip=Chance((0.9, 0), (0.1, 1)))), "sure", 0.6),
        (ClosestNumber(odds={5: 0.1, 10: 0.9}, stake=1), 8, -0.1),
    ],
)
def test_mcts_converges(monte_carlo, game, best, reward):
    action, children = monte_carlo.mcts(game, (), 600, random.Random(8))
    total, visits = children[best]
    assert (action, total / visits) == (best, approx(reward, abs=0.15))
