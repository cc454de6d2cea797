"""The rules of backgammon, by example and against OpenSpiel."""

import random
from collections import Counter

import pytest

from plylab import CHANCE, MAX, MIN
from plylab.games.backgammon import BAR, OFF, Backgammon, Position

GAME = Backgammon()


def endings(ours, theirs, dice):
    state = Position(ours, theirs, MAX, dice)
    return {GAME.result(state, play)[:2] for play in GAME.actions(state)}


@pytest.mark.parametrize(
    ("ours", "theirs", "dice", "expected"),
    [
        pytest.param((13,), (15,), (3, 1), {((9,), (25,)), ((9,), (15,))}, id="hit or pass by"),
        pytest.param((25, 9), (2, 2), (6, 2), {((17, 9), (2, 2)), ((19, 7), (2, 2))}, id="enter"),
        pytest.param((25, 9), (6, 6, 2, 2), (6, 2), {((25, 9), (6, 6, 2, 2))}, id="shut out"),
        pytest.param((24,), (8, 8), (6, 1), {((18,), (8, 8))}, id="the larger die"),
        pytest.param((24,), (7, 7), (6, 1), {((17,), (7, 7))}, id="both dice, in the one order"),
        pytest.param((24,), (8, 8, 7, 7), (6, 1), {((23,), (8, 8, 7, 7))}, id="only the smaller"),
        pytest.param((24,), (23,), (5, 5), {((4,), (23,))}, id="doubles move four times"),
        pytest.param((24,), (16, 16), (5, 5), {((14,), (16, 16))}, id="doubles, blocked"),
        pytest.param((4, 3, 1), (3,), (6, 5), {((1,), (3,))}, id="large dice take the last"),
        pytest.param((20, 2), (3,), (2, 2), {((12, 2), (3,))}, id="no bearing off until home"),
    ],
)
def test_rules_of_movement(ours, theirs, dice, expected):
    assert endings(ours, theirs, dice) == expected


def test_a_forced_pass_is_a_move():
    state = Position((BAR,), (6, 6), MAX, (6, 6))
    assert GAME.actions(state) == ((),)
    assert GAME.result(state, ()) == Position((BAR,), (6, 6), MIN, None)


def test_bearing_off_the_last_checker_wins():
    end = GAME.result(Position((9,), (5,), MIN, (5, 5)), ((5, OFF),))
    assert (GAME.utility(end), GAME.utility(end, MIN)) == (-1, 1)


def test_there_are_21_rolls_and_doubles_are_half_as_likely():
    rolls = dict(GAME.chance_outcomes(GAME.initial_state()))
    assert Counter((a == b, p) for (a, b), p in rolls.items()) == {
        (True, 1 / 36): 6,
        (False, 1 / 18): 15,
    }


@pytest.mark.parametrize(
    ("method", "arguments", "advice"),
    [
        ("actions", [Position()], "Call chance_outcomes"),
        ("chance_outcomes", [Position(dice=(2, 1))], "Call actions"),
        ("utility", [Position()], "Check is_terminal"),
        ("utility", [Position((), (1,)), 2], "MAX or MIN"),
        ("player", [Position((), (1,))], "call utility"),
        ("result", [Position(), (1, 2)], "pair of chance_outcomes"),
        ("result", [Position(dice=(2, 1)), ((24, 18),)], "one of actions"),
        ("result", [Position(dice=(2, 1)), [[24, 22]]], "one of actions"),
        ("is_terminal", [((1,), (1,))], "not a state"),
    ],
)
def test_a_senseless_call_says_what_to_do(method, arguments, advice):
    with pytest.raises(ValueError, match=advice):
        getattr(GAME, method)(*arguments)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (Position((26,), (1,)), "from 1 to 24"),
        (Position((5,), (20,)), "point 5"),
        (Position((), ()), "at least one"),
        (Position(mover=CHANCE), "MAX or MIN"),
        (Position(dice=(7, 1)), "from 1 to 6"),
        (Position(dice=(3, 2, 1)), "two numbers"),
    ],
)
def test_an_impossible_start_is_refused(start, cause):
    with pytest.raises(ValueError, match=cause):
        Backgammon(start)


def test_a_start_is_put_in_order_and_prints_as_python():
    game = Backgammon(Position((3, 8), (1, 25), MIN, (2, 5)))
    assert repr(game) == "Backgammon(Position((8, 3), (25, 1), MIN, (5, 2)))"
    assert GAME.render(game.initial_state()).splitlines()[1:] == [
        "   .   .   .   .   .   .  |   .   .   .   .   .  1O",
        "   .   .   .   .  1X   .  |   .   .   .  1X   .   .",
        "  12  11  10   9   8   7  |   6   5   4   3   2   1",
        "On the bar: 0X 1O. MIN (O) to play 5-2.",
    ]


def spiel_checkers(state):
    bar = str(state).split("Bar:")[1].splitlines()[0]
    sides = []
    for player, mark, point_of in ((0, "x", lambda i: 24 - i), (1, "o", lambda i: i + 1)):
        points = [point_of(i) for i in range(24) for _ in range(state.board(player, i))]
        sides.append(tuple(sorted(points + [BAR] * bar.count(mark), reverse=True)))
    return tuple(sides)


def spiel_turns(state):
    """Where a whole turn can end. OpenSpiel plays doubles as two moves in a row."""
    ends = {}
    for action in state.legal_actions():
        child = state.child(action)
        if child.is_terminal() or child.is_chance_node():
            ends[spiel_checkers(child)] = child
        else:
            ends |= spiel_turns(child)
    return ends


@pytest.mark.parametrize(
    "seeds", [range(3), pytest.param(range(3, 103), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_legal_plays_agree_with_openspiel(seeds):
    pyspiel = pytest.importorskip("pyspiel")
    for seed in seeds:
        rng = random.Random(seed)
        theirs = pyspiel.load_game("backgammon").new_initial_state()
        assert spiel_checkers(theirs) == GAME.initial_state()[:2]
        while not theirs.is_terminal():
            sides = spiel_checkers(theirs)
            theirs.apply_action(rng.choice(theirs.legal_actions()))
            dice = sorted(map(int, str(theirs).split("Dice: ")[1][:2]), reverse=True)
            ends = spiel_turns(theirs)
            state = Position(*sides, theirs.current_player(), tuple(dice))
            ours = [GAME.result(state, play) for play in GAME.actions(state)]
            assert sorted(after[:2] for after in ours) == sorted(ends), state
            chosen = rng.choice(ours)
            theirs = ends[chosen[:2]]
        assert GAME.utility(chosen) == theirs.returns()[0]
