"""The games suite run on plain functions in this process, which is far quicker than grading."""

import functools
import importlib
import sys
import types

from plygrade.grading import diagnosis, feedback, suites
from plygrade.grading.key import KnownMistake
from plygrade.grading.trials import Tally, attempt, run_cases
from plygrade.model.code import Failure
from plygrade.sandbox.runner import Runner
from plygrade.staff.course import find_course
from plygrade.staff.course.variants import wrong_solutions
from plygrade.worker import calls, errors, plain
from support import REPOSITORY

SOURCE = find_course(REPOSITORY).assignment("games")
_PACKAGE = "games_bench_suite"
sys.modules[_PACKAGE] = types.ModuleType(_PACKAGE)
sys.modules[_PACKAGE].__path__ = [str(SOURCE.suite_dir)]


def suite(name):
    return importlib.import_module(f"{_PACKAGE}.{name}")


class Functions(Runner):
    """The reference, with `files` (name: source) and then `functions` in place of its own."""

    guard = types.SimpleNamespace(is_needed=False)  # it stands for the submission too

    def __init__(self, files=None, **functions):
        super().__init__(SOURCE.solution_dir)
        self.names = {}
        for text in {**SOURCE.reference(), **(files or {})}.values():
            module = {}
            exec(text, module)
            self.names.update(module)
        self.names.update(functions)

    def function(self, name):
        return self.names[name]

    def perform(self, payload):
        try:
            result = calls.perform(payload, self, lambda n, args: self.answer(n, list(args))[1])
        except Exception as error:
            raise Failure(*errors.describe(error, "/no/folder")) from None
        return plain.loads(plain.dumps(result))

    def begin(self, share=1.0):
        pass

    def cpu_seconds(self):
        return 0.0

    def close(self):
        pass


REFERENCE = Functions()


def answered(cases):
    return [(case, case.answer(REFERENCE)) for case in cases]


@functools.cache
def cases_of(question, part="public"):
    """Each test's title, with its cases and their answers."""
    seed = "" if part == "public" else SOURCE.settings.seed
    tests = [test for test in suites.collect(_PACKAGE, part) if test.question == question]
    return {test.title: answered(suites.generate(test, seed)) for test in tests}


def tally(cases, code):
    result = Tally(len(cases))
    run_cases(result, cases, code)
    return result


def reasons(cases, code):
    return [f"{loss.case.title}: {loss.failure.reason}" for loss in tally(cases, code).failed]


def sit(question, code):
    return {title: tally(cases, code) for title, cases in cases_of(question).items()}


def shown(question, code):
    """The public case that a student would be shown, and its explanation."""
    losses = [each.smallest for each in sit(question, code).values() if each.failed]
    loss = feedback.shrink(min(losses, key=lambda each: each.case.size), code)
    return loss, explained(loss.case, loss.expected, code)


def explained(case, expected, code):
    verdict = attempt(case, code, expected)
    own = getattr(verdict, "explain", None)
    return own() if own else case.explain(code, expected)


@functools.cache
def wrongs():
    return {wrong.name: wrong for wrong in wrong_solutions(SOURCE)}


def mistaken(name):
    return Functions(wrongs()[name].files)


@functools.cache
def _known(question):
    def patterns(name):
        return {title: " ".join(t.pattern) for title, t in sit(question, mistaken(name)).items()}

    return [
        KnownMistake(question, wrong.mistake, patterns(name))
        for name, wrong in wrongs().items()
        if wrong.question == question
    ]


def diagnosed(question, code):
    """Whether the code fails a public case, and the mistakes that it is taken for."""
    tallies = sit(question, code)
    fits = diagnosis.suspects({title: t.pattern for title, t in tallies.items()}, _known(question))
    return any(t.failed for t in tallies.values()), [mistake.id for mistake in fits]
