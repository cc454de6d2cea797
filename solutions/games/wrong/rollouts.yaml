- id: chance-drawn-uniformly
  question: rollouts
  hint: >-
    Your chance outcomes all come up equally often. How should the probabilities be used?
  edits:
    - in: draw_outcome
      find: "rng.choices(events, probabilities)[0]"
      replace: "rng.choice(events)"

- id: chance-never-varies
  question: rollouts
  hint: >-
    Chance gives you the same outcome every time. How often should each one come up?
  edits:
    - in: draw_outcome
      find: "rng.choices(events, probabilities)[0]"
      replace: "events[probabilities.index(max(probabilities))]"

- id: utility-for-mover
  question: rollouts
  hint: >-
    Your result has the wrong sign when MIN moved last. Whose utility should a rollout give?
  edits:
    - in: rollout
      find: "    while not"
      replace: |2-
            mover = MAX
            while not
    - in: rollout
      find: "            action = rng.choice("
      replace: |2-
                    mover = game.player(state)
                    action = rng.choice(
    - in: rollout
      find: "game.utility(state)"
      replace: "game.utility(state, mover)"

- id: win-or-loss
  question: rollouts
  hint: >-
    You turn each result into a win or a loss. What should a draw give, or a payoff of 2.5?
  edits:
    - in: rollout
      find: "game.utility(state)"
      replace: "1 if game.utility(state) > 0 else -1"

- id: first-move
  question: rollouts
  at_most: 0.25
  hint: >-
    Your players always make the same move. How should they choose?
  edits:
    - in: rollout
      find: "rng.choice(game.actions(state))"
      replace: "game.actions(state)[0]"

- id: last-move-never-drawn
  question: rollouts
  hint: >-
    Your players never make their last legal move. Does your random index reach the end of the
    list?
  edits:
    - in: rollout
      find: "rng.choice(game.actions(state))"
      replace: "rng.choice(game.actions(state)[:-1] or game.actions(state))"

- id: reseeded
  question: rollouts
  hint: >-
    Every rollout plays the very same game. What does seeding a generator do to the numbers that
    follow?
  edits:
    - in: rollout
      find: "    while not"
      replace: |2-
            rng.seed(0)
            while not

- id: rng-ignored
  question: rollouts
  hint: >-
    Your results do not follow from the generator that you are given. Where do your random
    numbers come from?
  edits:
    - in: rollout
      find: "rng.choice(game"
      replace: "random.choice(game"

- id: chance-as-player
  question: rollouts
  hint: >-
    You ask for a player's moves at a chance state. Which method lists what chance can do?
  edits:
    - in: rollout
      find: "if game.player(state) == CHANCE:"
      replace: "if False:"

- id: sum-for-mean
  question: rollouts
  hint: >-
    You give the sum of the rollouts. What turns a sum into a mean?
  edits:
    - in: monte_carlo_value
      find: " / n"
      replace: ""

- id: one-rollout-short
  question: rollouts
  hint: >-
    You add up one rollout fewer than you divide by. How many times does your loop run?
  edits:
    - in: monte_carlo_value
      find: "range(n)"
      replace: "range(1, n)"

- id: one-rollout-reused
  question: rollouts
  hint: >-
    Your mean is always the result of a single game. Does your loop play a new rollout each
    time?
  edits:
    - in: monte_carlo_value
      find: "sum(rollout(game, state, rng) for _ in range(n)) / n"
      replace: "rollout(game, state, rng)"

- id: share-of-wins
  question: rollouts
  hint: >-
    You give the share of games that MAX wins. What if the payoffs are not 0 and 1?
  edits:
    - in: monte_carlo_value
      find: "rng) for"
      replace: "rng) > 0 for"
