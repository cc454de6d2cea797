"""Tests of opponents.py."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from typing import Any

from plygrade.suite import Case, Code, Pass, as_number, as_sequence, close, same, test
from plylab import CHANCE, MAX, MIN, Action, State
from plylab.games import three_bins
from plylab.trees import Chance, Leaf, Max, Min, Node, Turn

from .distributions import Distribution
from .evaluation import TIC_TAC_TOE, random_board
from .searching import Search, Worked
from .tree_searching import TreeSearch
from .trees import Trees, lopsided

SKILLS = (0.9, 0.5, None, 0.75, 0.2, 0.9, 1, 0)  # None leaves the argument out


class Exploit(Search):
    """At MIN's states, `Worked.extra` is the minimax move, to be passed in as an argument."""

    function = "exploit"
    skill: float | None = None

    def chooses(self) -> bool:
        return self.mover() == MAX

    def arguments(self, worked: Worked) -> tuple[Any, ...]:
        moves = self.minimax_moves(self.state, worked)
        return (moves,) if self.skill is None else (moves, self.skill)

    def minimax_moves(self, state: State, worked: Worked) -> dict[State, Action]:
        if not worked.below:
            return {}
        actions, moves = self.game.actions(state), {}
        if self.game.player(state) == MIN:
            moves[state] = worked.extra
        for action, below in zip(actions, worked.children(), strict=True):
            moves |= self.minimax_moves(self.game.result(state, action), below)
        return moves

    def answer(self, reference: Code) -> Worked:
        if self.mover() != MIN:
            return super().answer(reference)
        actions, below, if_perfect = self.game.actions(self.state), [], []
        for child in map(self.child, actions):
            below.append(child.answer(reference))
            child.skill = 1
            if_perfect.append(child.ask(reference, below[-1])[0])
        best = actions[if_perfect.index(min(if_perfect))]
        policy = reference.call("fallible_policy", actions, best, self.actual_skill())
        worked = Worked(None, [p for _, p in policy], below, best)
        return worked._replace(value=self.ask(reference, worked)[0])

    def actual_skill(self) -> float:
        return 0.9 if self.skill is None else self.skill

    def arithmetic(self, worked: Worked) -> str:
        if self.mover() != MIN:
            return super().arithmetic(worked)
        facts = f"MIN's skill is {self.actual_skill()}, and its minimax move is {worked.extra!r}."
        return f"{facts}\n{super().arithmetic(worked)}"


class ExploitTree(Exploit, TreeSearch):
    def __init__(self, tree: Node, skill: float | None = None, title: str = "") -> None:
        TreeSearch.__init__(self, tree, title)
        self.skill = skill


class ExploitTicTacToe(Exploit):
    @property
    def size(self) -> int:  # type: ignore[override]
        return 100 + int(self.state.count("."))  # any failing tree is easier to read

    def set_up(self) -> str:
        return f"from plylab.games import TicTacToe\ngame = TicTacToe()\nstate = {self.state!r}"


def policies(rng: random.Random, count: int) -> Iterator[Case]:
    for index in range(count):
        actions = rng.choice(([0, 1, 2, 3, 4], ["a", "", "b", "c", "d"]))[: 1 + (index + 1) % 5]
        skill = SKILLS[index % len(SKILLS)]
        rest = () if skill is None else (skill,)
        yield Distribution("fallible_policy", actions, rng.choice(actions), *rest)


def exploits(trees: Iterator[Node]) -> Iterator[Case]:
    return (ExploitTree(tree, SKILLS[index % len(SKILLS)]) for index, tree in enumerate(trees))


def tic_tac_toe_endings(rng: random.Random, count: int) -> Iterator[Case]:
    return (ExploitTicTacToe(TIC_TAC_TOE, random_board(rng, 4 + n % 2)) for n in range(count))


