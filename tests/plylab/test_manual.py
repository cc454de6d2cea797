"""The manual's examples and the docstrings' do what they say."""

import doctest
import re
from pathlib import Path

import pytest

import plylab.drawing.text
import plylab.trees
from plylab import TreeGame

MANUAL = (Path(__file__).parents[2] / "docs" / "plylab.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)


def test_the_python_prints_the_drawing_shown(capsys):
    exec("\n".join(blocks("python")), {})
    assert f"```\n{capsys.readouterr().out}```" in MANUAL


def test_the_yaml_loads():
    game = TreeGame.from_yaml(blocks("yaml")[0])
    assert (game.utility("seven"), game.evaluate(("right",))) == (7, 5)


@pytest.mark.parametrize("module", [plylab.trees, plylab.drawing.text])
def test_docstrings(module):
    failed, attempted = doctest.testmod(module)
    assert attempted > failed == 0
