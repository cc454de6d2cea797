"""The statistical margins hold: by exact sums where there is a bound, by trial elsewhere."""

import itertools
import math
import random
from dataclasses import dataclass, field, replace

import pytest

from games_bench import REFERENCE, SOURCE, Functions, answered, cases_of, reasons, suite
from plygrade.suite import margins, trees
from plylab import CHANCE, MAX, TreeGame

MCTS = suite("public.mcts")
rollout = REFERENCE.function("rollout")


def binomial(n, p, counts):
    def term(k):
        ways = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
        return math.exp(ways + k * math.log(p) + (n - k) * math.log1p(-p))

    return sum(term(k) for k in counts if 0 <= k <= n)


@pytest.mark.parametrize("draws", [1, 5, 40, 211, 800, 2003])
@pytest.mark.parametrize("chance", [0.001, 0.05, 1 / 3, 0.5, 0.9])
def test_a_fair_count_is_refused_no_more_often_than_the_risk(draws, chance):
    passing = margins.allowed(draws, chance, looks=4)
    refused = [k for k in range(draws + 1) if k not in passing]
    assert 4 * binomial(draws, chance, refused) <= margins.RISK


def test_the_margin_is_no_wider_than_it_says():
    assert margins.allowed(400, 0.5) == range(136, 265)
    assert margins.allowed(20, 1.0) == range(20, 21)
    assert margins.allowed(20, 0.0) == range(1)


def test_all_the_cases_together_risk_less_than_one_in_a_million():
    parts = itertools.product(("rollouts", "mcts"), ("public", "hidden"))
    cases = sum(len(each) for part in parts for each in cases_of(*part).values())
    assert cases * margins.RISK < 1e-6 / 2


def test_uct_is_misled_about_a_gamble_far_less_often_than_the_risk():
    """A bet pays 1 nine times in ten, against a sure 0.55; the other case is its mirror image.

    For the worse arm to get half of the visits, UCT must prefer it once when it has all but
    that many. Two of the bet's rewards are taken to be forced, and as misleading as can be.
    The 0.02 covers the bonuses, which are almost equal by then.
    """
    half, c = 250 // 2 - 2, math.sqrt(2)
    weight = c * math.sqrt(math.log(half))

    def too_low(s):
        ceiling = 0.55 + weight * (1 / math.sqrt(half) - 1 / math.sqrt(s))
        wins = range(math.floor(s * (ceiling + 0.02)) + 1)
        return binomial(max(0, s - 2), 0.9, wins)

    def too_high(s):
        return binomial(s - 2, 0.1, range(math.ceil(s * (0.45 - 0.02)) - 2, s))

    assert sum(map(too_low, range(1, half + 5))) < margins.RISK / 100
    assert sum(map(too_high, range(half, 250))) < margins.RISK / 100


@dataclass
class Node:
    state: object
    total: float = 0.0  # MAX's
    visits: int = 0
    children: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Design:
    """One way to write MCTS."""

    rollouts: int  # from a node, before the search goes on below it; 0 adds the whole game
    from_root: bool  # whether the first iteration is a rollout from the root
    shuffled: bool  # whether untried moves and ties are taken at random
    parent: str  # what N is
    tries_outcomes: bool  # whether a chance node tries each outcome once before it draws

    simulate: object = field(default=rollout, repr=False)

    def choose(self, game, node, rng, c):
        if game.player(node.state) == CHANCE:
            outcomes, odds = zip(*game.chance_outcomes(node.state), strict=True)
            untried = [each for each in outcomes if each not in node.children]
            return untried[0] if untried and self.tries_outcomes else rng.choices(outcomes, odds)[0]
        actions = list(game.actions(node.state))
        if self.shuffled:
            rng.shuffle(actions)
        if untried := [action for action in actions if action not in node.children]:
            return untried[0]
        below = sum(child.visits for child in node.children.values())
        log = math.log({"own": node.visits, "sum": below, "early": node.visits + 1}[self.parent])
        sign = 1 if game.player(node.state) == MAX else -1

        def score(action):
            child = node.children[action]
            return sign * child.total / child.visits + c * math.sqrt(log / child.visits)

        return max(actions, key=score)

    def __call__(self, game, state, iterations, rng, c=2**0.5):
        root = Node(state)
        for _ in range(iterations):
            path = [node := root]
            while not game.is_terminal(node.state):
                if node.visits < (self.from_root if node is root else self.rollouts):
                    break
                action = self.choose(game, node, rng, c)
                if action not in node.children:
                    node.children[action] = Node(game.result(node.state, action))
                path.append(node := node.children[action])
            reward = self.simulate(game, node.state, rng)
            for each in path:
                each.total, each.visits = each.total + reward, each.visits + 1
        sign = 1 if game.player(state) == MAX else -1
        table = {a: (sign * child.total, child.visits) for a, child in root.children.items()}
        return max(table, key=lambda action: table[action][1]), table


