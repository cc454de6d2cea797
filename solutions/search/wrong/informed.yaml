- id: cost-in-the-priority
  question: greedy
  hint: What a step costs affects the order of your search. What alone does greedy search look at?
  edits:
    - in: greedy
      find: "child, _ in"
      replace: "child, cost in"
    - in: greedy
      find: "(heuristic(child),"
      replace: "(cost + heuristic(child),"

- id: parents-estimate
  question: greedy
  hint: All the children of a state get the same priority. Whose estimate should each one have?
  edits:
    - in: greedy
      find: "heuristic(child)"
      replace: "heuristic(state)"

- id: hill-climbing
  question: greedy
  hint: You choose only among the children of the latest state. What about the states that were generated earlier?
  edits:
    - in: greedy
      find: "        for action, child"
      replace: "        frontier.clear()\n        for action, child"

- id: no-duplicate-detection
  question: greedy
  hint: Your search expands the same states again and again. How could it know that it has been somewhere before?
  edits:
    - in: greedy
      find: "if child not in reached:"
      replace: "if True:"

- id: heap-compares-states
  question: greedy
  hint: When two entries tie, your heap goes on to compare states or actions, which need not support `<`. What could break every tie before it gets that far?
  edits:
    - in: greedy
      find: "(heuristic(child), next(ticket),"
      replace: "(heuristic(child), 0,"

- id: ordered-by-h
  question: astar
  at_most: 0.25
  hint: Your frontier is ordered by the estimate alone, as in greedy search. What about the cost so far?
  edits:
    - in: a_star
      find: "f = g + cost + heuristic(child)"
      replace: "f = heuristic(child)"

- id: heuristic-ignored
  question: astar
  at_most: 0.25
  hint: Your paths are cheapest, but you expand just what uniform-cost search does. Where should the heuristic come in?
  edits:
    - in: a_star
      find: "f = g + cost + heuristic(child)"
      replace: "f = g + cost"

- id: f-built-on-f
  question: astar
  hint: The estimates of earlier states add up in your priorities. Is a child's f built on its parent's f, or on its parent's g?
  edits:
    - in: a_star
      find: "_, _, g, state, path"
      replace: "parent_f, _, g, state, path"
    - in: a_star
      find: "f = g + cost + heuristic(child)"
      replace: "f = parent_f + cost + heuristic(child)"

- id: parents-estimate
  question: astar
  hint: A child's priority uses its parent's estimate. Whose estimate should it use?
  edits:
    - in: a_star
      find: "heuristic(child)"
      replace: "heuristic(state)"

- id: goal-tested-when-generated
  question: astar
  hint: Your search stops as soon as it generates a goal. Could a cheaper path to a goal still be waiting at that moment?
  edits:
    - in: a_star
      find: "for action, child, cost in problem.successors(state):\n"
      replace: "for action, child, cost in problem.successors(state):\n            if problem.is_goal(child):\n                return [*path, action]\n"

- id: cheaper-path-dropped
  question: astar
  hint: Once a state is waiting, your search ignores any other path to it. Is the first path that you find to a state always the cheapest?
  edits:
    - in: a_star
      find: "g + cost < cheapest.get(child, math.inf)"
      replace: "child not in cheapest"

- id: never-reopens
  question: astar
  hint: You never expand a state a second time, which is safe only with a consistent heuristic. What should happen when a cheaper path to an expanded state is found?
  edits:
    - in: a_star
      find: "    while frontier:"
      replace: "    closed = set()\n    while frontier:"
    - in: a_star
      find: "if g > cheapest[state]:"
      replace: "if state in closed:"
    - in: a_star
      find: "        if problem.is_goal"
      replace: "        closed.add(state)\n        if problem.is_goal"

- id: heap-compares-states
  question: astar
  hint: When two entries tie, your heap goes on to compare states or actions, which need not support `<`. What could break every tie before it gets that far?
  edits:
    - in: a_star
      find: "(f, next(ticket),"
      replace: "(f, 0,"

- id: no-duplicate-detection
  question: astar
  hint: Your search expands the same states again and again. How could it know that it has been somewhere before?
  edits:
    - in: a_star
      find: "g + cost < cheapest.get(child, math.inf)"
      replace: "True"
    - in: a_star
      find: "g > cheapest[state]"
      replace: "False"

