"""Scripts."""

import subprocess
import sys
from pathlib import Path

import pytest

from plygrade.staff.course.markers import Marked
from plygrade.suite import Program

SUM = "print('sum', sum(map(int, input().split())))"
CASE = Program("work.py", stdin="1 2\n")


@pytest.mark.parametrize(
    "style",
    [
        "import sys\nsys.stdout.write('sum 3  \\r\\n')",
        "print('sum', sum(map(int, open(0).read().split())), end='')",
        "import sys\nsys.stdout.buffer.write(b'sum %d' % len(sys.stdin.buffer.read().strip()))",
        f"import sys\nif __name__ == '__main__':\n    {SUM}\n    print(1, file=sys.stderr)\n"
        "    sys.exit()",
        f"import threading\nthreading.Thread(target=lambda: {SUM}).start()",
        "out = open(1, 'w')\nout.write('sum 3')",
    ],
)
def test_other_ways_to_read_and_write_pass(verdict, style):
    assert verdict(CASE, SUM, style) == "passed"


@pytest.mark.parametrize(
    ("submission", "said"),
    [
        ("print('sum\\xa03')", 'yours: "sum\\xa03"\n    right: "sum 3"\n               ^'),
        ("print(' sum 3')", "Line 1 of the output"),
        ("pass", 'The first missing line is line 1:\n    "sum 3"'),
        ("print('sum 3\\n')", "The first extra line is line 2"),
        (f"{SUM}\nraise SystemExit('bye')", "the exit status is 1, not 0"),
        (f"{SUM}\ninput()", 'File "work.py", line 2'),
        ("while True: print('x' * 1000)", "Does a loop never end?"),
        ("print(", "SyntaxError"),
    ],
)
def test_what_a_failure_says(verdict, submission, said):
    assert said in verdict(CASE, SUM, submission)


def test_each_case_starts_afresh(code):
    script = (
        "import decimal, os, helper\nhelper.seen.append(1)\n"
        "print(helper.seen, os.path.exists('left'), decimal.getcontext().prec)\n"
        "open('left', 'w').close()\ndecimal.getcontext().prec = 3"
    )
    with code(script, helper="seen = []") as runner:
        assert CASE.answer(runner) == CASE.answer(runner) == [0, ["[1] False 28"]]


def test_arguments_files_and_lines_to_paste(verdict, code, answer):
    case = Program("work.py", args=["in/a b.txt"], files={"in/a b.txt": "é\n"}, writes=["out"])
    copying = "import sys\nout = open('out', 'wb')\nout.write(open(sys.argv[1], 'rb').read())"
    expected = answer(case, copying)
    assert expected == [0, [], ["é"]]
    assert verdict(case, copying, "pass") == "Your program did not write out."
    with code(copying) as runner:
        lines, folder = case.explain(runner, expected).reproduce, Path(runner.submission.folder)
    done = subprocess.run([sys.executable, "-Xutf8", "-c", lines], cwd=folder, capture_output=True)
    assert done.stdout.decode().split() == ["exit", "status", "0", "é"]
    assert [path.name for path in folder.iterdir()] == ["work.py"]


def test_a_file_outside_the_folder_is_refused():
    with pytest.raises(ValueError, match="inside the program's folder"):
        Program("work.py", files={"../x": ""})


@pytest.mark.parametrize(
    ("solution", "stub"),
    [
        ("n = input()\nprint(n)", "raise NotImplementedError\n"),
        ("if __name__ == '__main__':\n    1", 'if __name__ == "__main__":\n    raise NotImpl'),
        ("import os\nLIMIT = 3\ndef helper(): pass", "# end"),
    ],
)
def test_markers_in_a_script(solution, stub):
    marked = Marked(f"# BEGIN SOLUTION\n{solution}\n# END SOLUTION\n# end", Path("x.py"))
    assert marked.stub([], is_script=True).startswith(stub)
