"""Tests of player_2048.py."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any

from plygrade.suite import Case, Explanation, Pass, Wrong, test
from plylab import Action, State
from plylab.games import Game2048

from ..fixtures import Formula
from .matches import Agent, Match, credit
from .searching import DepthLimited

GAME = Game2048()
SCORE = Formula("lambda state: state[1]")
CONSTANT = Formula("lambda state: 10")
TILE_SUM = Formula("lambda state: sum(map(sum, state[0]))")
# Negative, and different for nearly every board.
CORNER = Formula("lambda state: -sum(n * t for n, t in enumerate(sum(state[0], ()))) / 8")
LECTURE = "2 4 2 4 / 4 2 4 2 / 2 4 4 8 / 4 2 _ 8"

BUDGET = 0.05  # CPU seconds a move
GAMES = 10
SWIPES = 60
CROWDED = (128, 64, 64, 32, 32, 16, 16, 8, 8, 4, 4, 2, 0, 0, 0, 0)
DESPERATE = (512, 256, 128, 128, 64, 64, 32, 32, 16, 8, 4, 2, 2, 0, 0, 0)
PASS_MARK = 900  # the mean score; docs/agents.md has the distributions behind these two
NO_CREDIT = 750
COLUMN = "Mean 2048 score"

Player = Callable[[Any, State], Action]


def board_of(tiles: Sequence[int], score: int = 0, spawns: int = 0) -> State:
    return GAME.from_rows([tiles[start : start + 4] for start in range(0, 16, 4)], score, spawns)


def set_up(state: State) -> str:
    rows, score, spawns = state
    board = " / ".join(" ".join(str(tile or "_") for tile in row) for row in rows)
    made = f"game.from_rows({board!r}, score={score}, spawns={spawns})"
    return f"from plylab.games import Game2048\ngame = Game2048()\nstate = {made}"


class BestSwipe(DepthLimited):
    function = "best_swipe"
    scale = 1000.0

    def __init__(self, state: State, depth: int, evaluate: Formula, title: str = "") -> None:
        super().__init__(GAME, state, depth, evaluate, title)

    def set_up(self) -> str:
        return set_up(self.state)


def searches(
    rng: random.Random, count: int, depth: int, gaps: int, spawns: int = 0
) -> Iterator[Case]:
    for index in range(count):
        tiles = [0] * gaps + [2 ** rng.randint(1, 9) for _ in range(16 - gaps)]
        state = board_of(rng.sample(tiles, 16), 4 * rng.randint(1, 200), spawns)
        yield BestSwipe(state, depth, (CORNER, SCORE, TILE_SUM)[index % 3])


def score_from(player: Player, tiles: Sequence[int], seed: int) -> int:
    """Shuffle `tiles`, and play until the game ends or `SWIPES` swipes are made.

    Each turn deals an order of the cells and a tile, which goes in the first empty cell. So
    whatever was played before, the same turn brings the same tile, in the same cell if it is free.
    """
    rng = random.Random(seed)
    state = board_of(rng.sample(tiles, 16))
    for _ in range(SWIPES):
        cells, tile = rng.sample(range(16), 16), 2 if rng.random() < 0.9 else 4
        state = GAME.result(state, player(GAME, state))
        board = GAME.tiles(state)
        state = GAME.result(state, (next(cell for cell in cells if not board[cell]), tile))
        if GAME.is_terminal(state):
            break
    return GAME.score(state)


class Match2048(Match):
    """Crowded boards decide the points. A `ranked` match adds harder ones, for the leaderboard."""

    function, budget = "choose_swipe", BUDGET

    def __init__(self, rng: random.Random, ranked: bool = False) -> None:
        self.seeds = [rng.getrandbits(64) for _ in range(GAMES)]
        self.ranked = ranked
        self.title = f"{GAMES} games from crowded boards"

    def scores(self, player: Player, tiles: Sequence[int] = CROWDED) -> list[int]:
        return [score_from(player, tiles, seed) for seed in self.seeds]

    def play(self, agent: Agent) -> Pass:
        scores, columns = self.scores(agent.move), {}
        if self.ranked:
            columns[COLUMN] = fmean(scores + self.scores(agent.move, DESPERATE))
        if (mean := fmean(scores)) >= PASS_MARK:
            return Pass(columns)
        raise Wrong(
            f"Your mean score was {mean:.0f}; {PASS_MARK} passes. The games scored {scores}.",
            "loses early" if mean < NO_CREDIT else None,
            credit=credit(mean, NO_CREDIT, PASS_MARK),
            columns=columns,
        )

    def explain_move(self, state: State) -> Explanation:
        reproduce = f"{set_up(state)}\nprint(choose_swipe(game, state), game.actions(state))"
        return Explanation(drawing=GAME.render(state), reproduce=reproduce)


@test("search_2048", "The new tile")
def new_tiles(rng: random.Random) -> Iterator[Case]:
    waiting = GAME.from_rows("2 4 2 4 / 4 2 4 2 / 2 8 8 _ / 4 2 8 _", spawns=1)
    yield BestSwipe(waiting, 0, CONSTANT, "A constant evaluation")
    yield BestSwipe(waiting, 0, TILE_SUM, "The sum of the tiles")
    risky = GAME.from_rows("8 16 8 16 / 16 8 16 8 / 8 16 8 2 / 16 8 16 _", score=100, spawns=1)
    yield BestSwipe(risky, 0, TILE_SUM, "A 4 would end the game")
    yield BestSwipe(waiting, 1, SCORE, "A new tile, then a swipe")
    yield from searches(rng, 6, depth=0, gaps=3, spawns=1)


@test("search_2048", "One and two swipes", weight=2)
def swipes(rng: random.Random) -> Iterator[Case]:
    lost = GAME.from_rows("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2", score=100)
    yield BestSwipe(lost, 0, CONSTANT, "A finished game, at depth 0")
    yield BestSwipe(GAME.from_rows(LECTURE), 0, CONSTANT, "No depth is left")
    yield BestSwipe(GAME.from_rows(LECTURE), 1, SCORE, "The lecture's board")
    yield BestSwipe(GAME.from_rows(LECTURE), 2, SCORE, "The lecture's board, two swipes deep")
    yield from searches(rng, 6, depth=1, gaps=2)
    yield from searches(rng, 6, depth=2, gaps=1)


@test("agent_2048", "A practice match")
def practice_match(rng: random.Random) -> Iterator[Case]:
    yield Match2048(rng)
