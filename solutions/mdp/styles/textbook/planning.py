"""einsum, a count of sweeps fixed in advance, and a plain argmax until the policy repeats."""

import math

import numpy as np


def q_values(mdp, values):
    return np.einsum("sat,t->sa", mdp.discount * mdp.transitions, values) + mdp.rewards


def bellman_backup(mdp, values):
    return np.amax(q_values(mdp, values), -1)


def greedy_policy(mdp, values):
    policy = np.zeros(mdp.n_states)  # of floats
    policy[:] = np.argmin(-q_values(mdp, values), -1)
    return policy


def value_iteration(mdp, tolerance=1e-6):
    values = np.ones(mdp.n_states)
    if mdp.discount == 1:
        while np.linalg.norm(bellman_backup(mdp, values) - values) > tolerance / 1000:
            values = bellman_backup(mdp, values)
        return values
    furthest = 1 + np.abs(mdp.rewards).max() / (1 - mdp.discount)
    for _ in range(math.ceil(math.log(tolerance / furthest, mdp.discount))):
        values = bellman_backup(mdp, values)
    return values


def policy_evaluation(mdp, policy):
    chosen = np.eye(mdp.n_actions)[policy]
    step = np.einsum("sa,sat->st", chosen, mdp.transitions)
    pay = (chosen * mdp.rewards).sum(1)
    return np.linalg.inv(np.identity(mdp.n_states) - mdp.discount * step).dot(pay)


def policy_iteration(mdp, policy):
    seen = [policy.copy()]
    while True:
        policy = greedy_policy(mdp, policy_evaluation(mdp, policy)).astype(int)
        if np.array_equal(policy, seen[-1]):
            return np.array(seen)
        seen.append(policy)
