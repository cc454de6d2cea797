"""No node class: statistics live on edges, keyed by the path, from each mover's point of view."""


def puct_score(total_reward, visits, parent_visits, prior, c):
    return total_reward / max(visits, 1) + parent_visits**0.5 * c * prior / (visits + 1)


def alphago_search(game, state, simulations, prior, value, playout, mix=0.5, c=1.0):
    edges = {(): {}}
    for _ in range(simulations):
        path, here, trail = (), state, []
        while path in edges and not game.is_terminal(here):
            tried, top = edges[path], None
            count = 1 + sum(visits for _, visits in tried.values())
            for action, p in prior(here).items():
                score = puct_score(*tried.get(action, (0, 0)), count, p, c)
                if top is None or score >= top:
                    top, choice = score, action
            trail.append((tried.setdefault(choice, [0, 0]), game.player(here)))
            path, here = (*path, choice), game.result(here, choice)
        edges.setdefault(path, {})
        if game.is_terminal(here):
            reward = game.utility(here)
        else:
            reward = value(here) + mix * (playout(here) - value(here))
        for edge, mover in trail:
            edge[0] += -reward if mover else reward
            edge[1] += 1
    return sorted(edges[()], key=lambda action: edges[()][action][1])[-1], edges[()]
