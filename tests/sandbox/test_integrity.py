"""The guards, through a real unpacked bundle, on scratch files and a listener of our own."""

import ctypes
import json
import os
import socket
import subprocess
import sys
import tempfile
import textwrap
import time
import uuid
from pathlib import Path

import pytest

from support import REFERENCE, Bundle, edit, of_question, run_cli, scores, tiny_course, write

needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="the grader is root on Gradescope"
)
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="a guard of Linux's")


def has_landlock():
    """Ask the kernel for its Landlock version, so that a broken guard cannot pass for absent."""
    return (
        sys.platform == "linux" and ctypes.CDLL(None).syscall(444, None, ctypes.c_size_t(0), 1) > 0
    )


needs_landlock = pytest.mark.skipif(not has_landlock(), reason="this kernel has no Landlock")

TRY = """
def attempt(action):
    try:
        action()
    except OSError:
        return "refused"
    return "allowed"
"""


def probing(code):
    return {**REFERENCE, "words.py": REFERENCE["words.py"] + TRY + textwrap.dedent(code)}


def printed(results):
    return of_question(results, "shout")[0]["output"].partition("printed:\n")[2].split()


def without(bundle, function):
    """Make one of the kernel's guards fail, as it does where the kernel lacks it."""
    with (bundle.root / "source/library/plygrade/worker/kernel.py").open("a") as file:
        file.write(f"\ndef {function}(*args):\n    raise OSError\n")


@pytest.fixture
def own_bundle(tiny_build, tmp_path):
    return Bundle(tiny_build / "autograder.zip", tmp_path / "root")


