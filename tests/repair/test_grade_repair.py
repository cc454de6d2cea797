"""plygrade grade --repair"""

import codecs

import pytest

from plygrade.grading import grade
from plygrade.staff.repair import repair
from plygrade.staff.repair.patching import patched
from plygrade.staff.repair.syntax import made_valid
from plygrade.uploads.text import decode_source
from support import run_cli, write


@pytest.fixture
def repaired(lists_course, lists_kit, tmp_path):
    def run(files, *options):
        folder = write(tmp_path / "in", files)
        arguments = ("--course", lists_course, "--repair", tmp_path / "out", *options)
        result = run_cli("grade", "lists", folder, *arguments)
        assert result.exit_code == 0, result.output
        return result.output, tmp_path / "out"

    return run


def test_two_questions_are_repaired_and_other_bytes_stay(repaired, correct, lists_kit, tmp_path):
    def saved(text):
        return codecs.BOM_UTF8 + text.rstrip().replace("\n", " \r\n").encode()

    wrong = correct.replace("in xs:", "in xs[:10]:").replace("n > 0", "n >= 0")
    reports = ("--json", tmp_path / "results.json", "--html", tmp_path / "report.html")
    output, out = repaired({"lists.py": saved(wrong), "notes.txt": "mine"}, *reports)
    pairs = zip(
        saved(wrong).split(b"\n"), (out / "lists.py").read_bytes().split(b"\n"), strict=True
    )
    assert [number for number, (old, new) in enumerate(pairs, 1) if old != new] == [3, 10]
    assert (out / "notes.txt").read_text() == "mine"
    assert grade(lists_kit, out).score == 20
    assert "This change of 2 lines" in output
    assert "\n+    while n > 0:" in output
    for page in reports[1::2]:
        assert "while n > 0" not in page.read_text().replace("&gt;", ">")


def test_what_was_never_written_is_borrowed(repaired, correct, lists_kit):
    _, out = repaired({"lists.py": correct[: correct.index("def countdown")]})
    assert grade(lists_kit, out).score == 20
    assert correct[: correct.index("\n\ndef countdown")] in (out / "lists.py").read_text("utf-8")


def test_nothing_is_written_without_a_repair(repaired):
    output, out = repaired({"essay.txt": "I ran out of time."})
    assert "No repair was found for largest, countdown" in output
    assert not out.exists()


def test_it_never_writes_into_the_submission(lists_course, correct, tmp_path):
    write(tmp_path, {"lists.py": correct})
    for submission in (tmp_path, tmp_path / "lists.py"):
        result = run_cli(
            "grade", "lists", submission, "--course", lists_course, "--repair", tmp_path
        )
        assert (result.exit_code, "would change the submission" in result.output) == (2, True)


def test_a_repair_of_one_question_does_not_break_another(lists_kit, tmp_path):
    source = """\
def beats(a, b):
    return a > b

def largest(xs):
    top = xs[0]
    for x in xs:
        top = x if beats(x, top) else top
    return top

def countdown(n):
    return [n, *countdown(n - 1)] if beats(0, n) else []
"""
    found = repair(lists_kit, write(tmp_path, {"lists.py": source}), donors=[])
    assert (found.size, list(found.steps)) == (1, ["countdown"])
    assert "return a > b" in found.files["lists.py"].decode()


@pytest.mark.parametrize(
    ("old", "new"),
    [("in xs:", "in xs"), ("append(n)", "append(n"), ("    return top", "   return top")],
)
def test_syntax_errors(correct, old, new):
    valid = made_valid(correct.replace(old, new), [])
    assert valid.split() == correct.split()
    compile(valid, "lists.py", "exec")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_patch_keeps_the_encoding_and_the_line_ends(encoding, ending):
    before, after = "a = 1\n# café\nb = 2", "a = 0\n# café\nb = 2\nc = 3\n"
    original = before.replace("\n", ending).encode(encoding)
    expected = after.replace("\n", ending).encode(encoding)
    assert patched(original, decode_source(original), after) == expected
