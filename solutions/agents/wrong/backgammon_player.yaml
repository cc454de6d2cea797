- id: bar-is-a-point
  question: backgammon_evaluation
  hint: You count checkers on the bar as blots or made points. Can they be hit there, or block anyone?
  edits:
    - {find: " if point != BAR", replace: ""}
- id: exactly-two-make-a-point
  question: backgammon_evaluation
  hint: You do not count a point with three or more checkers as made. Should you?
  edits:
    - {find: "stack > 1", replace: "stack == 2"}
- id: pips-only
  question: backgammon_evaluation
  at_most: 0.25
  hint: You count the pips, but no blots or made points. How many checkers stand on each point?
  edits:
    - {find: "Counter(point for point in checkers if point != BAR).values()", replace: "[]"}
- id: wrong-point-of-view
  question: backgammon_evaluation
  hint: Your estimate is right for MIN. Whose value does an evaluation estimate?
  edits:
    - {find: "return lead / (", replace: "return -lead / ("}
- id: movers-point-of-view
  question: backgammon_evaluation
  hint: Your sign changes with the turn. Should it matter who moves next?
  edits:
    - {find: "return lead / (", replace: "return (lead if state.mover == MAX else -lead) / ("}
- id: no-absolute-value
  question: backgammon_evaluation
  hint: You are right only when MAX leads. What happens to the divisor when the lead is negative?
  edits:
    - {find: "return lead / (abs(lead) + 50)", replace: "return lead / (lead + 50)"}

- id: plain-mean
  question: backgammon_search
  hint: You treat the 21 rolls as equally likely. In how many ways can two dice show 6-5, and 6-6?
  edits:
    - {find: "value += p * best_play(", replace: "value += 1 / 21 * best_play("}
- id: chance-uses-depth
  question: backgammon_search
  hint: Rolling the dice uses up depth in your search. What does `depth` count?
  edits:
    - {find: "roll), depth, evaluate)", replace: "roll), max(depth - 1, 0), evaluate)"}
- id: evaluates-chance-states
  question: backgammon_search
  hint: At depth 0 you evaluate before the dice are rolled. Which states does the depth limit stop at?
  edits:
    - {find: "if game.player(state) == CHANCE:", replace: "if game.player(state) == CHANCE and depth > 0:"}
- id: min-maximises
  question: backgammon_search
  hint: MIN picks the largest value in your search. What does MIN want?
  edits:
    - {find: "max if game.player(state) == MAX else min", replace: "max"}
- id: evaluates-terminal
  question: backgammon_search
  hint: At depth 0 you estimate games that are over. Which test should come first?
  edits:
    - in: best_play
      find: "if game.is_terminal(state):"
      replace: "if depth == 0 and game.is_terminal(state):\n        return Decision(evaluate(state), None)\n    if game.is_terminal(state):"
- id: dice-never-rolled
  question: backgammon_search
  at_most: 0.25
  hint: Your search stops at every roll of the dice, whatever the depth. What is a chance state worth?
  edits:
    - {find: "        value = 0.0", replace: "        return Decision(evaluate(state), None)"}
- id: pass-taken-for-no-move
  question: backgammon_search
  hint: A forced pass comes back as None. Is an empty tuple the same as no move at all?
  edits:
    - {find: "Decision(reply.value, play)", replace: "Decision(reply.value, play or None)"}

- id: always-plays-for-max
  question: backgammon_agent
  hint: Your agent plays well as MAX and plays to lose as MIN. Does MIN want a high value or a low one?
  edits:
    - {find: "max if state.mover == MAX else min", replace: "max"}
- id: plays-for-the-opponent
  question: backgammon_agent
  hint: Your agent plays to lose on both sides. Who wants a high value, and who is to move?
  edits:
    - {find: "max if state.mover == MAX else min", replace: "min if state.mover == MAX else max"}
- id: plays-not-judged
  question: backgammon_agent
  at_most: 0.25
  hint: Your plays are legal, but too often not the best. Do you compare the positions that they lead to?
  edits:
    - {find: "return best(game.actions(state), key=worth)", replace: "return game.actions(state)[len(game.actions(state)) // 2]"}
- id: pair-for-a-move
  question: backgammon_agent
  hint: You return a value together with the move. Which part does the match need?
  edits:
    - {find: "return best(game.actions(state), key=worth)", replace: "return Decision(0, best(game.actions(state), key=worth))"}
