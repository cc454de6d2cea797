- id: start-left-out
  question: reachable
  hint: You miss one state in every game. Where is play before anybody has moved?
  edits:
    - {in: reachable_states, find: "return states", replace: "return states[1:]"}

- id: start-not-seen
  question: reachable
  hint: When play can return to the start, you list it twice. Is it among the states you have seen?
  edits:
    - {in: reachable_states, find: "set(states)", replace: "set()"}

- id: terminals-left-out
  question: reachable
  hint: You leave out the states where the game is over. Will your table need values for them?
  edits:
    - in: reachable_states
      find: "return states"
      replace: "return [state for state in states if not game.is_terminal(state)]"

- id: chance-not-followed
  question: reachable
  hint: You go no further at a chance state. Which method says what can happen there?
  edits:
    - in: successors
      find: "[game.result(state, outcome) for outcome, _ in game.chance_outcomes(state)]"
      replace: "[]"

- id: plain-mean
  question: game_backup
  hint: Your chance states give the unweighted mean. What part should the probabilities play?
  edits:
    - {in: game_backup, find: "sum(p * ", replace: "sum(1 / len(outcomes) * "}

- id: min-maximises
  question: game_backup
  hint: Your MIN picks the largest value. Whose values does the table hold?
  edits:
    - {in: game_backup, find: "MIN: min", replace: "MIN: max"}

- id: terminal-from-table
  question: game_backup
  hint: A terminal state keeps whatever the table says. Where does its true value come from?
  edits:
    - {in: game_backup, find: "game.utility(state)", replace: "values[state]"}

- id: best-starts-at-zero
  question: game_backup
  hint: Your MAX never does worse than 0, nor your MIN. What does your best-so-far start at?
  edits:
    - {in: game_backup, find: "best(options)", replace: "best(0, *options)"}

- id: change-taken-for-error
  question: solve_game
  hint: >-
    Your values are close, but you stop too soon. If one sweep still moves them a little, how far
    can all the later sweeps move them together?
  edits:
    - {in: solve_game, find: "values), tolerance)", replace: "values), tolerance * LONGEST_RUN)"}

- id: signed-change
  question: solve_game
  hint: You stop while values are still falling. How do you measure the size of a change?
  edits:
    - {in: settle, find: "abs(updated - values[state])", replace: "updated - values[state]"}

- id: one-state-settles
  question: solve_game
  hint: You stop as soon as one state's value stops changing. How many of them must stop?
  edits:
    - in: settle
      find: "max(change, abs(updated - values[state]))"
      replace: "abs(updated - values[state])"

- id: strategy-ignored
  question: best_response
  at_most: 0.25
  hint: Your MAX still picks the best move. Which move must MAX make here?
  edits:
    - {in: best_response, find: "if state in strategy:", replace: "if False:"}

- id: falsy-action
  question: best_response
  hint: MAX leaves the strategy wherever its move is 0 or "". How do you ask whether there is a move?
  edits:
    - {in: best_response, find: "if state in strategy:", replace: "if strategy.get(state):"}

- id: min-maximises
  question: best_response
  hint: Your MIN replies with what is best for MAX. Whose values does the table hold?
  edits:
    - in: best_response
      find: "return game_backup(game, state, values)"
      replace: |-
        if game.is_terminal(state) or game.player(state) == CHANCE:
                    return game_backup(game, state, values)
                return max(values[successor] for successor in successors(game, state))

- id: one-round
  question: strategy_iteration
  at_most: 0.25
  hint: You improve the strategy once. Does the improved one have the same values as the old one?
  edits:
    - in: strategy_iteration
      find: "if improved == strategy:"
      replace: "if len(strategies) > 1 or improved == strategy:"

- id: optimal-values-used
  question: strategy_iteration
  at_most: 0.25
  hint: >-
    You jump straight to an optimal strategy, as value iteration would. Whose values should each
    improvement be greedy for?
  edits:
    - {in: strategy_iteration, find: "best_response(game, strategy, ", replace: "solve_game(game, "}

- id: argument-changed
  question: strategy_iteration
  hint: >-
    You improve the caller's own dictionary. What does that do to the strategies that are already
    in your list?
  edits:
    - {in: strategy_iteration, find: "strategy = improved", replace: "strategy.update(improved)"}
