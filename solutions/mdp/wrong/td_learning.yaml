- id: no-trace
  question: td_update
  hint: Each error corrects only the latest position. What is `lam` for?
  edits:
    - {in: td_update, find: "lam * trace + ", replace: ""}

- id: gradient-without-slope
  question: td_update
  hint: >-
    You use the features as the gradient, as for a linear evaluation. How fast does the logistic
    function change at your guess?
  edits:
    - {in: td_update, find: "guess * (1 - guess) * features", replace: "features"}

- id: outcome-as-every-target
  question: td_update
  hint: Every position is pulled towards the outcome. What is the target before the last position?
  edits:
    - {in: td_update, find: "(target - guess)", replace: "(outcome - guess)"}

- id: error-reversed
  question: td_update
  hint: Your weights move away from the target. When the guess is too low, which way should it go?
  edits:
    - {in: td_update, find: "(target - guess)", replace: "(guess - target)"}

- id: stale-weights
  question: td_update
  hint: All of your guesses use the weights that the game began with. When do the weights change?
  edits:
    - in: td_update
      find: "trace = np.zeros_like(weights)"
      replace: "trace, first = np.zeros_like(weights), weights"
    - {in: td_update, find: "win_chance(weights, features)", replace: "win_chance(first, features)"}
    - {in: td_update, find: "win_chance(weights, positions", replace: "win_chance(first, positions"}

- id: outcome-never-used
  question: td_update
  hint: You stop one position early. What is the last position's target?
  edits:
    - {in: td_update, find: "enumerate(positions)", replace: "enumerate(positions[:-1])"}

- id: argument-changed
  question: td_update
  hint: You change the caller's weights. What does `+=` do to a numpy array?
  edits:
    - {in: td_update, find: "weights = weights + ", replace: "weights += "}

- id: min-maximises
  question: self_play
  hint: A player of yours makes the move that helps the other. Whose chance does `estimate` give?
  edits:
    - {in: self_play, find: "MIN: min", replace: "MIN: max"}

- id: chance-uniform
  question: self_play
  hint: Your loaded dice do not fall as they should. What part should the probabilities play?
  edits:
    - {in: self_play, find: "rng.choices(faces, probabilities)[0]", replace: "rng.choice(faces)"}

- id: reseeded
  question: self_play
  hint: Every game of yours gets the same rolls. Do you seed a generator, or use the one passed in?
  edits:
    - {in: self_play, find: "states = [state]", replace: "states, rng = [state], random.Random(0)"}

- id: utility-as-outcome
  question: self_play
  hint: Your weights go wrong after MAX loses. What is MAX's chance of winning then?
  edits:
    - {in: train, find: "estimate(game, end, weights)", replace: "game.utility(end)"}

- id: every-state-a-position
  question: self_play
  hint: You learn from each board twice, before and after the roll. Which states are positions?
  edits:
    - {in: train, find: " if game.player(state) == CHANCE", replace: ""}

- id: learning-dropped
  question: self_play
  at_most: 0.25
  hint: Your weights come back as they went in. What do you do with the result of `td_update`?
  edits:
    - {in: train, find: "weights = td_update(", replace: "td_update("}

- id: stale-weights
  question: self_play
  hint: All of your games are played with the weights that you began with. Who should be playing?
  edits:
    - {in: train, find: "for _ in range(games):", replace: "for first in [weights] * games:"}
    - {in: train, find: "self_play(game, weights, rng)", replace: "self_play(game, first, rng)"}
