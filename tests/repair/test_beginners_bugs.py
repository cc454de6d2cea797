"""Bugs of the kinds that beginners write get their cause or their line."""

import pytest
from benchmarks.beginners.bugs import BUGS
from benchmarks.beginners.verdicts import verdict_on


@pytest.mark.slow
@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_it_gets_its_cause_or_its_line(bug):
    verdict = verdict_on(bug)
    assert verdict.helps, verdict
