- id: outcomes-equally-likely
  question: event
  hint: You treat every outcome as equally likely. Are they?
  edits:
    - find: sum(p for outcome, p in distribution.items() if event(outcome))
      replace: sum(1 for outcome in distribution if event(outcome)) / len(distribution)
- id: first-match-only
  question: event
  hint: You stop at the first outcome in the event. What if the event holds several?
  edits:
    - find: sum(p for outcome, p in distribution.items() if event(outcome))
      replace: next((p for outcome, p in distribution.items() if event(outcome)), 0)
- id: event-never-called
  question: event
  hint: Your answer is always 1. `event` is a function; do you ask it about each outcome?
  edits:
    - find: if event(outcome))
      replace: if event)

- id: outcomes-equally-likely
  question: mean
  hint: You give the plain mean of the outcomes. What part should the probabilities play?
  edits:
    - find: sum(x * p for x, p in distribution.items())
      replace: sum(distribution) / len(distribution)
- id: divided-twice
  question: mean
  hint: You divide by the number of outcomes. What do the probabilities already add up to?
  edits:
    - find: sum(x * p for x, p in distribution.items())
      replace: sum(x * p for x, p in distribution.items()) / len(distribution)
- id: rounded
  question: mean
  hint: You round the mean to a whole number. Must a mean be a possible outcome?
  edits:
    - find: float(sum(x * p for x, p in distribution.items()))
      replace: round(sum(x * p for x, p in distribution.items()))

- id: unsorted
  question: median
  hint: You go through the outcomes in the dict's order. Is that from smallest to largest?
  edits:
    - find: in sorted(distribution)
      replace: in distribution
- id: outcomes-equally-likely
  question: median
  hint: You give the middle of the list of outcomes. Where is the middle of the probability?
  edits:
    - find: return float(x)
      replace: return sorted(distribution)[len(distribution) // 2]
- id: no-running-total
  question: median
  hint: You compare one outcome's probability with a half. What about all the outcomes below it?
  edits:
    - find: so_far += distribution[x]
      replace: so_far = distribution[x]

- id: largest-outcome
  question: mode
  hint: You give the largest outcome. By what should the outcomes be compared?
  edits:
    - find: "max(distribution, key=lambda outcome: distribution[outcome])"
      replace: max(distribution)
- id: probability-for-outcome
  question: mode
  hint: You give the highest probability. Is that what the mode is?
  edits:
    - find: "max(distribution, key=lambda outcome: distribution[outcome])"
      replace: max(distribution.values())
