"""Tests of the backgammon agent."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import Any

from plygrade.suite import PASS, Case, Code, Explanation, Pass, Wrong, show, test
from plylab import MAX, MIN, Action
from plylab.games.backgammon import Position

from .backgammon import GAME, IMPORTS
from .matches import Agent, Match, credit, legal_move

BUDGET = 0.02  # CPU seconds a move
GAMES = 80
MOST_TURNS = 200  # of both players together; a game that is cut short is not won
PASS_MARK = 70  # wins; docs/agents.md has the distributions behind these two
NO_CREDIT = 62

Player = Callable[[Any, Position], Action]


def wins(player: Player, side: int, seed: int) -> bool:
    """Play one game against random moves.

    Every turn takes three numbers from `seed`, so the dice are the same however anyone plays.
    """
    rng = random.Random(seed)
    state = Position(mover=rng.choice((MAX, MIN)))
    for _ in range(MOST_TURNS):
        one, other, pick = rng.randint(1, 6), rng.randint(1, 6), rng.random()
        state = state._replace(dice=(max(one, other), min(one, other)))
        plays = GAME.actions(state)
        play = player(GAME, state) if state.mover == side else plays[int(pick * len(plays))]
        state = GAME.result(state, play)
        if GAME.is_terminal(state):
            return GAME.utility(state, side) > 0
    return False


def _explanation(state: Position) -> Explanation:
    call = f"print(choose_play(Backgammon(), {state!r}))"
    note = "MIN's plays count from the other end: its point p is drawn as 25 - p."
    details = note if state.mover == MIN else ""
    return Explanation(GAME.render(state), details, reproduce=f"{IMPORTS}\n{call}")


class BackgammonMatch(Match):
    function, budget = "choose_play", BUDGET

    def __init__(self, rng: random.Random) -> None:
        self.seeds = [rng.getrandbits(64) for _ in range(GAMES)]
        self.title = f"{GAMES} games against random play"

    def play(self, agent: Agent) -> Pass:
        """The agent is MAX in the even games and MIN in the odd ones."""
        results: list[bool] = []
        for number, seed in enumerate(self.seeds):
            results.append(wins(agent.move, (MAX, MIN)[number % 2], seed))
            if results.count(False) > GAMES - NO_CREDIT:
                break  # the rest could not change the score
        won, sides = sum(results), (results[::2], results[1::2])
        if won >= PASS_MARK:
            return PASS
        throws = [fmean(side) < 0.15 for side in sides]  # far worse than random play
        raise Wrong(
            f"You won {won} of the first {len(results)} games ({sum(sides[0])} as MAX, "
            f"{sum(sides[1])} as MIN); {PASS_MARK} of {GAMES} passes.",
            ["throws games" if each else "tries" for each in throws],
            credit=credit(won, NO_CREDIT, PASS_MARK),
        )

    def explain_move(self, state: Position) -> Explanation:
        return _explanation(state)


class TakesTheWin(Case):
    """One play bears off the last checkers, and another does not."""

    def __init__(self, rng: random.Random, mover: int) -> None:
        low, high = sorted(rng.sample(range(1, 7), 2))
        ours, theirs = (high, low), (rng.randint(1, 3),)
        for_max, for_min = (ours, theirs) if mover == MAX else (theirs, ours)
        self.state = Position(for_max, for_min, mover, (high, low))
        self.title = f"{'MAX' if mover == MAX else 'MIN'} can win at once"

    def check(self, code: Code, expected: Any) -> Pass:
        reply = code.call("choose_play", GAME, self.state)
        play = legal_move("choose_play", reply, GAME.actions(self.state))
        if not GAME.is_terminal(GAME.result(self.state, play)):
            reason = f"You played {show(play)}, but bearing off both checkers wins the game."
            raise Wrong(reason, "missed a win")
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        return _explanation(self.state)


@test("backgammon_agent", "Takes a win, for either side")
def takes_wins(rng: random.Random) -> Iterator[Case]:
    return (TakesTheWin(rng, mover) for mover in (MAX, MIN) * 3)


@test("backgammon_agent", "A practice match", weight=7)
def practice_match(rng: random.Random) -> Iterator[Case]:
    yield BackgammonMatch(rng)
