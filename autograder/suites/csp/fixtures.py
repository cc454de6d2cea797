"""Drivers, which run beside the submission."""

from itertools import count
from random import Random
from typing import Any

from constraints import CSP


class TooManyChecks(BaseException):
    """It is no Exception, so that the submission does not catch it by accident."""


def with_limit(solve: Any, csp: CSP, limit: float) -> Any:
    allows, checks = csp.allows, count(1)

    def counted(*args: Any, **kwargs: Any) -> bool:
        if next(checks) > limit:
            raise TooManyChecks
        return allows(*args, **kwargs)

    vars(csp)["allows"] = counted
    try:
        return solve(csp)
    except TooManyChecks:
        return "too many checks"


def many_runs(repair: Any, csp: CSP, start: Any, steps: int, runs: int) -> list[Any]:
    ends = (repair(csp, dict(start), steps, Random(seed)) for seed in range(runs))
    return list({repr(end): end for end in ends}.values())
