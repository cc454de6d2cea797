"""One game, from its first move to its result."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Sequence

from plylab.api import CHANCE, MAX, MIN, Action, State
from plylab.misuse import brief
from plylab.play.searches import Search, SearchFailed
from plylab.play.tables import Table

Mover = Callable[[State], Action]


def play(table: Table, movers: Sequence[Mover], rng: random.Random) -> None:
    game = table.game
    state = game.initial_state()
    while not game.is_terminal(state):
        if game.player(state) == CHANCE:
            outcomes, odds = zip(*game.chance_outcomes(state), strict=True)
            action = rng.choices(outcomes, odds)[0]
        else:
            print(f"\n{table.render(state)}\n", flush=True)
            action = movers[game.player(state)](state)
        state = game.result(state, action)
    print(f"\n{table.render(state)}\n\n{_verdict(table, game.utility(state))}")


def person(table: Table, search: Search) -> Mover:
    """Raises EOFError when the person quits."""

    def move(state: State) -> Action:
        legal = table.game.actions(state)
        words = {str(action): action for action in legal}
        menu = ", ".join(words)
        while True:
            typed = input(f"Your move as {_side(table, state)} ({menu}): ").strip().lower()
            word = str(table.keys.get(typed, typed))
            if word in words:
                return words[word]
            if typed in ("q", "quit", "exit"):
                raise EOFError
            if typed in ("?", "hint"):
                print(_hint(table, search, state))
            else:
                slip = f"{brief(word, 30)} is not a legal move here. " if typed else ""
                print(f"{slip}Type a move, ? for a hint, or q to quit.")

    return move


def program(table: Table, search: Search, pause: float) -> Mover:
    def move(state: State) -> Action:
        action, remark = search.choose(table.game, state)
        print(f"{_side(table, state)} plays {action} ({remark}).", flush=True)
        time.sleep(pause)
        return action

    return move


def at_random(table: Table, rng: random.Random) -> Mover:
    def move(state: State) -> Action:
        action = rng.choice(table.game.actions(state))
        print(f"{_side(table, state)} plays {action} (at random).")
        return action

    return move


def _hint(table: Table, search: Search, state: State) -> str:
    if table.game.player(state) == MIN and list(search.names) == ["expectimax"]:
        return "No hint: expectimax chooses only for MAX."
    try:
        action, remark = search.choose(table.game, state)
    except SearchFailed as failure:
        return f"No hint.\n{failure}"
    return f"Your search would play {action} ({remark})."


def _side(table: Table, state: State) -> str:
    return table.sides[table.game.player(state)]


def _verdict(table: Table, utility: float) -> str:
    if len(table.sides) == 1:
        return "Game over."
    return "A draw." if utility == 0 else f"{table.sides[MAX if utility > 0 else MIN]} wins."
