format: 1
title: Pinned lists
seed: "pinned-1"
hidden_share: 0.5
visibility: after_due_date
given: [units.py]
limits:
  cpu_seconds: 5
  wall_factor: 12
  total_seconds: 400
  memory_mb: 450
  disk_mb: 20
  processes: 16
  output_characters: 1000
leaderboard:
  reads: asc
rules:
  late:
    percent: 10
    per: day
    of: score
    grace_minutes: 15
    max_percent: 30
    cutoff_hours: 120
    group: latest
  attempts:
    limit: 5
    per_hours: 24
questions:
  mean:
    title: The mean
    file: lists.py
    points: 20
  peak:
    file: lists.py
    functions: [peak, ends]
    points: 20
    hidden_share: 0.25
    visibility: hidden
  find:
    file: lists.py
    points: 30
    limits: {cpu_seconds: 8}
  centred:
    file: lists.py
    points: 5
    builds_on: [mean]
    extra_credit: true
  median:
    file: lists.py
    points: 10
    enabled: false
  dozens:
    file: counting.py
    unittest: dozens_checks.py
    points: 30
