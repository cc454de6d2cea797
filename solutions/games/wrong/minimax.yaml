- id: assumes-alternation
  question: minimax
  hint: >-
    You assume that MAX and MIN take turns. Which method tells you whose move it really is?
  section: Rules for every question
  edits:
    - in: minimax
      find: "evaluate: Evaluate | None = None\n"
      replace: "evaluate: Evaluate | None = None, turn=None\n"
    - in: minimax
      find: "    options = []\n"
      replace: |2
            options = []
            turn = game.player(state) if turn is None else turn
    - in: minimax
      find: "one_less(depth), evaluate)"
      replace: "one_less(depth), evaluate, 1 - turn)"
    - in: minimax
      find: "game.player(state) == MAX"
      replace: "turn == MAX"

- id: min-maximises
  question: minimax
  at_most: 0.25
  hint: >-
    Both of your players take the largest value. The values are MAX's: which one does MIN want?
  edits:
    - in: minimax
      find: "best = max if game.player(state) == MAX else min"
      replace: "best = max"

- id: roles-swapped
  question: minimax
  hint: >-
    Your MAX takes the smallest value and your MIN the largest. Whose values are they?
  edits:
    - in: minimax
      find: "== MAX"
      replace: "== MIN"

- id: root-maximises
  question: minimax
  hint: >-
    Your search takes the largest value at the root even when MIN is to move there. Whose choice
    is it?
  edits:
    - in: minimax
      find: "evaluate: Evaluate | None = None\n"
      replace: "evaluate: Evaluate | None = None, root=True\n"
    - in: minimax
      find: "one_less(depth), evaluate)"
      replace: "one_less(depth), evaluate, False)"
    - in: minimax
      find: "max if game"
      replace: "max if root or game"

- id: best-starts-at-zero
  question: minimax
  hint: >-
    Your best value so far starts at 0. What happens when every move is worth less than that to
    the player?
  edits:
    - in: minimax
      find: "return best(options, key=lambda option: option.value)"
      replace: "return best([Decision(0, None), *options], key=lambda option: option.value)"

- id: small-infinity
  question: minimax
  hint: >-
    Your best value so far starts at a large number, and some games pay more than that. Which
    starting value is beyond every utility?
  section: Rules for every question
  edits:
    - in: minimax
      find: "return best(options, key=lambda option: option.value)"
      replace: |-
        return best([Decision(-999999 if best is max else 999999, None), *options], key=lambda option: option.value)

- id: utility-for-mover
  question: minimax
  hint: >-
    Some of your leaves have the wrong sign. Whose payoff should a value be, whoever moved last?
  edits:
    - in: minimax
      find: "evaluate: Evaluate | None = None\n"
      replace: "evaluate: Evaluate | None = None, mover=MAX\n"
    - in: minimax
      find: "one_less(depth), evaluate)"
      replace: "one_less(depth), evaluate, game.player(state))"
    - in: minimax
      find: "game.utility(state)"
      replace: "game.utility(state, mover)"

- id: returns-in-loop
  question: minimax
  hint: >-
    You try only the first move. Is your `return` inside the loop?
  edits:
    - in: minimax
      find: "in game.actions(state):"
      replace: "in game.actions(state)[:1]:"

- id: last-move
  question: minimax
  hint: >-
    Your value is right, but the move is the last one that you tried. When should the best move
    change?
  edits:
    - in: minimax
      find: "return best(options, key=lambda option: option.value)"
      replace: "return Decision(best(option.value for option in options), options[-1].action)"

- id: deeper-move
  question: minimax
  hint: >-
    The move that you return belongs to a state further down. Which action goes with a child's
    value?
  edits:
    - in: minimax
      find: "Decision(reply.value, action)"
      replace: "Decision(reply.value, action if reply.action is None else reply.action)"

- id: compares-actions
  question: minimax
  hint: >-
    When two moves tie, your code then compares the actions themselves, and actions may have no
    order. Can you compare by value alone?
  edits:
    - in: minimax
      find: "return best(options, key=lambda option: option.value)"
      replace: "return best(options)"

- id: falsy-action
  question: minimax
  hint: >-
    You lose a best move that is 0 or an empty string. How do you tell such an action from None?
  section: Rules for every question
  edits:
    - in: minimax
      find: "Decision(reply.value, action)"
      replace: "Decision(reply.value, action or None)"

- id: stale-cache
  question: minimax
  hint: >-
    You remember states from one call to the next, but another game may use the same states.
    When must a cache be emptied?
  section: Rules for every question
  edits:
    - in: minimax
      find: "evaluate: Evaluate | None = None\n"
      replace: "evaluate: Evaluate | None = None, seen={}\n"
    - in: minimax
      find: "    options = []\n"
      replace: |2
            if (state, depth) in seen:
                return seen[state, depth]
            options = []
    - in: minimax
      find: "return best(options, key=lambda option: option.value)"
      replace: |-
        return seen.setdefault((state, depth), best(options, key=lambda option: option.value))

- id: cache-ignores-depth
  question: minimax
  hint: >-
    You reuse a state's value when you meet it again with a different depth left. What does the
    value depend on?
  section: Rules for every question
  edits:
    - in: minimax
      find: "evaluate: Evaluate | None = None\n"
      replace: "evaluate: Evaluate | None = None, seen=None\n"
    - in: minimax
      find: "    options = []\n"
      replace: |2
            seen = {} if seen is None else seen
            if state in seen:
                return seen[state]
            options = []
    - in: minimax
      find: "one_less(depth), evaluate)"
      replace: "one_less(depth), evaluate, seen)"
    - in: minimax
      find: "return best(options, key=lambda option: option.value)"
      replace: "return seen.setdefault(state, best(options, key=lambda option: option.value))"

