import pickle
import random
import subprocess
import sys

import numpy as np
import pytest

from plylab import CHANCE, MAX, MIN, GameError, games
from plylab.games import ClosestNumber, CoinRace, Game2048, Halving, TicTacToe, five_vs_four
from plylab.trees import Chance, Max, Min, unfold

GAMES = [
    TicTacToe(),
    Halving(12),
    ClosestNumber(),
    ClosestNumber([1, 2, 9], {0: 0.5, 4: 0.5}, stake=1),
    CoinRace(0.3, rounds=2),
    Game2048(),
]
every_game = pytest.mark.parametrize("game", [*GAMES, five_vs_four()], ids=repr)


def random_game(game, rng):
    states = [game.initial_state()]
    while not game.is_terminal(state := states[-1]):
        is_chance = game.player(state) == CHANCE
        moves = list(dict(game.chance_outcomes(state))) if is_chance else game.actions(state)
        states.append(game.result(state, rng.choice(moves)))
    return states


@every_game
def test_the_contract_holds_along_a_game(game):
    *states, end = random_game(game, random.Random(1))
    assert len({*states, end}) == len(states) + 1
    for state in states:
        if game.player(state) == CHANCE:
            assert sum(p for _, p in game.chance_outcomes(state)) == pytest.approx(1)
        else:
            assert len(set(game.actions(state))) == len(game.actions(state)) > 0
    assert game.utility(end) == game.utility(end, MAX) == -game.utility(end, MIN)


@every_game
def test_nonsense_says_what_to_call_instead(game):
    def refused(advice, method, *args):
        with pytest.raises(GameError, match=advice):
            method(*args)

    *states, end = random_game(game, random.Random(2))
    for state in states[:6]:
        refused("Check is_terminal", game.utility, state)
        is_chance = game.player(state) == CHANCE
        right = r"chance_outcomes\(state\)" if is_chance else r" actions\(state\)"
        refused(right, game.actions if is_chance else game.chance_outcomes, state)
        for action in None, "nonsense", [0], (0, 0.5):
            refused(f"not legal .*{right}", game.result, state, action)
    for method in game.player, game.actions, game.chance_outcomes:
        refused(r"call utility\(state\)", method, end)
    refused(r"call utility\(state\)", game.result, end, "left")
    refused("Ask for MAX or MIN", game.utility, end, CHANCE)
    for junk in None, [], 5, "X", game:
        for method in game.is_terminal, game.player, game.actions, game.utility:
            refused("States come from initial_state", method, junk)
        refused("States come from initial_state", game.result, junk, "left")


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_games_pickle_small_and_repr_as_source(game):
    states = random_game(game, random.Random(3))
    assert len(pickle.dumps(game)) < 200
    rebuilt = eval(repr(game), {name: getattr(games, name) for name in dir(games)})
    for same in pickle.loads(pickle.dumps(game)), rebuilt:
        assert vars(same) == vars(game)
        assert random_game(same, random.Random(3)) == states


def test_imports_are_light():
    program = """
import sys
before = set(sys.modules)
import plylab
print(*set(sys.modules) - before)
from plylab import TreeGame
from plylab.games import TicTacToe
print(*set(sys.modules) - before)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    first, then = (set(line.split()) for line in output.splitlines())
    assert {name for name in first if "plylab" in name} == {"plylab", "plylab.api"}
    heavy = {"dataclasses", "yaml", "numpy", "pathlib", "plylab.drawing", "plylab.games.game2048"}
    assert not then & heavy


def test_closest_number_follows_its_rules():
    three = Chance({5: (1 / 3, Min({3: 0, 8: 6})), 10: (2 / 3, Min({3: 0, 8: -6}))})
    eight = Chance({5: (1 / 3, Min({3: -6, 8: 0})), 10: (2 / 3, Min({3: 6, 8: 0}))})
    assert unfold(ClosestNumber()) == Max({3: three, 8: eight})
    assert ClosestNumber([3, 7]).utility((3, 5, 7)) == 0


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Halving(0), "at least 1"),
        (lambda: Halving(2.5), "whole number"),
        (lambda: ClosestNumber([3, 3]), "different cards"),
        (lambda: ClosestNumber(odds={5: 0.5}), "sum to 0.5"),
        (lambda: CoinRace(70), "from 0 to 1"),
        (lambda: CoinRace(rounds=0), "1 or more"),
        (lambda: Game2048.from_rows("2 2 / 2 2"), "four rows of four"),
        (lambda: Game2048.from_rows([2] * 16), "four rows of four"),
        (lambda: Game2048.from_rows([[3, 0, 0, 0]] * 4), "not 3"),
        (lambda: Game2048.from_rows([[0] * 4] * 4), "empty board"),
        (lambda: Game2048.from_rows([[2] * 4] * 4, spawns=1), "room for 0 to 0"),
    ],
)
def test_bad_parameters(make, message):
    with pytest.raises(ValueError, match=message):
        make()


@pytest.mark.parametrize(
    ("row", "after", "points"),
    [
        ((2, 2, 2, 2), (4, 4, 0, 0), 8),
        ((2, 2, 2, 0), (4, 2, 0, 0), 4),
        ((2, 2, 4, 8), (4, 4, 8, 0), 4),
        ((0, 4, 0, 4), (8, 0, 0, 0), 8),
        ((32768, 32768, 0, 2), (65536, 2, 0, 0), 65536),
    ],
)
@pytest.mark.parametrize(("turns", "swipe"), list(enumerate(["left", "down", "right", "up"])))
def test_2048_merges_in_every_direction(row, after, points, turns, swipe):
    def board(first, score, spawns):
        return Game2048.from_rows(np.rot90([first, *[[0] * 4] * 3], turns), score, spawns)

    assert Game2048().result(board(row, 10, 0), swipe) == board(after, 10 + points, 1)


def test_2048_refuses_idle_swipes_and_full_cells():
    game, rows = Game2048(), "2 4 2 4 / 4 2 4 2 / 2 4 2 4 / _ _ _ _"
    with pytest.raises(GameError, match=r"\['down'\]"):
        game.result(game.from_rows(rows), "left")
    with pytest.raises(GameError, match="not legal"):
        game.result(game.from_rows(rows, spawns=1), (0, 2))


def test_a_full_2048_board_ends_only_without_merges():
    game = Game2048()
    assert game.utility(game.from_rows("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2", score=7)) == 7
    assert game.actions(game.from_rows("2 4 2 4 / 4 2 4 2 / 2 4 2 8 / 4 2 4 8")) == ("up", "down")
