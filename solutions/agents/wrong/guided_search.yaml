- id: prior-ignored
  question: alphago
  at_most: 0.25
  hint: Your bonus is the same whatever the prior. Which moves should the search try first?
  edits:
    - {find: "c * prior * math.sqrt", replace: "c * math.sqrt"}
- id: logarithm-in-bonus
  question: alphago
  hint: Your bonus takes the logarithm of the parent's visits, as UCT's does. Does AlphaGo's?
  edits:
    - {find: "math.sqrt(parent_visits)", replace: "math.sqrt(math.log(parent_visits))"}
- id: unvisited-first
  question: alphago
  hint: You try every move once, as UCT does. What does an unvisited move score here?
  edits:
    - {find: "if visits else 0.0", replace: "if visits else math.inf"}
- id: mix-reversed
  question: alphago
  hint: The weights of your two estimates are swapped. Which one does `mix` multiply?
  edits:
    - find: "(1 - mix) * value(node.state) + mix * playout(node.state)"
      replace: "mix * value(node.state) + (1 - mix) * playout(node.state)"
- id: every-level-maximises
  question: alphago
  hint: MIN chooses by MAX's rewards in your tree. Whose point of view should a choice take?
  edits:
    - {find: "sign = 1 if game.player(node.state) == MAX else -1", replace: "sign = 1"}
- id: parent-visits-are-childrens-sum
  question: alphago
  hint: Your parent's count is the sum of its children's. Which visit does that leave out?
  edits:
    - {find: "node.visits, priors[a]", replace: "node.visits - 1, priors[a]"}
- id: tree-never-grows
  question: alphago
  at_most: 0.25
  hint: Your simulations stop one move below the root. What happens on a node's second visit?
  edits:
    - {find: "elif node.visits == 0:", replace: "elif node is not root:"}
- id: final-choice-by-prior
  question: alphago
  hint: Your table is right, but you return the move with the highest prior. What has the search learned?
  edits:
    - {find: "key=lambda action: children[action].visits", replace: "key=prior(state).get"}
