"""What the two matches share: asking for a move within a budget, and the verdict."""

from __future__ import annotations

from abc import abstractmethod
from contextlib import suppress
from random import Random
from typing import Any

from plygrade.suite import (
    PASS,
    Case,
    Code,
    Explanation,
    Failure,
    Pass,
    Wrong,
    frozen,
    show,
    trees,
    with_imports,
)
from plylab import Action, State

RESERVE = 3.0  # CPU seconds on top of the budget, for building tables or a few slow moves
_REPLAY = 0.2  # CPU seconds spent on finding the state to show


class OneMove(trees.GameCase):
    """The agent must give a legal move."""

    bare = False

    def ask(self, code: Code) -> Action:
        reply, actions = (
            code.call(self.function, self.game, self.state),
            self.game.actions(self.state),
        )
        if (move := frozen(reply)) in actions:
            return actions[actions.index(move)]
        is_pair = isinstance(move, tuple) and len(move) == 2 and move[1] in actions
        raise Wrong(
            f"{self.function} returned {show(reply, 120)}, which is not one of the legal moves, "
            f"{show(actions, 160)}.",
            "a pair" if is_pair else f"illegal {type(move).__name__}",
        )

    def check(self, code: Code, expected: Any) -> Pass:
        self.ask(code)
        return PASS

    def explain(self, code: Code, expected: Any) -> Explanation:
        note = "MIN's plays count from the other end: its point p is drawn as 25 - p."
        lines = self.lines(self.call(), "print(CALL, 'out of', game.actions(state))")
        return self.shown(note if getattr(self.state, "mover", 0) else "", lines)


class Agent:
    """A submission's function as a player. Time that one move leaves is saved for later ones."""

    def __init__(self, code: Code, function: str, budget: float, reserve: float = RESERVE) -> None:
        self.code, self.function, self.budget, self.reserve = code, function, budget, reserve
        self.moves = 0
        self.started = code.cpu_seconds()
        self.pending: OneMove | None = None  # until a legal move comes back

    def move(self, game: Any, state: State) -> Action:
        self.pending = OneMove(self.function, game, state)
        move = self.pending.ask(self.code)
        self.pending = None
        self.moves += 1
        # Read from one origin, so that work between moves counts and the clock's ticks even out.
        used = self.code.cpu_seconds() - self.started
        if used > self.reserve + self.budget * self.moves:
            raise Wrong(
                f"{self.function} used {used:.1f} s of CPU by move {self.moves}. The budget is "
                f"{1000 * self.budget:g} ms a move, plus {RESERVE:g} s for the whole match."
            )
        return move


class Match(Case):
    """Games in which the grader deals, and the submission chooses each of its moves."""

    function: str
    budget: float
    games: int
    practice: tuple[str, Any]  # Python that plays a few games, and the function that it needs
    size = 1000  # a single position is easier to learn from

    def __init__(self, rng: Random, hidden: bool = False) -> None:
        self.seeds, self.hidden = [rng.getrandbits(64) for _ in range(self.games)], hidden

    @abstractmethod
    def play(self, agent: Agent) -> Pass:
        """Play the games, and give the verdict."""

    def check(self, code: Code, expected: Any) -> Pass:
        agent = Agent(code, self.function, self.budget)
        try:
            return self.play(agent)
        except Failure as failure:
            if asked := agent.pending:
                failure.reason += (
                    f"\nThat was move {agent.moves + 1}, in the state {asked.state!r}."
                )
            raise

    def too_weak(self, reason: str, signature: Any, share: float, **more: Any) -> Wrong:
        """`share` is how far the result got from the mark for no credit towards the pass mark."""
        return Wrong(reason, signature, credit=max(0, share), explain=self._practice, **more)

    def _practice(self) -> Explanation:
        return Explanation(reproduce=with_imports(*self.practice))

    def explain(self, code: Code, expected: Any) -> Explanation:
        """Replay the start of the match, to find a state in which the agent breaks down."""
        agent = Agent(code, self.function, budget=0, reserve=_REPLAY)
        with suppress(Failure):
            self.play(agent)
        return agent.pending.explain(code, None) if agent.pending else self._practice()
