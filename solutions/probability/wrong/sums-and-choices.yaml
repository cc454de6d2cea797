- id: overwritten-total
  question: dice
  hint: Each total keeps just one of the ways to make it. What should happen when it comes up again?
  edits:
    - find: sums.get(x + y, 0) + p * q
      replace: p * q
- id: probabilities-added
  question: dice
  hint: You add the two draws' probabilities. How likely is it that both independent things happen?
  edits:
    - find: + p * q
      replace: + p + q
- id: one-die-too-many
  question: dice
  hint: Your totals are those of one die too many. What is the distribution before any die is rolled?
  edits:
    - find: "Distribution = {0: 1.0}"
      replace: Distribution = die
- id: one-roll-multiplied
  question: dice
  hint: You multiply a single roll by the count. Must all the dice show the same face?
  edits:
    - find: return totals
      replace: "return {x * count: p for x, p in die.items()} if count else totals"
- id: no-dice-forgotten
  question: dice
  hint: With a count of 0 you still roll one die. What is the total of no dice?
  edits:
    - find: range(count)
      replace: range(max(count, 1))

- id: coefficients-ignored
  question: linearity
  hint: The coefficients make no difference to your answer. If X is doubled, what happens to its mean?
  edits:
    - find: a * mean(distribution)
      replace: mean(distribution)
- id: constant-in-every-term
  question: linearity
  hint: You add the constant once for each term. How often does it appear in the sum?
  edits:
    - find: constant + sum(a * mean(distribution)
      replace: sum(constant + a * mean(distribution)
- id: constant-ignored
  question: linearity
  hint: The constant makes no difference to your answer. If every outcome rises by 1, what does the mean do?
  edits:
    - find: constant + sum(
      replace: sum(

- id: utility-of-the-mean
  question: choice
  hint: You take the utility of the mean outcome. Is that the same as the mean of the utilities?
  edits:
    - find: sum(utility(outcome) * p for outcome, p in options[name].items())
      replace: utility(sum(outcome * p for outcome, p in options[name].items()))
- id: utility-ignored
  question: choice
  hint: You average the outcomes themselves. Is a larger outcome always a better one?
  edits:
    - find: utility(outcome) * p
      replace: outcome * p
- id: equal-utilities-overwritten
  question: choice
  hint: You lose probability when two outcomes have the same utility. Can a dict hold one key twice?
  edits:
    - find: sum(utility(outcome) * p for outcome, p in options[name].items())
      replace: "sum(u * p for u, p in {utility(x): p for x, p in options[name].items()}.items())"
- id: best-starts-at-zero
  question: choice
  hint: You choose nothing unless some option is worth more than 0. What if every option is a loss?
  edits:
    - find: return best, worth[best]
      replace: return (best, worth[best]) if worth[best] > 0 else (None, 0)
- id: outcomes-equally-likely
  question: choice
  hint: You give each option the plain mean of its utilities. What part should the probabilities play?
  edits:
    - find: utility(outcome) * p
      replace: utility(outcome) / len(options[name])
