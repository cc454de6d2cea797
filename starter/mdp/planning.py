"""Planning in a Markov decision process.

`mdp.transitions[s, a, t]` is the probability that action a in state s leads to state t, and
`mdp.rewards[s, a]` is what that action pays. No function here may change its arguments.
"""

import numpy as np
from numpy.typing import NDArray

from plylab.mdp import MDP

Values = NDArray[np.float64]  # a number for each state
Policy = NDArray[np.intp]  # an action for each state

LONGEST_RUN = 1000  # With no discount, good play ends within this many steps on average.
MARGIN = 1e-6  # An action that is better by less than this may be better only by rounding.


def q_values(mdp: MDP, values: Values) -> NDArray[np.float64]:
    """What each action is worth in each state, if next states are worth `values`.

    The result has a row for each state and a column for each action.

    >>> from plylab.mdp import lake
    >>> q_values(lake(), np.array([20.0, 10.0])).round(3).tolist()
    [[20.0, 18.6], [13.5, 10.0]]
    """
    raise NotImplementedError


def bellman_backup(mdp: MDP, values: Values) -> Values:
    """New values: the Q-value of each state's best action, by the old `values`.

    >>> from plylab.mdp import lake
    >>> bellman_backup(lake(), np.array([20.0, 10.0])).round(3).tolist()
    [20.0, 13.5]
    """
    raise NotImplementedError


def greedy_policy(mdp: MDP, values: Values) -> Policy:
    """For each state, an action that is best if next states are worth `values`.

    >>> from plylab.mdp import lake
    >>> greedy_policy(lake(), np.array([10.0, 20.0])).tolist()
    [1, 0]
    """
    raise NotImplementedError


def value_iteration(mdp: MDP, tolerance: float = 1e-6) -> Values:
    """The optimal value of each state, none of them off by more than `tolerance`.

    >>> from plylab.mdp import lake
    >>> value_iteration(lake()).round(2).tolist()
    [30.28, 24.77]
    """
    raise NotImplementedError


def policy_evaluation(mdp: MDP, policy: Policy) -> Values:
    """What each state is worth if `policy` is followed, to within 1e-6.

    >>> from plylab.mdp import lake
    >>> policy_evaluation(lake(), np.array([0, 1])).round(3).tolist()
    [20.0, 10.0]
    """
    raise NotImplementedError


def policy_iteration(mdp: MDP, policy: Policy) -> list[Policy]:
    """Every policy on the way from `policy` to an optimal one, both included.

    Each is greedy, in every state, for the values of the one before it.

    >>> from plylab.mdp import lake
    >>> [policy.tolist() for policy in policy_iteration(lake(), np.array([0, 1]))]
    [[0, 1], [0, 0], [1, 0]]
    """
    raise NotImplementedError
