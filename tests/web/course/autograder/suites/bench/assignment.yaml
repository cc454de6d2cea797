format: 1
title: A bit of everything
seed: a-seed-for-the-workbench
given: [prices.txt]
limits: {cpu_seconds: 0.5}
questions:
  minimax: {title: Minimax, file: game_search.py, points: 40}
  stack: {title: A stack, file: containers.py, functions: [Stack], points: 30, forbid: [list.sort]}
  price: {title: The price, file: price.py, functions: [], points: 30}
