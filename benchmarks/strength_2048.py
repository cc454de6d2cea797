"""Does the reference 2048 agent reach the 2048 tile in half of its games, on 50 ms a move?

    python benchmarks/strength_2048.py [--games 20]

A game stops at the 2048 tile. One move over the budget, in process time, loses the game.
"""

from __future__ import annotations

import argparse
import random
import runpy
import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from plylab import CHANCE, State
from plylab.games import Game2048

REFERENCE = Path(__file__).parents[1] / "solutions" / "agents" / "player_2048.py"
BUDGET = 0.05
GOAL = 2048


def play(choose_swipe: Callable[[Game2048, State], str], seed: int) -> tuple[int, list[float]]:
    """The largest tile at the end, and the CPU seconds of each move."""
    game, rng, seconds = Game2048(), random.Random(seed), []
    state = game.initial_state()
    while not game.is_terminal(state) and max(game.tiles(state)) < GOAL:
        if game.player(state) == CHANCE:
            spawns, odds = zip(*game.chance_outcomes(state), strict=True)
            action = rng.choices(spawns, odds)[0]
        else:
            started = time.process_time()
            action = choose_swipe(game, state)
            seconds.append(time.process_time() - started)
            if seconds[-1] > BUDGET:
                break
        state = game.result(state, action)
    return max(game.tiles(state)), seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    choose_swipe = runpy.run_path(str(REFERENCE))["choose_swipe"]
    reached, moves = 0, []
    for seed in range(games):
        tile, seconds = play(choose_swipe, seed)
        reached += tile >= GOAL
        moves += seconds
        print(f"game {seed}: tile {tile} after {len(seconds)} swipes", flush=True)
    print(f"Reached {GOAL} in {reached} of {games} games.")
    print(f"CPU a move: mean {1000 * fmean(moves):.1f} ms, most {1000 * max(moves):.1f} ms.")
    return 0 if 2 * reached >= games else 1


if __name__ == "__main__":
    raise SystemExit(main())
