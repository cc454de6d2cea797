- id: plain-mean
  question: expectimax
  hint: >-
    Your chance nodes give the plain mean of their children. How should the probabilities be
    used?
  edits:
    - in: expectimax
      find: "(after(event, depth), p)"
      replace: "(after(event, depth), 1 / len(outcomes))"

- id: divided-again
  question: expectimax
  hint: >-
    You weight by the probabilities and then divide by the number of outcomes. What do the
    probabilities already sum to?
  edits:
    - in: expectimax
      find: "expected_value([(after(event, depth), p) for event, p in outcomes])"
      replace: |-
        expected_value([(after(event, depth), p) for event, p in outcomes]) / len(outcomes)

- id: min-minimises
  question: expectimax
  at_most: 0.25
  hint: >-
    Your MIN plays its best move. How does MIN play in expectimax?
  edits:
    - in: expectimax
      find: "expected_value(replies)"
      replace: "min(worth for worth, _ in replies)"

- id: opponent-ignored
  question: expectimax
  hint: >-
    Your MIN moves uniformly even when `opponent` is given. What does that argument tell you?
  edits:
    - in: expectimax
      find: "uniform(game.actions(state)) if opponent is None else opponent(state)"
      replace: "uniform(game.actions(state))"

- id: opponent-not-passed-on
  question: expectimax
  hint: >-
    You use `opponent` at the root, but not further down. Does every recursive call get it?
  edits:
    - in: expectimax
      find: "depth_left, evaluate, opponent)"
      replace: "depth_left, evaluate)"

- id: policy-by-position
  question: expectimax
  hint: >-
    You match the opponent's probabilities to the moves by position. Must its pairs come in the
    game's order, or list every move?
  edits:
    - in: expectimax
      find: "else opponent(state)"
      replace: "else zip(game.actions(state), [p for _, p in opponent(state)])"

- id: policy-lists-all
  question: expectimax
  hint: >-
    You look up every legal move in the opponent's pairs. What if it leaves out a move that it
    never plays?
  edits:
    - in: expectimax
      find: "else opponent(state)"
      replace: "else [(a, dict(opponent(state))[a]) for a in game.actions(state)]"

- id: min-uses-no-depth
  question: expectimax
  hint: >-
    MIN's random moves use none of your depth. Is MIN still a player when it moves at random?
  edits:
    - in: expectimax
      find: "after(move, one_less(depth))"
      replace: "after(move, depth)"

- id: chance-uses-depth
  question: expectimax
  hint: >-
    Your chance nodes use up depth. Whose moves does depth count?
  section: Depth limits
  edits:
    - in: expectimax
      find: "after(event, depth)"
      replace: "after(event, depth and depth - 1)"

- id: chance-cut-off
  question: expectimax
  hint: >-
    You evaluate a chance state when the depth is 0. Which states are cut off, and which are
    always expanded?
  section: Depth limits
  edits:
    - in: expectimax
      find: "if player == CHANCE:"
      replace: "if player == CHANCE and depth != 0:"

- id: move-for-min
  question: expectimax
  hint: >-
    You name a move in a state where MIN plays at random. Who chooses anything there?
  edits:
    - in: expectimax
      find: "expected_value(replies), None"
      replace: "expected_value(replies), moves[0][0]"

- id: floor-division
  question: expectimax
  hint: >-
    The mean of MIN's moves is rounded down. Which kind of division keeps the fraction?
  edits:
    - in: expectimax
      find: "        return Decision(expected_value(replies)"
      replace: |2-
                if opponent is None:
                    return Decision(sum(worth for worth, _ in replies) // len(replies), None)
                return Decision(expected_value(replies)

- id: compares-actions
  question: expectimax
  hint: >-
    When two moves tie, your code then compares the actions themselves, and actions may have no
    order. Can you compare by value alone?
  edits:
    - in: expectimax
      find: "max(options, key=lambda option: option.value)"
      replace: "max(options)"

- id: min-moves-added-up
  question: expectimax
  hint: >-
    Without `opponent`, you add up the values of MIN's moves. What turns a sum into a mean?
  edits:
    - in: uniform
      find: "1 / len(actions)"
      replace: "1"

- id: small-infinity
  question: expectimax
  hint: >-
    Your best value so far starts at a large number, and some games pay more than that. Which
    starting value is beyond every utility?
  section: Rules for every question
  edits:
    - in: expectimax
      find: "max(options,"
      replace: "max([Decision(-999999, None), *options],"
