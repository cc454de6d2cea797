"""Flattened matrices, random ties, repeated squaring, and bounds from above."""

import random

import numpy as np


def q_values(mdp, values):
    flat = mdp.transitions.reshape(-1, mdp.n_states)
    return mdp.rewards + flat.dot(mdp.discount * values).reshape(mdp.rewards.shape)


def bellman_backup(mdp, values):
    return np.maximum.reduce(q_values(mdp, values).T)


def near_best(mdp, values):
    return [np.flatnonzero(row >= row.max() - 1e-6) for row in q_values(mdp, values)]


def greedy_policy(mdp, values):
    return np.array([random.choice(best) for best in near_best(mdp, values)], dtype=np.int8)


def value_iteration(mdp, tolerance=1e-6):
    """Starts high, and stops on the residual of the values that it returns."""
    steps = 1000 if mdp.discount == 1 else 1 / (1 - mdp.discount)
    values = np.full(mdp.n_states, 3 * abs(mdp.rewards).max())
    while not np.allclose(new := bellman_backup(mdp, values), values, 0, tolerance / steps):
        values = new
    return values


def policy_evaluation(mdp, policy):
    step = mdp.discount * np.stack([mdp.transitions[s, a] for s, a in enumerate(policy)])
    values = np.take_along_axis(mdp.rewards, np.asarray(policy)[:, None], 1)[:, 0]
    for _ in range(30):
        values, step = values + step @ values, step @ step
    return values


def policy_iteration(mdp, policy):
    def rounds(current):
        while True:
            yield current
            best = near_best(mdp, policy_evaluation(mdp, current))
            if all(a in ties for a, ties in zip(current, best, strict=True)):
                return
            current = [random.choice(ties) for ties in best]

    return tuple(rounds(policy))
