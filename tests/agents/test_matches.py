"""The matches' budgets, dealing and verdicts, with a made-up clock."""

import random
from contextlib import nullcontext

import pytest

from plygrade.suite import Wrong
from plylab import MAX
from plylab.games import Game2048


class Scripted:
    """Stands for a submission that plays `player` and takes `cost(move)` seconds."""

    def __init__(self, player, cost=lambda move: 0):
        self.player, self.cost, self.moves, self.clock = player, cost, 0, 100.0

    def call(self, function, game, state):
        self.clock += self.cost(self.moves)
        self.moves += 1
        return self.player(game, state)

    def cpu_seconds(self):
        return self.clock


def nth(index):
    return lambda game, state: game.actions(state)[index]


def moves_allowed(agents, cost):
    code = Scripted(nth(0), cost)
    agent = agents.import_suite("public.matches").Agent(code, "choose_swipe", 0.05)
    state = Game2048.from_rows("2 _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ _")
    for made in range(200):
        try:
            agent.move(Game2048(), state)
        except Wrong as wrong:
            assert "50 ms a move" in wrong.reason
            return made
    return 200


@pytest.mark.parametrize(
    ("cost", "moves"),
    [
        pytest.param(lambda move: 0.05 if move else 2.9, 200, id="tables, then the whole budget"),
        pytest.param(lambda move: 7 * (move == 100), 200, id="saved time"),
        pytest.param(lambda move: 0.12, 42, id="always slow"),
        pytest.param(lambda move: 3.1, 0, id="beyond the reserve"),
    ],
)
def test_the_budget(agents, cost, moves):
    assert moves_allowed(agents, cost) == moves


def test_the_dice_do_not_depend_on_the_play(agents):
    def rolls(player):
        seen = []
        wins(lambda game, state: seen.append(state.dice) or player(game, state), MAX, seed=1)
        return seen[:15]

    wins = agents.import_suite("fixtures").wins_backgammon
    assert rolls(nth(0)) == rolls(nth(-1))


def test_the_new_tiles_do_not_depend_on_the_play(agents):
    def totals(player):
        seen = []

        def watched(game, state):
            seen.append(sum(game.tiles(state)))
            return player(game, state)

        agents.import_suite("fixtures").score_in_2048(watched, 1, [2] + [0] * 15)
        return seen[:40]

    assert totals(nth(0)) == totals(nth(-1))


def test_a_weak_2048_agent_fails_but_is_ranked(agents):
    match = agents.import_suite("public.game2048").Match2048(random.Random(0), hidden=True)
    with pytest.raises(Wrong, match="1000 passes") as failure:
        match.check(Scripted(nth(0)), None)
    assert failure.value.credit == 0
    assert 0 < failure.value.columns["Mean 2048 score"] < 900


def test_a_greedy_2048_agent_does_not_pass_by_luck(agents):
    def greedy(game, state):
        return max(game.actions(state), key=lambda swipe: game.score(game.result(state, swipe)))

    for seed in range(10):
        match = agents.import_suite("public.game2048").Match2048(random.Random(seed))
        with pytest.raises(Wrong, match="1000 passes"):
            match.check(Scripted(greedy), None)


@pytest.mark.parametrize(
    ("scores", "games", "passes"),
    [([1200] * 30, 8, True), ([0, 0, 0] + [1200] * 27, 26, True), ([1200, 300] * 15, 24, False)],
    ids=["steady", "three early losses", "loses every second game"],
)
def test_a_close_2048_match_goes_on_for_longer(agents, monkeypatch, scores, games, passes):
    suite, left = agents.import_suite("public.game2048"), iter(scores)
    monkeypatch.setattr(suite, "score_in_2048", lambda *_: next(left))
    with nullcontext() if passes else pytest.raises(Wrong):
        suite.Match2048(random.Random(0)).check(Scripted(None), None)
    assert len(scores) - len(list(left)) == games


@pytest.mark.parametrize("player", [nth(0), nth(-1)], ids=["first play", "last play"])
def test_a_backgammon_agent_that_does_not_think_fails(agents, player):
    match = agents.import_suite("public.backgammon_match").BackgammonMatch(random.Random(0))
    with pytest.raises(Wrong, match="70 of 80 passes"):
        match.check(Scripted(player), None)


def test_an_illegal_move_is_shown_with_its_state(agents):
    match = agents.import_suite("public.game2048").Match2048(random.Random(0))
    code = Scripted(lambda game, state: "sideways")
    with pytest.raises(Wrong) as failure:
        match.check(code, None)
    assert "move 1, in the state" in failure.value.reason
    assert "state = (((" in match.explain(code, None).reproduce
