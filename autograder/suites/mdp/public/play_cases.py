"""Cases for the games that self_play plays."""

from __future__ import annotations

import math
import random
from collections import Counter
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Pass,
    Submitted,
    Wrong,
    as_sequence,
    counted,
    frozen,
    show,
    wrong_shape,
)
from plylab import CHANCE, MAX, State
from plylab.api import player_name
from plylab.games import DiceRace

from ..fixtures import Array, play_games
from .answers import TIE, brief, unwrap
from .learning_cases import IMPORTS, logistic, random_weights


class SelfPlay(Case):
    """Games must be legal and greedy, and the die must fall as often as it says."""

    def __init__(self, game: DiceRace, weights: list[float], games: int, seed: int) -> None:
        self.game, self.weights, self.games, self.seed = game, weights, games, seed
        self.title, self.size = f"{counted(games, 'game')} of {game!r}", games + game.length

    def check(self, code: Code, expected: Any) -> Pass:
        arguments = (self.game, Array(self.weights), self.games, self.seed)
        replies = code.run(play_games, Submitted("self_play"), *arguments)
        replies = as_sequence(replies, "The result of self_play", "a list", self.games)
        games = [self.replay(unwrap(reply, "self_play")) for reply in replies]
        if all(rolls == games[0] for rolls in games):
            reason = f"All {self.games} games of self_play on one rng had the same rolls"
            raise Wrong(f"{reason}: {show(games[0])}.", "one game")
        self.check_rolls(Counter(roll for rolls in games for roll in rolls))
        return PASS

    def replay(self, got: Any) -> list[int]:
        """The rolls of one game, which is checked step by step."""
        if not isinstance(got, (list, tuple)) or not got:
            raise wrong_shape(got, "The result of self_play", "a list of states")
        state, rolls = self.game.initial_state(), []
        if frozen(got[0]) != state:
            reason = f"The list from self_play should begin with the initial state, {state}"
            raise Wrong(f"{reason}, but it begins with {show(got[0])}.", "start")
        for item in got[1:]:
            state = self.follow(state, frozen(item))
            rolls += [state[3]] if state[3] else []
        if not self.game.is_terminal(state):
            raise Wrong(f"The list from self_play ends at {state}, which is not terminal.", "end")
        return rolls

    def follow(self, state: State, claimed: Any) -> State:
        game = self.game
        if game.is_terminal(state):
            raise Wrong(f"The list from self_play goes on after the game ends at {state}.", "over")
        player = game.player(state)
        options = [
            game.result(state, a) for a in (game.die if player == CHANCE else game.actions(state))
        ]
        if claimed not in options:
            reason = f"In the list from self_play, {show(claimed)} follows {state}"
            raise Wrong(f"{reason}, but one step leads only to one of {options}.", "illegal")
        chosen = options[options.index(claimed)]
        if player != CHANCE:
            other = options[options.index(claimed) - 1]  # A player has at most two moves.
            gain = self.estimate(other) - self.estimate(chosen)
            if (gain if player == MAX else -gain) > TIE:
                raise Wrong(
                    f"At {state}, {player_name(player)} moved to {chosen}, where MAX's chance is "
                    f"estimated at {brief(self.estimate(chosen))}. It could have moved to "
                    f"{other}, estimated at {brief(self.estimate(other))}.",
                    "not greedy",
                )
        return chosen

    def estimate(self, state: State) -> float:
        if self.game.is_terminal(state):
            return float(self.game.utility(state) > 0)
        return logistic(self.weights, self.game.features(state))

    def check_rolls(self, rolls: Counter[int]) -> None:
        # Hoeffding: at any one number of rolls, an honest die strays this far with probability
        # 2 exp(-32), which leaves room for the games' lengths depending on the rolls.
        total = sum(rolls.values())
        for face, probability in self.game.die.items():
            if abs(rolls[face] - probability * total) > 4 * math.sqrt(total):
                raise Wrong(
                    f"In {self.games} games of self_play on one rng, {rolls[face]} of {total} "
                    f"rolls were {face}. Its probability is {probability:.3g}, so about "
                    f"{probability * total:.0f} should be.",
                    "unfair die",
                )

    def explain(self, code: Code, expected: Any) -> Explanation:
        return Explanation(
            details="A state is (MAX's pieces, MIN's pieces, whose turn, the roll or 0).",
            reproduce=f"{IMPORTS}\ngame, rng = {self.game!r}, random.Random({self.seed})\n"
            f"weights = {Array(self.weights)}\nfor _ in range({self.games}):\n"
            "    print(self_play(game, weights, rng))",
        )


def random_play(rng: random.Random, game: DiceRace, games: int) -> Case:
    return SelfPlay(game, random_weights(rng, game.n_features), games, rng.randrange(1000))
