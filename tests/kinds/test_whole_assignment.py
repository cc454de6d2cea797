"""One assignment with every kind of question, through its bundle and its starter."""

import subprocess
from pathlib import Path

import pytest

from plygrade.staff.build import packing
from plygrade.staff.course import Source
from plygrade.staff.handout import render_handout
from plygrade.staff.kits import kit_for
from support import (
    Bundle,
    notebook,
    of_question,
    run_cli,
    scores,
    student_pytest,
    unpacked_starter,
    write,
)

pytest.importorskip("pandas")
pytest.importorskip("scipy")

COURSE = Path(__file__).parent / "course"
REFERENCE = {path.name: path.read_text() for path in (COURSE / "solutions/shop").glob("*.py")}
FULL = {"orders": 30, "cheapest": 20, "receipt": 20, "weighted": 20}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """As `build` makes them, but without its rehearsals, which are slow with pandas."""
    source = Source(COURSE, "shop")
    kit, handout = kit_for(source), render_handout(source).encode()
    files = {
        "autograder.zip": packing.zipped(packing.bundle(source, kit)),
        "starter.zip": packing.zipped(packing.starter(source, kit, handout)),
    }
    return write(tmp_path_factory.mktemp("shop"), {**files, "handout.html": handout})


def test_the_suite_is_short():
    files = (COURSE / "autograder/suites/shop").glob("*.*")
    assert sum(len(path.read_text().splitlines()) for path in files) < 60


def test_the_handout_states_the_rules(built):
    page = " ".join((built / "handout.html").read_text().split())
    assert "In <code>orders</code>: <code>heapq</code> and <code>list.sort</code>" in page
    assert "marked by a person" in page
    assert "<strong>100</strong>" in page


def test_a_forbidden_method_costs_one_question(built, tmp_path):
    late = "if len(self._waiting) > 1:\n            [].sort()\n        place ="
    files = {**REFERENCE, "shop.py": REFERENCE["shop.py"].replace("place =", late)}
    results = Bundle(built / "autograder.zip", tmp_path).grade({**files, "prices.csv": "spoilt"})
    assert scores(results) == {**FULL, "orders": 0}
    assert "line 15" in of_question(results, "orders")[0]["output"]
    assert "not in this total: Your advice to the owner (10 points)" in results["output"]


def as_notebooks(files):
    """A cell for each top-level block, between the things that notebooks collect."""
    scratch = {"receipt.py": []}  # every cell of a program is a part of it
    return {
        name.replace(".py", ".ipynb"): notebook(
            "!pip install pandas\n%matplotlib inline",
            *text.split("\n\n\n"),
            *scratch.get(name, ["import heapq\n[2, 1].sort()\nprint(1 / 0)", "def broken(:"]),
        )
        for name, text in files.items()
    }


WRONG = {
    **REFERENCE,
    "shop.py": REFERENCE["shop.py"].replace("place =", "[].sort()\n        place ="),
    "receipt.py": REFERENCE["receipt.py"].replace("sys.exit(2)", "prices[item]"),
}


@pytest.mark.parametrize("files", [pytest.param(REFERENCE, marks=pytest.mark.slow), WRONG])
def test_files_and_notebooks_give_the_same_results(built, tmp_path, files):
    bundle = Bundle(built / "autograder.zip", tmp_path)
    plain, cells = bundle.grade(files), bundle.grade(as_notebooks(files))

    def verdicts(results):
        return [(t["name"], t["score"], t["extra_data"]["outcome"]) for t in results["tests"]]

    assert verdicts(cells) == verdicts(plain)
    assert scores(cells)["cheapest"] == scores(cells)["weighted"] == 20
    if files is WRONG:
        assert '"shop.ipynb", cell 3, line 11' in of_question(cells, "orders")[0]["output"]
        assert '"receipt.ipynb", cell 2, line 13' in of_question(cells, "receipt")[0]["output"]


def test_in_process_from_another_folder(built, tmp_path):
    starter = write(unpacked_starter(built, tmp_path), REFERENCE)
    assert (starter / "requirements.txt").read_text().endswith("pandas\nscipy\n")
    done = student_pytest(tmp_path, "shop", "--in-process")
    assert done.returncode == 0, done.stdout
    assert "36 / 36" in done.stdout


@pytest.mark.slow
def test_with_the_real_setup(tmp_path):
    result = run_cli("build", "--course", COURSE, "--out", tmp_path)
    assert result.exit_code == 0, result.output
    bundle = Bundle(tmp_path / "shop/autograder.zip", tmp_path / "root")
    subprocess.run(["bash", bundle.root / "source/setup.sh"], env=bundle.environment, check=True)
    assert scores(bundle.grade(REFERENCE)) == FULL


@pytest.mark.slow
def test_every_mistake_is_caught_and_named():
    result = run_cli("verify", "--course", COURSE)
    assert result.exit_code == 0, result.output
