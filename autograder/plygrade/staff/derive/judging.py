"""Deciding how a function's answers are compared, so that no right answer is refused."""

from __future__ import annotations

import math
from collections.abc import Sequence

from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.running import MOST_ITEMS
from plygrade.staff.derive.several import Judging, SeveralAnswers
from plygrade.staff.derive.shapes import observed
from plygrade.staff.derive.space import Space
from plygrade.staff.derive.wording import KEEPS_FRONT, SAYS_IN_PLACE, SAYS_UNCHANGED
from plygrade.staff.verify.mutants import Mutant

_TAKEN = 20  # items of an endless generator


def judging_for(
    space: Space,
    text: str,
    module: str,
    trials: list[Trial],
    plan: Plan,
    mutants: Sequence[Mutant] = (),
) -> Judging:
    answered = [trial for trial in trials if not trial[1].error]
    if any(r.yielded and len(r.value) == MOST_ITEMS for _, r in answered):
        judging = Judging({"take": str(_TAKEN)})
    else:
        judging = SeveralAnswers(space, text, module, trials, list(mutants), plan).judging()
    if tolerance := _tolerance(space.function, answered):
        judging.options["tolerance"] = f"{tolerance:g}"
    if "in_place" not in judging.options.get("judge", ""):
        _settle_arguments(space, answered, judging, plan)
    return judging


def _tolerance(function: Function, trials: list[Trial]) -> float:
    """An answer that is found by repeated improvement is only as exact as its stopping rule."""
    if not observed([result.value for _, result in trials[-200:]]).has("float"):
        return 0
    defaults = [each.default for each in function.signature.parameters.values()]
    small = [
        c for c in (*function.constants(float), *defaults) if type(c) is float and 0 < c < 0.01
    ]
    if not (small and function.uses("While", "For")):
        return 1e-6
    return min(0.01, max(1e-6, 10.0 ** math.ceil(math.log10(2 * math.sqrt(max(small))))))


def _settle_arguments(space: Space, trials: list[Trial], judging: Judging, plan: Plan) -> None:
    function = space.function
    is_changed = any(result.arguments is not None for _, result in trials)
    is_answer = all(result.value is None for _, result in trials)
    is_promised = function.says(SAYS_UNCHANGED)
    is_optional = function.says(
        r"\b(may|can|might|free to|allowed to)( be)? (modif|chang|mutat|reorder|destroy)"
    )
    # Where only a part of the list is described, as in "the first k items", the rest is free.
    is_partial = function.says(rf"{KEEPS_FRONT}|partition|shuffle|\bheap")
    can_change = any(
        d.shape.has("list", "dict", "set", "deque", "array") for d in space.domains.values()
    )
    if any(each.shape.has("iterator") for each in space.domains.values()):
        return  # reading an iterator changes it
    if is_changed and (
        is_answer or (function.says(SAYS_IN_PLACE) and not (is_optional or is_partial))
    ):
        judging.options["mutates"] = "True"
        plan.rules.append("The tests check how your function changes its arguments.")
        if is_partial:
            plan.decide(
                "The arguments must end exactly as the reference leaves them. If another "
                "arrangement is right too, this refuses correct work: write a judge."
            )
    elif is_changed:
        plan.decide(
            "The reference changes its arguments, but only its answer is compared. "
            "If the change is a part of the task, add `mutates=True`."
        )
    elif can_change and is_promised and not is_optional:
        judging.options["mutates"] = "False"
        plan.rules.append("Your function must leave its arguments as they were.")
