- id: no-discount
  question: bellman
  hint: Your Q-values count the next state's value in full. What is a reward worth one step later?
  edits:
    - {in: q_values, find: "mdp.discount * (", replace: "("}

- id: reward-discounted
  question: bellman
  hint: Your Q-values shrink the action's own reward too. When is that reward paid?
  edits:
    - in: q_values
      find: "mdp.rewards + mdp.discount * (mdp.transitions @ values)"
      replace: "mdp.discount * (mdp.rewards + mdp.transitions @ values)"

- id: transposed
  question: bellman
  hint: >-
    You multiply each value by the probability of coming from that state. Which axis of `transitions`
    is the state that you go to?
  edits:
    - {in: q_values, find: "mdp.transitions @", replace: "mdp.transitions.T @"}

- id: reward-inside-sum
  question: bellman
  hint: >-
    An action after which nothing follows loses its reward. Does the reward depend on there being
    a next state?
  edits:
    - in: q_values
      find: "mdp.rewards +"
      replace: "mdp.rewards * mdp.transitions.sum(axis=2) +"

- id: wrong-axis
  question: bellman
  hint: Your backup gives one number for each action. Over which axis should the best be taken?
  edits:
    - {in: bellman_backup, find: "axis=1", replace: "axis=0"}

- id: best-starts-at-zero
  question: bellman
  hint: Your backup is never negative. What is a state worth if every action's value is negative?
  edits:
    - {in: bellman_backup, find: "axis=1", replace: "axis=1, initial=0"}

- id: mean-of-actions
  question: bellman
  hint: Your backup averages the actions. Who picks the action, chance or the agent?
  edits:
    - {in: bellman_backup, find: ".max(", replace: ".mean("}

- id: backup-in-place
  question: bellman
  hint: >-
    Later states see values that you have already replaced. Which values should every state of one
    backup be computed from?
  edits:
    - in: bellman_backup
      find: "best: Values = q_values(mdp, values).max(axis=1)"
      replace: |-
        best = values.copy()
            for state in range(mdp.n_states):
                best[state] = q_values(mdp, best)[state].max()

- id: reward-ignored
  question: greedy
  hint: You choose the best next state and ignore the reward. What makes up a Q-value?
  edits:
    - {in: greedy_policy, find: "q_values(mdp, values)", replace: "(mdp.transitions @ values)"}

- id: future-ignored
  question: greedy
  at_most: 0.25
  hint: You take the action that pays most at once. What are `values` for?
  edits:
    - {in: greedy_policy, find: "q_values(mdp, values)", replace: "mdp.rewards"}

- id: no-discount
  question: greedy
  hint: Your choices count the next state's value in full. What is a reward worth one step later?
  edits:
    - in: greedy_policy
      find: "q_values(mdp, values)"
      replace: "(mdp.rewards + mdp.transitions @ values)"

- id: best-starts-at-zero
  question: greedy
  hint: Where every action's value is negative, you take the first. What does your best-so-far start at?
  edits:
    - {in: greedy_policy, find: "q_values(mdp, values)", replace: "q_values(mdp, values).clip(0)"}

- id: wrong-axis
  question: greedy
  hint: You give a state for each action. Over which axis should the best be taken?
  edits:
    - {in: greedy_policy, find: "axis=1", replace: "axis=0"}

- id: change-taken-for-error
  question: value_iteration
  hint: >-
    Your values are close, but you stop too soon. If one sweep still moves them a little, how far
    can all the later sweeps move them together?
  edits:
    - {in: value_iteration, find: "change * horizon", replace: "change"}

- id: signed-change
  question: value_iteration
  hint: You stop while values are still falling. How do you measure the size of a change?
  edits:
    - {in: value_iteration, find: "np.abs(updated - values)", replace: "(updated - values)"}

- id: one-state-settles
  question: value_iteration
  hint: You stop as soon as one state's value stops changing. How many of them must stop?
  edits:
    - {in: value_iteration, find: "values).max()", replace: "values).min()"}

- id: discount-of-one
  question: value_iteration
  hint: You fail whenever there is no discount. What takes the place of 1 / (1 - discount) then?
  edits:
    - {in: value_iteration, find: "LONGEST_RUN if mdp.discount == 1 else ", replace: ""}

