"""Deciding how a function's answers are compared, so that no right answer is refused."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sized
from dataclasses import dataclass, field, replace

from plygrade.model.values import show
from plygrade.staff.derive import checks, ties
from plygrade.staff.derive.exploring import Trial
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.inferring import Inference
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.running import MOST_ITEMS, Result, left_behind
from plygrade.staff.derive.shapes import observed
from plygrade.staff.derive.space import Space
from plygrade.staff.derive.wording import (
    ANY_ORDER,
    ANY_WILL_DO,
    ASKS_FOR_ONE,
    INNER_ORDER,
    INNER_SETS,
    KEEPS_FRONT,
    PROMISES_AN_ANSWER,
    SAYS_ANY,
    SAYS_IN_PLACE,
    SAYS_UNCHANGED,
    SUPERLATIVE,
    allows_any_order,
    has_tie_rule,
    is_order_open,
)

_PARTLY_ORDERED = r"\bheap|wiggle|zig.?zag|wave"
_ONE_ORDER = r"stable|heap.?sort|\bsift|\bpush|\binsert"
_NEVER = 99
_TAKEN = 20  # items of an endless generator


@dataclass
class Judging:
    options: dict[str, str] = field(default_factory=dict)  # of `Call`, as Python
    definitions: str = ""
    left_out: set[int] = field(default_factory=set)  # places of trials with several right answers


def judging_for(space: Space, text: str, module: str, trials: list[Trial], plan: Plan) -> Judging:
    function, judging = space.function, Judging()
    answered = [trial for trial in trials if not trial[1].error]
    if any(r.yielded and len(r.value) == MOST_ITEMS for _, r in answered):
        judging.options["take"] = str(_TAKEN)
    elif len(answered) < len(trials) or not _settle_in_place(space, answered, judging, plan):
        _settle_order(space, answered, judging, plan)
        _settle_ties(space, text, module, trials, judging, plan)
    if tolerance := _tolerance(function, answered):
        judging.options["tolerance"] = f"{tolerance:g}"
    if "in_place" not in judging.options.get("judge", ""):
        _settle_arguments(space, answered, judging, plan)
    return judging


def _settle_in_place(space: Space, trials: list[Trial], judging: Judging, plan: Plan) -> bool:
    """Where the answer is the first argument, which may end in several ways."""
    function, results = space.function, {type(result.value) for _, result in trials}
    has_result = results == {int} and function.says(f"partition|{KEEPS_FRONT}")
    is_open = function.says(f"{SAYS_ANY}|{ANY_ORDER}|{_PARTLY_ORDERED}")
    if not (has_result or (is_open and results == {type(None)})) or function.says(_ONE_ORDER):
        return False
    if not any(r.arguments for _, r in trials) or not all(call.args for call, _ in trials):
        return False
    ends = [(call, Result(left_behind(call, result, has_result))) for call, result in trials]
    if not (judge := checks.known_judge(function, ends) or _inferred(space, ends, [], needed=1)):
        return False
    code = f"judges.in_place({judge.code}{', with_result=True' * has_result})"
    _use_judge(replace(judge, code=code), judging, plan)
    return True


def _inferred(
    space: Space, trials: list[Trial], known: list[ties.Tie], needed: int
) -> checks.WrittenJudge | None:
    """A judge that checks at least `needed` facts."""
    names = space.function.signature.parameters
    if {"answer", "links", "steps"} & set(names) or any(
        len(c.args) != len(names) for c, _ in trials
    ):
        return None
    inference = Inference(space, trials, known)
    judge, count = inference.judge() if inference.cases else (None, 0)
    return replace(judge, is_partial=True) if judge and count >= needed else None


def _settle_order(space: Space, trials: list[Trial], judging: Judging, plan: Plan) -> None:
    function = space.function
    answers = [result.value for _, result in trials if isinstance(result.value, list)]
    if any(len(each) > 1 for each in answers) and is_order_open(function):
        if _has_fixed_places(trials) and not allows_any_order(function):
            return
        if _only_rearranges(trials):  # then only a part of the order can be free
            if judge := checks.known_judge(function, trials) or _inferred(space, trials, [], 1):
                return _use_judge(judge, judging, plan)
            plan.decide(
                "The answer only rearranges an argument, and the tests accept any order. So they "
                "pass a function that returns the argument as it is. Write a judge."
            )
        is_nested = any(isinstance(item, (list, tuple)) for each in answers for item in each)
        are_sets = is_nested and function.says(INNER_SETS) and not function.says(INNER_ORDER)
        _any_order(judging, plan, are_sets, allows_any_order(function))


def _has_fixed_places(trials: list[Trial]) -> bool:
    """There is one item for each node, index or item of an argument."""
    gaps: Counter[tuple[int, int]] = Counter()
    for call, result in trials:
        sizes = (
            each if type(each) is int else len(each) if isinstance(each, Sized) else 0
            for each in call.args
        )
        gaps.update((place, size - len(result.value or ())) for place, size in enumerate(sizes))
    return len(trials) in gaps.values() and len(trials) > 3


def _only_rearranges(trials: list[Trial]) -> bool:
    def items(value: object) -> list[str] | None:
        return sorted(map(repr, value)) if isinstance(value, list) else None

    return all(items(result.value) in map(items, call.args) for call, result in trials)


def _use_judge(judge: checks.WrittenJudge, judging: Judging, plan: Plan) -> None:
    judging.options["judge"], judging.definitions = judge.code, judge.definitions
    plan.rules.append("Where several answers are right, any of them is accepted.")
    if judge.is_partial:
        return plan.decide(
            f"Several answers may be right, so the tests accept {judge.what}. That was guessed "
            "from the docstring. If a right answer needs more, add it to the judge in public.py, "
            "or wrong answers will pass."
        )
    plan.decide(
        f"An input may have several right answers, so the tests accept any that is "
        f"{judge.what}. If you want one of them, give the rule for ties in the docstring and "
        "remove `judge=`."
    )


def _any_order(judging: Judging, plan: Plan, is_nested: bool, is_said: bool) -> None:
    judging.options["judge"] = f"judges.any_order({'levels=2' * is_nested})"
    plan.rules.append("The items of your answer may be in any order.")
    if not is_said:
        plan.decide(
            "The docstring does not say in which order the items come, so any order is accepted. "
            "If the order matters, say so in the docstring and remove `judge=`."
        )


def _settle_ties(
    space: Space, text: str, module: str, trials: list[Trial], judging: Judging, plan: Plan
) -> None:
    function = space.function
    answered = [trial for trial in trials if not trial[1].error]
    if judging.definitions or all(type(result.value) is bool for _, result in answered):
        return
    is_unordered = "judge" in judging.options
    is_free = not has_tie_rule(function)
    judge = checks.known_judge(function, answered) if is_free and not is_unordered else None
    found = {} if judge else ties.find_ties(space, text, module, trials)
    if is_unordered:
        found = {place: tie for place, tie in found.items() if not tie.has_the_same_items}
    if (
        not judge
        and (needed := _facts_needed(function, answered, bool(found), is_unordered)) < _NEVER
    ):
        judge = _inferred(space, answered, list(found.values()), needed)
    if judge:
        _use_judge(judge, judging, plan)
        if function.says(PROMISES_AN_ANSWER):
            judging.left_out = {n for n, (_, r) in enumerate(trials) if r.value in judge.no_answer}
    elif found and all(tie.is_order_only for tie in found.values()):
        _any_order(judging, plan, False, False)
    elif found:
        judging.left_out = set(found)
        tie = min(found.values(), key=lambda each: each.call.size)
        other = "something else" if tie.other is None else show(tie.other, 80)
        plan.decide(
            f"The answer may not be the only right one: {tie.call.brief()} gives "
            f"{show(tie.answer, 80)}, and with a tie or an order decided the other way it gives "
            f"{other}. So the tests list only cases without such a tie. To test ties "
            "too, give the rule in the docstring, or write a judge."
        )
    elif function.says(ANY_WILL_DO) and not is_unordered:
        plan.decide(
            "The docstring suggests that several answers may be right, but no tie was found, so "
            "only the reference's answer is accepted. If there can be others, write a judge."
        )


def _facts_needed(
    function: Function, trials: list[Trial], has_ties: bool, is_unordered: bool
) -> int:
    """How much a guessed judge must check. The surer it is that answers may differ, the less."""
    is_number = all(not isinstance(result.value, Sized) for _, result in trials)
    if function.says(SAYS_ANY):
        return int(has_ties or is_unordered or (is_number and function.says(SUPERLATIVE)))
    is_fixed = is_number or has_tie_rule(function) or function.says("greed|smallest|unique")
    if is_fixed or not function.says(f"{ANY_WILL_DO}|{ASKS_FOR_ONE}"):
        return _NEVER
    return 1 if has_ties or function.says("(re)?arrang|reorder") else 2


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
