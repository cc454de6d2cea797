"""Finding the cases that tell the reference from its mutants."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain
from types import CodeType
from typing import Any

from plygrade.authoring.answers import InPlace
from plygrade.model.call import Call
from plygrade.model.code import Wrong
from plygrade.model.values import same
from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.running import Result, Solution, TooSlow, left_behind
from plygrade.staff.verify.mutants import Mutant

_MOST_SHOWN = 3
_STEPS_FOR_SLIPS = 5_000_000  # for all of them together
_KILLERS = 3  # for each slip, since a real bug is only like it
_STEPS_A_RUN = 60  # what a run costs besides its own steps
_SECONDS = 0.2  # a mistake can make numbers grow without end


def mutants_in(code: Iterable[ast.stmt], everything: list[Mutant]) -> list[Mutant]:
    spans = [range(each.lineno, (each.end_lineno or 0) + 1) for each in code]
    return [each for each in everything if any(each.line in span for span in spans)]


def comparison(options: dict[str, Any]) -> Callable[[Trial, Result], bool]:
    """Whether a result passes, as it would in a `Call` with these options."""

    def passes(trial: Trial, result: Result) -> bool:
        call, right = trial
        if result.error or right.error:
            return result.error == right.error
        if isinstance(judge := options.get("judge"), InPlace):
            ends = [left_behind(call, each, judge.with_result) for each in (result, right)]
            return judge.judge.accepts(call, *ends)
        mutates = options.get("mutates")
        if mutates is not None and not same(result.arguments, right.arguments):
            return False
        if result.value == right.value and type(result.value) is type(right.value):
            return True
        judged = Call(call.function, *call.args, kwargs=call.kwargs, **options)
        take = options.get("take")
        values = [each.value[:take] if each.yielded else each.value for each in (result, right)]
        try:
            return judged.judged_by.accepts(judged, *values)
        except Wrong:
            return False

    return passes


@dataclass
class Strength:
    """Collects killers: cases on which a changed file fails, although it passes the `stated`."""

    module: str
    stated: list[Trial]
    passes: Callable[[Trial, Result], bool]
    public: list[Trial] = field(default_factory=list)
    hidden: list[Trial] = field(default_factory=list)
    survivors: list[Mutant] = field(default_factory=list)

    def try_mutants(self, mutants: list[Mutant], trials: list[Trial]) -> None:
        """The smallest killers, which are public. `trials` come smallest first."""
        for mutant in mutants:
            solution = self._loaded(mutant.text)
            if not solution or self._killer(solution, [*self.stated, *self.public]):
                continue
            if killer := self._killer(solution, trials):
                self.public.append(killer)
            else:
                self.survivors.append(mutant)

    def caught(self, mutants: list[Mutant], trials: list[Trial]) -> int:
        solutions = (self._loaded(each.text) for each in mutants)
        return sum(not each or bool(self._killer(each, trials)) for each in solutions)

    def try_slips(self, slips: Iterable[CodeType], usual: list[Trial], rare: list[Trial]) -> None:
        """Hidden killers, for what the `usual` cases miss. All get the same share of the steps."""
        known = [*self.stated, *self.public, *usual]
        waiting: dict[Solution, int] = {}  # the number of killers that each still needs
        mutants = {self._loaded(each.text): each for each in self.survivors}
        for solution in chain(mutants, map(self._loaded, slips)):
            if solution and not self._killer(solution, known):
                waiting[solution] = _KILLERS
        room = _STEPS_FOR_SLIPS
        for trial in rare:
            if (room := room - len(waiting) * (trial[1].steps + _STEPS_A_RUN)) < 0:
                break
            killed = [each for each in waiting if self._fails(each, trial)]
            self.hidden += [trial] * bool(killed)
            for each in killed:
                mutants.pop(each, None)
                waiting[each] -= 1
                if not waiting[each]:
                    del waiting[each]
        self.survivors = list(mutants.values())

    def _loaded(self, code: str | CodeType) -> Solution | None:
        try:
            solution = Solution(code, self.module, steps=100_000)
        except (Exception, TooSlow):
            return None
        solution.seconds = _SECONDS
        return solution

    def _fails(self, solution: Solution, trial: Trial) -> bool:
        return not self.passes(trial, solution.run(trial[0], 20 * trial[1].steps + 2000))

    def _killer(self, solution: Solution, trials: list[Trial]) -> Trial | None:
        return next((each for each in trials if self._fails(solution, each)), None)


def report_survivors(found: Strength, total: int, plan: Plan) -> None:
    plan.summary += f"{total - len(found.survivors)} of {total} mutants caught"
    if not found.survivors:
        return
    changes = [
        f"\n  line {each.line}: {' '.join(each.diff.splitlines()[-1][1:].split())}"
        + f"  (in place of: {' '.join(each.diff.splitlines()[0][1:].split())})"
        * each.diff.endswith(" pass")
        for each in found.survivors[:_MOST_SHOWN]
    ]
    more = len(found.survivors) - _MOST_SHOWN
    plan.decide(
        "These mutants survive: they pass every case that was tried. Such a change is often still "
        f"correct. If one is a bug, add an example that shows it.{''.join(changes)}"
        + f"\n  and {more} more, which `plygrade verify --mutate` lists"
        * (more > 0)
    )
