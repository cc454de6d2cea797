"""The public tests. A family also has a hidden test, with other cases of the same kind."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from random import Random

from plygrade.suite import Case, family, inputs, test
from plylab import MAX, MIN
from plylab.games import DiceRace, Pig, Piglet
from plylab.mdp import EAST, NORTH, Tables, haggle

from .game_cases import GameValues, Reachable, against_holding, backups_of
from .graphs import any_games, contested_games, ladder, random_strategy, slow_game
from .improvement import PolicySteps, StrategySteps, from_holding
from .learning_cases import Improves, Learning, Update, random_update, without_luck
from .planning_cases import Backup, Greedy, OptimalValues, PolicyValues, QValues
from .play_cases import random_play
from .processes import GRID, LAKE, corridor, every_shape, paired, random_values, slow_leak

GRID_GUESS = [0.5, 0.6, 0.8, 1.0, 0.4, 0.3, -1.0, 0.2, 0.1, 0.0, -0.3]
PROCESSES = "The lake, the 4x3 grid and small processes"
pairs = partial(family, unpack=True)  # of a process or a game, and what goes with it

for title, kind in (("What each action is worth", QValues), ("One backup", Backup)):
    pairs(
        "bellman",
        title,
        paired(every_shape(9, places=0), random_values),
        case=kind,
        examples=[(LAKE, [20.0, 10.0]), (GRID, GRID_GUESS)],
        public=20,
        hidden=40,
        weight=2,
    )

pairs(
    "greedy",
    PROCESSES,
    paired(every_shape(9, places=0), partial(random_values, low=-25, high=25)),
    case=Greedy,
    examples=[(LAKE, [10.0, 20.0]), (GRID, GRID_GUESS)],
    public=40,
    hidden=60,
    weight=2,
)


@test("greedy", "A small reward now or a large one later", weight=0.5, essential=True)
def looking_ahead(rng: Random) -> Iterable[Case]:
    for now in range(2, 8):
        transitions = [[[0.0, 0.0], [0.0, 1.0]], [[0.0, 0.0], [0.0, 0.0]]]
        yield Greedy(Tables(transitions, [[now, 1.0], [20.0, 20.0]], 0.9), [0.0, 20.0])


family(
    "value_iteration",
    PROCESSES,
    every_shape(6),
    case=OptimalValues,
    examples=[(LAKE,), (GRID,)],
    public=16,
    hidden=32,
    weight=2,
)


@test("value_iteration", "Stopping late enough")
def slow_values(rng: Random) -> Iterable[Case]:
    yield OptimalValues(LAKE, 1e-8)
    yield OptimalValues(slow_leak(1.0, 0.0, 0.99), 1e-3)
    yield OptimalValues(slow_leak(-1.0, 0.02, 1.0), 1e-4)


pairs(
    "policy_evaluation",
    PROCESSES,
    paired(every_shape(8), inputs.mdps.policy),
    case=PolicyValues,
    examples=[
        *((LAKE, policy) for policy in ([0, 0], [0, 1], [1, 0], [1, 1])),
        (GRID, [NORTH] * GRID.n_states),
        (slow_leak(1.0, 0.0, 0.99), [0, 0]),
    ],
    public=20,
    hidden=48,
    weight=2,
)

# Rewards have decimals, so that different actions do not tie except for rounding. On such a tie
# a plain argmax may loop for ever on one machine and not on another.
pairs(
    "policy_iteration",
    PROCESSES,
    paired(every_shape(6, places=3), inputs.mdps.policy),
    case=PolicySteps,
    examples=[
        *((LAKE, policy) for policy in ([0, 1], [1, 0])),
        *((GRID, [action] * GRID.n_states) for action in (NORTH, EAST)),
    ],
    public=16,
    hidden=40,
    weight=2,
)


def corridors(rng: Random, hidden: bool) -> Iterable[Case]:
    for length in (3, 4, 5, 8, 12, 22) if hidden else (2, 3, 4, 6):
        yield PolicySteps(*corridor(rng, length, rng.choice((0.95, 1.0))))


family("policy_iteration", "Several rounds", generate=corridors, weight=2, essential=True)

family(
    "reachable",
    "Haggle, Piglet, Pig and small games",
    any_games,
    case=Reachable,
    examples=[(haggle(),), (Piglet(2),), (Pig(4),)],
    public=16,
    hidden=30,
    weight=2,
)


def game_backups(rng: Random, hidden: bool) -> Iterable[Case]:
    for game in any_games.sample(rng, 32) if hidden else (haggle(), *any_games.sample(rng, 16)):
        yield from backups_of(rng, game)


family("game_backup", "Every kind of state", generate=game_backups, weight=2)

family(
    "solve_game",
    "Haggle and small games",
    any_games,
    case=GameValues,
    examples=[(haggle(),), (slow_game(5, 0.02), 1e-4), (slow_game(-5, 0.25), 1e-7)],
    public=12,
    hidden=32,
    weight=2,
)
family(
    "solve_game",
    "Piglet to 2 and Pig to 10",
    examples=[GameValues(Piglet(2)), GameValues(Pig(10))],
    weight=2,
)

pairs(
    "best_response",
    "Haggle, Piglet and small games",
    paired(inputs.each_of(any_games, contested_games), random_strategy),
    case=lambda game, strategy: GameValues(game, strategy=strategy),
    examples=[
        *((haggle(), {"max": move}) for move in ("take", "toss")),
        GameValues(slow_game(5, 0.1), 1e-7, {"A": "b"}),
        against_holding(Piglet(3), 1),
    ],
    public=16,
    hidden=36,
    weight=2,
)

pairs(
    "strategy_iteration",
    "Haggle, Piglet and small games",
    paired(contested_games, random_strategy),
    case=StrategySteps,
    examples=[
        *((haggle(), {"max": move}) for move in ("take", "toss")),
        from_holding(Piglet(3), 1),
    ],
    public=12,
    hidden=30,
    weight=2,
)


def ladders(rng: Random, hidden: bool) -> Iterable[Case]:
    for rungs in (3, 4, 6, 12) if hidden else (2, 3, 4):
        yield StrategySteps(*ladder(rng, rungs))


family("strategy_iteration", "Several rounds", generate=ladders, weight=2, essential=True)


def short_games(rng: Random, hidden: bool) -> Iterable[Case]:
    for length in (1, 2, 2, 3, 3, 3) if hidden else (1, 2, 2, 3, 3):
        for lam in (0, 0.3, 0.7, 1) if hidden else (0, 0.5, 1):
            yield random_update(rng, length, rng.randint(1, 3) if hidden else 2, lam)


family(
    "td_update",
    "Short games",
    examples=[Update([0, 0], [[1, 0], [0, 1]], 1, 0.8, 0.5)],
    generate=short_games,
)


@test("self_play", "Games of self-play")
def games_played(rng: Random) -> Iterable[Case]:
    for length in (2, 3, 4):
        yield random_play(rng, DiceRace(length), 10)
    yield random_play(rng, DiceRace(2, {1: 0.1, 2: 0.9}), 80)


@test("self_play", "Training, with and without luck")
def training(rng: Random) -> Iterable[Case]:
    for length, first, games in ((2, MAX, 1), (2, MIN, 1), (4, MAX, 3), (6, MIN, 30)):
        yield without_luck(rng, length, first, games)
    yield Learning(DiceRace(4), rng.randrange(1000))


family("self_play", "Learning who wins", examples=[Improves()], weight=0.25, essential=True)
