player 2:
  share: {leaf: [1, 1, 1]}
  pass:
    max:
      - {leaf: [3, 0, 0]}
      - {leaf: [0, 2, 1]}
