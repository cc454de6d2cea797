"""What a student is shown: small, true, and ready to paste."""

import itertools
import re
import statistics

import pytest

from games_bench import (
    REFERENCE,
    SOURCE,
    Functions,
    cases_of,
    diagnosed,
    explained,
    mistaken,
    reasons,
    shown,
    tally,
    wrongs,
)
from plygrade.suite import trees
from plylab import MAX
from plylab.trees import Max, Min

SEARCHES = ("minimax", "alpha_beta", "expectimax", "value", "expectiminimax")
QUESTIONS = [question.id for question in SOURCE.settings.questions]


def all_cases(question, part="public"):
    return [pair for cases in cases_of(question, part).values() for pair in cases]


def paste(lines, code):
    printed = []
    exec(lines, {**code.names, "print": lambda *parts: printed.append(parts)})
    return printed


def flat(known):
    return [known[0], *(value for part in known[1:] for value in flat(part))]


@pytest.mark.parametrize("question", ["alpha_beta", "expectimax", "expectiminimax"])
def test_shrinking_keeps_the_answers_right(question):
    checked = 0
    for case, known in all_cases(question, "hidden")[::9]:
        for smaller, its_known in list(case.smaller(known))[::3]:
            assert len(trees.nodes_of(smaller.game)) < len(trees.nodes_of(case.game))
            assert flat(its_known[0]) == pytest.approx(flat(smaller.answer(REFERENCE)[0]), abs=0)
            checked += 1
    assert checked > 50


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_lines_to_paste_run_and_give_the_stated_value(question):
    kinds = {(type(case), case.title[:8]): (case, known) for case, known in all_cases(question)}
    searches = all_cases(question, "hidden")[::11] if question == "expectimax" else []
    for case, known in [*kinds.values(), *searches]:
        lines = case.explain(REFERENCE, known).reproduce
        assert lines.isascii()
        [result, *_] = paste(lines, REFERENCE)[-1]
        if question in SEARCHES:
            stated = float(re.search(r"the value should be ([^,\s]+)", lines)[1])
            assert (result if question == "value" else result[0]) == pytest.approx(stated)


def test_an_unfinished_search_is_shown_plain_numbers():
    def unfinished(game, state, depth=None, evaluate=None):
        if game.is_terminal(state):
            return game.utility(state), None
        if game.player(state) == MAX:
            return max((unfinished(game, game.result(state, a))[0], a) for a in game.actions(state))

    for minimax in (unfinished, lambda *_, **__: (0, None), lambda *_, **__: (999, None)):
        loss, _ = shown("minimax", Functions(minimax=minimax))
        assert all(abs(utility) < 100 for utility, _ in trees.leaf_chances(loss.case.tree))


def test_the_table_has_the_numbers_of_the_run_that_failed():
    totals = itertools.count(1000)
    code = Functions(monte_carlo_value=lambda *_: next(totals))
    failure = tally(cases_of("rollouts")["Means of n rollouts"][:1], code).failure
    assert "gave 1000," in failure.reason
    assert re.search(r"^1000 +0 +1 +0$", failure.explain().drawing, re.MULTILINE)


@pytest.mark.parametrize("question", SEARCHES)
@pytest.mark.parametrize("start", ["999", "10**10"])
def test_a_finite_start_is_named_whatever_the_number(question, start):
    files = wrongs()[f"{question}/small-infinity"].files
    code = Functions({name: text.decode().replace("999999", start) for name, text in files.items()})
    assert diagnosed(question, code) == (True, ["small-infinity"])


def test_a_wrong_value_is_traced_to_its_node_with_the_arithmetic():
    [(case, known), *_] = all_cases("value")
    code = mistaken("value/plain-mean")
    explanation = case.explain(code, known)
    assert "['left'] CHANCE  <- worth 5.4; you say 5\n" in explanation.drawing
    assert "first goes wrong at the node reached by 'left'" in explanation.details
    assert "0.4 * 3 + 0.6 * 7 = 1.2 + 4.2 = 5.4" in explanation.details


@pytest.mark.parametrize("question", ["expected_value", "expectimax", "value", "expectiminimax"])
def test_five_in_place_of_five_point_four_gets_its_hint(question):
    first = all_cases(question)[:1]
    assert (
        "1.2 + 4.2 = 5, but that is a mistake"
        in reasons(first, mistaken(f"{question}/plain-mean"))[0]
    )
    assert "mistake" not in reasons(first, mistaken("expected_value/divided-again"))[0]


def test_a_needless_leaf_is_marked_with_its_bounds():
    _, explanation = shown("alpha_beta", mistaken("alpha_beta/fresh-root-window"))
    assert [line.split("] ")[-1] for line in explanation.drawing.splitlines()[1:]] == [
        "2  <- read #1, sets alpha",
        "MIN  <- worth 1",
        "1  <- read #2, sets beta",
        "3  <- read #3, NOT NEEDED",
    ]


