"""What an author is told about `packages:`, `forbid:` and `manual:`."""

from importlib.metadata import version

import pytest

from plygrade.sandbox.packages import import_names
from plygrade.staff.build.pins import pinned
from support import edit, run_cli, tiny_course

YAML = "autograder/suites/tiny/assignment.yaml"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("packages: [pytset]", "No package called pytset is installed"),
        ("packages: [yaml]", "List the name that pip uses: PyYAML"),
        ("packages: [heapq]", "is a part of Python"),
        ("packages: ['-r other.txt']", "must be a package's name"),
        ("packages: [pytest<2]", "is installed, not pytest<2"),
        ("forbid: [sort]", "Did you mean list.sort?"),
        ("forbid: [heapqq]", "Did you mean heapq?"),
        ("forbid: [math.root]", "no module, built-in or method called math.root"),
    ],
)
def test_a_bad_name_gets_its_line_and_cause(tmp_path, line, said):
    edit(tiny_course(tmp_path) / YAML, "format: 1\n", f"format: 1\n{line}\n")
    result = run_cli("stubs", "--course", tmp_path)
    assert result.exit_code == 2
    assert "assignment.yaml:2" in result.output
    assert said in " ".join(result.output.split())


def test_a_manual_question_takes_no_settings_of_tests(tmp_path):
    with (tiny_course(tmp_path) / YAML).open("a") as file:
        file.write("  essay: {manual: true, points: 5, hidden_share: 1}\n")
    assert "`hidden_share:` does nothing" in run_cli("stubs", "--course", tmp_path).output


@pytest.mark.parametrize(("name", "use"), [("abs", "abs(1)"), ("list.sort", "[].sort()")])
def test_a_reference_that_breaks_the_rule_is_refused(tmp_path, name, use):
    edit(tiny_course(tmp_path) / YAML, "format: 1\n", f"format: 1\nforbid: [{name}]\n")
    marker = "    # BEGIN SOLUTION\n"
    edit(tmp_path / "solutions/tiny/arithmetic.py", marker, f"{marker}    {use}\n")
    result = run_cli("build", "--course", tmp_path, "--out", tmp_path / "out")
    assert result.exit_code == 2
    assert "arithmetic.py:" in result.output and "The reference breaks `forbid:`" in result.output


def test_import_names_include_those_of_dependencies():
    assert {"markdown_it", "mdurl"} <= import_names(("markdown-it-py",))
    assert "pytest" not in import_names(("markdown-it-py",))  # only an extra needs it


def test_a_base_pin_gives_way_only_if_it_must():
    base = "Pygments==2.19.2\nmdurl==0.0.1\n"
    lines = pinned(base, ["rich"]).splitlines()
    assert "Pygments==2.19.2" in lines and "mdurl==0.0.1" not in lines
    for name in ("rich", "markdown-it-py", "mdurl"):
        assert sum(line.startswith(f"{name}=={version(name)}") for line in lines) == 1
