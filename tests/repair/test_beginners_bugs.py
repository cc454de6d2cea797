"""Bugs of the kinds that beginners write get their cause or their line."""

import pytest
from benchmarks.beginners.bugs import BUGS
from benchmarks.beginners.verdicts import verdict_on

MISSED = "a start that is a goal is missed, iterative_deepening"
KNOWN_MISS = pytest.mark.xfail(strict=True, reason="it is pointed to the line that returns []")
CASES = [pytest.param(bug, marks=KNOWN_MISS) if bug.name == MISSED else bug for bug in BUGS]


@pytest.mark.slow
@pytest.mark.parametrize("bug", CASES, ids=lambda bug: bug.name)
def test_it_gets_its_cause_or_its_line(bug):
    verdict = verdict_on(bug)
    assert verdict.helps, verdict
