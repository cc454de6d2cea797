"""One turn of a game against the student's search. The page keeps the state between turns."""

from __future__ import annotations

import random
from ast import literal_eval
from typing import Any

from plylab import CHANCE, MAX, MIN
from plylab.play import tables
from plylab.play.searches import Search, SearchFailed

_TABLES = {
    "tic-tac-toe": tables.tic_tac_toe,
    "halving": lambda: tables.halving(20),
    "2048": tables.game_2048,
}


def turn(game: str, search: str, state: str | None, move: Any, ask: bool) -> dict[str, Any]:
    """Start a game if there is no `state`. Then make `move`, or with `ask` the search's move."""
    table, rng = _TABLES[game](), random.Random()
    rules, said = table.game, ""
    now = rules.initial_state() if state is None else literal_eval(state)
    if ask:
        names = [search] if search else table.searches
        player = Search(names, table.depth, table.evaluate, table.iterations, rng)
        try:
            move, remark = player.choose(rules, now)
        except SearchFailed as failure:
            return {"failure": str(failure)}
        said = f"Your search played {move} ({remark})."
    if move is not None:
        now = rules.result(now, move)
    while not rules.is_terminal(now) and rules.player(now) == CHANCE:
        outcomes, odds = zip(*rules.chance_outcomes(now), strict=True)
        now = rules.result(now, rng.choices(outcomes, odds)[0])
    is_over = rules.is_terminal(now)
    return {
        "state": repr(now),
        "position": now,
        "moves": [] if is_over else list(rules.actions(now)),
        "said": said,
        "next": _result(table, now) if is_over else f"{table.sides[rules.player(now)]} to move.",
    }


def _result(table: tables.Table, state: Any) -> str:
    utility = table.game.utility(state)
    if len(table.sides) == 1:
        return "Game over."
    return "A draw." if utility == 0 else f"{table.sides[MAX if utility > 0 else MIN]} wins."
