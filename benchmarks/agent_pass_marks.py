"""The distributions behind the pass marks of the `agents` matches.

    python benchmarks/agent_pass_marks.py [--games 200]

Each player plays the suite's own games, with ties broken at random where it says so. Matches are
then resampled from those games, to see how often they reach the pass mark.
"""

from __future__ import annotations

import argparse
import random
import runpy
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from plygrade.staff.course import find_course

ROOT = Path(__file__).parents[1]
RESAMPLES = 50_000
Player = Callable[[Any, Any], Any]
Verdict = Callable[[list[float]], bool]  # on the results of all the games that a match may have


def report(name: str, play: Callable[[int], float], games: int, most: int, passes: Verdict) -> None:
    started = time.process_time()
    results = [play(seed) for seed in range(games)]
    cost = 1000 * (time.process_time() - started) / games
    rng = random.Random(0)
    passed = sum(passes(rng.choices(results, k=most)) for _ in range(RESAMPLES))
    print(
        f"{name:<28} mean {fmean(results):8.3f}  sd {stdev(results):7.2f}  "
        f"passes {passed / RESAMPLES:8.3%}  {cost:6.1f} ms a game",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--games", type=int, default=200, help="of 2048; backgammon plays four times that"
    )
    games = parser.parse_args().games
    if games < 2:
        parser.error("--games must be at least 2")
    source, rng = find_course(ROOT).assignment("agents"), random.Random(0)
    dice = runpy.run_path(str(source.solution_dir / "backgammon_player.py"))
    tiles = runpy.run_path(str(source.solution_dir / "player_2048.py"))

    def greedy(evaluate: Callable[[Any], float]) -> Player:
        def player(game: Any, state: Any) -> Any:
            actions = rng.sample(game.actions(state), len(game.actions(state)))
            best = min if game.player(state) else max
            return best(actions, key=lambda action: evaluate(game.result(state, action)))

        return player

    def two_deep(evaluate: Callable[[Any], float]) -> Player:
        return lambda game, state: tiles["best_swipe"](game, state, 2, evaluate).action

    naive: dict[str, Player] = {
        "random": lambda game, state: rng.choice(game.actions(state)),
        "first legal move": lambda game, state: game.actions(state)[0],
        "last legal move": lambda game, state: game.actions(state)[-1],
    }
    dealer, suite = source.import_suite("fixtures"), source.import_suite("public.backgammon_match")
    print(f"Backgammon: wins; {suite.PASS_MARK} of {suite.GAMES} pass")
    wins_needed = suite.PASS_MARK
    mark: tuple[int, Verdict] = suite.GAMES, lambda wins: sum(wins) >= wins_needed
    players = naive | {
        "appraise, random ties": greedy(dice["appraise"]),
        "reference": dice["choose_play"],
    }
    for name, player in players.items():
        report(name, lambda n, p=player: dealer.wins_backgammon(p, n % 2, n), 4 * games, *mark)  # type: ignore[misc]

    suite = source.import_suite("public.game2048")
    print(f"2048: score; up to {suite.GAMES} games must average {suite.PASS_MARK}")

    def passes(scores: list[float]) -> bool:
        played = next((n for n in range(len(scores)) if suite.is_decided(scores[:n])), len(scores))
        return bool(fmean(scores[:played]) >= suite.PASS_MARK)

    players = naive | {
        "best merge now, random ties": greedy(lambda state: state[1]),
        "depth 2 on the score": two_deep(lambda state: state[1]),
        "depth 2 on the score + 1000": two_deep(lambda state: state[1] + 1000),
        "reference": tiles["choose_swipe"],
    }
    for name, player in players.items():
        report(name, partial(dealer.score_in_2048, player), games, suite.GAMES, passes)


if __name__ == "__main__":
    main()
