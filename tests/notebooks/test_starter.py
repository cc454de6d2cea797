"""`notebook: true`: what the starter holds, and its check cells in a real Jupyter kernel."""

import shutil

import pytest

from plygrade.staff.build import packing
from plygrade.staff.build.notebooks import notebooks
from plygrade.staff.course import Source
from plygrade.staff.errors import CourseError
from plygrade.staff.kits import kit_for
from plygrade.uploads.notebooks import code_words, notebook_source
from support import REPOSITORY, edit, run_cli, student_pytest, tiny_course, write

nbformat = pytest.importorskip("nbformat")
nbclient = pytest.importorskip("nbclient")

PICTURED = """
from plygrade.suite import Explanation

class Pictured(Call):
    def explain(self, code, expected):
        return Explanation(drawing="a drawing", svg='<svg xmlns="http://www.w3.org/2000/svg"/>')
"""


def as_notebooks(course, name, more=""):
    settings = course / f"autograder/suites/{name}/assignment.yaml"
    edit(settings, "\nquestions:", f"\nnotebook: true\n{more}questions:")
    return Source(course, name)


def read(data):
    book = nbformat.reads(data.decode(), nbformat.NO_CONVERT)
    nbformat.validate(book)
    return book


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    course = tiny_course(tmp_path_factory.mktemp("course"))
    public = course / "autograder/suites/tiny/public.py"
    edit(public, "\n\n@test", f"\n{PICTURED}\n@test")
    public.write_text(public.read_text().replace('Call("double"', 'Pictured("double"'))
    with (course / "handouts/tiny.md").open("a") as handout:
        handout.write("\n<!-- for staff -->\n`<!-- code -->` [Back](#double)\n\n")
        handout.write("{{ figure('<svg></svg>', 'Nothing', 'A *caption*') }}\n")
    source = as_notebooks(course, "tiny", "forbid: [heapq, list.sort]\n")
    return packing.starter(source, kit_for(source), b"")


def test_it_holds_the_text_the_stubs_and_the_checks(files):
    assert "tiny/arithmetic.py" not in files
    code = [c.source for c in read(files["tiny/arithmetic.ipynb"]).cells if c.cell_type == "code"]
    assert [text.partition("(")[0] for text in code] == [
        *('"""Arithmetic."""', "def double", "%run checks/check.py double"),
        *("def total", "%run checks/check.py total"),
    ]
    text = "\n".join(cell.source for cell in read(files["tiny/words.ipynb"]).cells)
    assert "## Shouting (40 points)" in text and "## Doubling" not in text
    assert "for staff" not in text and "`<!-- code -->` [Back](handout.html#double)" in text
    assert '<img src="data:image/svg+xml;base64,' in text and "A *caption*" in text
    assert "upper()" not in text


@pytest.mark.parametrize("name", ["probability", pytest.param("games", marks=pytest.mark.slow)])
def test_a_shipped_assignment_keeps_all_of_its_stubs(tmp_path, name):
    for part in (f"autograder/suites/{name}", f"solutions/{name}", "handouts"):
        shutil.copytree(REPOSITORY / part, tmp_path / part)
    source = as_notebooks(tmp_path, name)
    for file, data in notebooks(source).items():
        read(data)
        stub = source.stubs()[file.replace(".ipynb", ".py")]
        assert code_words(notebook_source(data, file)) == stub.split()


def test_one_notebook_cannot_import_another(tmp_path):
    edit(tiny_course(tmp_path) / "solutions/tiny/words.py", "\n\n", "\nimport arithmetic\n")
    with pytest.raises(CourseError, match=r"words\.py:2: .* Jupyter cannot import one"):
        notebooks(as_notebooks(tmp_path, "tiny"))


def test_the_checks_see_the_running_notebook(files, tmp_path):
    folder = write(tmp_path, files) / "tiny"
    book = read(files["tiny/arithmetic.ipynb"])
    attempts = [
        "def double(number):\n    print('trying')\n    return number",
        "def double(number):\n    return helper(number)\n\ndef helper(n):\n    return n.twice",
        "def helper(n):\n    [].sort()\n    return 2 * n",
        "import heapq\ndef helper(n):\n    return heapq.nlargest(1, [2 * n])[0]",
        "def helper(n):\n    return 2 * n",
        "del double",
    ]
    for text in attempts:
        book.cells += map(nbformat.v4.new_code_cell, (text, "%run checks/check.py double"))
    book.cells.append(nbformat.v4.new_code_cell("assert '_check' not in globals()"))
    nbclient.NotebookClient(book, timeout=300, resources={"metadata": {"path": folder}}).execute()
    checks = [cell.outputs for cell in book.cells if cell.source.endswith("check.py double")]
    stub, wrong, error, method, module, right, absent = (
        "".join(output.get("text", "") for output in outputs) for outputs in checks
    )
    assert "not implemented yet (this notebook, cell [2], line 3)" in stub
    assert "wrong answer" in wrong and wrong.count("trying") == 1
    assert any("image/svg+xml" in output.get("data", ()) for output in checks[1])
    assert 'File "this notebook", cell [8], line 5, in helper\n    return n.twice' in error
    assert "cell [10], line 2" in method and "`list.sort`, which is forbidden" in method
    assert "cell [12], line 3" in module and "`heapq`, which is forbidden" in module
    assert right.startswith("double: passed, 12 / 12")
    assert "Did you run the cell that defines it?" in absent


@pytest.mark.slow
def test_new_makes_a_working_notebook_assignment(tmp_path):
    assert run_cli("init", tmp_path, "--only", "none").exit_code == 0
    for command in (("new", "runs", "--kind", "notebook"), ("verify",)):
        assert run_cli(*command, "--course", tmp_path).exit_code == 0
    assert run_cli("build", "--course", tmp_path, "--out", tmp_path / "out").exit_code == 0
    shutil.unpack_archive(tmp_path / "out/runs/starter.zip", tmp_path / "desk")
    done = student_pytest(tmp_path / "desk/runs")
    assert "not implemented yet (answers.ipynb, cell 5, line" in done.stdout