YES_NO = (False, True)
DESIGNS = [
    Design(*options)
    for options in itertools.product((0, 1, 2, 3), YES_NO, YES_NO, ("own", "sum", "early"), YES_NO)
    if options[0] or options[2]  # a game that joins the tree whole must still be played at random
]


def mcts_cases(seed):
    rng = random.Random(seed)
    families = (MCTS.growth, MCTS.bookkeeping, MCTS.exploration, MCTS.chance)
    return answered(case for family in families for case in family(rng, True))


@pytest.mark.parametrize("design", DESIGNS[::13], ids=repr)
def test_other_designs_of_mcts_pass(design):
    cases = [case for each in cases_of("mcts").values() for case in each]
    assert reasons(cases, Functions(mcts=design)) == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_every_design_passes_at_other_seeds(seed):
    cases = mcts_cases(seed)
    for design in DESIGNS:
        assert reasons(cases, Functions(mcts=design)) == [], design


def rigged(pick, best):
    """Rollouts that end in the `pick` of the leaves below `best`, and in the other elsewhere."""

    def simulate(game, state, rng):
        tree = game.utility.__self__.node(state)
        leaves = [utility for utility, _ in trees.leaf_chances(tree)]
        return (pick if best is None or state[:1] == (best,) else {min: max, max: min}[pick])(
            leaves
        )

    return simulate


@pytest.mark.parametrize("every", [17, pytest.param(1, marks=pytest.mark.slow)])
def test_cases_without_a_bound_pass_even_if_every_rollout_misleads(every):
    rng = random.Random(0)
    cases = answered([*MCTS.growth(rng, True), *MCTS.exploration(rng, True)])
    explicit = [pair for pair in cases if pair[0].is_tree]
    for design, pick, (case, known) in itertools.product(DESIGNS[::every], (min, max), explicit):
        code = Functions(mcts=replace(design, simulate=rigged(pick, case.best)))
        assert reasons([(case, known)], code) == [], (design, case.tree)


def test_the_move_that_a_case_demands_is_the_only_best_one():
    named = [case for case, _ in mcts_cases(0) if getattr(case, "best", None) is not None]
    assert len(named) > 10
    for case in named:
        game = TreeGame(case.whole)
        values = {a: case.sign * REFERENCE.function("value")(game, (a,)) for a in case.tree.actions}
        best = values.pop(case.best)
        assert best > max(values.values()) + 0.3


def test_uct_select_may_break_ties_with_the_shared_generator():
    text = SOURCE.reference()["monte_carlo.py"].replace(
        "in children.items():", "in shuffled(children):"
    )
    text += "def shuffled(children): return random.sample(list(children.items()), len(children))\n"
    assert text.count("shuffled(children)") == 2
    cases = [case for each in cases_of("mcts").values() for case in each]
    assert reasons(cases, Functions({"monte_carlo.py": text})) == []
