"""Tests of opponents.py."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import cycle
from random import Random
from typing import Any

from plygrade.suite import Case, Code, Pass, as_number, as_sequence, family, inputs, solver, trees
from plylab import CHANCE, MAX, MIN, State, TreeGame
from plylab.games import three_bins
from plylab.trees import Chance, Leaf, Max, Min, Node, Turn, unfold

from .common import MAGNITUDES, TREES, Probabilities, some_trees, tied
from .evaluation import TIC_TAC_TOE, random_board

THREE_PLAYERS = Turn(
    0,
    left=Turn(1, Turn(2, (1, 2, 6), (4, 3, 2)), Turn(2, (6, 1, 3), (7, 4, 1))),
    right=Turn(1, Turn(2, (5, 1, 1), (2, 5, 2)), Turn(2, (7, 7, 1), (3, 6, 5))),
)
_SKILLS = (0.9, 0.5, None, 0.75, 0.2, 0.9, 1, 0)  # None leaves the argument out
_minimax_moves = solver("minimax_moves")


class Exploit(trees.GameSearch):
    """The fact about each of MIN's nodes is its minimax move, and its policy."""

    def facts(self, reference: Code) -> trees.Facts:
        whole = self.tree if self.is_tree else unfold(self.game, self.state)
        nodes, skill = dict(trees.walk(whole)), self.arguments["skill"]
        policy = partial(
            reference.call, "fallible_policy", **{} if skill is None else {"skill": skill}
        )
        return {
            moves: (best, [p for _, p in policy(nodes[moves].actions, best)])
            for moves, best in _minimax_moves(whole).items()
        }

    def request(self, facts: trees.Facts) -> trees.GameCall:
        game = TreeGame(self.game) if self.is_tree else self.game
        best = {reduce(game.result, moves, self.state): fact[0] for moves, fact in facts.items()}
        return self.call(minimax_moves=best)

    def chooses(self, node: Node) -> bool:
        return node.player == MAX

    def weights(self, at: trees.ValuedNode) -> Sequence[float | None]:
        return at.fact[1] if at.fact else super().weights(at)

    def arithmetic(self, at: trees.ValuedNode, where: str) -> str:
        best = f"MIN's minimax move {where} is {at.fact[0]!a}. " if at.fact else ""
        return best + super().arithmetic(at, where)


def exploit(game: Any, skill: float | None = None, title: str = "", state: State = None) -> Case:
    return Exploit("exploit", game, state, title=title, minimax_moves=None, skill=skill)


def mistakes_count(rng: Random, hidden: bool) -> Iterator[Case]:
    return (exploit(Max(Min(*rng.sample(range(1, 10), 2)))) for _ in range(3))


def policies(rng: Random, hidden: bool) -> Iterator[Case]:
    yield Probabilities("fallible_policy", ["a", "b"], "a", expect=[("a", 0.95), ("b", 0.05)])
    for index, skill in zip(range(40 if hidden else 8), cycle(_SKILLS)):
        actions = list(rng.choice(trees.ANY_LABELS)(rng, 1 + (index + 1) % 5, 0))
        rest = () if skill is None else (skill,)
        yield Probabilities("fallible_policy", actions, rng.choice(actions), *rest)


def exploits(rng: Random, hidden: bool) -> Iterator[Case]:
    yield exploit(three_bins().root, title="Three bins")
    yield exploit(three_bins().root, 0.2, "Three bins, against a careless opponent")
    yield exploit(Max(Min(-3, -1), Min(-8, -2)), title="Every choice is bad")
    yield exploit(Min(Min(0, 90), 1), 0.5, "MIN's minimax move is not its best bet")
    yield from (exploit(tree) for tree in (tied(Max), tied(Min), Leaf(3)))
    kind = TREES.but(numbers=[inputs.integers(-9, 9)] * 3 + [inputs.integers(-99, -1)])
    for (tree, _), skill in zip(some_trees(kind, rng, hidden), cycle(_SKILLS)):
        yield exploit(tree, skill)
    yield from (exploit(TIC_TAC_TOE, state=random_board(rng, marks)) for marks in (4, 5))


class MaxN(trees.GameSearch):
    def read_value(self, value: Any) -> Any:
        players = self.arguments["players"]
        what, shape = "The first item from max_n", f"a tuple of {players} numbers"
        return tuple(as_number(x, "Each utility") for x in as_sequence(value, what, shape, players))

    def is_as_good(self, child: trees.ValuedNode, parent: trees.ValuedNode) -> bool:
        return self.agrees(child.value[parent.node.player], parent.value[parent.node.player])

    def arithmetic(self, at: trees.ValuedNode, where: str) -> str:
        if (mover := at.node.player) is None or mover == CHANCE:
            return super().arithmetic(at, where)
        drawn = {MAX: " (drawn as MAX)", MIN: " (drawn as MIN)"}.get(mover, "")
        aim = f"Player {mover}{drawn} maximises item {mover} of the tuple, counting from 0."
        return f"{aim} {super().arithmetic(at, where)}"

    def check(self, code: Code, expected: Any) -> Pass:
        # Where equally good moves differ for the other players, every value above depends on the
        # rule for ties. So the case is judged from the last such node down.
        for at in reversed(list(self.valued(expected).walk())[1:]):
            if not all(self.agrees(value, at.value) for value in self.best_moves(at).values()):
                case, below = self.started_at(at)
                return case.check(code, below)
        return super().check(code, expected)


def _max_n(tree: Node, title: str = "", players: int = 3) -> Case:
    return MaxN("max_n", tree, title=title, players=players)


def several_players(chance: bool, rng: Random, hidden: bool) -> Iterator[Case]:
    if chance:
        yield _max_n(Chance((0.75, (4, 0, 8)), (0.25, (0, 8, 4))), "One toss")
    else:
        yield _max_n(THREE_PLAYERS, "The handout's tree")
        yield _max_n(Leaf((1, 2, 3)), "A finished game")
        yield _max_n(Turn(2, (9, 0, -5), (0, 1, -2), (5, 5, -7)), "Every choice is bad")
        yield _max_n(Turn(1, (0, 4, 9), (8, 4, 1), (9, 3, 9)), "A tie")
        yield _max_n(tied(Max, (1, 2, 3)), "A tie for everyone")
    for index, players in zip(range(45 if hidden else 12), cycle((3, 2, 3, 4))):
        spread = 1 if index % 9 == 8 else 99  # a small one makes many ties
        movers, numbers = (
            [*range(players), *[CHANCE] * 2 * chance],
            inputs.integers(-spread, spread),
        )
        kind = TREES.but(movers=movers, payoffs=players, numbers=[numbers], heights=(1, 3 + hidden))
        factor = rng.choice(MAGNITUDES) if hidden and index % 5 == 4 else 1
        yield _max_n(trees.scaled(kind.draw(rng, rng.random()), factor), players=players)


family("fallible", "MIN's mistakes count", generate=mistakes_count, weight=0.25, essential=True)
family("fallible", "The opponent's policy", generate=policies)
family("fallible", "Values and moves against that opponent", generate=exploits, weight=2.5)
family("max_n", "Two to four players, in any order", generate=partial(several_players, False))
family("max_n", "Several players and chance", generate=partial(several_players, True))
