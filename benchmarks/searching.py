"""The reference searches on plylab's games, against OpenSpiel's."""

from __future__ import annotations

import random
import runpy
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy
import pyspiel
from open_spiel.python.algorithms import mcts, minimax

from benchmarks.measuring import Row, medians
from plygrade.staff.course import Course
from plylab import CHANCE
from plylab.games import Game2048, TicTacToe

_ITERATIONS = 1000  # OpenSpiel's own example plays with this many


def _race(
    work: str, ours: Callable[[], object], theirs: Callable[[], object], target: float, rounds: int
) -> Row:
    took = medians({"ours": ours, "theirs": theirs}, rounds)
    figures = f"{took['theirs']:.3f} s / {took['ours']:.3f} s"
    return Row(work, figures, took["theirs"] / took["ours"], at_least=target)


def _positions(game: Any) -> list[Any]:
    """Every fourth position of one random game."""
    rng, state, found = random.Random(1), game.initial_state(), []
    while not game.is_terminal(state):
        if game.player(state) == CHANCE:
            state = game.result(state, rng.choice(game.chance_outcomes(state))[0])
        else:
            found.append(state)
            state = game.result(state, rng.choice(game.actions(state)))
    return found[::4]


def rows(course: Course, folder: Path, rounds: int) -> Iterator[Row]:
    solutions = course.assignment("games").solution_dir
    exact = runpy.run_path(str(solutions / "game_search.py"))
    sampled = runpy.run_path(str(solutions / "monte_carlo.py"))
    ours, theirs = TicTacToe(), pyspiel.load_game("tic_tac_toe")
    yield _race(
        "tic-tac-toe: OpenSpiel's expectiminimax / value",
        lambda: exact["value"](ours, ours.initial_state()),
        lambda: minimax.expectiminimax(theirs.new_initial_state(), 9, None, 0),
        2,
        rounds,
    )

    def our_searches() -> None:
        for seed in range(10):
            sampled["mcts"](ours, ours.initial_state(), _ITERATIONS, random.Random(seed))

    def their_searches() -> None:
        for rng in map(numpy.random.RandomState, range(10)):
            evaluator = mcts.RandomRolloutEvaluator(1, rng)
            # With its solver on, it would do other work, and could stop early.
            bot = mcts.MCTSBot(
                theirs, 2**0.5, _ITERATIONS, evaluator, solve=False, random_state=rng
            )
            bot.mcts_search(theirs.new_initial_state())

    yield _race(
        "tic-tac-toe: OpenSpiel's MCTSBot / mcts", our_searches, their_searches, 2.5, rounds
    )
    adapter = runpy.run_path(str(course.root / "tests" / "openspiel_adapter.py"))
    game, spiel = Game2048(), adapter["SpielGame"]("2048")
    positions = _positions(spiel)
    boards = [numpy.array(each.inner.observation_tensor(), int).reshape(4, 4) for each in positions]
    states = [game.from_rows(board) for board in boards]

    def their_score(state: Any) -> Any:
        return state.inner.player_return(0)

    yield _race(
        "2048, depth 2: expectimax over OpenSpiel's / over ours",
        lambda: [exact["expectimax"](game, each, 2, game.score) for each in states],
        lambda: [exact["expectimax"](spiel, each, 2, their_score) for each in positions],
        2,
        rounds,
    )
