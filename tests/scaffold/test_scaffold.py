import pytest

from plygrade.staff.commands import init, new
from plygrade.staff.course import Course, carried_root, find_course
from plygrade.staff.course.files import read_contents
from plygrade.staff.errors import CourseError
from plygrade.staff.scaffold.writing import create
from support import TINY, run_cli, tiny_course, write


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def small_package(monkeypatch):
    monkeypatch.setattr(init, "carried_root", lambda: TINY)


def test_init_copies_every_assignment_with_a_fresh_seed(tmp_path):
    assert run_cli("init", tmp_path / "a/b").exit_code == 0
    original, copy = Course(carried_root()), find_course(tmp_path / "a/b")
    assert copy.names() == original.names()
    seeds = set()
    for old, fresh in zip(original.assignments(), copy.assignments(), strict=True):
        seeds |= {old.settings.seed, fresh.settings.seed}
        assert fresh.settings.questions == old.settings.questions
        assert fresh.suite_files() == old.suite_files()
        assert read_contents(fresh.solution_dir) == read_contents(old.solution_dir)
    assert len(seeds) == 2 * len(copy.names())
    assert read_contents(copy.root / "handouts") == read_contents(original.root / "handouts")
    assert run_cli("stubs", "--check", "--course", copy.root).exit_code == 0
    assert not {"plylab", "plygrade", "__pycache__"} & {path.name for path in tree(copy.root)}
    assert "private" in (copy.root / "README.md").read_text()


@pytest.mark.parametrize(("only", "names"), [("search, mdp", ["mdp", "search"]), ("none", [])])
def test_init_copies_only_what_is_asked_for(tmp_path, only, names):
    assert run_cli("init", tmp_path, "--only", only).exit_code == 0
    assert find_course(tmp_path).names() == names
    assert not [path for path in tree(tmp_path) if path.stem == "probability"]


@pytest.mark.parametrize("only", ["gmaes", "", "none,games", "../games"])
def test_init_refuses_an_unknown_assignment(tmp_path, only):
    assert "no assignment called" in run_cli("init", tmp_path, "--only", only).output
    assert tree(tmp_path) == {}


def test_two_courses_share_no_seed(tmp_path, small_package):
    for name in "ab":
        run_cli("init", tmp_path / name)
    first, second = (find_course(tmp_path / name).assignment("tiny").settings for name in "ab")
    assert first.seed != second.seed


def test_init_in_a_new_repository_keeps_its_readme(tmp_path, small_package):
    write(tmp_path, {"README.md": "mine", ".git/HEAD": "ref"})
    assert "Kept the README.md" in run_cli("init", tmp_path).output
    assert (tmp_path / "README.md").read_text() == "mine"
    assert "bundles" in (tmp_path / ".gitignore").read_text()


@pytest.mark.parametrize(
    "obstacle", ["handouts/tiny.md", "autograder/suites/mine/assignment.yaml", "starter"]
)
def test_init_changes_nothing_if_something_is_in_the_way(tmp_path, small_package, obstacle):
    before = tree(write(tmp_path, {obstacle: "mine"}))
    result = run_cli("init", tmp_path)
    assert result.exit_code == 2
    assert "nothing was written" in result.output
    assert tree(tmp_path) == before


def test_a_file_that_appears_meanwhile_is_not_overwritten(tmp_path):
    before = tree(write(tmp_path, {"b": "mine"}))
    with pytest.raises(CourseError):
        create({"a/first": b"", "b": b"theirs"}, tmp_path)
    assert tree(tmp_path) == before


def test_a_new_assignment_is_short_and_verifies_and_builds(tmp_path):
    root = tiny_course(tmp_path)
    assert run_cli("new", "homework-1", "--course", root).exit_code == 0
    source = find_course(root).assignment("homework-1")
    assert source.settings.title == "Homework 1"
    assert sum(data.count(b"\n") for data in read_contents(source.suite_dir).values()) < 40
    for command in (["stubs", "--check"], ["verify"], ["build", "--out", root / "out"]):
        result = run_cli(*command, "homework-1", "--course", root)
        assert result.exit_code == 0, result.output
        assert "warning" not in result.output
    assert "the longest has 3 items" in " ".join(
        (root / "out/homework-1/handout.html").read_text(encoding="utf-8").split()
    )


@pytest.mark.parametrize(
    "name", ["", "../up", "a/b", "two words", "Tiny", "1st", "é", "x" * 41, "plylab", "nul", "tiny"]
)
def test_new_rejects_a_bad_or_taken_name(tmp_path, name):
    before = tree(tiny_course(tmp_path))
    assert run_cli("new", name, "--course", tmp_path).exit_code == 2
    assert tree(tmp_path) == before


@pytest.mark.parametrize("named", [False, True])
def test_new_leaves_an_installed_package_alone(tmp_path, monkeypatch, named):
    installed = tiny_course(tmp_path / "site-packages/plygrade_course").resolve()
    monkeypatch.setattr("plygrade.staff.course.finding.carried_root", lambda: installed)
    monkeypatch.setattr(new, "carried_root", lambda: installed)
    monkeypatch.chdir(tmp_path)
    before = tree(installed)
    result = run_cli("new", "extra", *(["--course", installed] if named else []))
    assert result.exit_code == 2
    assert "plygrade init" in result.output
    assert tree(installed) == before
