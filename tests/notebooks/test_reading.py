"""From a saved notebook to Python source, and from an upload to the notebook that was meant."""

import ast
import json

import pytest

from plygrade.uploads import prepare
from plygrade.uploads.entries import MAX_NOTEBOOK_BYTES
from plygrade.uploads.notebooks import BrokenNotebook, notebook_source
from plygrade.worker import cells
from support import notebook, write

WORK, STUB = "def f():\n    return 1\n", "def f():\n    raise NotImplementedError\n"
TEXT = {"cell_type": "markdown", "source": "def f(): pass"}


def code_of(*cells_in_it, **fields):
    source = notebook_source(notebook(*cells_in_it, **fields).encode(), "work.ipynb")
    return ast.unparse(ast.parse(source))


@pytest.mark.parametrize(
    ("cell", "python"),
    [
        ("%matplotlib inline\nx = 1", "x = 1"),
        ("!pip install \\\n  numpy\nx = 1", "x = 1"),
        ("!echo it's (\nx = 1\n%pwd", "x = 1"),
        ("pip install numpy", ""),
        ("if x:\n    %pwd\nelse:\n    !ls", "if x:\n    pass\nelse:\n    pass"),
        ("files = !ls\nt = %timeit -o f()", "files = []\nt = None"),
        ("%time x = f()\ny = %time f()", "x = f()\ny = f()"),
        ("f?\nnp.sum??\n?f\nx = 1  # why?", "x = 1"),
        ("%%time\nx = 1", "x = 1"),
        ("#@title Work\n%%capture out\nx = 1", "x = 1"),
        ("%%bash\nx=1", ""),
        ("%%timeit\nx = 1", ""),
        ("%%writefile work.py\nx = 1", "x = 1"),
        ("%%writefile other.py\nx = 1", ""),
        ("%run helpers.py", "from helpers import *"),
        (">>> def f():\n...     return 1", "def f():\n    return 1"),
        ("    x = 1\n    y = 2", "x = 1\ny = 2"),
        ("%pwd\nx = (a\n% b\n!= c)", "x = a % b != c"),
        ("%pwd\nx = a \\\n% b", "x = a % b"),
        ("%pwd\nx = '''\n%d\n!\n'''\n!ls", "x = '\\n%d\\n!\\n'"),
        ("%pwd\ncat = 1\nrun += cat\nx = '%d' % 1", "cat = 1\nrun += cat\nx = '%d' % 1"),
        ("if x:\r\n\xa0\xa0y = 1\r\n", "if x:\n    y = 1"),
        ("def f(:", ""),
        ("x = 1\0", ""),
        ("(" * 5000, ""),
    ],
)
def test_a_cell_becomes_plain_python(cell, python):
    assert code_of(cell) == python


def test_each_editor_saves_it_differently():
    colab = {"cell_type": "code", "source": "a = 1", "metadata": {"id": "x", "outputId": "y"}}
    with_id = {"cell_type": "code", "source": ["b = 2"], "id": "same"}
    shell = {**with_id, "source": "c=3", "metadata": {"vscode": {"languageId": "shellscript"}}}
    tagged = {**with_id, "source": "d = 4", "metadata": {"tags": ["skip-execution"]}}
    assert code_of(TEXT, colab, with_id, shell, tagged, nbformat_minor=0) == "a = 1\nb = 2"
    old = {"worksheets": [{"cells": [{"cell_type": "code", "input": ["e = 5"]}]}]}
    assert "e = 5" in notebook_source(json.dumps(old).encode("utf-16"), "work.ipynb")


