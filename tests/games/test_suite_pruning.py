"""The pruning judge accepts every sound alpha-beta, and no search that prunes less."""

import functools
import itertools
import math
import random

import pytest

from games_bench import Functions, answered, cases_of, reasons, suite
from plygrade.suite import trees
from plylab import MAX, MIN

INF = math.inf
BOTH = (MAX, MIN)
PRUNING = suite("public.search_with_pruning")


def variant(hard=(), strict=(), clamp=False, order="given", may_cut=None, window=None):
    """Alpha-beta that is fail-`hard` and cuts `strict`ly at those players' nodes."""
    dice = random.Random(0)

    def arrange(game, state, evaluate):
        actions = list(game.actions(state))
        if order == "peek" and evaluate:
            sign = -1 if game.player(state) == MAX else 1
            return sorted(actions, key=lambda a: sign * evaluate(game.result(state, a)))
        if order == "random":
            dice.shuffle(actions)
        return actions[::-1] if order == "backwards" else actions

    def search(game, state, depth=None, evaluate=None, alpha=-INF, beta=INF, level=0):
        if game.is_terminal(state):
            return game.utility(state), None
        if depth == 0:
            return evaluate(state), None
        player = game.player(state)
        sign = 1 if player == MAX else -1
        mine, theirs = (alpha, beta) if player == MAX else (-beta, -alpha)
        best, move = mine if player in hard else -INF, None
        for action in arrange(game, state, evaluate):
            child, left = game.result(state, action), depth and depth - 1
            low, high = window(level, max(mine, best), theirs, best) if window else (mine, theirs)
            bounds = (low, high) if player == MAX else (-high, -low)
            worth = sign * search(game, child, left, evaluate, *bounds, level + 1)[0]
            if worth > best:
                best, move = worth, action
            mine = max(mine, best)
            cut = best > theirs if player in strict else best >= theirs
            if cut and (not may_cut or may_cut(level, player, game.is_terminal(child), left)):
                return sign * (theirs if clamp and player in hard else best), move
        return sign * best, move

    return search


def second_pass(window):
    """Find the value, and then a move that has it."""
    search = variant()

    def alpha_beta(game, state, depth=None, evaluate=None):
        worth = search(game, state, depth, evaluate)[0]
        for action in game.actions(state):
            child = game.result(state, action)
            if search(game, child, depth and depth - 1, evaluate, *window(worth))[0] == worth:
                return worth, action

    return alpha_beta


def zero_windows(game, state, depth=None, evaluate=None):
    """MTD(f), from a guess of 0."""
    search = functools.partial(variant(), game, state, depth, evaluate)
    low, high, guess = -INF, INF, 0
    while low < high:
        beta = math.nextafter(guess, INF) if guess == low else guess
        guess = search(math.nextafter(beta, -INF), beta)[0]
        low, high = (low, guess) if guess < beta else (guess, high)
    return search(math.nextafter(guess, -INF), math.nextafter(guess, INF))


SUBSETS = [(), (MAX,), (MIN,), BOTH]
SOUND = {
    **{
        f"hard {hard}, strict {strict}, clamp {clamp}": variant(hard, strict, clamp)
        for hard, strict, clamp in itertools.product(SUBSETS, SUBSETS, (False, True))
        if hard or not clamp
    },
    **{order: variant(order=order) for order in ("backwards", "random", "peek")},
    "hard, strict and random": variant(BOTH, BOTH, order="random"),
    "strict and peek": variant(strict=BOTH, order="peek"),
    "second pass in a narrow window": second_pass(lambda worth: (worth - 0.5, worth + 0.5)),
    "zero windows": zero_windows,
}
UNSOUND = {
    "never": {"may_cut": lambda *_: False},
    "at MAX only": {"may_cut": lambda level, player, *_: player == MAX},
    "after leaves only": {"may_cut": lambda level, player, leaf, left: leaf or left == 0},
    "never after leaves": {"may_cut": lambda level, player, leaf, left: not leaf},
    "near the root only": {"may_cut": lambda level, *_: level < 3},
    "not below the root": {"may_cut": lambda level, *_: level != 1},
    "not with a depth": {"may_cut": lambda level, player, leaf, left: left is None},
    "fresh root": {"window": lambda level, low, high, best: (low, high) if level else (-INF, INF)},
    "shallow": {"window": lambda level, low, high, best: (best, INF)},
}


def pruning_cases(part):
    tests = cases_of("alpha_beta", part).values()
    return [pair for cases in tests for pair in cases if isinstance(pair[0], PRUNING.Pruning)]


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_search_passes(name):
    cases = pruning_cases("public") + pruning_cases("hidden")
    assert reasons(cases, Functions(alpha_beta=SOUND[name])) == []


@pytest.mark.slow
def test_sound_searches_pass_on_many_more_trees():
    rng, families = random.Random(1), (PRUNING.cuts, PRUNING.some_cuts)
    cases = answered(case for family in families * 16 for case in family(rng, True))
    for name, search in SOUND.items():
        assert reasons(cases, Functions(alpha_beta=search)) == [], name


@pytest.mark.parametrize("order", ["given", "backwards", "random"])
@pytest.mark.parametrize("name", UNSOUND)
def test_too_little_pruning_fails_in_any_order(name, order):
    found = reasons(
        pruning_cases("hidden"), Functions(alpha_beta=variant(order=order, **UNSOUND[name]))
    )
    assert found
    assert all("did not need" in reason for reason in found)


@pytest.mark.parametrize("name", ["at MAX only", "near the root only", "fresh root", "shallow"])
def test_any_real_pruning_passes_the_essential_test(name):
    cases = cases_of("alpha_beta")["Some leaves are skipped"]
    failed = reasons(cases, Functions(alpha_beta=variant(**UNSOUND[name])))
    assert len(failed) < len(cases) / 2


def test_a_second_pass_with_a_fresh_window_fails():
    code = Functions(alpha_beta=second_pass(lambda worth: (-INF, INF)))
    assert reasons(pruning_cases("hidden"), code)


def test_the_values_are_not_in_the_worker():
    def peeks(game, state, depth=None, evaluate=None):
        tree = game.utility.__self__.root
        found.update(x for n in trees.nodes_of(tree) for x in (n.utility, n.estimate))

    found = set()
    reasons(pruning_cases("public"), Functions(alpha_beta=peeks))
    assert found == {0, None}
