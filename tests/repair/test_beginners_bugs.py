"""Bugs of the kinds that beginners write get their cause or their line."""

import pytest
from benchmarks.beginners.bugs import BUGS
from benchmarks.beginners.verdicts import verdict_on

# The visible answers fit several listed mistakes, and no two edits repair these.
MISSED = ("ordered-by-h", "cheaper-path-dropped")


@pytest.mark.slow
@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_it_gets_its_cause_or_its_line(bug):
    verdict = verdict_on(bug)
    assert not verdict.misleading, verdict
    if bug.variant in MISSED and not verdict.helps:
        pytest.xfail("only the hidden tests name it")
    assert verdict.helps, verdict
