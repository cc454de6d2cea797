"""The first stage: running one test against the code."""

from __future__ import annotations

import traceback
from collections.abc import Sequence

from plygrade.grading import forbidding
from plygrade.grading.key import KeyedTest
from plygrade.grading.kit import Kit
from plygrade.grading.trials import Tally, TestRun, run_cases
from plygrade.model.code import Failure, Halted
from plygrade.model.results import FAULT
from plygrade.sandbox.runner import Runner

_CUT_SHORT = "This test was not run, because the question had already timed out twice."
_SHARE_AFTER_TIMEOUT = 0.2  # still twice what a plain solution needs


def run_test(
    kit: Kit, test: KeyedTest, code: Runner, before: Sequence[TestRun], fail_fast: bool = False
) -> TestRun:
    """`before` has the question's tests that have already run."""
    run = TestRun(test, Tally(len(test.answers)))
    try:
        question = kit.settings.question(test.question)
        if breach := forbidding.breach(before):
            return forbidding.forfeited(run, breach)
        began = _begin(code, before)
        run.cases = () if question.existing_tests else kit.cases(test)
        forbidding.check_source(question, code.files, [case for case, _ in run.cases])
        if question.existing_tests:
            from plygrade.grading.unittests import run_into

            run_into(run, kit, code)
        else:
            run_cases(run.tally, run.cases, code, fail_fast)
        run.cpu_seconds = max(0.0, code.cpu_seconds() - began)
    except Halted as halt:
        run.tally.halt = halt
    except Exception:
        run.faults.append(f"Test {test.number}:\n{traceback.format_exc()}")
        run.tally.halt = Failure("grader_fault", FAULT)
    if run.outcome not in ("passed", "not_implemented") and (lost := kit.damaged()):
        run.faults.append(f"Test {test.number}: {kit.path} has lost {', '.join(lost[:5])}.")
        run.tally = Tally(len(test.answers), halt=Failure("grader_fault", FAULT))
    printed = code.take_prints()
    run.printed = "" if run.hides_prints else printed
    return run


def _begin(code: Runner, before: Sequence[TestRun]) -> float:
    """Start the test's time limit. Gives the code's CPU clock."""
    timeouts = sum(run.outcome == "timeout" for run in before)
    if timeouts >= 2:
        raise Halted("timeout", _CUT_SHORT)
    code.begin(_SHARE_AFTER_TIMEOUT if timeouts else 1.0)
    return code.cpu_seconds()
