"""What the grader asks of existing tests: to list them, and to run them one at a time."""

from __future__ import annotations

from plygrade.worker.suite_base import About, Ended, Facts, Suite, Verdict

_open: list[Suite] = []  # at most one, whose fixtures are set up


def run_test(about: About, file: str, group: str, name: str, closes: str) -> Ended:
    """`closes` is "class", "module" or "suite" if this is the last test of one."""
    suite = _opened(about)
    try:
        return suite.run(file, group, name)
    except KeyboardInterrupt:  # under `pytest --in-process`, it is the student's Ctrl-C
        raise
    except BaseException as error:
        return suite.verdict_on(error), None, None
    finally:
        if closes:
            suite.tear_down(file, group, closes)
        if closes == "suite":
            close()


def list_tests(about: About) -> tuple[Verdict | None, list[Facts]]:
    try:
        return _opened(about).list_tests()
    finally:
        close()


def forget() -> None:
    """The submission is about to be imported anew."""
    for suite in _open:
        suite.forget()


def close() -> None:
    while _open:
        _open.pop().close()


def _opened(about: About) -> Suite:
    if not _open or _open[0].about != about:
        close()
        if about.uses_pytest:
            from plygrade.worker.pytests import PytestSuite

            _open.append(PytestSuite(about))
        else:
            from plygrade.worker.unittests import UnittestSuite

            _open.append(UnittestSuite(about))
    return _open[0]
