- id: fours-ignored
  question: search_2048
  hint: Every new tile is a 2 in your search. What else can appear, and how often?
  edits:
    - {find: "value += p * best_swipe(", replace: "value += (p / 0.9 if spawn[1] == 2 else 0) * best_swipe("}
- id: not-divided-by-empty-cells
  question: search_2048
  hint: Your values grow with the number of empty cells. What do the weights of a chance state add up to?
  edits:
    - {find: "value += p * best_swipe(", replace: "value += (0.9 if spawn[1] == 2 else 0.1) * best_swipe("}
- id: one-over-empty-cells
  question: search_2048
  hint: Each outcome weighs 1 over the empty cells, as on the lecture's slide. How many outcomes does each cell have?
  edits:
    - {find: "value += p * best_swipe(", replace: "value += 1 / game.tiles(state).count(0) * best_swipe("}
- id: plain-mean
  question: search_2048
  hint: A 4 is as likely as a 2 in your search. How should the probabilities be used?
  edits:
    - {find: "value += p * best_swipe(", replace: "value += 0.5 / game.tiles(state).count(0) * best_swipe("}
- id: dead-end-is-minus-infinity
  question: search_2048
  hint: A lost game is infinitely bad for you. Could you then tell a 1% risk from a 99% one?
  edits:
    - {find: "Decision(game.utility(state), None)", replace: "Decision(float('-inf'), None)"}
- id: evaluates-chance-states
  question: search_2048
  at_most: 0.25
  hint: At depth 0 you evaluate before the new tile appears. Which states does the depth limit stop at?
  edits:
    - {find: "if game.player(state) == CHANCE:", replace: "if game.player(state) == CHANCE and depth > 0:"}
- id: chance-uses-depth
  question: search_2048
  hint: The new tile uses up depth in your search. What does `depth` count?
  edits:
    - {find: "spawn), depth, evaluate)", replace: "spawn), max(depth - 1, 0), evaluate)"}
- id: best-starts-at-zero
  question: search_2048
  hint: Your best swipe is never worth less than 0. What if the evaluation is negative?
  edits:
    - {find: "options = []", replace: "options = [Decision(0, None)]"}

- id: pair-for-a-move
  question: agent_2048
  hint: You return a value together with the move. Which part does the match need?
  edits:
    - {find: "return max(game.actions(state), key", replace: "return 0, max(game.actions(state), key"}
- id: illegal-swipe
  question: agent_2048
  hint: Your agent names a swipe that is not in `game.actions(state)`. Is a swipe legal if it moves nothing?
  edits:
    - find: "max(game.actions(state), key=lambda move: outlook(game, game.result(state, move), depth))"
      replace: "'left'"
- id: loses-early
  question: agent_2048
  at_most: 0.25
  hint: Your moves are legal, but the games end early. Does your agent look ahead to a lost game, and count it as bad?
  edits:
    - find: "outlook(game, game.result(state, move), depth))"
      replace: "0)"