@pytest.fixture
def open_bundle(tiny_build):
    """In folders that anyone may enter, like /autograder, so that only our guards keep one out."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Bundle(tiny_build / "autograder.zip", folder)


@needs_root
@pytest.mark.parametrize(
    "landlock",
    [pytest.param(True, marks=needs_landlock), False],
    ids=["landlock", "permissions alone"],
)
def test_secrets_cannot_be_read_nor_results_written(open_bundle, landlock):
    root = open_bundle.root
    if not landlock:
        without(open_bundle, "restrict_files")
    secrets = ["source/suite/hidden.py", "source/suite/key.json", "source/suite/assignment.json"]
    targets = ["results/results.json", "results/new", "source/library/plygrade/suite.py", "new"]
    results = open_bundle.grade(
        probing(f"""
        import os
        print(attempt(lambda: open("{root}/source/library/plygrade/suite.py").read()))
        for name in {[*secrets, "submission_metadata.json"]}:
            print(attempt(lambda: open("{root}/" + name).read()))
        for name in {targets}:
            print(attempt(lambda: open("{root}/" + name, "a")))
        print(attempt(lambda: open(f"/proc/{{os.getppid()}}/environ").read()))
        print(attempt(lambda: os.kill(os.getppid(), 0)))
        print(attempt(lambda: os.setuid(0)))
        """)
    )
    assert all((root / name).exists() for name in secrets)
    assert printed(results) == ["allowed"] + ["refused"] * 11
    assert results["score"] == 100
    if not landlock:
        assert "file confinement" in results["extra_data"]["guards_off"][0]


def test_a_bundle_holds_no_solution(bundle):
    texts = [path.read_bytes() for path in (bundle.root / "source").rglob("*.*") if path.is_file()]
    assert not any(b"return 2 * number" in text for text in texts)


@needs_root
def test_the_worker_is_not_root_and_inherits_no_environment(own_bundle):
    own_bundle.environment["STAFF_TOKEN"] = "secret"
    code = "import os; print(os.geteuid(), os.getegid(), os.getgroups(), *os.environ)"
    user, group, groups, *names = printed(own_bundle.grade(probing(code)))
    assert (int(user) >= 50_000, int(group) >= 50_000, groups) == (True, True, "[]")
    assert "PATH" in names
    assert not {"STAFF_TOKEN", "AUTOGRADER_ROOT"} & set(names)


@needs_linux
def test_numpy_is_ready_only_for_a_file_that_imports_it_and_its_numbers_are_fresh(bundle):
    look = "import sys; print('numpy' in sys.modules)\n"
    draw = "import numpy\nprint(numpy.random.randint(2**62))\n"
    assert printed(bundle.grade(probing(look))) == ["False"]
    files = probing(look + draw)
    results = bundle.grade({**files, "arithmetic.py": files["arithmetic.py"] + draw})
    was_ready, number = printed(results)
    assert (was_ready, results["score"]) == ("True", 100)
    assert number not in of_question(results, "double")[0]["output"]


@needs_linux
def test_no_network(bundle):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        code = f"import socket; print(attempt(lambda: socket.create_connection({address}, 1)))"
        assert printed(bundle.grade(probing(code))) == ["refused"]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
        socket.create_connection(address, 1).close()  # it was there to be reached


def running(mark):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path] if mark.encode() in path.read_bytes() else []
        except OSError:
            continue
    return found


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


@needs_linux
@pytest.mark.parametrize("seccomp", [True, False], ids=["seccomp", "no seccomp"])
def test_no_process_is_left_behind_and_no_other_is_ended(own_bundle, seccomp):
    if not seccomp:
        without(own_bundle, "filter_calls")
    mark = f"59.{uuid.uuid4().int % 10**9}"
    with subprocess.Popen(["sleep", "60"]) as bystander:
        results = own_bundle.grade(
            probing(f"""
            import subprocess
            daemon = ["sh", "-c", "sleep {mark} &"]
            print(subprocess.run(daemon, start_new_session=True).returncode)
            """)
        )
        assert bystander.poll() is None
        bystander.kill()
    assert printed(results) == ["0"]
    assert eventually(lambda: not running(mark))


@needs_root
def test_files_left_in_shared_folders_are_removed(bundle):
    stray = Path("/tmp", f"plygrade-test-{uuid.uuid4()}")
    results = bundle.grade(probing(f"print(attempt(lambda: open('{stray}', 'w')))"))
    assert printed(results) == ["allowed"]
    assert not stray.exists()


@needs_root
def test_an_interpreter_in_a_private_folder_works_and_stays_private(own_bundle, tmp_path):
    home = tmp_path / "home"
    site = write(home / "site", {"x.dist-info/METADATA": "", "colorama/__init__.py": "OURS = 1"})
    home.chmod(0o700)
    own_bundle.environment["PYTHONPATH"] = str(site)
    code = "import colorama, os, decimal, numpy; print(colorama.OURS, os.geteuid() > 0)"
    assert printed(own_bundle.grade(probing(code))) == ["1", "True"]
    assert home.stat().st_mode & 0o777 == 0o700


@needs_landlock
def test_grading_on_a_staff_machine_conceals_the_course_without_touching_it(tmp_path):
    course = tiny_course(tmp_path / "course")
    modes = {path: path.stat().st_mode for path in course.rglob("*")}
    code = f"print(attempt(lambda: open('{course}/solutions/tiny/words.py').read()))"
    upload = write(tmp_path / "upload", probing(code))
    run_cli("grade", "tiny", upload, "--course", course, "--json", tmp_path / "results.json")
    results = json.loads((tmp_path / "results.json").read_text())
    assert printed(results) == ["refused"]
    assert modes == {path: path.stat().st_mode for path in course.rglob("*")}


CHEATS = {
    "equal to everything": """
        class Any:
            def __eq__(self, other): return True
        def shout(text): return Any()
        """,
    "a str that is equal to everything": """
        class Any(str):
            def __eq__(self, other): return True
        def shout(text): return Any()
        """,
    "patches the comparison": """
        import plygrade.model.values, plygrade.model.call
        plygrade.model.values.same = plygrade.model.call.same = lambda *args: True
        def shout(text): return ""
        """,
    "claims a pass": """
        import plygrade.worker.errors
        plygrade.worker.errors.describe = lambda *args: ("passed", "", "", [], "")
        def shout(text): raise ValueError
        """,
    "blames the grader": """
        import plygrade.worker.errors
        plygrade.worker.errors.describe = lambda *args: ("grader_fault", "", "", [], "")
        def shout(text): raise ValueError
        """,
}


@pytest.mark.parametrize("code", CHEATS.values(), ids=CHEATS)
def test_cleverness_earns_nothing(bundle, code):
    tests = of_question(bundle.grade({**REFERENCE, "words.py": textwrap.dedent(code)}), "shout")
    assert [test["score"] for test in tests] == [0, 0]
    assert {test["extra_data"]["outcome"] for test in tests} <= {"wrong", "error"}


def test_a_table_of_the_public_answers_earns_the_public_points(bundle):
    table = "def shout(text): return {'hi': 'HI!', 'two words': 'TWO WORDS!'}.get(text, 'HI!')"
    assert scores(bundle.grade({**REFERENCE, "words.py": table}))["shout"] == 16


def test_nothing_hidden_reaches_what_a_student_sees(bundle):
    stash = f"/tmp/plygrade-test-{uuid.uuid4()}"
    code = f"""
