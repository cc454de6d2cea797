"""Knowing the public cases by heart earns none of the hidden points."""

import random

import pytest

from games_bench import REFERENCE, SOURCE, Functions, cases_of, sit, tally
from plygrade.authoring.game_trees.calling import WatchedTree
from plylab import CHANCE, TreeGame


def first_move(game, state):
    if game.is_terminal(state) or game.player(state) == CHANCE:
        return None
    return game.actions(state)[0]


def guess(name, args):
    if name == "uct_select":
        return next(iter(args[0]))
    if name == "mcts":
        game, state, iterations = args[:3]
        return first_move(game, state), {first_move(game, state): (0, iterations)}
    if name in ("minimax", "alpha_beta", "expectimax", "expectiminimax"):
        return 0, first_move(*args[:2])
    return 0


def described(argument):
    if isinstance(argument, random.Random) or callable(argument):
        return "..."
    if not hasattr(argument, "result"):
        return repr(argument)
    game = argument.result.__self__
    if type(game) is TreeGame:
        return repr(game.root)
    return game if isinstance(game, WatchedTree) else repr(game)  # its leaves are hidden


class Crammer:
    """Right on every call that it has practised, whatever the generator; otherwise it guesses."""

    def __init__(self, question):
        self.practising, self.practised = True, set()
        self.code = Functions(**{name: self.recalling(name) for name in question.functions})

    def recalling(self, name):
        def answer(*args, **named):
            call = name, *map(described, [*args, *named.values()])
            if self.practising:
                self.practised.add(call)
            if call in self.practised:
                return REFERENCE.function(name)(*args, **named)
            return guess(name, args)

        return answer


@pytest.mark.parametrize("question", SOURCE.settings.questions, ids=lambda each: each.id)
def test_looking_up_public_answers_earns_no_hidden_points(question):
    crammer = Crammer(question)
    assert all(each.share == 1 for each in sit(question.id, crammer.code).values())
    crammer.practising = False
    hidden = cases_of(question.id, "hidden")
    tallies = {title: tally(cases, crammer.code) for title, cases in hidden.items()}
    assert {title: (t.passed, t.cases) for title, t in tallies.items() if t.share} == {}
