"""A case is one input with a way to judge it; a test is a titled group of cases."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from plygrade.model.code import Code
from plygrade.model.results import Walkthrough


@dataclass(frozen=True)
class Pass:
    """An explicit pass, with any leaderboard values that the case measured."""

    columns: dict[str, float] = field(default_factory=dict)


PASS = Pass()


@dataclass(frozen=True)
class Explanation:
    """What a student is shown beside the reason. No student text may go into `svg`."""

    drawing: str = ""
    details: str = ""
    reproduce: str = ""
    svg: str = ""


class Case(ABC):
    """Subclass this where `Call` is not enough. A case keeps no state between calls."""

    title: str = ""
    size: int = 0  # the failing case with the least size is the one explained

    def answer(self, reference: Code) -> Any:
        """Plain data from the reference, worked out at build time; it comes back as `expected`.

        Students receive the public cases' answers, and never the reference.
        """
        return None

    @abstractmethod
    def check(self, code: Code, expected: Any) -> Pass:
        """Return `PASS` or raise `Wrong`. Anything else counts as the grader's fault."""

    def smaller(self, expected: Any) -> Iterable[tuple[Case, Any]]:
        """Smaller cases with their expected answers, the smallest first.

        The first that also fails takes this one's place, and is shrunk in turn.
        """
        return ()

    def lookalikes(self, expected: Any) -> Iterable[tuple[Case, Any]]:
        """Cases with other answers, which a cache kept between calls could take for this one."""
        return ()

    def explain(self, code: Code, expected: Any) -> Explanation:
        """Help for a case that failed, by a wrong answer or an error. It may call `code` again.

        After a timeout or a crash, every such call raises `Failure` at once: catch it.
        """
        return Explanation()

    def walkthrough(self, code: Code, expected: Any) -> Walkthrough | None:
        """The code's own steps, for the HTML report.

        Asked of a question's smallest failing case, and of its public cases until two have one.
        """
        return None


Generator = Callable[[random.Random], Iterable[Case]]


@dataclass(frozen=True)
class Test:
    __test__ = False

    question: str
    title: str
    generate: Generator
    weight: float = 1.0
    essential: bool = False
    hidden: bool = False  # even though it is declared among the public tests
    # At build time: from the answers of all the generated cases, the places of those to use.
    choose: Callable[[list[Any]], list[int]] | None = None
    declared_at: tuple[str, int] | None = None

    @property
    def place(self) -> tuple[str, int] | None:
        """The file and the line that declare it."""
        code = getattr(self.generate, "__code__", None)
        return self.declared_at or (code and (code.co_filename, code.co_firstlineno))


def test(
    question: str, title: str, *, weight: float = 1.0, essential: bool = False
) -> Callable[[Generator], Test]:
    """Make a test of a function that takes a seeded `random.Random` and yields cases.

    A question's public points are shared among its public tests by weight; so are the hidden.
    An `essential` test checks the idea that the question is about: failing it caps the question.
    """
    return lambda generate: Test(question, title, generate, weight, essential)


test.__test__ = False  # type: ignore[attr-defined]
