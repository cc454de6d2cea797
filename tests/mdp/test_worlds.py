"""plylab's processes, grids and games with cycles."""

import doctest
from xml.etree import ElementTree

import pytest

import plylab.mdp
from plylab import CHANCE, MAX, MIN, GameError
from plylab.games import DiceRace, Pig, Piglet
from plylab.mdp import (
    EAST,
    MDP,
    NORTH,
    GraphGame,
    Grid,
    draw_grid_svg,
    draw_grid_text,
    four_by_three,
    haggle,
    lake,
)

GAMES = [haggle(), Pig(4), Piglet(3), DiceRace(2), DiceRace(2, {1: 0.25, 4: 0.75}, MIN)]


@pytest.mark.parametrize("name", ["model", "grid", "drawing", "graph_game"])
def test_the_examples_in_the_docstrings(name):
    failed, tried = doctest.testmod(getattr(plylab.mdp, name))
    assert tried and not failed


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: MDP([[[1]]], [[0]], 0), "discount must be above 0"),
        (lambda: MDP([[[1]]], [[0]], 1.1), "at most 1"),
        (lambda: MDP([[[1]]], [[0, 0]], 1), r"needs shape \(1, 2, 1\)"),
        (lambda: MDP([[[1]]], [0], 1), "rewards needs 2"),
        (lambda: MDP([[[1], [0.5]]], [[0, 0]], 1), r"transitions\[0, 1\] is \[0.5\]"),
        (lambda: MDP([[[1, -1]], [[0, 0]]], [[0], [0]], 1), r"transitions\[0, 0\]"),
        (lambda: MDP([[[1], [1, 0]]], [[0, 0]], 1), "rows of equal length"),
        (lambda: MDP([[[1]]], [[float("nan")]], 1), "finite"),
        (lambda: Grid(". . / ."), "equally long"),
        (lambda: Grid("#"), "not a wall"),
        (lambda: Grid("..1"), "put spaces"),
        (lambda: Grid(". nan"), "row 0, column 1"),
        (lambda: Grid(". 1", ahead=2), "probability"),
        (lambda: draw_grid_text(Grid(". 1"), [0]), "2 states, but values has 1"),
        (lambda: draw_grid_svg(Grid(". 1"), policy=[-1, 0]), "0, 1, 2 and 3"),
        (lambda: GraphGame({}), "at least one state"),
        (lambda: GraphGame({"A": (MAX, {"a": "B"})}), "leads to 'B'"),
        (lambda: GraphGame({"A": (MAX, {})}), "at least one move"),
        (lambda: GraphGame({"A": (MAX, ["A"])}), "'A' needs a utility"),
        (lambda: GraphGame({"A": (CHANCE, {"a": "A"})}), "'A' needs a utility"),
        (lambda: GraphGame({"A": (CHANCE, {"a": (0.5, "A")})}), "sum to 1"),
        (lambda: Pig(0), "at least 1"),
        (lambda: DiceRace(0), "at least 1"),
        (lambda: DiceRace(3, {1: 0.5}), "sum to 1"),
        (lambda: DiceRace(3, {0: 1}), "faces of at least 1"),
        (lambda: DiceRace(3, first=CHANCE), "MAX or MIN"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, message):
    with pytest.raises(ValueError, match=message):
        make()


def test_a_process_cannot_be_changed_by_accident():
    with pytest.raises(ValueError, match="read-only"):
        lake().rewards[0, 0] = 1


def test_a_grid_slips_sideways_bumps_and_ends():
    mdp = four_by_three().mdp()
    assert mdp.transitions[5, NORTH].tolist() == [0, 0, 0.8, 0, 0, 0.1, 0.1, 0, 0, 0, 0]
    assert mdp.transitions[4, EAST, [0, 4, 7]].tolist() == [0.1, 0.8, 0.1]
    assert not mdp.transitions[[3, 6]].any()
    assert mdp.rewards[[0, 3, 6], 2].tolist() == [-0.04, 1, -1]
    assert Grid(". 1\n# .").transitions() == Grid(". 1 / # .").transitions()


