"""The reference against brute force, and the suite's cases against the handout's promises."""

import pickle
import random
import subprocess
import sys
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from plygrade.grading.suites import collect, generate
from plygrade.suite import inputs
from plylab import CHANCE, MAX, MIN
from plylab.games import DiceRace
from plylab.mdp import MDP, GraphGame


@pytest.fixture(scope="module")
def cases(suite):
    """The hidden and public cases of a question."""
    suite("public")
    tests = collect("suite_mdp", "public") + collect("suite_mdp", "hidden")
    return lambda question: [
        case for test in tests if test.question == question for case in generate(test, "promises")
    ]


def arrived(tables):
    return pickle.loads(pickle.dumps(tables))


def test_the_library_lists_small_processes_first_and_prints_what_arrives():
    kind = inputs.mdps(max_states=6, max_actions=2, discounts=[0.5])
    sample = kind.sample(random.Random(0), 30)
    sizes = [(each.n_states, each.n_actions) for each in sample]
    assert (len(sizes), sizes[0], max(sizes)[0]) == (30, (1, 1), 6)
    assert {actions for _, actions in sizes} == {1, 2}
    for tables in sample:
        assert isinstance(arrived(tables), MDP)
        assert repr(eval(kind.source(tables))) == repr(arrived(tables))
        assert kind.picture(tables).drawing.count(" pays ") == kind.size(tables)


@pytest.mark.parametrize("options", [{"max_states": 0}, {"discounts": [0]}, {"discounts": []}])
def test_the_library_refuses_impossible_processes(options):
    with pytest.raises(ValueError, match=r"at least one|above 0"):
        inputs.mdps(**options)


def steps_left(mdp, policy):
    step = mdp.transitions[np.arange(mdp.n_states), policy]
    return np.linalg.solve(np.eye(mdp.n_states) - step, np.ones(mdp.n_states))


def test_both_iterations_find_the_best_of_all_policies(planning):
    rng = random.Random(1)
    for tables in inputs.mdps(4).sample(rng, 40):
        mdp = arrived(tables)
        ending = [
            [a for a in range(mdp.n_actions) if mdp.discount < 1 or mdp.transitions[s, a, s] < 1]
            for s in range(mdp.n_states)
        ]
        best = np.max([planning.policy_evaluation(mdp, np.array(p)) for p in product(*ending)], 0)
        last = planning.policy_iteration(mdp, np.array(inputs.mdps.policy(rng, tables)))[-1]
        assert planning.value_iteration(mdp) == pytest.approx(best, abs=1e-6)
        assert planning.policy_evaluation(mdp, last) == pytest.approx(best, abs=1e-6)


def play_out(game, moves):
    """Exact values when every player's move is fixed, by one linear system."""
    states = list(game.graph)
    system, payoffs = np.eye(len(states)), np.zeros(len(states))
    for row, state in enumerate(states):
        if game.is_terminal(state):
            payoffs[row] = game.utility(state)
            continue
        for action, p in [(moves[state], 1)] if state in moves else game.chance_outcomes(state):
            system[row, states.index(game.result(state, action))] -= p
    return np.linalg.solve(system, payoffs)


def strategies(game, player):
    states = [s for s in game.graph if not game.is_terminal(s) and game.player(s) == player]
    return [dict(zip(states, m, strict=True)) for m in product(*map(game.actions, states))]


def test_game_values_are_the_best_guarantee_over_all_strategies(solving, suite):
    for game in suite("public.graphs").any_games.sample(random.Random(2), 24):
        guarantees = []
        for strategy in strategies(game, MAX):
            outcomes = [play_out(game, strategy | reply) for reply in strategies(game, MIN)]
            guarantees.append(np.min(outcomes, axis=0))
            values = solving.best_response(game, strategy)
            assert [values[s] for s in game.graph] == pytest.approx(guarantees[-1], abs=1e-6)
        values = solving.solve_game(game)
        assert [values[s] for s in game.graph] == pytest.approx(np.max(guarantees, 0), abs=1e-6)