def test_a_line_is_found_in_its_cell():
    source = notebook_source(notebook(TEXT, "a = 1", "%pwd\n\nb = 2").encode(), "work.ipynb")
    line = source.split("\n").index("b = 2") + 1
    assert cells.place("work.py", source, line) == "work.ipynb, cell 3, line 3"
    assert cells.line_numbers(source)[line - 1] == "3"
    assert cells.place("work.py", WORK, 2) == "work.py, line 2"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "work.ipynb, line 1: the file is empty"),
        (WORK, "line 1: it is not a notebook"),
        (notebook(WORK)[:-40], "the file is cut short"),
        ('{\n"cells": [\n<<<<<<< HEAD\n', "line 3: it holds a Git merge conflict"),
        ('{\n"cells": []\n"a": 1}', "line 3: it is not valid JSON (Expecting ',' delimiter)"),
        ("{}", "no list of cells"),
        ('{"cells": [3]}', "cell 1: it has no type"),
        (notebook(TEXT, {"cell_type": "code", "source": [1]}), "cell 2: its source is not text"),
        ("[" * 200_000, "work.ipynb"),
        (notebook("x = 1\n" * 200_000), "too much code"),
        (notebook(*[TEXT] * 5001), "too many cells"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_notebook_gives_the_cause(text, message):
    with pytest.raises(BrokenNotebook) as raised:
        notebook_source(text.encode(), "work.ipynb")
    assert message in str(raised.value)


def prepared(tmp_path, files, **options):
    (into := tmp_path / "into").mkdir()
    wanted = {"wanted": {"work.py": ["f"]}, "stubs": {"work.py": STUB}, "provided": ()}
    upload = prepare(write(tmp_path / "upload", files), into, **wanted, **options)
    return upload, {path.name: path.read_text() for path in into.iterdir()}


@pytest.mark.parametrize("local", [False, True])
@pytest.mark.parametrize(
    "name",
    [
        *("work.ipynb", "work (1).ipynb", "Copy_of_work.ipynb", "work-Copy1.ipynb"),
        *("Work.ipynb.json", "a/work.ipynb", "Untitled.ipynb"),
    ],
)
def test_a_notebook_with_work_beats_an_untouched_one(tmp_path, name, local):
    untouched = {"work.ipynb": notebook(TEXT, STUB, "%run checks/check.py f")}
    upload, files = prepared(tmp_path, {**untouched, name: notebook(WORK)}, local=local)
    assert list(files) == ["work.py"]
    # In a working folder the exact name wins, and a note points to the copy.
    assert (WORK in files["work.py"]) == (name == "work.ipynb" or not local)
    assert name in " ".join(upload.notes)


@pytest.mark.parametrize("local", [False, True])
def test_a_notebook_with_work_beats_the_stub(tmp_path, local):
    _, files = prepared(tmp_path, {"work.py": STUB, "work.ipynb": notebook(WORK)}, local=local)
    assert WORK in files["work.py"]


@pytest.mark.parametrize("local", [False, True])
@pytest.mark.parametrize(("notebooks", "winner"), [(False, "work.py"), (True, "work.ipynb")])
def test_of_two_with_work_the_starters_kind_wins(tmp_path, notebooks, winner, local):
    both = {"work.py": WORK, "work.ipynb": notebook(WORK.replace("1", "2"))}
    upload, files = prepared(tmp_path, both, notebooks=notebooks, local=local)
    assert ("return 2" in files["work.py"]) == notebooks
    assert f"{winner} was graded, not" in " ".join(upload.notes)


def test_outputs_may_be_larger_than_any_other_file(tmp_path):
    cell = {"cell_type": "code", "source": WORK, "outputs": [{"data": {"png": "A" * 12_000_000}}]}
    _, files = prepared(tmp_path, {"work.ipynb": notebook(cell)})
    assert WORK in files["work.py"]


def test_a_huge_notebook_is_refused_unread(tmp_path):
    with (write(tmp_path / "upload", {"work.ipynb": ""}) / "work.ipynb").open("wb") as file:
        file.truncate(100 * MAX_NOTEBOOK_BYTES)
    upload, _ = prepared(tmp_path, {})
    assert "limit is 40 MB a notebook. Clear its outputs" in upload.problems["work.py"]
