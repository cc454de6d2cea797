"""The message that leads a failing question must not mislead."""

import subprocess
import sys
from pathlib import Path

import pytest

from plygrade.grading import feedback, grade
from plygrade.grading.diagnosis import Diagnosis
from plygrade.grading.key import KnownMistake
from plygrade.grading.trials import Tally, run_cases
from plygrade.grading.trials import TestRun as Run
from plygrade.model.results import Mistake
from plygrade.reports import text
from plygrade.sandbox.runner import Runner
from plygrade.staff.course.files import encoded
from plygrade.staff.course.variants import WrongSolution
from plygrade.staff.kits.assembly import with_patterns
from plygrade.suite import Call, Explanation, Wrong
from support import REFERENCE, write

RUNNING_TOTAL = """
def double(n): return 2 * n
def total(numbers, seen=[]):
    seen += numbers
    return 2 * sum(seen)
"""


def graded(kit, folder, question, code):
    file = kit.settings.question(question).file
    return grade(kit, write(folder, {file: code}), questions=[question])


def test_state_kept_between_calls_is_named_and_the_pasted_lines_show_it(kit, tmp_path):
    message = graded(kit, tmp_path, "total", RUNNING_TOTAL).tests[0].feedback
    assert "keeps state between calls. This case passes" in text.lead_message(message)
    pasted = [sys.executable, "-c", message.reproduce]
    _, second = subprocess.check_output(pasted, cwd=tmp_path, text=True).split()
    assert f"gave {second};" in message.reason


@pytest.mark.parametrize(
    ("mistake", "hint", "body", "is_named"),
    [
        ("pass", "Follow the blueprint.", "print(2 * n)", False),
        ("pass", "You give up.", "print('here')", True),
        ("print(2 * number)", "Your answer is only on the screen.", "print(2 * n)", True),
    ],
)
def test_the_right_answer_printed_outranks_a_mistake_that_prints_nothing(
    kit, tmp_path, mistake, hint, body, is_named
):
    files = {**REFERENCE, "arithmetic.py": f"def double(number): {mistake}"}
    wrong = WrongSolution("double", Mistake("none", hint, ""), encoded(files), Path(), 1)
    kit = with_patterns(kit, [wrong])
    message = graded(kit, tmp_path, "double", f"def double(n): {body}").tests[0].feedback
    assert message.suspects == (wrong.mistake,) * is_named
    assert ("`print` in place" in message.observation) != is_named


def test_a_plain_bug_is_not_taken_for_state(kit, tmp_path):
    report = graded(kit, tmp_path, "double", "def double(n): return n**3")
    assert "state" not in text.render(report)


class Counter(Runner):
    """Code whose answer is `function(argument, calls so far)`."""

    def __init__(self, function):
        super().__init__(Path())
        self.function, self.calls = function, 0

    def call(self, name, argument):
        self.calls += 1
        return self.function(argument, self.calls)

    def restart(self):
        self.calls = 0
        return True

    begin = close = perform = cpu_seconds = lambda *args: None


class Tabled(Call):
    def explain(self, code, expected):
        return Explanation(details=f"gave {self.run(code)};")

    def smaller(self, expected):
        return [(Tabled("f", n), n) for n in range(self.args[0])]


def explained(kit, code, numbers, found=lambda run: Diagnosis()):
    run = Run(kit.key.entries[0], Tally(len(numbers)), [(Tabled("f", n), n) for n in numbers])
    run_cases(run.tally, run.cases, code)
    return feedback.explain(run, [run], found(run), code, kit.settings.questions[0])[0]


@pytest.mark.parametrize("offset", [0, 1])
def test_the_sentence_and_the_table_show_the_same_number(kit, offset):
    message = explained(kit, Counter(lambda n, calls: n + calls - offset), [3, 4, 5])
    assert message.details and message.details in message.reason


def test_a_judge_can_explain_the_very_run_that_failed(kit):
    class Own(Call):
        def judge(self, got, expected):
            raise Wrong(f"gave {got}", explain=lambda: Explanation(details=f"gave {got}"))

    run = Run(kit.key.entries[0], Tally(1), [(Own("f", 1), 1)])
    run_cases(run.tally, run.cases, code := Counter(lambda n, calls: calls))
    message, _ = feedback.explain(run, [run], Diagnosis(), code, kit.settings.questions[0])
    assert message.details == message.reason


def test_shrinking_does_not_drift_to_a_second_bug(kit):
    def found(run):
        patterns = {run.test.number: f". {run.tally.pattern[1]}"}
        return Diagnosis((KnownMistake("q", Mistake("m", "", ""), patterns),), explains_all=False)

    two_bugs = Counter(lambda n, calls: -7 if n < 2 else 100 if n == 9 else n)
    assert "f(9) gave 100" in explained(kit, two_bugs, [1, 9], found).reason
    assert "f(0) gave -7" in explained(kit, two_bugs, [9]).reason


def test_after_two_timeouts_one_limit_is_stated(kit, tmp_path):
    code = "def double(n):\n    while n > 100 or n % 1: pass\n    return 2 * n"
    report = graded(kit, tmp_path, "double", code)
    assert [test.outcome for test in report.tests] == ["passed", "timeout", "timeout"]
    assert text.render(report).count(" s of CPU time") == 1


def test_slow_calls_at_the_top_level_get_a_note(kit, tmp_path):
    slow = "import time\ndef shout(text): return text.upper() + '!'\ndef demo():\n"
    slow += "    end = time.process_time() + 0.45\n    while time.process_time() < end: pass\n"
    report = graded(kit, tmp_path, "shout", slow + "demo()\n")
    assert report.score == 40
    [note] = [each for each in report.notes if "Importing words.py takes 0." in each]
    assert "line 6 of words.py" in note
    assert not any("Importing" in each for each in graded(kit, tmp_path, "shout", slow).notes)


@pytest.mark.parametrize("answer", ["{range(2): 1}", "{range(2)}", "{(1, range(2)): 1}"])
def test_a_key_that_is_not_plain_data_is_a_wrong_answer(kit, tmp_path, answer):
    test = graded(kit, tmp_path, "shout", f"def shout(text): return {answer}").tests[0]
    assert (test.outcome, "<range object>" in test.message) == ("wrong", True)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (
            "return 2 * n + 1",
            "In all 4 of your wrong answers, your number is too large by exactly 1",
        ),
        ("print(2 * n)", "`print` in place of `return`"),
        ("2 * n", "the function returned None"),
    ],
)
def test_what_is_odd_is_said_when_no_mistake_is_known(kit, tmp_path, body, said):
    report = graded(kit, tmp_path, "double", f"def double(n): {body}")
    assert said in report.tests[0].feedback.observation