def test_without_discount_the_policies_that_matter_end_within_the_promise(planning, cases):
    runs = []
    for case in (
        *cases("value_iteration"),
        *cases("policy_evaluation"),
        *cases("policy_iteration"),
    ):
        mdp = arrived(case.mdp)
        if mdp.discount < 1:
            continue
        if case.function == "value_iteration":
            policies = [planning.greedy_policy(mdp, planning.value_iteration(mdp))]
        else:
            policies = planning.policy_iteration(mdp, np.array(case.arguments[0].data))
        runs += [steps_left(mdp, policy) for policy in policies]
    assert len(runs) > 40
    assert all(steps.min() > 0.999 and steps.max() < planning.LONGEST_RUN for steps in runs)


def longest_run(solving, game):
    """The expected number of steps if both players do all they can to drag the game out."""
    steps = dict.fromkeys(solving.reachable_states(game), 0.0)
    change = 1
    while change > 1e-3 and max(steps.values()) < solving.LONGEST_RUN:
        before = dict(steps)
        for state in reversed(before):
            if not game.is_terminal(state):
                dragged = max(steps[onward] for onward in solving.successors(game, state))
                by_chance = game.player(state) == CHANCE
                steps[state] = 1 + (
                    solving.game_backup(game, state, steps) if by_chance else dragged
                )
        change = max(steps[state] - before[state] for state in steps)
    return max(steps.values())


def test_games_end_within_the_promise_however_they_are_played(solving, cases):
    questions = ("solve_game", "best_response", "strategy_iteration")
    games = {repr(case.game): case.game for question in questions for case in cases(question)}
    assert max(longest_run(solving, game) for game in games.values()) < solving.LONGEST_RUN / 2
    stalling = GraphGame({"A": (MAX, {"stay": "A", "go": "B"}), "B": 1})
    assert longest_run(solving, stalling) >= solving.LONGEST_RUN


def test_the_working_shown_for_td_ends_on_the_reference_weights(learning, suite, cases):
    for case in cases("td_update"):
        weights, positions, *settings = case.arguments
        right = learning.td_update(
            np.array(weights.data, float), np.array(positions.data), *settings
        )
        shown = suite("solvers").td_working(*case.arguments).rpartition("[")[2]
        assert [float(w) for w in shown.strip("]").split(",")] == pytest.approx(right, abs=1e-6)


def test_cases_are_generated_without_numpy():
    script = (
        "import sys; from plygrade.grading.suites import collect, generate\n"
        "tests = collect('mdp', 'public') + collect('mdp', 'hidden')\n"
        "assert all(generate(test, 'seed') for test in tests) and len(tests) > 30\n"
        "assert 'numpy' not in sys.modules"
    )
    suites = Path(__file__).parents[2] / "autograder" / "suites"
    subprocess.run([sys.executable, "-B", "-c", script], cwd=suites, check=True)


@pytest.mark.parametrize("runs", [3, pytest.param(500, marks=pytest.mark.slow)])
def test_self_play_learns_well_inside_the_threshold(solving, learning, suite, runs):
    game = DiceRace(4)
    case = suite("public.learning_cases").Learning(game, 0)
    positions = suite("solvers").usual_positions(game, solving.solve_game(game, 1e-3))
    start = np.zeros(game.n_features)
    errors = [
        case.error(learning.train(game, start, *case.settings, random.Random(seed)), positions)
        for seed in range(runs)
    ]
    untrained = case.error(start, positions)
    print(f"{np.mean(errors)=:.4f} {np.std(errors)=:.4f} {max(errors)=:.4f} {untrained=:.4f}")
    misses = sum(error > case.WORST_ERROR for error in errors)
    print(f"{misses} of {runs} tries miss")
    assert (misses / runs) ** case.TRIES < 1e-7
    assert untrained > case.WORST_ERROR + 0.05
