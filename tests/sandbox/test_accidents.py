"""Student accidents through a real unpacked bundle: each costs only what it touches."""

import html
import json
import resource
import textwrap

import pytest

from support import REFERENCE, edited_bundle, of_question, scores

INTACT = {"double": 30, "total": 30}


@pytest.fixture(scope="module")
def patient_bundle(tmp_path_factory):
    """A virtual machine can spend over a second of CPU on filling memory or loading numpy."""
    return edited_bundle(tmp_path_factory, "cpu_seconds: 1,", "cpu_seconds: 20,")


def shout(body, top=""):
    code = textwrap.indent(textwrap.dedent(body).strip(), "    ")
    return {**REFERENCE, "words.py": f"{textwrap.dedent(top)}\ndef shout(text):\n{code}\n"}


def own_caps():
    """The bombs below also stop by themselves; this holds if the product's limits do not."""
    resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
    resource.setrlimit(resource.RLIMIT_FSIZE, (200 << 20, 200 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def lost(bundle, files):
    """The first test of `shout`, which must have cost nothing else."""
    bundle.submit(files)
    results = bundle.run(preexec_fn=own_caps)
    assert scores(results) == {**INTACT, "shout": 0}
    assert results["score"] == 60
    assert "plygrade/" not in json.dumps(results)
    return of_question(results, "shout")[0]


ACCIDENTS = {
    "loop": ("while True: pass", "timeout", 'File "words.py", line 3, in shout'),
    "sleep": ("import time; time.sleep(999)", "timeout", "had not finished"),
    "loop in C": ("sum(range(10**13))", "timeout", "1 s of CPU time"),
    "swallowing": (
        "while True:\n try:\n  while True: pass\n except BaseException: pass",
        "timeout",
        "CPU time",
    ),
    "endless prints": ("while True: print('spam')", "timeout", "[more was printed]"),
    "sys.exit": ("import sys; sys.exit(0)", "error", "asked Python to exit"),
    "exit": ("exit()", "error", "SystemExit"),
    "os._exit": ("import os; os._exit(0)", "error", "made Python exit (status 0)"),
    "crash": ("import ctypes; ctypes.string_at(0)", "error", "SIGSEGV"),
    "interrupt": ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
    "input": ("return input('name? ')", "error", "waits for a keyboard"),
    "set_trace": ("import pdb; pdb.set_trace()\nreturn 1", "error", "set_trace"),
    "memory": ("x = [bytearray(10**7) for _ in range(200)]", "memory", "ran out of memory"),
    "memory in crumbs": ("x = [bytes(300) for n in range(5 * 10**6)]", "memory", "memory"),
    "stack": ("return shout(text)", "error", "never reaches a base case"),
    "one huge file": ("open('big', 'wb').write(bytes(10**8))", "error", "to the disk"),
    "many files": (
        "import time\nfor n in range(40): open(f'f{n}', 'wb').write(bytes(10**6))\ntime.sleep(9)",
        "error",
        "more than 5 MB",
    ),
    "processes": (
        """
        import os, time
        for _ in range(600):
            if os.fork() == 0:
                time.sleep(20)
                os._exit(0)
        """,
        "error",
        "processes",
    ),
    "None": ("pass", "wrong", "gave None"),
    "NaN": ("return float('nan')", "wrong", "gave nan"),
    "huge": ("return 'x' * 10**7", "wrong", "cannot be checked"),
    "huge range": ("return range(10**30)", "wrong", "cannot be checked"),
    "huge integer": ("return 10**9999", "wrong", "huge int"),
    "cyclic": ("x = []; x.append(x); return x", "wrong", "contains itself"),
    "generator": ("yield text", "wrong", "<generator object>"),
    "unprintable error": (
        "class Odd(Exception):\n def __str__(self): raise Odd\nraise Odd",
        "error",
        "Odd",
    ),
    "closes every file": ("import os; os.closerange(0, 99)", "error", "Your code"),
    "scribbles on every file": (
        """
        import os
        for number in range(3, 20):
            try: os.write(number, b'\\0\\0\\0\\5hello')
            except OSError: pass
        """,
        "error",
        "own channel",
    ),
    "stub": ("raise NotImplementedError", "not_implemented", "shout() is not implemented yet"),
}


@pytest.mark.parametrize(("body", "outcome", "said"), ACCIDENTS.values(), ids=ACCIDENTS)
def test_accident_in_a_function(bundle, patient_bundle, body, outcome, said):
    test = lost(bundle if outcome == "timeout" else patient_bundle, shout(body))
    assert test["extra_data"]["outcome"] == outcome
    assert said in html.unescape(test["output"])
    assert len(test["output"]) < 10_000


AT_IMPORT = {
    "loop": ("while True: pass", "timeout", "could not be imported"),
    "exit": ("import sys; sys.exit()", "error", "SystemExit"),
    "os._exit": ("import os; os._exit(3)", "error", "status 3"),
    "input": ("name = input()", "error", 'under `if __name__ == "__main__":`'),
    "syntax": ("x = (1,\ndef", "error", 'File "words.py", line'),
    "absent package": ("import scipy", "error", "No module named 'scipy'"),
    "package that only staff have": ("import click", "error", "No module named 'click'"),
}


@pytest.mark.parametrize(("top", "outcome", "said"), AT_IMPORT.values(), ids=AT_IMPORT)
def test_accident_at_import(bundle, top, outcome, said):
    test = lost(bundle, shout("return text.upper() + '!'", top))
    assert test["extra_data"]["outcome"] == outcome
    assert said in html.unescape(test["output"])


def test_a_renamed_function_is_suggested(bundle):
    test = lost(bundle, {**REFERENCE, "words.py": "def Shuot(text): return text"})
    assert test["extra_data"]["outcome"] == "missing"
    assert "Is it the one that you called Shuot?" in test["output"]


def test_a_missing_file_costs_only_its_questions(bundle):
    test = lost(bundle, {"arithmetic.py": REFERENCE["arithmetic.py"]})
    assert test["extra_data"]["outcome"] == "missing"
    assert "words.py" in test["output"]


def test_an_error_shows_only_the_students_frames(bundle):
    test = lost(bundle, shout("return helper(text)", "import json\ndef helper(t): json.loads(t)"))
    assert test["output"].startswith(
        'File "words.py", line 4, in shout\n    return helper(text)\n'
        'File "words.py", line 2, in helper\n    def helper(t): json.loads(t)\nJSONDecodeError: '
    )


RIGHT = "\nreturn text.upper() + '!'"
HARMLESS = {
    "chatty": "for n in range(20_000): print('trying', n, text)",
    "chatty below Python": "import os\nfor _ in range(200): os.write(1, bytes(10**5))",
    "breakpoint": "breakpoint()",
    "rewraps stdout": "import io, sys; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(1)",
    "keeps a log": "open('debug.log', 'a').write(text); import tempfile; tempfile.mkdtemp()",
    "late imports": "import fractions, decimal, statistics, numpy, yaml, collections.abc",
    "threads": (
        "from concurrent.futures import ThreadPoolExecutor as P\n"
        "with P(8) as pool: list(pool.map(print, range(16)))"
    ),
    "a pool of processes": (
        "import multiprocessing\nif text == 'hi':\n"
        " with multiprocessing.get_context('fork').Pool(2) as pool: pool.map(abs, [1, 2])"
    ),
    "leaves a thread": (
        "import threading, time\n"
        "if text == 'hi': threading.Thread(target=time.sleep, args=[999]).start()"
    ),
}


@pytest.mark.parametrize("body", HARMLESS.values(), ids=HARMLESS)
def test_a_correct_solution_keeps_full_marks(patient_bundle, body):
    results = patient_bundle.grade(shout(body + RIGHT))
    assert results["score"] == 100, of_question(results, "shout")[0]["output"]
    assert len(json.dumps(results)) < 20_000


def test_a_timeout_costs_one_test_and_a_second_ends_the_question(bundle):
    def hanging(condition):
        code = f"def double(n):\n while {condition}: pass\n return 2 * n\n"
        results = bundle.grade({**REFERENCE, "arithmetic.py": code})
        return of_question(results, "double")

    once = hanging("n > 1000")
    assert [test["extra_data"]["outcome"] for test in once] == ["passed", "timeout", "passed"]
    always = hanging("True")
    assert "1 s of CPU" in always[0]["output"]
    assert "ran out of time again" in always[1]["output"]
    assert "not run" in always[2]["output"]
