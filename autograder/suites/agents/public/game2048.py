"""Tests of player_2048.py."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from statistics import fmean

from plygrade.suite import Case, Formula, Pass, counted, family
from plylab import State
from plylab.games import Game2048

from ..fixtures import score_in_2048, shuffled_board
from .common import BoardSearch
from .matches import Agent, Match

LECTURE = "2 4 2 4 / 4 2 4 2 / 2 4 4 8 / 4 2 _ 8"
BUDGET = 0.05  # CPU seconds a move
GAMES = 30  # at most
RANKED_GAMES = 10  # of each kind, for the leaderboard
DESPERATE = (512, 256, 128, 128, 64, 64, 32, 32, 16, 8, 4, 2, 2, 0, 0, 0)
PASS_MARK = 1000  # the mean score; docs/agents.md has the distributions behind these four
NO_CREDIT = 800
CLEAR_LEAD = 1500  # over the pass mark, in all the games so far; it ends the match
HOPELESS = -6000

_GAME = Game2048()
_SCORE, _CONSTANT = Formula("state[1]", "state"), Formula("10", "state")
_TILE_SUM = Formula("sum(map(sum, state[0]))", "state")
# Negative, and different for nearly every board.
_CORNER = Formula("-sum(n * t for n, t in enumerate(sum(state[0], ()))) / 8", "state")


def is_decided(scores: list[int]) -> bool:
    return not HOPELESS < sum(scores) - PASS_MARK * len(scores) < CLEAR_LEAD


class Match2048(Match):
    """A close match goes on for longer, so that luck seldom decides it."""

    function, budget, games = "choose_swipe", BUDGET, GAMES
    title = "games from crowded boards"
    practice = "print([score_in_2048(choose_swipe, seed) for seed in range(4)])", score_in_2048

    def play(self, agent: Agent) -> Pass:
        scores: list[int] = []
        while len(scores) < GAMES and not is_decided(scores):
            scores.append(score_in_2048(agent.move, self.seeds[len(scores)]))
        columns = {"Mean 2048 score": self._ranking(agent, scores)} if self.hidden else {}
        if (mean := fmean(scores)) >= PASS_MARK:
            return Pass(columns)
        raise self.too_weak(
            f"Your mean score in {counted(len(scores), 'game')} was {mean:.0f}; {PASS_MARK} "
            f"passes. The games scored {scores}.",
            "loses early" if mean < NO_CREDIT else None,
            (mean - NO_CREDIT) / (PASS_MARK - NO_CREDIT),
            columns=columns,
        )

    def _ranking(self, agent: Agent, scores: list[int]) -> float:
        """Everyone is ranked on the same games, however soon their match was decided."""
        seeds = self.seeds[:RANKED_GAMES]
        rest = [score_in_2048(agent.move, seed) for seed in seeds[len(scores) :]]
        harder = [score_in_2048(agent.move, seed, DESPERATE) for seed in seeds]
        return fmean(scores[:RANKED_GAMES] + rest + harder)


def _search(state: State, depth: int, evaluate: Formula, title: str = "") -> Case:
    return BoardSearch("best_swipe", _GAME, state, title=title, depth=depth, evaluate=evaluate)


def _searches(rng: Random, count: int, depth: int, gaps: int, spawns: int = 0) -> Iterator[Case]:
    for index in range(count):
        tiles = [0] * gaps + [2 ** rng.randint(1, 9) for _ in range(16 - gaps)]
        state = shuffled_board(rng, tiles, score=4 * rng.randint(1, 200), spawns=spawns)
        yield _search(state, depth, (_CORNER, _SCORE, _TILE_SUM)[index % 3])


def new_tiles(rng: Random, hidden: bool) -> Iterator[Case]:
    if hidden:
        yield from _searches(rng, 9, depth=1, gaps=8)
        yield from _searches(rng, 3, depth=1, gaps=3, spawns=1)
    else:
        waiting = _GAME.from_rows("2 4 2 4 / 4 2 4 2 / 2 8 8 _ / 4 2 8 _", spawns=1)
        yield _search(waiting, 0, _CONSTANT, "A constant evaluation")
        yield _search(waiting, 0, _TILE_SUM, "The sum of the tiles")
        yield _search(waiting, 1, _SCORE, "A new tile, then a swipe")
        risky = _GAME.from_rows("8 16 8 16 / 16 8 16 8 / 8 16 8 2 / 16 8 16 _", score=100, spawns=1)
        yield _search(risky, 0, _TILE_SUM, "A 4 would end the game")
    yield from _searches(rng, 6, depth=0, gaps=3 + 2 * hidden, spawns=1)


def swipes(rng: Random, hidden: bool) -> Iterator[Case]:
    if hidden:
        yield from _searches(rng, 3, depth=2, gaps=4)
        yield from _searches(rng, 3, depth=3, gaps=1)
    else:
        lost = _GAME.from_rows("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2", score=100)
        yield _search(lost, 0, _CONSTANT, "A finished game, at depth 0")
        yield _search(_GAME.from_rows(LECTURE), 0, _CONSTANT, "No depth is left")
        yield from (
            _search(_GAME.from_rows(LECTURE), n, _SCORE, "The lecture's board") for n in (1, 2)
        )
    yield from _searches(rng, 9 if hidden else 6, depth=1, gaps=0 if hidden else 2)
    yield from _searches(rng, 12 if hidden else 6, depth=2, gaps=1)


family("search_2048", "The new tile", generate=new_tiles)
family("search_2048", "Several swipes, on boards that are nearly lost", generate=swipes, weight=2)
family("agent_2048", "A match", generate=lambda *given: [Match2048(*given)])
