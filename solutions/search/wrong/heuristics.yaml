- id: misplaced-counts-blank
  question: tile_heuristics
  hint: Your estimate counts the blank as a tile. What does it give one move from the goal, and is that admissible?
  edits:
    - in: misplaced_tiles
      find: "tile != BLANK and "
      replace: ""

- id: manhattan-counts-blank
  question: tile_heuristics
  hint: Your estimate counts the blank as a tile. What does it give one move from the goal, and is that admissible?
  edits:
    - in: manhattan
      find: "if tile != BLANK:"
      replace: "if True:"

- id: misplaced-fixed-goal
  question: tile_heuristics
  hint: Your estimate is right only for the usual goal. Which argument says where the tiles belong?
  edits:
    - in: misplaced_tiles
      find: "goal[square]"
      replace: "square + 1"

- id: manhattan-fixed-goal
  question: tile_heuristics
  hint: Your estimate is right only for the usual goal. Which argument says where the tiles belong?
  edits:
    - in: manhattan
      find: "goal.index(tile)"
      replace: "tile - 1"

- id: index-difference
  question: tile_heuristics
  hint: You measure along the tuple, not on the board. How far apart are the end of one row and the beginning of the next?
  edits:
    - in: manhattan
      find: "abs(row - goal_row) + abs(column - goal_column)"
      replace: "sum(divmod(abs(square - goal.index(tile)), 3))"

- id: sum-of-heuristics
  question: tile_heuristics
  hint: You add the estimates up. Is the sum of two admissible heuristics admissible?
  edits:
    - in: maximum
      find: "max(heuristic(state)"
      replace: "sum(heuristic(state)"

- id: only-two-heuristics
  question: tile_heuristics
  hint: You look at the first two heuristics only. How many may there be?
  edits:
    - in: maximum
      find: "in heuristics)"
      replace: "in heuristics[:2])"

- id: start-only
  question: checkers
  hint: You check the estimate of the start alone. In which states must an admissible heuristic never be too high?
  edits:
    - in: is_admissible
      find: "all(heuristic(state) <= to_go[state] for state in graph.states)"
      replace: "heuristic(graph.initial_state()) <= to_go[graph.initial_state()]"

- id: actions-for-cost
  question: checkers
  hint: You compare the estimate with the number of actions to a goal. What does a heuristic estimate?
  edits:
    - in: is_admissible
      find: "edge.cost +"
      replace: "1 +"

- id: dead-end-rejected
  question: checkers
  hint: You reject a positive estimate in a state from which no goal can be reached. What is the true cost from there?
  edits:
    - in: is_admissible
      find: "<= to_go[state]"
      replace: "<= (to_go[state] if to_go[state] < math.inf else 0)"

- id: consistency-for-admissibility
  question: checkers
  at_most: 0.25
  hint: Your `is_admissible` tests for consistency. Can a heuristic be admissible without being consistent?
  edits:
    - in: is_admissible
      find: "all(heuristic(state) <= to_go[state] for state in graph.states)"
      replace: "is_consistent(graph, heuristic)"

- id: goal-not-checked
  question: checkers
  hint: You check every edge, but not the goals. What must a consistent heuristic give there?
  edits:
    - in: is_consistent
      find: "heuristic(goal) != 0"
      replace: "False"

- id: strict-inequality
  question: checkers
  hint: You reject an estimate that falls by exactly the cost of the edge. Is a perfect heuristic consistent?
  edits:
    - in: is_consistent
      find: "<= edge.cost"
      replace: "< edge.cost"

- id: both-directions
  question: checkers
  hint: You also reject an estimate that rises steeply along an edge. Which way do the edges point?
  edits:
    - in: is_consistent
      find: "heuristic(edge.source) <= edge.cost + heuristic(edge.target)"
      replace: "abs(heuristic(edge.source) - heuristic(edge.target)) <= edge.cost"

- id: blank-in-inversions
  question: solvable
  hint: Your inversions include the blank. Does a move to the left leave that count odd if it was odd?
  edits:
    - in: solvable
      find: " if tile != BLANK"
      replace: ""

- id: goal-taken-as-even
  question: solvable
  hint: You ask whether the board's count is even. What if the goal's own count is odd?
  edits:
    - in: solvable
      find: "inversions(goal) % 2"
      replace: "0"

- id: deepest-level-only
  question: branching_factor
  at_most: 0.25
  hint: You solve N = b**d, which counts the deepest level alone. What about the levels above it?
  edits:
    - in: branching_factor
      find: "return low"
      replace: "return nodes ** (1 / depth)"

- id: root-not-counted
  question: branching_factor
  hint: Your sum begins with b. Which node does the 1 in the handout's formula stand for?
  edits:
    - in: branching_factor
      find: "range(depth + 1)"
      replace: "range(1, depth + 1)"

- id: one-level-short
  question: branching_factor
  hint: Your sum stops one power too early. How many levels has a tree of depth d?
  edits:
    - in: branching_factor
      find: "range(depth + 1)"
      replace: "range(depth)"
    - in: branching_factor
      find: "float(nodes ** (1 / depth))"
      replace: "float(nodes)"

- id: fixed-goal
  question: pattern_database
  hint: Your table is built for the usual goal. Which argument says where the tiles belong?
  edits:
    - in: pattern_database
      find: "{pattern(goal): 0}"
      replace: "{pattern((1, 2, 3, 4, 5, 6, 7, 8, 0)): 0}"

- id: table-filled-depth-first
  question: pattern_database
  hint: Your table holds the length of some path to each pattern, but not of the shortest. Which search meets every state by its shortest path first?
  edits:
    - in: pattern_database
      find: "frontier.popleft()"
      replace: "frontier.pop()"

- id: always-zero
  question: tile_heuristics
  at_most: 0.25
  hint: Your estimates are always 0. That is admissible, but what does it tell a search?
  edits:
    - in: misplaced_tiles
      find: "return sum("
      replace: "return 0 * sum("
    - in: manhattan
      find: "return total"
      replace: "return 0"
    - in: maximum
      find: "lambda state: max("
      replace: "lambda state: 0 * max("

- id: always-solvable
  question: solvable
  at_most: 0.25
  hint: You say that every puzzle can be solved. What does no move ever change?
  edits:
    - in: solvable
      find: "inversions(board) % 2 == inversions(goal) % 2"
      replace: "True"

- id: searches-for-each-board
  question: pattern_database
  at_most: 0.25
  hint: Your heuristic runs a new search each time that it is called. When should the table be built?
  edits:
    - in: pattern_database
      find: "    moves = {pattern(goal): 0}\n"
      replace: "    def search(start):\n        layer, seen, depth = {pattern(start)}, set(), 0\n        while target not in layer:\n            seen |= layer\n            layer, depth = {s.state for each in layer for s in slides(each)} - seen, depth + 1\n        return depth\n\n    target = pattern(goal)\n    return search\n"
