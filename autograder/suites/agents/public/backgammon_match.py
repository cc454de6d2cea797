"""Tests of the backgammon agent."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Any

from plygrade.suite import PASS, Case, Code, Pass, Wrong, family, show, test
from plylab import MAX, MIN
from plylab.games.backgammon import Position

from ..fixtures import wins_backgammon
from .backgammon import GAME
from .matches import Agent, Match, OneMove

BUDGET = 0.02  # CPU seconds a move
GAMES = 80
PASS_MARK = 70  # wins; docs/agents.md has the distributions behind these two
NO_CREDIT = 62


class BackgammonMatch(Match):
    function, budget, games = "choose_play", BUDGET, GAMES
    title = f"{GAMES} games against random play"
    practice = (
        "print([wins_backgammon(choose_play, n % 2, seed=n) for n in range(20)])",
        wins_backgammon,
    )

    def play(self, agent: Agent) -> Pass:
        """The agent is MAX in the even games and MIN in the odd ones."""
        results: list[bool] = []
        for number, seed in enumerate(self.seeds):
            results.append(wins_backgammon(agent.move, (MAX, MIN)[number % 2], seed))
            if results.count(False) > GAMES - NO_CREDIT:
                break  # the rest could not change the score
        won, sides = sum(results), (results[::2], results[1::2])
        if won >= PASS_MARK:
            return PASS
        raise self.too_weak(
            f"You won {won} of the first {len(results)} games ({sum(sides[0])} as MAX, "
            f"{sum(sides[1])} as MIN); {PASS_MARK} of {GAMES} passes.",
            [fmean(side) < 0.15 for side in sides],  # far worse than random play
            (won - NO_CREDIT) / (PASS_MARK - NO_CREDIT),
        )


class TakesTheWin(OneMove):
    """One play bears off the last checkers, and another does not."""

    def check(self, code: Code, expected: Any) -> Pass:
        if not GAME.is_terminal(GAME.result(self.state, play := self.ask(code))):
            reason = f"You played {show(play)}, but bearing off both checkers wins the game."
            raise Wrong(reason, "missed a win")
        return PASS


@test("backgammon_agent", "Takes a win, for either side")
def takes_wins(rng: Random) -> Iterator[Case]:
    for mover, name in ((MAX, "MAX"), (MIN, "MIN")) * 3:
        low, high = sorted(rng.sample(range(1, 7), 2))
        ours, theirs = (high, low), (rng.randint(1, 3),)
        for_max, for_min = (ours, theirs) if mover == MAX else (theirs, ours)
        state = Position(for_max, for_min, mover, (high, low))
        yield TakesTheWin("choose_play", GAME, state, title=f"{name} can win at once")


family("backgammon_agent", "A match", generate=lambda *given: [BackgammonMatch(*given)], weight=7)
