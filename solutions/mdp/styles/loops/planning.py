"""Lists and loops, no numpy: in-place sweeps, iterative evaluation, the last of tied actions."""


def worth(mdp, s, a, values):
    future = 0.0
    for t in range(mdp.n_states):
        future += mdp.transitions[s][a][t] * (mdp.discount * values[t])
    return future + mdp.rewards[s][a]


def q_values(mdp, values):
    return [[worth(mdp, s, a, values) for a in range(mdp.n_actions)] for s in range(mdp.n_states)]


def bellman_backup(mdp, values):
    return tuple(sorted(row)[-1] for row in q_values(mdp, values))


def greedy_policy(mdp, values):
    return [max((q, a) for a, q in enumerate(row))[1] for row in q_values(mdp, values)]


def relax(mdp, allowed, tolerance):
    g = mdp.discount
    enough = tolerance * (1 - g) / g if g < 1 else tolerance / 1000
    values = [0] * mdp.n_states
    moved = float("inf")
    while moved >= enough:
        moved = 0
        for s in range(mdp.n_states):
            old, values[s] = values[s], max(worth(mdp, s, a, values) for a in allowed[s])
            moved = max(moved, abs(values[s] - old))
    return values


def value_iteration(mdp, tolerance=1e-6):
    return relax(mdp, [range(mdp.n_actions)] * mdp.n_states, tolerance)


def policy_evaluation(mdp, policy):
    return relax(mdp, [[a] for a in policy], 1e-6)


def policy_iteration(mdp, policy):
    history = [list(policy)]
    stable = False
    while not stable:
        stable = True
        current = list(history[-1])
        values = policy_evaluation(mdp, current)
        for s, a in enumerate(greedy_policy(mdp, values)):
            if worth(mdp, s, a, values) - worth(mdp, s, current[s], values) > 1e-6:
                current[s], stable = a, False
        history.append(current)  # so the last policy is there twice
    return history
