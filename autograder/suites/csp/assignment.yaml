format: 1
title: Constraint satisfaction
seed: "9473fec4b3133ae1f7060c5e924dc4d4"
given: [constraints.py]
questions:
  conflicts: {title: Counting conflicts, file: solver.py, points: 8}
  backtracking: {title: Backtracking search, file: solver.py, points: 18, builds_on: [conflicts]}
  forward_check: {title: Forward checking, file: solver.py, points: 12}
  ac3: {title: Arc consistency with AC-3, file: solver.py, points: 18}
  select_variable: {title: Choosing a variable, file: solver.py, points: 10}
  order_values: {title: Ordering the values, file: solver.py, points: 8}
  solve:
    title: A complete solver
    file: solver.py
    points: 12
    builds_on: [forward_check, ac3, select_variable, order_values]
    limits: {cpu_seconds: 15}
  min_conflicts: {title: Min-conflicts, file: solver.py, points: 14, builds_on: [conflicts]}
