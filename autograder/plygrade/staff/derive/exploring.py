"""Narrowing a function's inputs until the reference answers all of them, and quickly."""

from __future__ import annotations

from collections.abc import Callable

from plygrade.model.call import Call
from plygrade.model.values import show
from plygrade.staff.derive import shapes
from plygrade.staff.derive.doubts import usual_conditions
from plygrade.staff.derive.forms import has_special_form, keep_form
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.running import MOST_ITEMS, TOO_SLOW, Result, Solution
from plygrade.staff.derive.space import Space
from plygrade.staff.derive.wrapping import against_wrapping
from plygrade.worker.plain import opaque_parts

Trial = tuple[Call, Result]

_PROBE = 300  # calls, while the inputs are still changing
_THOROUGH = 1200
_ROUNDS = 24
_MOST_TOO_SLOW = 8
QUICK_STEPS = 4000
_WIDE = 400  # calls with larger inputs
_WIDE_STEPS = 1000  # a correct solution may need the square of what the reference does
_SHORT_ANSWER = 2500  # characters
_SMALL_COUNT = 100_000  # a plain recursion makes about as many calls as the answer that it counts


def tried(function: Function, solution: Solution, calls: list[Call], **limit: int) -> list[Trial]:
    trials, slow = [], 0
    for call in calls:
        result = solution.run(call, **limit)
        if not result.error and not shapes.fits(result.value, function.returns):
            result.error = f"the unlikely answer {show(result.value, 60)}"
        elif opaque := next(opaque_parts(result.value), None):
            result.error = f"an answer that is not plain data, {opaque}"
        trials.append((call, result))
        slow += result.error == TOO_SLOW
        if slow == _MOST_TOO_SLOW:
            break
    return trials


def spread(trials: list[Trial], number: int) -> list[Trial]:
    """Evenly spaced, from the first."""
    places = dict.fromkeys(step * len(trials) // number for step in range(number))
    return [trials[place] for place in places if trials]


def is_usable(function: Function, result: Result) -> bool:
    is_plain = not next(opaque_parts(result.value), None)
    return not result.error and is_plain and shapes.fits(result.value, function.returns)


def explore(
    space: Space, solution: Solution, text: str, is_answer: Callable[[Trial], bool]
) -> tuple[list[Trial], dict[str, Trial]]:
    """The last trials, and for each condition that was guessed, the failure that led to it."""
    reasons: dict[str, Trial] = {}
    number = _PROBE
    for condition in against_wrapping(space, text):
        space.assume(condition)
    for _ in range(_ROUNDS):
        trials = tried(space.function, solution, space.sample(number))
        failed = [trial for trial in trials if not is_answer(trial)]
        if has_special_form(space.function) and keep_form(space, solution):
            continue
        if failed and (guess := _best_guess(space, trials, failed)):
            reasons[guess] = next(t for t in failed if not space.function.holds(guess, t[0]))
            space.assume(guess)
            continue
        is_refused = sum(result.error != TOO_SLOW for _, result in failed) > len(trials) / 4
        if is_refused and keep_form(space, solution):
            reasons.clear()
            continue
        is_heavy = any(_is_heavy(result, len(trials)) for _, result in trials)
        if (is_heavy or _counts_high(space, trials)) and space.shrink(numbers_only=not is_heavy):
            continue
        if number == _THOROUGH:
            break
        number = _THOROUGH
    else:
        trials = tried(space.function, solution, space.sample(_THOROUGH))
    return trials, reasons


def wider(space: Space, solution: Solution, trials: list[Trial]) -> list[Trial]:
    """Larger inputs than the suite generates. Only those that catch a mistake become cases."""
    if not (wide := space.widened()):
        return []
    largest = max(_SMALL_COUNT, _largest_answer(trials))
    known = {call.source() for call, _ in trials}
    calls = [call for call in wide.sample(_WIDE, small=0) if call.source() not in known]
    return [
        trial
        for call in calls
        for trial in tried(space.function, solution, [call], steps=_WIDE_STEPS)
        if not (trial[1].error or _is_heavy(trial[1], _WIDE))
        and (wide.sizes.number > 10**4 or _largest_answer([trial]) <= largest)
    ]


def _is_heavy(result: Result, cases: int) -> bool:
    is_huge = "huge int" in result.error or result.error == "OverflowError"
    is_endless = result.yielded and len(result.value or ()) == MOST_ITEMS
    is_long = not is_endless and len(repr(result.value)) > _SHORT_ANSWER
    is_slow = result.steps > QUICK_STEPS * max(1, 100 // cases) or result.error == TOO_SLOW
    return is_slow or is_huge or is_long


def _largest_answer(trials: list[Trial]) -> int:
    return max((abs(r.value) for _, r in trials if type(r.value) is int), default=0)


def _counts_high(space: Space, trials: list[Trial]) -> bool:
    grows_fast = _largest_answer(trials) > max(_SMALL_COUNT, space.sizes.number**3 * 10)
    return grows_fast and space.sizes.number > (12 if len(space.domains) == 1 else 10)


def _best_guess(space: Space, trials: list[Trial], failed: list[Trial]) -> str:
    """The condition that leaves out failing calls, and as few others as it can."""
    best, best_score = "", (0.0, 0)
    for guess in filter(space.allows, usual_conditions(space.domains)):
        caught = [result for call, result in failed if not space.function.holds(guess, call)]
        if not caught:
            continue
        left_out = sum(not space.function.holds(guess, call) for call, _ in trials)
        share = len(caught) / left_out
        # Slowness comes from size, unless this explains it fully; and a guess must beat chance.
        is_size = all(result.error == TOO_SLOW for result in caught) and len(caught) < len(failed)
        is_sign = guess.endswith((">= 0", "> 0")) or " > 0 for" in guess or " >= 0 for" in guess
        needed = 0.9 if is_size and not is_sign else min(0.97, 1.3 * len(failed) / len(trials))
        explains = len(caught) == len(failed) or share > 0.3
        score = (round(share, 1), len(caught))
        if left_out < len(trials) and share >= needed and explains and score > best_score:
            best, best_score = guess, score
    return best
