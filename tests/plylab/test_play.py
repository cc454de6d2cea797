import io
import shutil
import subprocess
import sys

import pytest

from games_reference import SOLUTIONS
from plylab.play.command import main


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Plays in a folder that holds the reference, or `search` as game_search.py."""

    def play(*arguments, typed="", search=None):
        for file in SOLUTIONS.glob("*.py"):
            shutil.copy(file, tmp_path)
        if search is not None:
            (tmp_path / "game_search.py").write_text(search)
            (tmp_path / "monte_carlo.py").unlink()
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(["play", *arguments]), "".join(capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    for name in "game_search", "monte_carlo":
        monkeypatch.delitem(sys.modules, name, raising=False)
    yield play
    for name in "game_search", "monte_carlo":
        sys.modules.pop(name, None)


def test_a_careless_person_loses_tic_tac_toe(play):
    status, output = play("TicTacToe", typed="0\n0\n\n9\n1\n3\n")
    assert "'0' is not a legal move here" in output
    assert "O plays 4 (alpha_beta: value 0 for MAX)" in output
    assert (status, output.splitlines()[-1]) == (0, "O wins.")


def test_a_hint_wins_halving(play):
    _, output = play("halving", "--start", "5", typed="?\n H \nsubtract\n")
    assert "Your search would play halve" in output
    assert output.endswith("MAX wins.\n")


@pytest.mark.parametrize("search", ["minimax", "expectimax", "expectiminimax", "mcts"])
def test_watching(play, search):
    _, output = play("halving", "--watch", "--fast", "--start", "5", "--search", search)
    assert f"MAX plays halve ({search}: " in output
    assert output.endswith("MAX wins.\n")


def test_a_seed_repeats_a_game_of_2048(play):
    arguments = "2048", "--watch", "--fast", "--depth", "1", "--seed", "3"
    status, output = play(*arguments)
    assert (status, output.splitlines()[-1]) == (0, "Game over.")
    assert play(*arguments) == (status, output)


def test_2048_needs_no_search_until_a_hint(play):
    status, output = play("2048", "--seed", "1", typed="a\n?\nq\n", search="")
    assert "No hint.\ngame_search.py has no function expectimax." in output
    assert (status, output.count("Score:")) == (0, 2)


def test_the_first_written_search_plays(play):
    search = "def alpha_beta(*_): raise NotImplementedError\ndef minimax(*_): return 1, 'halve'"
    assert "MAX plays halve (minimax" in play("halving", "--second", search=search)[1]


@pytest.mark.parametrize(
    ("search", "message"),
    [
        ("def minimax(*_): raise NotImplementedError", "minimax is not implemented yet."),
        ("def f(): raise NotImplementedError\ndef minimax(*_): f()", "minimax needs f, which"),
        ("", "There is no monte_carlo.py here."),
        ("def minimax(*_): return 1", "returned 1 at state (20, 0).\nIt should return Decision"),
        ("def minimax(*_): return 1, None", "an action from ['subtract', 'halve']"),
        ("def minimax(*_): 1 / 0", "line 1, in minimax"),
        ("def minimax(", "SyntaxError"),
    ],
)
def test_a_broken_search_is_explained(play, search, message):
    status, output = play("halving", "--second", search=search)
    assert status == 1
    assert message in output
    assert "searches.py" not in output


def test_ctrl_c_during_a_search(play):
    status, output = play("halving", "--second", search="def minimax(*_): raise KeyboardInterrupt")
    assert (status, output.splitlines()[-1]) == (130, "Stopped.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "tic-tac-toe"),
        ("2048 --search minimax", "has chance states"),
        ("2048 --second", "one player"),
        ("halving --depth 0", "1 or more"),
    ],
)
def test_bad_arguments(play, capsys, arguments, message):
    with pytest.raises(SystemExit, match="2"):
        play(*arguments.split())
    assert message in capsys.readouterr().err


def test_the_real_command_survives_stray_bytes_and_the_end_of_input(tmp_path):
    command = [sys.executable, "-m", "plylab", "play", "halving"]
    done = subprocess.run(command, input=b"\xff\xfe\n", capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.isascii()
    assert done.stdout.splitlines()[-1] == b"Stopped."
