import sys
from contextlib import contextmanager

import pytest

from plygrade.grading.trials import attempt
from plygrade.model.settings import Question
from plygrade.sandbox.in_process import InProcessRunner
from plygrade.worker import plain
from plygrade.worker.submission import Submission
from support import write


class AnyName(dict):
    def __contains__(self, name):
        return True

    def __missing__(self, name):
        return "work.py"


@pytest.fixture
def code(tmp_path_factory, monkeypatch):
    """`with code(text)` gives work.py with that text, running in this process."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    @contextmanager
    def running(text, **others):
        files = {"work.py": text, **{f"{name}.py": each for name, each in others.items()}}
        folder = str(write(tmp_path_factory.mktemp("work"), files))
        submission = Submission(folder, AnyName(f="work.py"))
        question = Question("f", "f", "work.py", (), 1, 0)
        runner = InProcessRunner(submission, question, lambda error: False)
        sys.path.append(folder)
        try:
            yield runner
        finally:
            sys.path.remove(folder)
            runner.close()

    return running


@pytest.fixture
def answer(code):
    """A case's answer from a reference, as the key stores it."""

    def from_reference(case, reference):
        with code(reference) as runner:
            return plain.loads(plain.dumps(case.answer(runner)))

    return from_reference


@pytest.fixture
def verdict(code, answer):
    """ "passed", or the reason why the submission fails the case."""

    def judged(case, reference, submission=None, **others):
        expected = answer(case, reference)
        with code(submission or reference, **others) as runner:
            return getattr(attempt(case, runner, expected), "reason", "passed")

    return judged
