format: 1
title: Agents
seed: "3308e79467b386c32eb1a3fc04c0eab7"
hidden_share: 0.6
visibility: after_published
limits: {cpu_seconds: 5}
leaderboard: {Mean 2048 score: desc}
questions:
  open_lines:
    title: Open lines in tic-tac-toe
    file: evaluation.py
    functions: [open_lines]
    points: 6
  linear:
    title: Weighted linear evaluation
    file: evaluation.py
    functions: [weighted_sum, material]
    points: 8
  fallible:
    title: An opponent who makes mistakes
    file: opponents.py
    functions: [fallible_policy, exploit]
    points: 12
  max_n:
    title: Several players
    file: opponents.py
    functions: [max_n]
    points: 12
  unlikely:
    title: Dropping unlikely outcomes
    file: pruning.py
    functions: [drop_unlikely, likely_search]
    points: 10
  unpromising:
    title: Dropping unpromising moves
    file: pruning.py
    functions: [promising_actions, selective_search]
    points: 10
  backgammon_evaluation:
    title: Judging a backgammon position
    file: backgammon_player.py
    functions: [features, appraise]
    points: 6
  backgammon_search:
    title: Searching backgammon
    file: backgammon_player.py
    functions: [best_play]
    points: 12
  backgammon_agent:
    title: A backgammon agent
    file: backgammon_player.py
    functions: [choose_play]
    points: 6
    builds_on: [backgammon_evaluation, backgammon_search]
    limits: {cpu_seconds: 70}  # a backstop: the match has its own budget
  search_2048:
    title: Searching 2048
    file: player_2048.py
    functions: [best_swipe]
    points: 10
  agent_2048:
    title: A 2048 agent
    file: player_2048.py
    functions: [choose_swipe]
    points: 8
    builds_on: [search_2048]
    visibility: visible  # so that the leaderboard is live before the deadline
    limits: {cpu_seconds: 130}  # a backstop: the match has its own budget
  star1:
    title: Star1
    file: pruning.py
    functions: [star1]
    points: 8
    extra_credit: true
  alphago:
    title: AlphaGo's search
    file: guided_search.py
    functions: [puct_score, alphago_search]
    points: 8
    extra_credit: true
