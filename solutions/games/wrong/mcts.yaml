- id: min-cooperates
  question: mcts
  hint: >-
    Below the root, your MIN picks what is best for the player at the root. Whose rewards should
    decide the choice at each node?
  edits:
    - in: backpropagate
      find: "reward if player == MAX else -reward"
      replace: "reward if game.player(path[0][0].state) == MAX else -reward"

- id: always-for-max
  question: mcts
  hint: >-
    Your rewards are MAX's even when MIN moves at the root. Whose should they be?
  edits:
    - in: backpropagate
      find: "reward if player == MAX else -reward"
      replace: "reward"

- id: rewards-of-the-opponent
  question: mcts
  hint: >-
    Your rewards have the wrong sign. Should a move's statistics be those of the player who
    makes it, or of the one who moves next?
  edits:
    - in: backpropagate
      find: "player == MAX"
      replace: "player != MAX"

- id: sign-flips-every-level
  question: mcts
  hint: >-
    You flip the reward's sign at every level. What if a player moves twice in a row, or chance
    comes between?
  edits:
    - in: backpropagate
      find: "for node, action in path:"
      replace: "for level, (node, action) in enumerate(path):"
    - in: backpropagate
      find: "reward if player == MAX else -reward"
      replace: "(reward if game.player(path[0][0].state) == MAX else -reward) * (-1) ** level"

- id: only-leaf-updated
  question: mcts
  hint: >-
    The root's moves miss the visits that went on below them. Which nodes should a result reach?
  edits:
    - in: backpropagate
      find: "in path:"
      replace: "in path[-1:]:"
    - in: select
      find: "node.visits, c"
      replace: "node.visits + 1, c"

- id: new-child-not-counted
  question: mcts
  hint: >-
    The iteration that adds a child is missing from its statistics. Which is the first node that
    a result should reach?
  edits:
    - in: mcts
      find: "        leaf = "
      replace: |2-
                is_new = path[-1][1] not in path[-1][0].children
                leaf = 
    - in: mcts
      find: "(game, path, reward)"
      replace: "(game, path[:-1] if is_new else path, reward)"

- id: reward-overwritten
  question: mcts
  hint: >-
    A move's total holds only its latest reward, or the mean. What should `total_reward` be
    after several visits?
  edits:
    - in: backpropagate
      find: "total_reward + own_reward"
      replace: "own_reward"

- id: tree-never-grows
  question: mcts
  at_most: 0.25
  hint: >-
    Below the root your play stays random, however often you come back. Does your tree grow past
    the root's children?
  edits:
    - in: select
      find: "node = node.children.get(action)"
      replace: "node = None"

- id: no-exploration
  question: mcts
  hint: >-
    Once a move has looked worse, you never try it again. What is the bonus in UCT for, and does
    yours grow with the parent's visits?
  edits:
    - in: select
      find: "node.visits, c)"
      replace: "node.visits, 0)"

- id: c-not-passed-on
  question: mcts
  hint: >-
    Your search explores just as much whatever c is given. Does c reach the selection?
  edits:
    - in: select
      find: "node.visits, c)"
      replace: "node.visits)"

- id: c-only-at-root
  question: mcts
  hint: >-
    You use the given c at the root, but the default further down. Does every level get it?
  edits:
    - in: select
      find: "node.visits, c)"
      replace: "node.visits, c if node is root else SQRT_2)"

- id: random-selection
  question: mcts
  hint: >-
    You spread the visits evenly, whatever the rewards. What should decide which move is
    followed?
  edits:
    - in: select
      find: "uct_select(node.stats, node.visits, c)"
      replace: |-
        next((a for a in node.stats if not node.stats[a][1]), None)
                    if action is None:
                        action = rng.choice(list(node.stats))

- id: outcome-frozen
  question: mcts
  hint: >-
    A chance node in your tree gives the same outcome on every visit. When should an outcome be
    drawn?
  edits:
    - in: select
      find: "draw_outcome(game, node.state, rng)"
      replace: |-
        next(iter(node.children)) if node.children else draw_outcome(game, node.state, rng)

- id: chance-drawn-uniformly
  question: mcts
  hint: >-
    Inside your tree, chance outcomes come up equally often. How should the probabilities be
    used?
  edits:
    - in: select
      find: "draw_outcome(game, node.state, rng)"
      replace: "rng.choice(game.chance_outcomes(node.state))[0]"

- id: final-choice-explores
  question: mcts
  hint: >-
    Your final choice still includes the bonus for exploration. Once the search is over, which
    move should it return?
  edits:
    - in: mcts
      find: "max(children, key=lambda action: children[action].visits)"
      replace: "uct_select(root.stats, root.visits, c)"

- id: final-choice-by-mean
  question: mcts
  hint: >-
    Your final choice uses the rewards, so a few lucky visits can decide it. Which move should
    the search return?
  edits:
    - in: mcts
      find: "max(children, key=lambda action: children[action].visits)"
      replace: "uct_select({a: s for a, s in children.items() if s.visits}, root.visits, 0)"

- id: no-rollout
  question: mcts
  hint: >-
    A new node that is not terminal counts as 0 for you. How does the search find out what it is
    worth?
  edits:
    - in: mcts
      find: "rollout(game, leaf.state, rng)"
      replace: "game.utility(leaf.state) if game.is_terminal(leaf.state) else 0"

- id: extra-iteration
  question: mcts
  hint: >-
    Your visits add up to more than `iterations`. Does a count start at 1, or does the loop run
    one time too many?
  edits:
    - in: mcts
      find: "range(iterations)"
      replace: "range(iterations + 1)"
