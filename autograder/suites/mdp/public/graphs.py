"""Games with cycles to test on, and how they are shown."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import Any

from plygrade.suite import Input, inputs
from plylab import CHANCE, MAX, MIN, Action, Game, State
from plylab.api import player_name
from plylab.mdp import GraphGame

from .answers import brief, term

_LETTERS = list("ABCDEFGHIJKLMN")
_ODD_NAMES: list[State] = [0, "", (), 1, "x", (0, 1), 2, "y", ("x",), -1, "z", (1, 0), 3, (2,)]
_MOVES: tuple[tuple[Action, ...], ...] = (("a", "b", "c"), (2, 0, 1), ("go", "", "stay"))
_LARGEST_DRAWN = 20


def random_graph(
    rng: random.Random, inner: int, utilities: tuple[float, float] = (-9, 9), digits: int = 0
) -> GraphGame:
    """Every state can be reached, and play ends whatever the players do.

    Players only move on to later states. Chance may go back, but may always end the game as well.
    """
    size = inner + rng.randint(2, 3)
    names = _LETTERS[:size] if inner <= 3 or rng.random() < 0.5 else rng.sample(_ODD_NAMES, size)
    targets: list[list[int]] = [[] for _ in range(inner)]
    for state in range(1, size):
        parents = [parent for parent in range(min(state, inner)) if len(targets[parent]) < 2]
        targets[rng.choice(parents or [inner - 1])].append(state)
    graph: dict[State, Any] = {}
    for state, onward in enumerate(targets):
        player = rng.choice((MAX, MIN, CHANCE))
        if player == CHANCE:
            onward += [rng.randrange(state + 1), rng.randrange(inner, size)]
            graph[names[state]] = (CHANCE, _outcomes(rng, [names[t] for t in onward]))
        else:
            extra = max(0, rng.choice((1, 2, 2, 2, 3)) - len(onward))
            onward += rng.choices(range(state + 1, size), k=extra)
            rng.shuffle(onward)
            moves = zip(rng.choice(_MOVES), onward, strict=False)
            graph[names[state]] = (player, {move: names[t] for move, t in moves})
    for name in names[inner:]:
        graph[name] = round(rng.uniform(*utilities), digits or None)
    return GraphGame(graph)


def _outcomes(rng: random.Random, targets: list[State]) -> dict[Action, tuple[float, State]]:
    """Each target gets at least a tenth. A state may be listed twice."""
    rng.shuffle(targets)
    spare = rng.choices(range(len(targets)), k=10 - len(targets))
    return {face: ((1 + spare.count(face)) / 10, target) for face, target in enumerate(targets)}


def games(utilities: tuple[float, float] = (-9, 9), digits: int = 0) -> Input[GraphGame]:
    """In half of them, at most three states are not terminal."""

    def draw(rng: random.Random, scale: float) -> GraphGame:
        inner = rng.randint(1, 3) if scale <= 0.5 else rng.randint(4, 9)
        return random_graph(rng, inner, utilities, digits)

    return Input(draw)


def _contested(rng: random.Random, scale: float) -> GraphGame:
    """A game in which each player's state can stop, gamble, or perhaps pass to a later one.

    Each stop and gamble has its own four-decimal payoff, so moves hardly ever tie: on a tie between
    approximate values, whether a plain `max` loops for ever is a matter of luck.
    """
    names = _LETTERS[: 2 + int(3.99 * scale)]
    players = [MAX, *rng.sample([MAX, MAX, MAX, MIN, MIN], len(names) - 1)]
    rng.shuffle(players)
    payoffs = (n / 10_000 for n in rng.sample(range(-90_000, 90_000), 2 * len(names)))
    graph: dict[State, Any] = {}
    for place, (name, player) in enumerate(zip(names, players, strict=True)):
        stop, gamble, prize = (f"{name}{part}" for part in (1, 2, 3))
        passes = rng.choices(names[place + 1 :] or [stop], k=rng.randint(0, 1))
        onward = rng.sample([stop, gamble, *passes], 2 + len(passes))
        graph[name] = (player, dict(zip(rng.choice(_MOVES), onward, strict=False)))
        following = names[(place + 1) % len(names)]
        graph[gamble] = (CHANCE, _outcomes(rng, [prize, following, rng.choice(names)]))
        graph[stop], graph[prize] = next(payoffs), next(payoffs)
    return GraphGame(graph)


any_games = inputs.each_of(games(), games(), games(digits=1), games((-90, -10)))
contested_games = Input(_contested)


def random_strategy(rng: random.Random, game: GraphGame) -> dict[State, Action]:
    return {
        state: rng.choice(game.actions(state)) for state in game.graph if moves(game, state, MAX)
    }


def moves(game: Game, state: State, player: int) -> bool:
    return not game.is_terminal(state) and game.player(state) == player


def slow_game(prize: float, ending: float) -> GraphGame:
    """Values that converge slowly, in a corner that the first state's value does not depend on."""
    return GraphGame(
        {
            "A": (MAX, {"a": "D", "b": "B"}),
            "B": (CHANCE, {0: (1 - ending, "B"), 1: (ending, "C")}),
            "C": prize,
            "D": 9,
        }
    )