- id: equal-paths-kept
  question: astar
  hint: You queue a state again when the new path is only as good as the old one. What does that do on a cycle that costs nothing, or with many equal paths?
  edits:
    - in: a_star
      find: "g + cost < cheapest"
      replace: "g + cost <= cheapest"

- id: goal-before-bound
  question: ida_star
  hint: You accept a goal even when its f is over the bound. Could a cheaper one still be found?
  edits:
    - in: ida_star
      find: "if f > bound:"
      replace: "if f > bound and not problem.is_goal(state):"

- id: bound-jumps
  question: ida_star
  hint: Your next bound is not the least of the values that were over the old one. Which paths does a higher bound let in too early?
  edits:
    - in: ida_star
      find: "min(next_bound, f)"
      replace: "f if next_bound == math.inf else max(next_bound, f)"

- id: bound-plus-one
  question: ida_star
  hint: Your bound rises by a fixed amount. What happens when costs are fractions, or very large?
  edits:
    - in: ida_star
      find: "= next_bound, math.inf"
      replace: "= bound + 1 if next_bound < math.inf else math.inf, math.inf"

- id: visited-across-branches
  question: ida_star
  hint: A state that one branch has met is skipped by all later branches. What if a later one gets there more cheaply?
  edits:
    - in: ida_star
      find: "on_path = ancestors | {state}"
      replace: "on_path = ancestors\n        on_path.add(state)"

- id: no-cycle-check
  question: ida_star
  hint: Your search goes around cycles. Which states should a branch never enter?
  edits:
    - in: ida_star
      find: "if child not in on_path:"
      replace: "if True:"

- id: heuristic-ignored
  question: ida_star
  at_most: 0.25
  hint: Your bound limits the cost so far and nothing else. Where should the heuristic come in?
  edits:
    - in: ida_star
      find: "f = g + heuristic(state)"
      replace: "f = g"

- id: holds-a-frontier
  question: ida_star
  at_most: 0.25
  hint: Your search jumps between branches, as A* does, so it holds a whole frontier, or stores what earlier rounds found. What is IDA* meant to save?
  edits:
    - in: ida_star
      find: "    start = problem.initial_state()\n"
      replace: "    return a_star(problem, heuristic)\n"

- id: beam-too-wide
  question: beam
  hint: Your layers hold one state too many. How many may stay?
  edits:
    - in: beam
      find: "[:width]"
      replace: "[: width + 1]"

- id: beam-unsorted
  question: beam
  at_most: 0.25
  hint: You keep the first states that were generated. Which ones look best?
  edits:
    - in: beam
      find: "sorted(candidates, key=heuristic)"
      replace: "list(candidates)"

- id: sort-compares-states
  question: beam
  hint: When two estimates tie, your sort goes on to compare states, which need not support `<`. How can you sort by the estimate alone?
  edits:
    - in: beam
      find: "key=heuristic"
      replace: "key=lambda state: (heuristic(state), state)"

- id: dropped-for-good
  question: beam
  hint: A state that was dropped from one layer can never enter a later one in your search. Which states does the handout tell you to leave out?
  edits:
    - in: beam
      find: "kept.update(layer)"
      replace: "kept.update(candidates)"

- id: never-forgets
  question: sma_star
  at_most: 0.25
  hint: Your search keeps every node that it makes. What should happen when the memory is full?
  edits:
    - in: sma_star
      find: "if len(nodes) == memory:"
      replace: "if False:"

- id: starts-over
  question: sma_star
  at_most: 0.25
  hint: Your search grows its tree again and again although the memory is not full. When should SMA* forget?
  edits:
    - in: sma_star
      find: "    start = problem.initial_state()\n"
      replace: "    path = ida_star(problem, heuristic)\n    if path is not None and len(path) < memory:\n        return path\n    start = problem.initial_state()\n"

- id: forgotten-for-good
  question: sma_star
  hint: Your search never returns to a branch that it has dropped. What should the parent remember of it?
  edits:
    - in: _forget_worst_leaf
      find: "    worst.parent.absent[worst.step] = worst.f\n    worst.parent.f = min(worst.parent.f, worst.f)\n"
      replace: ""

