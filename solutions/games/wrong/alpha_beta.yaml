- id: never-prunes
  question: alpha_beta
  at_most: 0.25
  hint: >-
    Your answers are right, but you read every leaf. Do the bounds tighten, reach the children,
    and end the loop?
  edits:
    - in: search_window
      find: "if alpha >= beta:"
      replace: "if False:"

- id: prunes-only-at-max
  question: alpha_beta
  hint: >-
    You prune at MAX's nodes, but never at MIN's. When can MIN stop looking?
  edits:
    - in: search_window
      find: "if alpha >= beta:"
      replace: "if maximising and alpha >= beta:"

- id: prunes-only-at-min
  question: alpha_beta
  hint: >-
    You prune at MIN's nodes, but never at MAX's. When can MAX stop looking?
  edits:
    - in: search_window
      find: "if alpha >= beta:"
      replace: "if not maximising and alpha >= beta:"

- id: fresh-root-window
  question: alpha_beta
  hint: >-
    Each move at the root is searched as if it were the first. What do the earlier moves tell
    you about the later ones?
  edits:
    - in: alpha_beta
      find: "-math.inf, math.inf)"
      replace: "-math.inf, math.inf, True)"
    - in: search_window
      find: "    beta: float,\n"
      replace: |2
            beta: float,
            root=False,
    - in: search_window
      find: "        worth = "
      replace: |2-
                if root:
                    alpha, beta = -math.inf, math.inf
                worth = 

- id: shallow-pruning
  question: alpha_beta
  hint: >-
    Your nodes are cut only by their own parent's best value. What about the bounds from further
    up?
  edits:
    - in: search_window
      find: "        worth = "
      replace: |2-
                window = (best.value, math.inf) if maximising else (-math.inf, best.value)
                worth = 
    - in: search_window
      find: "evaluate, alpha, beta).value"
      replace: "evaluate, *window).value"

- id: cuts-one-move-late
  question: alpha_beta
  hint: >-
    You read one move too many before each cut. Is the newest value in the bound by the time
    that you test it?
  edits:
    - in: search_window
      find: "        # Only a"
      replace: |2-
                late = alpha >= beta
                # Only a
    - in: search_window
      find: "if alpha >= beta:"
      replace: "if late:"

- id: bound-taken-for-tie
  question: alpha_beta
  hint: >-
    A later move that only seems to tie replaces your best move. Is the value of a pruned move
    exact?
  edits:
    - in: search_window
      find: "worth > best.value"
      replace: "worth >= best.value"
    - in: search_window
      find: "worth < best.value"
      replace: "worth <= best.value"

- id: bounds-swapped
  question: alpha_beta
  hint: >-
    Alpha and beta change places on the way down. Which is which in your recursive call?
  edits:
    - in: search_window
      find: "evaluate, alpha, beta).value"
      replace: "evaluate, beta, alpha).value"

- id: wrong-bound-tightened
  question: alpha_beta
  hint: >-
    Your MAX moves beta and your MIN moves alpha. Which player does each bound belong to?
  edits:
    - in: search_window
      find: "alpha = max(alpha, worth)"
      replace: "beta = min(beta, worth)"
    - in: search_window
      find: |2-
                    beta = min(beta, worth)
                if alpha
      replace: |2-
                    alpha = max(alpha, worth)
                if alpha

- id: cut-points-wrong-way
  question: alpha_beta
  hint: >-
    You stop while the window is still open. Can the other moves be skipped when alpha is below
    beta, or when it is above?
  edits:
    - in: search_window
      find: "if alpha >= beta:"
      replace: "if alpha <= beta:"

- id: bounds-leak-upwards
  question: alpha_beta
  hint: >-
    All of your nodes share one alpha and one beta, so alpha or beta from one subtree is still
    used in the next. For which nodes does a bound hold?
  edits:
    - in: alpha_beta
      find: "-math.inf, math.inf)"
      replace: "[-math.inf], [math.inf])"
    - in: search_window
      find: "alpha = max(alpha, worth)"
      replace: "alpha[0] = max(alpha[0], worth)"
    - in: search_window
      find: "beta = min(beta, worth)"
      replace: "beta[0] = min(beta[0], worth)"

- id: bound-loosens
  question: alpha_beta
  hint: >-
    A node replaces the bound that it was given with its own best value, even a weaker one.
    Which way may a bound move?
  edits:
    - in: search_window
      find: "alpha = max(alpha, worth)"
      replace: "alpha = worth"
    - in: search_window
      find: "beta = min(beta, worth)"
      replace: "beta = worth"

- id: bound-cached-as-value
  question: alpha_beta
  hint: >-
    You remember the value of a state whose search was pruned, and use it again. Was it exact?
  edits:
    - in: alpha_beta
      find: "-math.inf, math.inf)"
      replace: "-math.inf, math.inf, {})"
    - in: search_window
      find: "    beta: float,\n"
      replace: |2
            beta: float,
            seen,
    - in: search_window
      find: "    maximising = "
      replace: |2-
            if (state, depth) in seen:
                return seen[state, depth]
            maximising = 
    - in: search_window
      find: "evaluate, alpha, beta).value"
      replace: "evaluate, alpha, beta, seen).value"
    - in: search_window
      find: "    return best\n"
      replace: |2
            seen[state, depth] = best
            return best

- id: assumes-alternation
  question: alpha_beta
  hint: >-
    You assume that MAX and MIN take turns. Which method tells you whose move it really is?
  section: Rules for every question
  edits:
    - in: search_window
      find: "    beta: float,\n"
      replace: |2
            beta: float,
            turn=None,
    - in: search_window
      find: "game.player(state) == MAX"
      replace: "game.player(state) == MAX if turn is None else turn"
    - in: search_window
      find: "evaluate, alpha, beta).value"
      replace: "evaluate, alpha, beta, not maximising).value"

- id: best-starts-at-zero
  question: alpha_beta
  hint: >-
    Your best value so far starts at 0. What happens when every move is worth less than that to
    the player?
  edits:
    - in: search_window
      find: "Decision(-math.inf if maximising else math.inf, None)"
      replace: "Decision(0, None)"

- id: evaluates-terminal
  question: alpha_beta
  hint: >-
    When the game ends just as the depth runs out, you use the estimate. Which of the two checks
    should come first?
  section: Depth limits
  edits:
    - in: search_window
      find: "if game.is_terminal(state):"
      replace: "if depth != 0 and game.is_terminal(state):"

- id: small-infinity
  question: alpha_beta
  hint: >-
    Your best value so far starts at a large number, and some games pay more than that. Which
    starting value is beyond every utility?
  section: Rules for every question
  edits:
    - in: search_window
      find: "-math.inf if maximising else math.inf"
      replace: "-999999 if maximising else 999999"
