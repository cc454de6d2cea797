"""`plygrade new --kind`."""

import pytest

from support import run_cli, tiny_course


@pytest.fixture(params=["class", "program"])
def course(request, tmp_path):
    tiny_course(tmp_path)
    assert run_cli("new", "work", "--kind", request.param, "--course", tmp_path).exit_code == 0
    return tmp_path


def test_its_stubs_and_handout_are_in_order(course):
    assert run_cli("stubs", "work", "--check", "--course", course).exit_code == 0
    page = course / "page.html"
    assert run_cli("handout", "work", "--course", course, "--out", page).exit_code == 0
    assert any(words in page.read_text() for words in ("Remove the top item", "argument -w"))


@pytest.mark.slow
def test_it_verifies_with_mutants_and_builds(course):
    for command in (["verify", "work", "--mutate"], ["build", "work", "--out", course / "out"]):
        result = run_cli(*command, "--course", course)
        assert result.exit_code == 0, result.output
