- id: squares
  question: double
  hint: Your answer is the square. What is twice three?
  edits:
    - {find: 2 * number, replace: number * number}
- id: skips-first
  question: total
  hint: One of the numbers is left out. Which?
  edits:
    - {in: total, find: in numbers, replace: "in numbers[1:]"}
- id: no-mark
  question: shout
  hint: How should a shout end?
  edits:
    - {find: ' + "!"', replace: ""}
