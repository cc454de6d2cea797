- id: not-rescaled
  question: unlikely
  hint: The outcomes that you keep have their old probabilities. What should they add up to?
  edits:
    - {find: "(action, p / total)", replace: "(action, p)"}
- id: plain-mean
  question: unlikely
  hint: The outcomes that you keep become equally likely. Should their proportions change?
  edits:
    - {find: "(action, p / total)", replace: "(action, 1 / len(kept))"}
- id: boundary-dropped
  question: unlikely
  hint: You drop an outcome that is exactly on the threshold. What does "at least" include?
  edits:
    - {find: "if p >= cutoff]", replace: "if p > cutoff or p == max(q for _, q in outcomes)]"}
- id: nothing-kept
  question: unlikely
  hint: When every outcome is unlikely, you keep none. What should stay then?
  edits:
    - {find: "min(threshold, max(p for _, p in outcomes))", replace: "threshold"}
- id: dropped-after-searching
  question: unlikely
  hint: You search every outcome and drop some afterwards. Which should come first, to save time?
  edits:
    - find: "likely = drop_unlikely("
      replace: "[value_after(a) for a, _ in game.chance_outcomes(state)]\n        likely = drop_unlikely("
- id: compares-actions
  question: unlikely
  hint: On a tie your code compares the actions, which may have no order. Can you compare by value alone?
  edits:
    - {in: likely_search, find: ", key=lambda option: option.value", replace: ""}
- id: search-drops-nothing
  question: unlikely
  at_most: 0.25
  hint: Your search counts every outcome, however unlikely. Where should it call `drop_unlikely`?
  edits:
    - {find: "drop_unlikely(game.chance_outcomes(state), threshold)", replace: "game.chance_outcomes(state)"}
- id: min-maximises
  question: unlikely
  hint: MIN picks the largest value in your search. What does MIN want?
  edits:
    - {in: likely_search, find: "max if game.player(state) == MAX else min", replace: "max"}

- id: promising-for-max-only
  question: unpromising
  hint: At MIN's states you keep the moves with the highest predictions. Which look good to MIN?
  edits:
    - {find: "sign = 1 if game.player(state) == MAX else -1", replace: "sign = 1"}
- id: boundary-dropped
  question: unpromising
  hint: You drop a move that is exactly on the margin. What does "at most" include?
  edits:
    - {find: "promise[action] >= cutoff", replace: "promise[action] > cutoff or promise[action] == max(promise.values())"}
- id: evaluates-terminal
  question: unpromising
  hint: You estimate states in which the game is over. What is known about them for certain?
  edits:
    - {find: "game.utility(after) if game.is_terminal(after) else evaluate(after)", replace: "evaluate(after)"}
- id: compares-actions
  question: unpromising
  hint: On a tie your code compares the actions, which may have no order. Can you compare by value alone?
  edits:
    - {in: selective_search, find: ", key=lambda option: option.value", replace: ""}
- id: search-drops-nothing
  question: unpromising
  at_most: 0.25
  hint: Your search follows every move, as minimax does. Where should it call `promising_actions`?
  edits:
    - {find: "in promising_actions(game, state, evaluate, margin)", replace: "in game.actions(state)"}
- id: dropped-at-the-root-only
  question: unpromising
  hint: Below the root your search follows every move. Where should moves be dropped?
  edits:
    - {find: "action), evaluate, margin)", replace: "action), evaluate, math.inf)"}
- id: dropped-after-searching
  question: unpromising
  hint: You search every move and drop some afterwards. Which should come first, to save time?
  edits:
    - in: selective_search
      find: "options = []"
      replace: "options = []\n    [selective_search(game, game.result(state, a), evaluate, margin) for a in game.actions(state)]"

- id: no-cuts-at-chance
  question: star1
  at_most: 0.25
  hint: Your search never stops early at a chance state. What do the bounds say about the outcomes to come?
  edits:
    - {find: "(alpha - seen - unseen * high) / p", replace: "-math.inf"}
    - {find: "(beta - seen - unseen * low) / p", replace: "math.inf"}
- id: window-not-passed-down
  question: star1
  hint: You cut between outcomes, but search each with a full window. Which of its values still matter?
  edits:
    - {find: "outcome), too_low, too_high)", replace: "outcome), -math.inf, math.inf)"}
- id: bounds-exchanged
  question: star1
  hint: You prune gambles that could still be the best move. At best, what is an unseen outcome worth to MAX?
  edits:
    - {find: "unseen * high", replace: "low * unseen"}
    - {find: "unseen * low", replace: "high * unseen"}
- id: cuts-through-chance
  question: star1
  hint: One poor outcome makes you cut, as at a MIN state. Can the other outcomes still make it the best move?
  edits:
    - {find: "(alpha - seen - unseen * high) / p", replace: "alpha"}
    - {find: "(beta - seen - unseen * low) / p", replace: "beta"}
- id: cuts-for-max-only
  question: star1
  hint: You cut gambles that are too poor for MAX. What about those that are too good for MIN to allow?
  edits:
    - {find: "(beta - seen - unseen * low) / p", replace: "math.inf"}
- id: bound-taken-for-a-tie
  question: star1
  hint: Your value is right, but you may pick a move that was cut off. Is its bound its true value?
  edits:
    - {find: "maximising and value > alpha", replace: "maximising and value >= alpha"}
    - {find: "value < beta", replace: "value <= beta"}
