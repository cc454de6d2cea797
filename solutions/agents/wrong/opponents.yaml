- id: random-move-is-never-best
  question: fallible
  hint: Your opponent's random move is never the best one. Can a random choice be the best move too?
  edits:
    - find: "(1 - skill) / len(actions)"
      replace: "(1 - skill) / max(len(actions) - 1, 1)"
    - find: "by_luck + skill if"
      replace: "(skill if len(actions) > 1 else 1) if"
- id: lucky-share-lost
  question: fallible
  hint: Your probabilities add up to less than 1. In how many ways can the best move be picked?
  edits:
    - {find: "by_luck + skill if", replace: "skill if"}
- id: skill-not-passed-down
  question: fallible
  hint: Below the first level your opponent always has the usual skill. What does each call pass on?
  edits:
    - {find: "minimax_moves, skill).value", replace: "minimax_moves).value"}
- id: best-reply-for-minimax-move
  question: fallible
  hint: Your opponent picks the move of lowest expected value. Is that always its minimax move?
  edits:
    - {find: "actions, minimax_moves[state], skill)", replace: "actions, min(values, key=values.get), skill)"}
- id: opponent-never-errs
  question: fallible
  at_most: 0.25
  hint: Your search's opponent always plays the minimax move. Where should it use `fallible_policy`?
  edits:
    - {find: "sum(p * values[action] for action, p in policy)", replace: "values[minimax_moves[state]]"}
- id: plain-mean
  question: fallible
  hint: MIN's states give the plain mean of their children. How should the policy be used?
  edits:
    - {find: "p * values[action]", replace: "values[action] / len(actions)"}
- id: compares-actions
  question: fallible
  hint: On a tie your code compares the actions, which may have no order. Can you compare by value alone?
  edits:
    - {find: "key=lambda action: values[action]", replace: "key=lambda action: (values[action], action)"}
- id: best-starts-at-zero
  question: fallible
  hint: MAX's value is never below 0 for you. What if every move is bad?
  edits:
    - {find: "Decision(values[best], best)", replace: "Decision(max(values[best], 0), best)"}

- id: everyone-helps-player-0
  question: max_n
  hint: All your players choose what is best for player 0. Whose utility does the player to move maximise?
  edits:
    - {find: "option[0][mover]", replace: "option[0][0]"}
- id: everyone-against-player-0
  question: max_n
  at_most: 0.25
  hint: Your other players try to hurt player 0, as MIN would. What does each of them really want?
  edits:
    - {find: "option[0][mover]", replace: "option[0][0] * (1 if mover == 0 else -1)"}
- id: best-of-each-column
  question: max_n
  hint: Your tuple mixes the results of different moves. Can the mover play more than one?
  edits:
    - find: "return max(options, key=lambda option: option[0][mover])"
      replace: "return tuple(map(max, zip(*(u for u, _ in options)))), max(options, key=lambda o: o[0][mover])[1]"
- id: plain-mean
  question: max_n
  hint: Your chance nodes give the plain mean of their children. How should the probabilities be used?
  edits:
    - {find: "p * each[player]", replace: "each[player] / len(outcomes)"}
- id: three-players-assumed
  question: max_n
  hint: You are right for three players only. Where does the number of players come from?
  edits:
    - {find: "(state, player) for player in range(players)", replace: "(state, player) for player in range(3)"}
- id: compares-actions
  question: max_n
  hint: On a tie your code compares the actions, which may have no order. Can you compare by value alone?
  edits:
    - {find: "option[0][mover])", replace: "(option[0][mover], option))"}
- id: last-move-tried
  question: max_n
  hint: Your utilities are right, but the move is the last one tried. When should the move be updated?
  edits:
    - {find: "option[0][mover])", replace: "option[0][mover])[0], options[-1][1]"}