- id: memory-counts-actions
  question: sma_star
  hint: Your paths may have `memory` actions. How many nodes does such a path take?
  edits:
    - in: sma_star
      find: "    start = problem.initial_state()\n"
      replace: "    start, memory = problem.initial_state(), memory + 1\n"

- id: start-never-tested
  question: greedy
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: greedy
      find: "if problem.is_goal(state):"
      replace: "if path and problem.is_goal(state):"

- id: start-never-tested
  question: astar
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: a_star
      find: "if problem.is_goal(state):"
      replace: "if path and problem.is_goal(state):"

- id: start-never-tested
  question: ida_star
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: ida_star
      find: "if problem.is_goal(state):"
      replace: "if path and problem.is_goal(state):"

- id: start-never-tested
  question: beam
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: beam
      find: "if problem.is_goal(state):"
      replace: "if path and problem.is_goal(state):"

- id: start-never-tested
  question: sma_star
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: sma_star
      find: "if problem.is_goal(node.state):"
      replace: "if node.parent and problem.is_goal(node.state):"

- id: cost-so-far-counted
  question: greedy
  at_most: 0.25
  hint: Your search orders its frontier by the cost so far plus the estimate, as A* does. What alone does greedy search look at?
  edits:
    - in: greedy
      find: "    start = problem.initial_state()\n"
      replace: "    return a_star(problem, heuristic)\n"

- id: heap-not-repaired
  question: astar
  hint: You lower the cost of an entry that is already in the heap, but the entry stays where it was. Does `heapq` notice that an entry has changed?
  edits:
    - in: a_star
      find: "                heapq.heappush(frontier, (f, next(ticket), g + cost, child, [*path, action]))\n"
      replace: "                entry = (f, next(ticket), g + cost, child, [*path, action])\n                places = [i for i, waiting in enumerate(frontier) if waiting[3] == child]\n                if places:\n                    frontier[places[0]] = entry\n                else:\n                    heapq.heappush(frontier, entry)\n"

- id: starts-over
  question: astar
  at_most: 0.25
  hint: Your search starts again from the beginning many times, as IDA* does. What does A* keep, so that it never has to?
  edits:
    - in: a_star
      find: "    start = problem.initial_state()\n"
      replace: "    return ida_star(problem, heuristic)\n"

- id: empty-path-is-failure
  question: ida_star
  hint: A call that reaches the goal returns `[]`, and its caller takes that for a failure. Is `[]` true or false in an `if`?
  edits:
    - in: ida_star
      find: "            return path\n"
      replace: "            return []\n"
    - in: ida_star
      find: "                if found is not None:\n                    return found"
      replace: "                if found:\n                    return [action, *found]"

- id: nothing-dropped
  question: beam
  at_most: 0.25
  hint: Your search keeps every state of a layer, as breadth-first search does. How many may stay?
  edits:
    - in: beam
      find: "[:width]"
      replace: ""

- id: goes-back-to-dropped-states
  question: beam
  at_most: 0.25
  hint: Your search goes back to states of earlier layers, as greedy search does. What happens to the states that do not fit in the beam?
  edits:
    - in: beam
      find: "    kept = set(layer)\n"
      replace: "    return greedy(problem, heuristic)\n"

- id: forgets-the-best
  question: sma_star
  hint: To make room, you drop a leaf that the search needs again soon. Which leaf is the least likely to be needed?
  edits:
    - in: _forget_worst_leaf
      find: "worst = max("
      replace: "worst = min("

- id: heap-not-repaired
  question: sma_star
  hint: You change the f of an entry that is already in the heap, but the entry stays where it was. Does `heapq` notice that an entry has changed?
  edits:
    - in: sma_star
      find: "node = min(nodes, key=_Node.rank)"
      replace: "node = nodes[0]"
    - in: sma_star
      find: "nodes.append(_Node("
      replace: "heapq.heappush(nodes, _Node("
    - in: sma_star
      find: "        node.f = min(node.absent.values(), default=math.inf)"
      replace: "        node.f = min(node.absent.values(), default=math.inf)\n        if node is nodes[0]:\n            heapq.heapreplace(nodes, node)"
    - in: _Node
      find: "    def lineage("
      replace: "    def __lt__(self, other):\n        return self.rank() < other.rank()\n\n    def lineage("
