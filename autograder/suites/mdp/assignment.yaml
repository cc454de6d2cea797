format: 1
title: Decision processes
seed: a29713a2ebb93f30d6cffb44ae48771f
limits: {cpu_seconds: 5}
questions:
  bellman:
    title: The Bellman backup
    file: planning.py
    functions: [q_values, bellman_backup]
    points: 12
  greedy:
    title: The greedy policy
    file: planning.py
    functions: [greedy_policy]
    points: 6
    builds_on: [bellman]
  value_iteration:
    title: Value iteration
    file: planning.py
    functions: [value_iteration]
    points: 14
    builds_on: [bellman]
  policy_evaluation:
    title: Policy evaluation
    file: planning.py
    functions: [policy_evaluation]
    points: 12
  policy_iteration:
    title: Policy iteration
    file: planning.py
    functions: [policy_iteration]
    points: 14
    builds_on: [bellman, greedy, policy_evaluation]
  reachable:
    title: The states of a game
    file: game_solving.py
    functions: [reachable_states]
    points: 6
  game_backup:
    title: The two-player backup
    file: game_solving.py
    functions: [game_backup]
    points: 8
  solve_game:
    title: Value iteration for games
    file: game_solving.py
    functions: [solve_game]
    points: 12
    builds_on: [reachable, game_backup]
    limits: {cpu_seconds: 10}
  best_response:
    title: Best response
    file: game_solving.py
    functions: [best_response]
    points: 8
    builds_on: [reachable, game_backup]
    limits: {cpu_seconds: 10}
  strategy_iteration:
    title: Policy iteration for games
    file: game_solving.py
    functions: [strategy_iteration]
    points: 8
    builds_on: [best_response]
    limits: {cpu_seconds: 10}
  td_update:
    title: The temporal-difference update
    file: td_learning.py
    functions: [td_update]
    points: 9
    extra_credit: true
  self_play:
    title: Learning by self-play
    file: td_learning.py
    functions: [self_play, train]
    points: 6
    extra_credit: true
    builds_on: [td_update]
    limits: {cpu_seconds: 10}
