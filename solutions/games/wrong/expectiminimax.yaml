- id: root-maximises
  question: expectiminimax
  hint: >-
    Your search takes the largest value at the root even when MIN is to move there. Whose choice
    is it?
  edits:
    - in: expectiminimax
      find: "best = max if game.player(state) == MAX else min"
      replace: "best = max"

- id: root-uses-no-depth
  question: expectiminimax
  hint: >-
    You search one move deeper than `depth` allows. Does the move at the root count?
  section: Depth limits
  edits:
    - in: expectiminimax
      find: "one_less(depth)"
      replace: "depth"

- id: chance-at-root
  question: expectiminimax
  hint: >-
    You ask for a player's moves although chance moves first. Which kinds of state can a search
    start in?
  edits:
    - in: expectiminimax
      find: " or game.player(state) == CHANCE"
      replace: ""

- id: depth-zero-at-root
  question: expectiminimax
  hint: >-
    Called with a depth of 0, you still search. What is a player's state worth then?
  section: Depth limits
  edits:
    - in: expectiminimax
      find: " or depth == 0"
      replace: ""

- id: starts-from-initial-state
  question: expectiminimax
  hint: >-
    You search from the start of the game. Which state were you asked about?
  section: Rules for every question
  edits:
    - in: expectiminimax
      find: "    options = ["
      replace: |2-
            state = game.initial_state()
            options = [

- id: last-move
  question: expectiminimax
  hint: >-
    Your value is right, but the move is the last one that you tried. When should the best move
    change?
  edits:
    - in: expectiminimax
      find: "return best(options, key=lambda option: option.value)"
      replace: "return Decision(best(option.value for option in options), options[-1].action)"

- id: compares-actions
  question: expectiminimax
  hint: >-
    When two moves tie, your code then compares the actions themselves, and actions may have no
    order. Can you compare by value alone?
  edits:
    - in: expectiminimax
      find: "return best(options, key=lambda option: option.value)"
      replace: "return best(options)"

- id: plain-mean
  question: expectiminimax
  hint: >-
    Your chance nodes give the plain mean of their children. How should the probabilities be
    used?
  edits:
    - in: chance_value
      find: "return expected_value(outcomes)"
      replace: "return sum(worth for worth, _ in outcomes) / len(outcomes)"

- id: min-as-chance
  question: expectiminimax
  hint: >-
    You average over MIN's moves. In this question, does MIN play at random, or does it play its
    best move?
  edits:
    - in: expectiminimax
      find: |-
        Decision(value(game, game.result(state, action), one_less(depth), evaluate), action)
      replace: |-
        Decision(expectimax(game, game.result(state, action), one_less(depth), evaluate)[0], action)

- id: cuts-through-chance
  question: expectiminimax
  hint: >-
    You stop searching a chance node after one bad outcome, as if MIN chose there. Can the other
    outcomes still make it the best move?
  edits:
    - in: expectiminimax
      find: |2
            options = [
                Decision(value(game, game.result(state, action), one_less(depth), evaluate), action)
                for action in game.actions(state)
            ]
      replace: |2
            options = []
            for action in game.actions(state):
                child, left = game.result(state, action), one_less(depth)
                worth = value(game, child, left, evaluate)
                is_chance = not game.is_terminal(child) and game.player(child) == CHANCE
                if options and is_chance and game.player(state) == MAX:
                    outcomes = [game.result(child, event) for event, _ in game.chance_outcomes(child)]
                    values = [value(game, outcome, left, evaluate) for outcome in outcomes]
                    alpha = max(option.value for option in options)
                    worth = next((each for each in values if each <= alpha), worth)
                options.append(Decision(worth, action))

- id: small-infinity
  question: expectiminimax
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
    - in: expectiminimax
      find: "return best(options,"
      replace: "return best([Decision(-999999 if best is max else 999999, None), *options],"

- id: same-as-minimax
  question: expectiminimax
  at_most: 0.25
  hint: >-
    You search as minimax does, and ask for a player's moves at chance states. What is a chance
    state worth?
  edits:
    - in: expectiminimax
      find: "    if game.is_terminal(state) or"
      replace: |2-
            return minimax(game, state, depth, evaluate)
            if game.is_terminal(state) or

- id: same-as-expectimax
  question: expectiminimax
  at_most: 0.25
  hint: >-
    You search as expectimax does, so your MIN moves at random everywhere. How does MIN play
    here?
  edits:
    - in: expectiminimax
      find: "    if game.is_terminal(state) or"
      replace: |2-
            return expectimax(game, state, depth, evaluate)
            if game.is_terminal(state) or