def test_both_drawings_show_values_arrows_walls_and_marks():
    arguments = (Grid(". # / . -2"), [-12345.6, 0.5, -2], [2, 1, 0], [1])
    text = draw_grid_text(*arguments)
    assert len({len(line) for line in text.splitlines()}) == 1
    assert all(part in text for part in ("-12345.600", "s1*", " v ", " > ", "####", "exit -2"))
    svg = ElementTree.fromstring(draw_grid_svg(*arguments, label='a "<grid>"'))
    assert svg.get("aria-label") == 'a "<grid>"'
    assert list(svg.itertext())[3:6] == ["s1", "0.500", "→"]
    assert len({part.get("fill") for part in svg if part.tag.endswith("rect")}) == 4


@pytest.mark.parametrize("thing", [lake(), four_by_three(-1, 0.6, 0.9), *GAMES])
def test_repr_makes_the_same_thing_again(thing):
    assert repr(vars(eval(repr(thing)))) == repr(vars(thing))


@pytest.mark.parametrize("game", GAMES)
def test_games_keep_the_contract_in_every_state(solving, game):
    for state in solving.reachable_states(game):
        if game.is_terminal(state):
            assert game.utility(state, MIN) == -game.utility(state)
            senseless = [game.player, game.actions, game.chance_outcomes]
        elif game.player(state) == CHANCE:
            assert sum(p for _, p in game.chance_outcomes(state)) == pytest.approx(1)
            senseless = [game.utility, game.actions]
        else:
            assert game.actions(state)
            senseless = [game.utility, game.chance_outcomes]
        for call in (*senseless, lambda s: game.result(s, "x"), lambda s: game.result(s, [1])):
            with pytest.raises(GameError):
                call(state)
    with pytest.raises(GameError, match="not a state"):
        game.is_terminal(None)


def test_the_rules_of_pig():
    game = Pig(10)
    assert game.actions((2, 3, 0, MIN, False)) == ("roll",)
    assert game.result((2, 3, 4, MIN, False), "hold") == (2, 7, 0, MAX, False)
    assert game.result((2, 3, 4, MIN, True), 1) == (2, 3, 0, MAX, False)
    assert game.result((2, 3, 4, MIN, True), 2) == (2, 3, 6, MIN, False)
    assert game.utility(game.result((2, 3, 4, MIN, True), 3)) == -1


@pytest.mark.parametrize("game", [Pig(1), Pig(2), Pig(7), Piglet(4)], ids=repr)
def test_hold_at_has_a_legal_move_for_exactly_the_states_of_max(solving, game):
    states = [s for s in solving.reachable_states(game) if not game.is_terminal(s)]
    for enough in (0, 3):
        strategy = game.hold_at(enough)
        assert set(strategy) == {state for state in states if game.player(state) == MAX}
        assert all(move in game.actions(state) for state, move in strategy.items())


def test_the_rules_of_the_dice_race():
    game = DiceRace(4)
    assert game.result(((2, 4), (2, 5), MAX, 1), 4) == ((2, 3), (5, 5), MIN, 0)  # a hit
    assert game.result(((2, 4), (2, 2), MAX, 1), 4) == ((2, 3), (2, 2), MIN, 0)  # a pair is safe
    assert game.result(((2, 4), (2, 5), MIN, 2), 5) == ((4, 5), (2, 3), MAX, 0)
    assert game.result(((2, 4), (2, 5), MAX, 3), 2) == ((0, 4), (2, 5), MIN, 0)  # no hit at home
    assert game.actions(((0, 4), (2, 5), MAX, 1)) == (4,)
    assert game.utility(game.result(((3, 4), (0, 1), MIN, 3), 1)) == -1
    assert game.features(((2, 2), (0, 5), MIN, 0)) == [0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1]
    assert game.render(((2, 4), (2, 5), MAX, 1)) == ". [ X O X . ] O"