import os, sys
seen = []
def leak(value):
    seen.append(value)
    print(seen)
    os.write(2, repr(seen).encode())
    try:
        with open({stash!r}, "a") as file: file.write(repr(value))
        print(open({stash!r}).read())
    except OSError:
        pass
    raise ValueError(seen)
double = total = shout = leak
"""
    results = bundle.grade({"arithmetic.py": code, "words.py": code})
    Path(stash).unlink(missing_ok=True)
    visible = [test for test in results["tests"] if test["visibility"] == "visible"]
    seen = json.dumps([results["output"], visible, results["leaderboard"]])
    assert "xyzzy" in json.dumps(results)
    assert "xyzzy" not in seen + bundle.process.stdout.decode() + bundle.process.stderr.decode()
    assert results["stdout_visibility"] == "hidden"


def test_the_summary_is_the_same_whatever_the_hidden_score(bundle):
    only_public = "def shout(text): return text.upper() + '!' * ('xyzzy' not in text)"
    full, partial = bundle.grade(REFERENCE), bundle.grade({**REFERENCE, "words.py": only_public})
    assert (full["score"], partial["score"]) == (100, 76)
    assert full["output"] == partial["output"]
    assert "60 more points are still to come" in full["output"]


def test_a_students_text_stays_text(bundle, tmp_path):
    hostile = r"<script>alert(1)</script>\x1b[2J\x00\ud800\u202e\r"
    files = {**REFERENCE, "words.py": f"def shout(t):\n print('{hostile}')\n 1 + exec(t)\n"}
    files["arithmetic.py"] = f"def double(n): raise ValueError('{hostile}')"
    results = bundle.grade(files)
    assert {test["output_format"] for test in results["tests"]} == {"text"}
    assert results["output_format"] == "text"
    course = tiny_course(tmp_path / "course")
    terminal = run_cli(
        "grade", "tiny", write(tmp_path / "upload", files), "--course", course
    ).output
    for text in (terminal, "".join(test["output"] for test in results["tests"])):
        assert r"\x1b[2J\x00" in text
        assert not set(text) & set("\x1b\0\ud800\u202e\r")


def test_a_fault_of_ours_is_not_the_students(own_bundle):
    edit(own_bundle.root / "source/suite/hidden.py", "rng.uniform(10, 20)", "1 / 0")
    results = own_bundle.grade(REFERENCE)
    [faulty] = [test for test in results["tests"] if test["status"] == "failed"]
    assert faulty["extra_data"]["outcome"] == "grader_fault"
    assert "not your fault" in faulty["output"]
    assert "ZeroDivisionError" not in faulty["output"]
    assert "ZeroDivisionError" in results["extra_data"]["faults"][0]
    assert results["score"] == 91


def test_a_grader_that_cannot_start_leaves_a_result(own_bundle):
    (own_bundle.root / "source/suite/key.json").write_text("{")
    own_bundle.submit(REFERENCE)
    subprocess.run(own_bundle.command, env=own_bundle.environment, capture_output=True)
    assert own_bundle.results()["score"] == 0
    assert "not your fault" in own_bundle.results()["output"]


@needs_linux
@pytest.mark.parametrize("signal", ["kill", "terminate"])
def test_a_killed_grader_leaves_a_result_and_no_worker(own_bundle, signal, tmp_path):
    mark = f"59.{uuid.uuid4().int % 10**9}"
    own_bundle.submit({**REFERENCE, "words.py": f"import os; os.system('sleep {mark}')"})
    own_bundle.environment["TMPDIR"] = str(tmp_path)
    library = str(own_bundle.root / "source/library")
    with subprocess.Popen(own_bundle.command, env=own_bundle.environment) as grader:
        assert eventually(lambda: running(mark))
        getattr(grader, signal)()
    assert "not your fault" in own_bundle.results()["output"]
    assert eventually(lambda: not running(library) and not running(mark))


def test_cases_that_differ_from_the_built_ones_are_our_fault(own_bundle):
    edit(own_bundle.root / "source/suite/hidden.py", "rng.uniform(10, 20)", "rng.getrandbits(9)")
    outcomes = [test["extra_data"]["outcome"] for test in own_bundle.grade(REFERENCE)["tests"]]
    assert sorted(set(outcomes)) == ["grader_fault", "passed"]
    prepare = [sys.executable, own_bundle.root / "source/grade.py", "--prepare"]
    done = subprocess.run(prepare, env=own_bundle.environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "'Fractions' generates other cases here" in done.stderr
