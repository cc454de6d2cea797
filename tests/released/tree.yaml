# Every form that a tree's file could take at the release.
max:
  left:
    chance:
      - [1/4, 3]
      - [25%, {leaf: 7, name: seven, estimate: 6}]
      - [0.25, -1.5]
      - [25e-2, {min: [2, 8]}]
  no:
    estimate: 5
    name: choice
    min:
      off: 2
      on: {max: [6, 1/2]}