- id: bare-number
  question: minimax
  hint: >-
    You return the value alone. What else does a Decision hold?
  edits:
    - in: minimax
      find: "Decision(game.utility(state), None)"
      replace: "game.utility(state)"
    - in: minimax
      find: "Decision(estimate(state, evaluate), None)"
      replace: "estimate(state, evaluate)"
    - in: minimax
      find: "Decision(reply.value, action)"
      replace: "reply"
    - in: minimax
      find: "return best(options, key=lambda option: option.value)"
      replace: "return best(options)"

- id: pair-swapped
  question: minimax
  hint: >-
    You return the action first and the value second. In which order does a Decision hold them?
  edits:
    - in: minimax
      find: "Decision(game.utility(state), None)"
      replace: "None, game.utility(state)"
    - in: minimax
      find: "Decision(estimate(state, evaluate), None)"
      replace: "None, estimate(state, evaluate)"
    - in: minimax
      find: "reply.value"
      replace: "reply[1]"
    - in: minimax
      find: "return best(options, key=lambda option: option.value)"
      replace: "return best(options, key=lambda option: option.value)[::-1]"

- id: one-ply-too-many
  question: minimax
  hint: >-
    You search one move deeper than `depth` allows. How many moves are searched when it is 0?
  section: Depth limits
  edits:
    - in: minimax
      find: "if depth == 0:"
      replace: "if depth == -1:"

- id: one-ply-too-few
  question: minimax
  hint: >-
    You stop one move short of `depth`. How many moves are searched when it is 1?
  section: Depth limits
  edits:
    - in: minimax
      find: "if depth == 0:"
      replace: "if depth is not None and depth <= 1:"

- id: depth-in-rounds
  question: minimax
  hint: >-
    Your depth goes down only after MIN's moves. Does it count rounds, or single moves?
  section: Depth limits
  edits:
    - in: minimax
      find: "one_less(depth)"
      replace: "one_less(depth) if game.player(state) == MIN else depth"

- id: evaluates-terminal
  question: minimax
  hint: >-
    When the game ends just as the depth runs out, you use the estimate. Which of the two checks
    should come first?
  section: Depth limits
  edits:
    - in: minimax
      find: "if game.is_terminal(state):"
      replace: "if depth != 0 and game.is_terminal(state):"

- id: depth-shrinks-in-loop
  question: minimax
  hint: >-
    Later moves are searched to another depth than the first. Does `depth` change while you loop
    over the moves?
  section: Depth limits
  edits:
    - in: minimax
      find: "        reply = "
      replace: |2-
                depth = one_less(depth)
                reply = 
    - in: minimax
      find: "one_less(depth), evaluate)"
      replace: "depth, evaluate)"

- id: evaluate-ignored
  question: minimax
  hint: >-
    At the depth limit you ask for the utility of a game that is not over. Which argument gives
    a value for such a state?
  section: Depth limits
  edits:
    - in: minimax
      find: "estimate(state, evaluate)"
      replace: "game.utility(state)"

- id: depth-ignored
  question: minimax
  hint: >-
    You search to the end of the game whatever the depth. What should each move do to it?
  section: Depth limits
  edits:
    - in: minimax
      find: "one_less(depth)"
      replace: "depth"

- id: none-means-zero
  question: minimax
  hint: >-
    With no depth limit, your search stops as if the depth were 0. How do you tell None from 0?
  section: Depth limits
  edits:
    - in: minimax
      find: "if depth == 0:"
      replace: "if not depth:"
    - in: minimax
      find: "estimate(state, evaluate)"
      replace: "evaluate(state)"

- id: subtracts-from-none
  question: minimax
  hint: >-
    You subtract from `depth` even when it is None. If there is no limit, what should `depth` be
    after a move?
  section: Depth limits
  edits:
    - in: minimax
      find: "one_less(depth)"
      replace: "depth - 1"

- id: max-minimises
  question: minimax
  hint: >-
    Both of your players take the smallest value. Is your test for MAX ever true? `game.player`
    gives the constant MAX, which is a number and not a string.
  edits:
    - in: minimax
      find: "== MAX"
      replace: '== "MAX"'

- id: max-returns-in-loop
  question: minimax
  hint: >-
    Where MAX moves, you try only the first move. Is the `return` for MAX inside its loop?
  edits:
    - in: minimax
      find: "    best = max if"
      replace: |2-
            if game.player(state) == MAX:
                return options[0]
            best = max if

- id: min-returns-in-loop
  question: minimax
  hint: >-
    Where MIN moves, you try only the first move. Is the `return` for MIN inside its loop?
  edits:
    - in: minimax
      find: "    best = max if"
      replace: |2-
            if game.player(state) == MIN:
                return options[0]
            best = max if

- id: max-starts-at-zero
  question: minimax
  hint: >-
    MAX's best value so far starts at 0. What happens when every move is worth less than 0?
  edits:
    - in: minimax
      find: "return best(options,"
      replace: "return best([Decision(0, None)] * (best is max) + options,"

- id: min-starts-at-zero
  question: minimax
  hint: >-
    MIN's best value so far starts at 0. What happens when every move is worth more than 0?
  edits:
    - in: minimax
      find: "return best(options,"
      replace: "return best([Decision(0, None)] * (best is min) + options,"
