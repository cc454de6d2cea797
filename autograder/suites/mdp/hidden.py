"""The kinds of case that only the hidden tests have."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from plygrade.suite import Case, inputs, test
from plylab import CHANCE, MAX, MIN
from plylab.games import DiceRace, Halving, Pig, Piglet
from plylab.mdp import EAST, NORTH, GraphGame, Grid, Tables, four_by_three

from .public.game_cases import GameBackup, GameValues, Reachable, against_holding, backups_of
from .public.graphs import games, random_graph, slow_game
from .public.improvement import PolicySteps, StrategySteps, from_holding
from .public.learning_cases import Learning, random_update, without_luck
from .public.planning_cases import Backup, Greedy, OptimalValues, PolicyValues, QValues
from .public.play_cases import SelfPlay, random_play
from .public.processes import GRID, certainly, corridor, random_values, slow_leak

SCALES = ((1e-12, 14), (1e12, -10))  # a unit, and the decimal places that suit it
LAYOUTS = (
    ". . . +1 / . # . -1 / . . . .",
    "+2 . . . -3",
    ". +1 / . . / -2 . / . .",
    ". . +5 . / . # # -4 / +1 . . .",
)


def grids(rng: Random) -> Iterable[Tables]:
    """With no discount only if living costs something and the robot slips, so good play ends."""
    for layout in LAYOUTS:
        discount = rng.choice((0.6, 0.9, 1.0))
        living = rng.choice((-0.1, -0.5, -2) if discount == 1 else (-1, 0, 0.3))
        ahead = rng.choice((0.6, 0.8) if discount == 1 else (0.4, 0.8, 1))
        yield Tables.of(Grid(layout, living, ahead, discount))


def close_call(rng: Random, around: float) -> Tables:
    """Two states whose actions all end the process, one of them paying slightly more."""
    rewards = [rng.sample([around, around, around + 1e-4], 3) for _ in range(2)]
    return Tables([[[0.0, 0.0]] * 3] * 2, rewards, 0.9)


def tied_routes(rng: Random) -> Tables:
    """Moves only lead onward, and all sums are exact, so ties are exact on every machine."""
    transitions = [[certainly(rng.randint(s + 1, 5), 5) for _ in range(2)] for s in range(5)]
    rewards = [[float(rng.randint(0, 1)) for _ in range(2)] for _ in range(5)]
    return Tables(transitions, rewards, rng.choice((0.5, 1.0)))


@test("bellman", "Grids, and huge and tiny numbers")
def scales(rng: Random) -> Iterable[Case]:
    for kind in (QValues, Backup):
        yield from (kind(mdp, random_values(rng, mdp)) for mdp in grids(rng))
        for unit, places in SCALES:
            for mdp in inputs.mdps(4, 4, (-9 * unit, 9 * unit), places).sample(rng, 5, small=0):
                yield kind(mdp, [unit * value for value in random_values(rng, mdp)])


@test("greedy", "Grids, losses, ties and close calls")
def greedy_edges(rng: Random) -> Iterable[Case]:
    yield from (Greedy(mdp, random_values(rng, mdp, -30, 30)) for mdp in grids(rng))
    for mdp in inputs.mdps(rewards=(-9e9, -1e9), places=-8).sample(rng, 10, small=0):
        yield Greedy(mdp, [1e9 * value for value in random_values(rng, mdp, -9, -1)])
    for around in (-100.0, -1.0, 0.0, 3.0, 100.0):
        yield Greedy(close_call(rng, around), [0.0, 0.0])
        yield Greedy(tied_routes(rng), [0.0] * 5)


@test("value_iteration", "Grids and corridors")
def optimal_grids(rng: Random) -> Iterable[Case]:
    corridors = [corridor(rng, 12, discount)[0] for discount in (1.0, 0.95)]
    yield from map(OptimalValues, (GRID, *grids(rng), *corridors))


@test("value_iteration", "Values that converge slowly, at several tolerances")
def slow_values(rng: Random) -> Iterable[Case]:
    for sign in (1, -1):
        pays = sign * rng.randint(10, 20) / 10
        yield OptimalValues(slow_leak(pays, 0.0, 0.995), 1e-3)
        yield OptimalValues(slow_leak(pays, 0.005, 1.0), 1e-3)
        yield OptimalValues(slow_leak(pays, 0.0, 0.9), 1e-8)
        yield OptimalValues(slow_leak(pays, 0.0, 0.3), 1e-8)
        yield OptimalValues(slow_leak(pays * 1e5, 0.1, 0.9), 1e-3)
    yield OptimalValues(slow_leak(1e-4, 0.0, 0.9998), 0.1)


@test("policy_evaluation", "Grids, corridors and long runs")
def long_runs(rng: Random) -> Iterable[Case]:
    for layout in LAYOUTS:
        mdp = Tables.of(Grid(layout, rng.choice((-0.5, 0.2)), rng.choice((0.7, 1)), 0.9))
        yield PolicyValues(mdp, inputs.mdps.policy(rng, mdp))
    yield PolicyValues(GRID, [EAST] * GRID.n_states)
    hall, gives_up = corridor(rng, 12, 1.0)
    yield PolicyValues(hall, [1 - action for action in gives_up])
    yield PolicyValues(slow_leak(rng.randint(1, 9) / 10, 0.005, 1.0), [0, 0])
    yield PolicyValues(slow_leak(-rng.randint(1, 9) / 10, 0.0, 0.995), [0, 0])


@test("policy_iteration", "Grids, ties and close calls")
def policy_edges(rng: Random) -> Iterable[Case]:
    """The grids have no symmetry, which would make actions tie except for rounding."""
    for living_reward, discount in ((-0.04, 1.0), (-0.3, 1.0), (-0.07, 0.9)):
        mdp = Tables.of(four_by_three(living_reward, rng.choice((0.7, 0.8)), discount))
        yield PolicySteps(mdp, [rng.choice((NORTH, EAST))] * mdp.n_states)
    for around in (-100.0, 1.0, 100.0):
        close, tied = close_call(rng, around), tied_routes(rng)
        yield PolicySteps(close, [row.index(around) for row in close.rewards])
        yield PolicySteps(tied, inputs.mdps.policy(rng, tied))


@test("reachable", "Games with states that play cannot reach")
def unreachable(rng: Random) -> Iterable[Case]:
    for _ in range(10):  # Play starts at the first state, so shuffling leaves some behind.
        states = list(random_graph(rng, 6).graph.items())
        yield Reachable(GraphGame(dict(rng.sample(states, len(states)))))
    yield Reachable(GraphGame({"over": 1}))
    yield Reachable(GraphGame({0: (MAX, {0: 0, 1: 1}), 1: (MIN, {0: 0, 1: 2}), 2: 5}))


@test("reachable", "Pig, Piglet, a race and a very long game", weight=1.5)
def reachable_in_real_games(rng: Random) -> Iterable[Case]:
    yield from map(Reachable, (Pig(rng.randint(5, 7)), Piglet(rng.randint(3, 5)), DiceRace(2)))
    yield Reachable(Halving(rng.randint(2500, 2600)))


@test("game_backup", "Huge and tiny values, rare and impossible outcomes")
def game_backup_edges(rng: Random) -> Iterable[Case]:
    for unit, places in SCALES:
        for game in games((-9 * unit, 9 * unit), places).sample(rng, 4):
            yield from backups_of(rng, game, unit)
    for rare in (0.0, 1e-7, 1e-3):
        prize = rng.randint(2, 9) * 1e6
        game = GraphGame({"A": (CHANCE, {0: (rare, "B"), 1: (1 - rare, "A")}), "B": prize})
        yield GameBackup(game, "A", {"A": 1.0, "B": prize})


@test("solve_game", "Pig, Piglet, and values that converge slowly")
def slow_games(rng: Random) -> Iterable[Case]:
    yield from map(GameValues, (Piglet(2), Piglet(rng.randint(3, 4)), Pig(rng.randint(5, 6))))
    yield GameValues(GraphGame({"over": -3}))
    for sign in (1, -1):
        yield GameValues(slow_game(sign * rng.randint(2, 8), 0.005), 1e-3)
        yield GameValues(slow_game(sign * rng.randint(2, 8), 0.25), 1e-7)


@test("best_response", "Pig, Piglet, and values that converge slowly")
def slow_responses(rng: Random) -> Iterable[Case]:
    yield against_holding(Pig(6), rng.randint(2, 4))
    yield against_holding(Piglet(4), rng.randint(1, 3))
    for sign in (1, -1):
        yield GameValues(slow_game(sign * rng.randint(2, 8), 0.005), 1e-3, {"A": "a"})
        yield GameValues(slow_game(sign * rng.randint(2, 8), 0.25), 1e-7, {"A": "b"})


@test("strategy_iteration", "Pig, Piglet, ties and close calls")
def strategy_edges(rng: Random) -> Iterable[Case]:
    yield from_holding(Pig(5), 2)
    yield from_holding(Piglet(4), rng.choice((1, 2, 4)))
    tied = {"A": (MAX, {"a": "B", "b": "C", "c": "C", "d": "D"}), "B": -2, "C": -1, "D": -1}
    yield StrategySteps(GraphGame(tied), {"A": rng.choice("abcd")})
    for prize in (9.0001, 8.9999):  # Only accurate values tell this slow prize from a quick 9.
        yield StrategySteps(slow_game(prize, 0.02), {"A": "a" if prize > 9 else "b"})


@test("td_update", "Long games with many features")
def long_games(rng: Random) -> Iterable[Case]:
    for lam in (0, 0.3, 0.7, 1) * 4:
        yield random_update(rng, rng.randint(4, 25), rng.randint(4, 10), lam)


@test("self_play", "Games of self-play, with fair and loaded dice")
def games_played(rng: Random) -> Iterable[Case]:
    for length in (1, 2, 3, 4, 5, 6):
        yield random_play(rng, DiceRace(length, first=rng.choice((MAX, MIN))), 10)
    yield random_play(rng, DiceRace(4, {2: 0.85, 1: 0.1, 5: 0.05}), 60)
    yield random_play(rng, DiceRace(2, {1: 0.1, 4: 0.9}), 100)
    yield SelfPlay(DiceRace(3), [0.0] * DiceRace(3).n_features, 100, rng.randrange(1000))


@test("self_play", "Training without luck")
def training(rng: Random) -> Iterable[Case]:
    for first in (MAX, MIN):
        for length, count in ((2, 0), (2, 2), (4, 1), (4, 5), (6, 20)):
            yield without_luck(rng, length, first, count)


@test("self_play", "The learned evaluation")
def learning(rng: Random) -> Iterable[Case]:
    yield Learning(DiceRace(4, first=MIN), rng.randrange(1000))
