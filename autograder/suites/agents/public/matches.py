"""What the two matches share: asking for a move within a budget, and the verdict."""

from __future__ import annotations

from abc import abstractmethod
from contextlib import suppress
from typing import Any

from plygrade.suite import Case, Code, Explanation, Failure, Pass, Wrong, frozen, show
from plylab import Action, State

RESERVE = 3.0  # CPU seconds on top of the budget, for building tables or a few slow moves
REPLAY = 0.2  # CPU seconds spent on finding the state to show


class Agent:
    """A submission's function as a player. Time that one move leaves is saved for later ones."""

    def __init__(self, code: Code, function: str, budget: float, reserve: float = RESERVE) -> None:
        self.code, self.function, self.budget, self.reserve = code, function, budget, reserve
        self.moves = 0
        self.started = code.cpu_seconds()
        self.pending: State = None  # the state that was asked about, until a legal move comes back

    def move(self, game: Any, state: State) -> Action:
        self.pending = state
        move = legal_move(
            self.function, self.code.call(self.function, game, state), game.actions(state)
        )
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
    size = 1000  # a single position is easier to learn from

    @abstractmethod
    def play(self, agent: Agent) -> Pass:
        """Play every game, and give the verdict."""

    @abstractmethod
    def explain_move(self, state: State) -> Explanation:
        """Show a state in which the agent gave no legal move."""

    def check(self, code: Code, expected: Any) -> Pass:
        agent = Agent(code, self.function, self.budget)
        try:
            return self.play(agent)
        except Failure as failure:
            if agent.pending is not None:
                failure.reason += (
                    f"\nThat was move {agent.moves + 1}, in the state {agent.pending!r}."
                )
            raise

    def explain(self, code: Code, expected: Any) -> Explanation:
        """Replay the start of the match, to find a state in which the agent breaks down."""
        agent = None
        with suppress(Failure):
            agent = Agent(code, self.function, budget=0, reserve=REPLAY)
            self.play(agent)
        if agent is None or agent.pending is None:
            return Explanation()
        return self.explain_move(agent.pending)


def legal_move(function: str, reply: Any, actions: tuple[Action, ...]) -> Action:
    move = frozen(reply)
    if move in actions:
        return actions[actions.index(move)]
    if isinstance(move, tuple) and len(move) == 2 and move[1] in actions:
        signature = "a pair"
    else:
        signature = f"illegal {type(move).__name__}"
    raise Wrong(
        f"{function} returned {show(reply, 120)}, which is not one of the legal moves, "
        f"{show(actions, 160)}.",
        signature,
    )


def credit(result: float, floor: float, mark: float) -> float:
    """A case's credit for a `result` below the pass `mark`; at `floor` its test earns nothing."""
    return 0.5 + 0.5 * (result - floor) / (mark - floor) if result > floor else 0.0