def ladder(rng: random.Random, rungs: int) -> tuple[GraphGame, dict[State, Action]]:
    """MAX quits, or climbs a rung and risks a fall. At the top, MIN picks MAX's prize.

    It comes with the strategy of quitting, from which each improvement changes one more rung.
    """
    graph: dict[State, Any] = {}
    for rung in range(rungs):
        above = f"rung{rung + 1}" if rung + 1 < rungs else "top"
        graph[f"rung{rung}"] = (MAX, {"quit": "out", "climb": f"risk{rung}"})
        graph[f"risk{rung}"] = (CHANCE, {"up": (0.95, above), "fall": (0.05, "down")})
    graph["top"] = (MIN, {"a": "gold", "b": "silver"})
    ends = {"out": 0, "down": -rng.randint(1, 3), "gold": 9, "silver": rng.randint(6, 8)}
    return GraphGame(graph | ends), {f"rung{rung}": "quit" for rung in range(rungs)}


def source_of(game: Game) -> str:
    """Lines that bind it to `game`."""
    if isinstance(game, GraphGame):
        imports = "from plylab import CHANCE, MAX, MIN\nfrom plylab.mdp import GraphGame"
    else:
        imports = f"from plylab.games import {type(game).__name__}"
    return f"{imports}\ngame = {game!r}"


def draw(game: Game, strategy: Mapping[State, Action] | None = None) -> str:
    """A line for each state of a small game."""
    if not isinstance(game, GraphGame) or len(game.graph) > _LARGEST_DRAWN:
        return ""
    width = max(len(repr(state)) for state in game.graph)
    lines = []
    for state in game.graph:
        fixed = f"   (the strategy: {strategy[state]!r})" if strategy and state in strategy else ""
        lines.append(f"{state!r:{width}}  {_describe(game, state)}{fixed}")
    return "\n".join(lines)


def _describe(game: Game, state: State) -> str:
    if game.is_terminal(state):
        return f"ends, paying {brief(game.utility(state))}"
    if moves(game, state, CHANCE):
        edges = [f"{p:g} -> {game.result(state, o)!r}" for o, p in game.chance_outcomes(state)]
    else:
        edges = [f"{move!r} -> {game.result(state, move)!r}" for move in game.actions(state)]
    return f"{player_name(game.player(state)):6}  {', '.join(edges)}"


def arithmetic(game: Game, state: State, values: Mapping[State, float], total: float) -> str:
    """One state's value, written out."""
    if game.is_terminal(state):
        return f"{state!r} is terminal, so it is worth its utility, {brief(total)}"
    if moves(game, state, CHANCE):
        outcomes = game.chance_outcomes(state)
        work = " + ".join(f"{p:.4g} * {term(values[game.result(state, o)])}" for o, p in outcomes)
    else:
        options = ", ".join(brief(values[game.result(state, a)]) for a in game.actions(state))
        work = f"{player_name(game.player(state)).lower()}({options})"
    return f"{state!r} is worth {work} = {brief(total)}"
