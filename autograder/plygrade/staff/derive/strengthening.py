"""Finding the smallest cases that tell the reference from its mutants."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from plygrade.model.call import Call
from plygrade.model.code import Wrong
from plygrade.model.values import same
from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.running import Result, Solution, TooSlow
from plygrade.staff.verify.mutants import Mutant

_MOST_SHOWN = 3
_STEPS_FOR_A_MUTANT = 300_000  # over all its cases, after which it counts as surviving


@dataclass
class Strength:
    killers: list[Trial]
    survivors: list[Mutant]
    total: int


def mutants_in(code: Iterable[ast.stmt], everything: list[Mutant]) -> list[Mutant]:
    spans = [range(each.lineno, (each.end_lineno or 0) + 1) for each in code]
    return [each for each in everything if any(each.line in span for span in spans)]


def comparison(options: dict[str, Any]) -> Callable[[Trial, Result], bool]:
    """Whether a result passes, as it would in a `Call` with these options."""

    def passes(trial: Trial, result: Result) -> bool:
        call, right = trial
        if result.error or right.error:
            return result.error == right.error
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


def strength(
    mutants: list[Mutant],
    slips: Iterable[str],
    module: str,
    stated: list[Trial],
    others: list[Trial],
    passes: Callable[[Trial, Result], bool],
) -> Strength:
    """`others` come smallest first. A killer is one of them that `stated` needs beside it.

    `slips` are further changed files. They add killers, but are not counted or reported.
    """
    killers: list[Trial] = []

    def survives(text: str) -> bool:
        try:
            solution = Solution(text, module, steps=100_000)
        except (Exception, TooSlow):
            return False
        room = _STEPS_FOR_A_MUTANT
        for place, trial in enumerate([*stated, *killers, *others]):
            result = solution.run(trial[0], 20 * trial[1].steps + 2000)
            if not passes(trial, result):
                killers.extend([trial] * (place >= len(stated) + len(killers)))
                return False
            room -= result.steps if place >= len(stated) else 0
            if room < 0:
                break
        return True

    for text in slips:
        survives(text)
    return Strength(killers, [each for each in mutants if survives(each.text)], len(mutants))


def report_survivors(found: Strength, plan: Plan) -> None:
    plan.summary += f"{found.total - len(found.survivors)} of {found.total} mutants caught"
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
