- id: always-max
  question: minimax
  hint: Your MIN picks the largest value. What does MIN want?
  edits:
    - {find: "else min", replace: "else max"}