- id: tolerance-ignored
  question: value_iteration
  hint: You miss only when more accuracy than usual is asked for. Where do you use `tolerance`?
  edits:
    - {in: value_iteration, find: "<= tolerance", replace: "<= 1e-6"}

- id: old-and-new-are-one
  question: value_iteration
  hint: >-
    You stop after one sweep. When you measure the change, do you still have the old values, or
    are old and new the same array?
  edits:
    - in: value_iteration
      find: "updated = bellman_backup(mdp, values)"
      replace: "updated = values = bellman_backup(mdp, values)"

- id: no-discount
  question: policy_evaluation
  hint: Your equations count the next state's value in full. What is a reward worth one step later?
  edits:
    - {in: policy_evaluation, find: "mdp.discount * transitions", replace: "transitions"}

- id: transposed
  question: policy_evaluation
  hint: >-
    Your equations multiply each value by the probability of coming from that state. In the matrix, is a
    state's equation a row or a column?
  edits:
    - {in: policy_evaluation, find: "solve(system,", replace: "solve(system.T,"}

- id: sign-of-system
  question: policy_evaluation
  hint: >-
    Your values subtract the future rewards. What happens to a term's sign when you move it
    to the other side of the equation?
  edits:
    - {in: policy_evaluation, find: "n_states) - mdp", replace: "n_states) + mdp"}

- id: ones-for-identity
  question: policy_evaluation
  hint: You subtract your matrix from the number 1, entry by entry. Which matrix leaves V as it is?
  edits:
    - {in: policy_evaluation, find: "np.eye(mdp.n_states)", replace: "1"}

- id: one-action-pays
  question: policy_evaluation
  hint: You always collect the reward of action 0. Which action does the policy take?
  edits:
    - {in: policy_evaluation, find: "mdp.rewards[states, policy]", replace: "mdp.rewards[:, 0]"}

- id: best-reward-collected
  question: policy_evaluation
  hint: You collect the largest reward in each state. Is there any choice left to make?
  edits:
    - in: policy_evaluation
      find: "mdp.rewards[states, policy]"
      replace: "mdp.rewards.max(axis=1)"

- id: one-round
  question: policy_iteration
  at_most: 0.25
  hint: You improve the policy once. Does the improved policy have the same values as the old one?
  edits:
    - in: policy_iteration
      find: "if not improvable.any():"
      replace: "if len(policies) > 1 or not improvable.any():"

- id: one-state-settles
  question: policy_iteration
  hint: You stop as soon as some state keeps its action. How many states must keep theirs?
  edits:
    - {in: policy_iteration, find: "improvable.any()", replace: "improvable.all()"}

- id: one-policy-many-times
  question: policy_iteration
  hint: >-
    Every item of your list is the final policy. Do you store a new array each round, or the same
    one again?
  edits:
    - {in: policy_iteration, find: "policies = [policy]", replace: "policies = [policy := policy.copy()]"}
    - {in: policy_iteration, find: "policy = np.where", replace: "policy[:] = np.where"}

- id: last-only
  question: policy_iteration
  hint: You return one policy. Which other policies should be in the result?
  edits:
    - {in: policy_iteration, find: "return policies", replace: "return policy"}

- id: start-left-out
  question: policy_iteration
  hint: Your list begins one step late. Which policy should be its first item?
  edits:
    - {in: policy_iteration, find: "return policies", replace: "return policies[1:] or policies"}

- id: optimal-values-used
  question: policy_iteration
  at_most: 0.25
  hint: >-
    You jump straight to an optimal policy, as value iteration would. Whose values should each
    improvement be greedy for?
  edits:
    - {in: policy_iteration, find: "policy_evaluation(mdp, policy)", replace: "value_iteration(mdp)"}

- id: one-state-a-round
  question: policy_iteration
  hint: Each round of yours improves a single state. Which states should the new policy be greedy in?
  edits:
    - in: policy_iteration
      find: "np.where(improvable,"
      replace: "np.where(states == improvable.argmax(),"
