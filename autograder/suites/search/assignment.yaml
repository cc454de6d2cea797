format: 1
title: Search
seed: "a6d344a875b02114faacd099880a0f35"
given: [node_counts.py]
questions:
  breadth_first:
    title: Breadth-first search
    file: uninformed.py
    functions: [breadth_first]
    points: 10
  depth_first:
    title: Depth-first search
    file: uninformed.py
    functions: [depth_first]
    points: 7
  depth_limited:
    title: Depth-limited search
    file: uninformed.py
    functions: [depth_limited]
    points: 8
  iterative_deepening:
    title: Iterative deepening
    file: uninformed.py
    functions: [iterative_deepening]
    points: 6
    builds_on: [depth_limited]
  uniform_cost:
    title: Uniform-cost search
    file: uninformed.py
    functions: [uniform_cost]
    points: 10
  greedy:
    title: Greedy best-first search
    file: informed.py
    functions: [greedy]
    points: 6
  astar:
    title: A* search
    file: informed.py
    functions: [a_star]
    points: 15
  tile_heuristics:
    title: Heuristics for the 8-puzzle
    file: heuristics.py
    functions: [misplaced_tiles, manhattan, maximum]
    points: 9
  checkers:
    title: Admissible and consistent
    file: heuristics.py
    functions: [is_admissible, is_consistent]
    points: 9
  solvable:
    title: Solvable puzzles
    file: heuristics.py
    functions: [solvable]
    points: 5
  branching_factor:
    title: The effective branching factor
    file: heuristics.py
    functions: [branching_factor]
    points: 4
  ida_star:
    title: Iterative-deepening A*
    file: informed.py
    functions: [ida_star]
    points: 11
  bidirectional:
    title: Bidirectional search
    file: uninformed.py
    functions: [bidirectional]
    points: 3
    extra_credit: true
  beam:
    title: Beam search
    file: informed.py
    functions: [beam]
    points: 2
    extra_credit: true
  sma_star:
    title: Memory-bounded A*
    file: informed.py
    functions: [sma_star]
    points: 5
    extra_credit: true
  pattern_database:
    title: A pattern database
    file: heuristics.py
    functions: [pattern_database]
    points: 3
    extra_credit: true
    limits: {cpu_seconds: 15}