def test_uct_shows_which_term_is_wrong():
    _, explanation = shown("uct", mistaken("uct/total-for-mean"))
    right, yours = (line.split() for line in explanation.drawing.splitlines()[1:])
    assert right == ["right", "0.7", "0.5473328", "1.247333"]
    assert yours == ["yours", "14", "0.5473328", "14.54733"]


def test_mcts_shows_its_visits_beside_the_expected_range():
    _, explanation = shown("mcts", mistaken("mcts/no-exploration"))
    assert re.search(r"'a' +1 +0 +0 +\d+ to \d+ visits", explanation.drawing)


def test_the_walkthrough_has_visits_reads_and_pruned_branches_in_order():
    case = trees.GameSearch("alpha_beta", Max(2, Min(1, Max(3, 4)), 0))
    walkthrough = case.walkthrough(REFERENCE, case.answer(REFERENCE))
    assert [(step.kind, step.node) for step in walkthrough.steps] == [
        ("visit", "r"),
        ("read", "r.0"),
        ("visit", "r.1"),
        ("read", "r.1.0"),
        ("pruned", "r.1.1"),
        ("read", "r.2"),
    ]
    assert all(f'data-node="{step.node}"' in walkthrough.svg for step in walkthrough.steps)


def test_the_median_tree_shown_has_at_most_seven_nodes():
    chosen = [wrong for wrong in wrongs().values() if wrong.question in SEARCHES][::4]
    sizes = [shown(wrong.question, Functions(wrong.files))[0].case.size for wrong in chosen]
    assert statistics.median(sizes) <= 7


def test_a_large_failing_tree_shrinks():
    def deep_slip(game, state, depth=None, evaluate=None):
        worth, action = REFERENCE.function("minimax")(game, state, depth, evaluate)
        return worth + (worth == 60), action

    loss, _ = shown("minimax", Functions(minimax=deep_slip))
    assert loss.case.size == 1


def restyled(style, file, old, new):
    text = (SOURCE.solution_dir / "styles" / style / file).read_text()
    assert old in text
    return Functions({file: text.replace(old, new)})


PLANTED = [
    ("alpha_beta", "textbook", "if v2 > v:", "if v2 >= v:", []),
    ("alpha_beta", "textbook", "if v <= alpha:", "if False:", ["prunes-only-at-max"]),
    ("alpha_beta", "textbook", "INF, None", "0, None", ["best-starts-at-zero"]),
    ("alpha_beta", "textbook", "alpha = max(alpha, v)", "alpha = max(alpha, v + 1)", []),
    ("mcts", "textbook", "node.visits, c)", "node.visits)", ["c-not-passed-on"]),
    ("mcts", "textbook", "node.visits, c)", "node.visits, c / 2)", []),
    ("mcts", "textbook", "node.parent.player == 1", "False", ["always-for-max"]),
    ("mcts", "textbook", "node.parent.player == 1", "root.player == 1", ["min-cooperates"]),
    ("rollouts", "textbook", "r -= p", "r -= 1 / len(outcomes)", ["chance-drawn-uniformly"]),
    ("rollouts", "textbook", "r -= p", "r -= p * p", []),
]


@pytest.mark.parametrize(("question", "style", "old", "new", "mistakes"), PLANTED)
def test_a_mistake_is_recognised_in_another_style_and_a_new_bug_is_not(
    question, style, old, new, mistakes
):
    file = SOURCE.settings.question(question).file
    assert diagnosed(question, restyled(style, file, old, new)) == (True, mistakes)


def test_a_game_has_only_the_seven_methods():
    def peeks(game, state, depth=None, evaluate=None):
        return game.root

    [reason] = reasons(all_cases("minimax")[:1], Functions(minimax=peeks))
    assert "a game has no 'root'; use only actions, chance_outcomes" in reason


def test_no_answer_however_strange_crashes_a_case():
    junk = [None, float("inf"), 10**400, "x", [], (1, [2]), (0, {0: (1, 2.5)}), ("a", {"a": 1})]
    junk += [("a", {"a": (float("inf"), 12), "b": (0, 0)}), ("go", {"go": (1e308, 199)}), (3, {})]
    for question in SOURCE.settings.questions:
        kinds = {type(case): (case, known) for case, known in all_cases(question.id)}
        for (case, known), answer in itertools.product(kinds.values(), junk):
            code = Functions(**dict.fromkeys(question.functions, lambda *_, a=answer, **__: a))
            assert reasons([(case, known)], code)
            assert explained(case, known, code).reproduce
