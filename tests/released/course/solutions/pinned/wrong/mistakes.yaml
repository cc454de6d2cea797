- id: rounds-down
  question: mean
  hint: Your mean is always a whole number.
  edits:
    - find: sum(numbers) / len(numbers)
      replace: sum(numbers) // len(numbers)
- id: farthest-from-zero
  question: peak
  hint: A large negative number is small.
  section: The mean
  file: lists.py
  edits:
    - {in: peak, find: "max(numbers)", replace: "max(numbers, key=abs)"}
- id: one-by-one
  question: find
  hint: Each read should halve what is left.
  edits:
    - {find: "(low + high) // 2", replace: low, file: lists.py}
- id: adds-the-mean
  question: centred
  hint: The answer should have a mean of 0.
  edits:
    - {find: number - mean, replace: number + mean}
- id: rounds-up
  question: dozens
  hint: Count only whole dozens.
  edits:
    - {find: count // DOZEN, replace: "-(-count // DOZEN)"}
