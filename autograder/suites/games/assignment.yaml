format: 1
title: Games
seed: "13a0e65e1f70e7ae0b20d4a78eb1ca02"
hidden_share: 0.6
visibility: after_published
limits: {cpu_seconds: 5}
questions:
  expected_value:
    title: Expected value
    file: game_search.py
    functions: [expected_value]
    points: 5
  minimax:
    title: Minimax
    file: game_search.py
    functions: [minimax]
    points: 15
  alpha_beta:
    title: Alpha-beta pruning
    file: game_search.py
    functions: [alpha_beta]
    points: 15
  expectimax:
    title: Expectimax
    file: game_search.py
    functions: [expectimax]
    points: 10
    builds_on: [expected_value]
  value:
    title: The value of any state
    file: game_search.py
    functions: [value]
    points: 10
    builds_on: [expected_value]
  expectiminimax:
    title: Expectiminimax
    file: game_search.py
    functions: [expectiminimax]
    points: 10
    builds_on: [expected_value, value]
  uct:
    title: UCT selection
    file: monte_carlo.py
    functions: [uct_score, uct_select]
    points: 10
  rollouts:
    title: Rollouts
    file: monte_carlo.py
    functions: [rollout, monte_carlo_value]
    points: 10
  mcts:
    title: Monte Carlo tree search
    file: monte_carlo.py
    functions: [mcts]
    points: 15
    builds_on: [uct, rollouts]