class MaxN(TreeSearch):
    function = "max_n"
    shape = "a pair (utilities, action)"

    def __init__(self, tree: Node, players: int, title: str = "") -> None:
        super().__init__(tree, title)
        self.players = players

    def arguments(self, worked: Worked) -> tuple[Any, ...]:
        return (self.players,)

    def read_value(self, value: Any) -> Any:
        due = f"a tuple of {self.players} numbers"
        utilities = as_sequence(value, "The first item from max_n", due, self.players)
        return tuple(as_number(each, "Each utility") for each in utilities)

    def is_as_good(self, value: Any, best: Any) -> bool:
        mover = self.game.player(())
        return close(value[mover], best[mover], self.scale)

    def choice(self, mover: int) -> str:
        drawn = {MAX: " (drawn as MAX)", MIN: " (drawn as MIN)"}.get(mover, "")
        return f"Player {mover}{drawn} maximises item {mover} of the tuple, counting from 0:\nbest"

    def is_open(self, worked: Worked) -> bool:
        """Whether the mover has equally good moves that differ for the other players."""
        best = self.best_moves(worked).values()
        return not all(same(value, worked.value, self.scale) for value in best)

    def check(self, code: Code, expected: Any) -> Pass:
        # An open choice makes every value above it a matter of taste, so judge from there down.
        for case, below in self.smaller(expected):
            if isinstance(case, MaxN) and case.is_open(Worked(*below)):
                return TreeSearch.check(case, code, below)
        return super().check(code, expected)


def payoff_trees(
    rng: random.Random, count: int, heights: Sequence[int], chance: bool, spread: int = 99
) -> Iterator[tuple[Node, int]]:
    """Trees with their numbers of players, some of whom may never move."""
    for index in range(count):
        players = (3, 2, 3, 4)[index % 4]

        def payoffs(rng: random.Random, players: int = players) -> tuple[int, ...]:
            return tuple(rng.randint(-spread, spread) for _ in range(players))

        recipe = Trees([*range(players), *[CHANCE] * 2 * chance], payoffs, odds=lopsided)
        yield recipe.grow(rng, heights[index % len(heights)]), players


@test("fallible", "The opponent's policy")
def some_policies(rng: random.Random) -> Iterator[Case]:
    yield Distribution("fallible_policy", ["a", "b"], "a", expect=[("a", 0.95), ("b", 0.05)])
    yield from policies(rng, 8)


@test("fallible", "Values and moves against that opponent", weight=2)
def some_exploits(rng: random.Random) -> Iterator[Case]:
    yield ExploitTree(three_bins().root, title="Three bins")
    yield ExploitTree(three_bins().root, 0.2, title="Three bins, against a careless opponent")
    yield ExploitTree(Max(Min(-3, -1), Min(-8, -2)), title="Every choice is bad")
    yield ExploitTree(Min(Min(0, 90), 1), 0.5, title="MIN's minimax move is not its best bet")
    yield from exploits(Trees().several(rng, 16, (1, 2, 3)))
    yield from tic_tac_toe_endings(rng, 2)


@test("max_n", "Three players take turns")
def three_players(rng: random.Random) -> Iterator[Case]:
    left = Turn(1, Turn(2, (1, 2, 6), (4, 3, 2)), Turn(2, (6, 1, 3), (7, 4, 1)))
    right = Turn(1, Turn(2, (5, 1, 1), (2, 5, 2)), Turn(2, (7, 7, 1), (3, 6, 5)))
    yield MaxN(Turn(0, left=left, right=right), 3, "The handout's tree")
    yield MaxN(Leaf((1, 2, 3)), 3, "A finished game")
    yield MaxN(Turn(2, (9, 0, -5), (0, 1, -2), (5, 5, -7)), 3, "Every choice is bad")
    yield MaxN(Turn(1, (0, 4, 9), (8, 4, 1), (9, 3, 9)), 3, "A tie")
    yield from (MaxN(*each) for each in payoff_trees(rng, 10, (1, 2, 3), chance=False))


@test("max_n", "Several players and chance")
def players_and_chance(rng: random.Random) -> Iterator[Case]:
    yield MaxN(Chance((0.75, (4, 0, 8)), (0.25, (0, 8, 4))), 3, "One toss")
    yield from (MaxN(*each) for each in payoff_trees(rng, 12, (2, 3, 2), chance=True))
