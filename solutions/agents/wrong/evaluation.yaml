- id: wrong-point-of-view
  question: open_lines
  hint: Your numbers are right for O. Whose value does an evaluation estimate?
  edits:
    - {find: "open_to_x - open_to_o", replace: "open_to_o - open_to_x"}
- id: movers-point-of-view
  question: open_lines
  hint: Your sign changes with the turn, as the lecture's does. Should it matter who moves next?
  edits:
    - find: "open_to_x - open_to_o"
      replace: "(open_to_x - open_to_o) * (1 if board.count('.') % 2 == 0 else -1)"
- id: diagonals-forgotten
  question: open_lines
  hint: Your counts fit a board with rows and columns only. How many ways are there to win?
  edits:
    - {find: "for cell in line] for line in LINES]", replace: "for cell in line] for line in LINES[:6]]"}
- id: one-side-only
  question: open_lines
  at_most: 0.25
  hint: You count the lines that are open to X. What about those that are open to O?
  edits:
    - {find: "open_to_x - open_to_o", replace: "open_to_x"}
- id: full-lines-skipped
  question: open_lines
  hint: You leave out the lines that are already complete. Is such a line closed to its owner?
  edits:
    - {find: '"O" not in line for', replace: '"O" not in line and "." in line for'}
    - {find: '"X" not in line for', replace: '"X" not in line and "." in line for'}

- id: weights-ignored
  question: linear
  hint: Your sum treats every feature alike. What are the weights for?
  edits:
    - {find: "weight * feature(state)", replace: "feature(state)"}
- id: nothing-weighted
  question: linear
  at_most: 0.25
  hint: In both functions every term counts the same. Is a queen worth no more than a pawn?
  edits:
    - {find: "weight * feature(state)", replace: "feature(state)"}
    - {find: "value * (board", replace: "(board"}
- id: weighted-mean
  question: linear
  hint: You divide by the number of features. Is a linear evaluation a mean or a sum?
  edits:
    - {find: "weight * feature(state)", replace: "weight * feature(state) / len(weights)"}
- id: queen-worth-nine
  question: linear
  hint: Your queen is worth 9, as in many chess books. What is it worth in this course?
  edits:
    - {find: '"Q": 8', replace: '"Q": 9'}
- id: values-ignored
  question: linear
  hint: You are right with the usual piece values only. Where should the values come from?
  edits:
    - {find: "values.items()", replace: "PIECE_VALUES.items()"}
- id: both-sides-added
  question: linear
  hint: Black's pieces raise your total. Are they good for White?
  edits:
    - {find: "- board.count(piece.lower())", replace: "+ board.count(piece.lower())"}
