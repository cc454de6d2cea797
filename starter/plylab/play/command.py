"""The command line."""

from __future__ import annotations

import argparse
import io
import os
import random
import sys
from collections.abc import Callable, Sequence

from plylab.play import match, tables
from plylab.play.searches import MODULES, Search, SearchFailed

GAMES = ("tic-tac-toe", "halving", "2048")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if options.game == "2048" and options.search in ("minimax", "alpha_beta"):
        parser.error(f"2048 has chance states, which {options.search} cannot search")
    if options.game == "2048" and options.second:
        parser.error("2048 has one player, so nobody can go second")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        _run(options)
    except SearchFailed as failure:
        print(f"The game cannot go on.\n{failure}", file=sys.stderr)
        return 1
    except (EOFError, KeyboardInterrupt) as stop:
        print("\nStopped.")
        return 130 if isinstance(stop, KeyboardInterrupt) else 0
    except BrokenPipeError:  # as with `| head`; this keeps Python quiet on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _run(options: argparse.Namespace) -> None:
    if options.game == "halving":
        table = tables.halving(options.start)
    else:
        table = tables.game_2048() if options.game == "2048" else tables.tic_tac_toe()
    rng = random.Random(options.seed)
    search = Search(
        names=[options.search] if options.search else table.searches,
        depth=options.depth or table.depth,
        evaluate=table.evaluate,
        iterations=options.iterations or table.iterations,
        rng=random.Random(rng.random()),  # so that the search's draws do not change the tiles
    )
    print(table.rules)
    match.play(table, _movers(options, table, search, rng), rng)


def _movers(
    options: argparse.Namespace, table: tables.Table, search: Search, rng: random.Random
) -> list[match.Mover]:
    only_max = options.search == "expectimax"  # it chooses no move for MIN
    if options.watch:
        pause = 0 if options.fast else 0.7 if len(table.sides) == 2 else 0.1
        program = match.program(table, search, pause)
        return [program, match.at_random(table, rng) if only_max else program]
    print("Type ? for your search's advice, and q to quit.")
    movers = [match.person(table, search), match.program(table, search, 0)]
    if len(table.sides) == 2 and only_max:
        print("expectimax chooses only for MAX, so it goes first.")
    return movers[::-1] if len(table.sides) == 2 and (options.second or only_max) else movers


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m plylab")
    about = "Play against the search in your game_search.py or monte_carlo.py, or watch it play."
    play = parser.add_subparsers(dest="command", required=True).add_parser(
        "play", help=about, description=about
    )
    add = play.add_argument
    add("game", type=_game_name, choices=GAMES)
    add("--search", choices=MODULES, help="which function plays (default: one that is written)")
    add("--watch", action="store_true", help="let the search make every move")
    add("--fast", action="store_true", help="watch without pauses")
    add("--second", action="store_true", help="let the search move first")
    add("--depth", type=_at_least(1), help="default: no limit, but 2 in 2048")
    add("--iterations", type=_at_least(2), help="for mcts (default: 1000, but 100 in 2048)")
    add("--start", type=_at_least(1), default=20, help="halving's first number (default: 20)")
    add("--seed", type=int, help="to play the same game again")
    return parser


def _game_name(text: str) -> str:
    """tic-tac-toe is spelled in many ways."""
    letters = "".join(filter(str.isalnum, text.lower()))
    return {game.replace("-", ""): game for game in GAMES}.get(letters, text)


def _at_least(least: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"give a whole number, {least} or more, not {text!r}")
        return int(text)

    return convert
