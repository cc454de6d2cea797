- id: plain-mean
  question: expected_value
  at_most: 0.25
  hint: >-
    You give the plain mean of the values. How should the probabilities be used?
  edits:
    - in: expected_value
      find: "sum(worth * probability for worth, probability in outcomes)"
      replace: "sum(worth for worth, _ in outcomes) / len(outcomes)"

- id: divided-again
  question: expected_value
  hint: >-
    You weight by the probabilities and then divide by the number of outcomes. What do the
    probabilities already sum to?
  edits:
    - in: expected_value
      find: "sum(worth * probability for worth, probability in outcomes)"
      replace: "sum(worth * probability for worth, probability in outcomes) / len(outcomes)"

- id: unweighted-sum
  question: expected_value
  hint: >-
    You add up the values as they are. How much should an unlikely outcome count?
  edits:
    - in: expected_value
      find: "sum(worth * probability for worth, probability in outcomes)"
      replace: "sum(worth for worth, _ in outcomes)"

- id: last-term
  question: expected_value
  hint: >-
    Only the last outcome counts in your answer. Does your loop add to the total, or replace it?
  edits:
    - in: expected_value
      find: "sum(worth * probability for worth, probability in outcomes)"
      replace: "[worth * probability for worth, probability in outcomes][-1]"

- id: returns-in-loop
  question: expected_value
  hint: >-
    Only the first outcome counts in your answer. Is your `return` inside the loop?
  edits:
    - in: expected_value
      find: "sum(worth * probability for worth, probability in outcomes)"
      replace: "[worth * probability for worth, probability in outcomes][0]"

- id: largest-term
  question: expected_value
  hint: >-
    You give the largest of the weighted terms. How should the terms be combined?
  edits:
    - in: expected_value
      find: "return sum("
      replace: "return max("

- id: rounded
  question: expected_value
  hint: >-
    Your expectations come out as whole numbers. Must an expectation be a value that can occur?
  edits:
    - in: expected_value
      find: "sum(worth * probability for worth, probability in outcomes)"
      replace: "round(sum(worth * probability for worth, probability in outcomes))"

- id: repeated-values
  question: expected_value
  hint: >-
    When two outcomes have the same value, one of them is lost. Are you keeping them in a dict?
  edits:
    - in: expected_value
      find: "in outcomes)"
      replace: "in dict(outcomes).items())"

- id: no-return
  question: expected_value
  hint: >-
    Your function gives None. Does it print its result, or compute it and never return it?
  edits:
    - in: expected_value
      find: "return sum(worth * probability for worth, probability in outcomes)"
      replace: "print(sum(worth * probability for worth, probability in outcomes))"
