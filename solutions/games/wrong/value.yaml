- id: max-takes-min
  question: value
  hint: >-
    Your MAX keeps the smallest value, as the lecture's pseudocode does by mistake. Which value
    does MAX want?
  edits:
    - in: max_value
      find: "best = -math.inf"
      replace: "best = math.inf"
    - in: max_value
      find: "max(best"
      replace: "min(best"

- id: max-calls-itself
  question: value
  hint: >-
    Below a MAX node you treat every state as MAX's, as the lecture's pseudocode does by
    mistake. Which function finds out what kind of state a child is?
  edits:
    - in: max_value
      find: "best, value("
      replace: "best, max_value("

- id: plain-mean
  question: value
  hint: >-
    Your chance nodes give the plain mean of their children. How should the probabilities be
    used?
  edits:
    - in: chance_value
      find: "return expected_value(outcomes)"
      replace: "return sum(worth for worth, _ in outcomes) / len(outcomes)"

- id: divided-again
  question: value
  hint: >-
    You weight by the probabilities and then divide by the number of outcomes. What do the
    probabilities already sum to?
  edits:
    - in: chance_value
      find: "return expected_value(outcomes)"
      replace: "return expected_value(outcomes) / len(outcomes)"

- id: rounded
  question: value
  hint: >-
    Your expectations come out as whole numbers. Must an expectation be a value that can occur?
  edits:
    - in: chance_value
      find: "return expected_value(outcomes)"
      replace: "return round(expected_value(outcomes))"

- id: chance-as-min
  question: value
  at_most: 0.25
  hint: >-
    Your chance nodes take their worst outcome. Does chance play against you?
  edits:
    - in: chance_value
      find: "return expected_value(outcomes)"
      replace: "return min(worth for worth, _ in outcomes)"

- id: min-as-chance
  question: value
  at_most: 0.25
  hint: >-
    You average over MIN's moves. In this question, does MIN play at random, or does it play its
    best move?
  edits:
    - in: value
      find: "return min_value(game, state, depth, evaluate)"
      replace: |-
        moves = uniform(game.actions(state))
            return sum(p * value(game, game.result(state, a), one_less(depth), evaluate) for a, p in moves)

- id: sampled-outcome
  question: value
  hint: >-
    You draw one outcome at random, so your answer changes from call to call. How can every
    outcome count?
  edits:
    - in: chance_value
      find: "return expected_value(outcomes)"
      replace: |-
        import random

            return random.choices(*zip(*outcomes))[0]

- id: rare-outcomes-dropped
  question: value
  hint: >-
    You leave out outcomes that are unlikely. How much can one add if its value is large?
  edits:
    - in: chance_value
      find: "in game.chance_outcomes(state)"
      replace: |-
        in game.chance_outcomes(state)
                if probability >= 0.01

- id: chance-uses-depth
  question: value
  hint: >-
    Your chance nodes use up depth. Whose moves does depth count?
  section: Depth limits
  edits:
    - in: chance_value
      find: "event), depth,"
      replace: "event), depth and depth - 1,"

- id: chance-cut-off
  question: value
  hint: >-
    You evaluate a chance state when the depth is 0. Which states are cut off, and which are
    always expanded?
  section: Depth limits
  edits:
    - in: value
      find: "if player == CHANCE:"
      replace: "if player == CHANCE and depth != 0:"

- id: limit-lost-below-chance
  question: value
  hint: >-
    Below a chance node you search to the end of the game. Does every recursive call get `depth`
    and `evaluate`?
  section: Depth limits
  edits:
    - in: chance_value
      find: "event), depth, evaluate)"
      replace: "event))"

- id: evaluates-terminal
  question: value
  hint: >-
    When the game ends just as the depth runs out, you use the estimate. Which of the two checks
    should come first?
  section: Depth limits
  edits:
    - in: value
      find: "if game.is_terminal(state):"
      replace: |-
        if game.is_terminal(state) and depth == 0:
                return estimate(state, evaluate)
            if game.is_terminal(state):

- id: best-starts-at-zero
  question: value
  hint: >-
    Your best value so far starts at 0. What happens when every move is worth less than that to
    the player?
  edits:
    - in: max_value
      find: "best = -math.inf"
      replace: "best = 0"

- id: pair-for-number
  question: value
  hint: >-
    You return a value together with an action. What does `value` return?
  edits:
    - in: value
      find: "evaluate: Evaluate | None = None\n"
      replace: "evaluate: Evaluate | None = None, top=True\n"
    - in: value
      find: "    if game.is_terminal(state):"
      replace: |2-
            if top:
                return Decision(value(game, state, depth, evaluate, False), None)
            if game.is_terminal(state):
    - in: max_value
      find: "evaluate))"
      replace: "evaluate, False))"
    - in: min_value
      find: "evaluate))"
      replace: "evaluate, False))"
    - in: chance_value
      find: "depth, evaluate), probability"
      replace: "depth, evaluate, False), probability"

- id: small-infinity
  question: value
  hint: >-
    Your best value so far starts at a large number, and some games pay more than that. Which
    starting value is beyond every utility?
  section: Rules for every question
  edits:
    - in: max_value
      find: "-math.inf"
      replace: "-999999"
    - in: min_value
      find: "math.inf"
      replace: "999999"
