"""Notebooks as students leave them, through the tiny assignment's bundle and starter."""

import csv

import pytest

from support import (
    REFERENCE,
    TINY,
    edited_bundle,
    notebook,
    of_question,
    run_cli,
    scores,
    student_pytest,
    write,
)

FULL = {"double": 30, "total": 30, "shout": 40}
DOUBLE = "def double(number):\n    return 2 * number"
TOTAL = "def total(numbers):\n    return sum(map(double, numbers))"
TEXT = {"cell_type": "markdown", "source": "# Work"}
MESSY = notebook(
    TEXT,
    "!pip install seaborn\nimport seaborn\nimport operator\n%matplotlib inline",
    "def double(number):\n    return number",
    "print('trying', missing)",
    "name = input('Name? ')\nexit()",
    "def double(number:\n    return 0",
    "from __future__ import annotations\nawait something()",
    "%%time\ndef double(number: Unknown):\n    display(number)\n    return operator.mul(2, number)",
    TOTAL,
)


def grade(bundle, text):
    return bundle.grade({"words.py": REFERENCE["words.py"], "arithmetic.ipynb": text})


def test_scratch_cells_cost_nothing_and_are_named(bundle):
    results = grade(bundle, MESSY)
    assert scores(results) == FULL
    for said in ("cell 2, line 2 failed", "'missing' is not defined", "cell 6, line 1"):
        assert said in results["output"]


def test_what_cannot_finish_is_run_once(bundle, tmp_path):
    endless = "count = 0\nwhile True:\n    count += 1"
    greedy = "kept = []\nwhile True:\n    kept.append(bytearray(10**8))"
    results = grade(bundle, notebook(DOUBLE, endless, greedy, "import os\nos._exit(3)", TOTAL))
    assert scores(results) == FULL
    notes = results["output"]
    assert notes.count("arithmetic.ipynb, cell 2, line 2 was skipped, because it did not fin") == 1
    assert "cell 3, line 2 was skipped" in notes
    assert "cell 4, line 2 was skipped, because it stopped Python" in notes


@pytest.mark.slow
def test_an_endless_function_that_is_tried_out_often_costs_only_its_question(bundle):
    endless = "def total(numbers):\n    while True:\n        pass"
    results = grade(bundle, notebook(endless, *["x = total([1])"] * 20, DOUBLE))
    assert scores(results) == {**FULL, "total": 0}
    assert results["output"].count("was skipped") == 3
    assert '"arithmetic.ipynb", cell 1, line' in of_question(results, "total")[0]["output"]


def test_errors_name_the_cell(bundle):
    words = notebook(TEXT, "def shout(text):\n    return text +")
    arithmetic = notebook(TEXT, "\ndef double(number):\n    return number.twice", "x = 1")
    results = bundle.grade({"words.ipynb": words, "arithmetic.ipynb": arithmetic})
    shown = {name: of_question(results, name)[0] for name in FULL}
    assert 'File "arithmetic.ipynb", cell 2, line 3, in double' in shown["double"]["output"]
    assert "import double" not in shown["double"]["output"]
    assert "arithmetic.ipynb has no function called total" in shown["total"]["output"]
    assert 'File "words.ipynb", cell 2, line 2\n' in shown["shout"]["output"]
    assert "return text +" in shown["shout"]["output"]
    assert shown["shout"]["extra_data"]["outcome"] == "error"


@pytest.mark.slow
def test_a_suspect_line_names_its_cell(tmp_path_factory):
    pointing = edited_bundle(tmp_path_factory, "suspect_lines: false", "")
    results = grade(pointing, notebook("print(missing)", DOUBLE.replace("2", "3")))
    [first, *_] = of_question(results, "double")[0]["extra_data"]["suspects"]
    assert first["cell"] == "arithmetic.ipynb, cell 2, line 2"


@pytest.mark.parametrize("options", [(), ("--in-process",)])
def test_under_a_students_pytest(starter, options):
    write(starter, {"arithmetic.ipynb": MESSY, "words.py": REFERENCE["words.py"]})
    done = student_pytest(starter, *options)
    assert done.returncode == 0, done.stdout
    assert "Graded the code cells of arithmetic.ipynb" in done.stdout


@pytest.mark.slow
def test_regrade_takes_notebooks_as_canvas_names_them(tmp_path):
    work = {"arithmetic-1.ipynb": MESSY, "words.ipynb": notebook(REFERENCE["words.py"])}
    download = write(tmp_path / "in", {f"doejane_11_22_{n}": text for n, text in work.items()})
    result = run_cli("regrade", "tiny", download, "--out", tmp_path / "out", "--course", TINY)
    assert result.exit_code == 0, result.output
    [row] = csv.DictReader((tmp_path / "out/grades.csv").read_text("utf-8-sig").splitlines())
    assert float(row["score"]) == 100
