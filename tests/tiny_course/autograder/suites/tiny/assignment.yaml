format: 1
title: Tiny
seed: 5f0c1e9a7b3d4c26
suspect_lines: false  # tests/repair turns it on
limits: {cpu_seconds: 1, disk_mb: 5}
questions:
  double:
    title: Doubling
    file: arithmetic.py
    points: 30
  total:
    title: Totals
    file: arithmetic.py
    points: 30
    builds_on: [double]
  shout:
    title: Shouting
    file: words.py
    points: 40
