- id: stack-for-queue
  question: breadth_first
  at_most: 0.25
  hint: Your search takes the newest state from the frontier. Which one is nearest to the start?
  edits:
    - in: breadth_first
      find: "frontier.popleft()"
      replace: "frontier.pop()"

- id: no-duplicate-detection
  question: breadth_first
  hint: Your search expands the same states again and again. How could it know that it has been somewhere before?
  edits:
    - in: breadth_first
      find: "if child not in reached:"
      replace: "if True:"

- id: marked-too-late
  question: breadth_first
  hint: A state with several parents joins your queue once for each of them, and every copy is expanded. When should a state first count as seen?
  edits:
    - in: breadth_first
      find: "reached = {start}"
      replace: "reached = set()"
    - in: breadth_first
      find: "                reached.add(child)\n"
      replace: ""
    - in: breadth_first
      find: "        if problem.is_goal(state):"
      replace: "        reached.add(state)\n        if problem.is_goal(state):"

- id: start-never-tested
  question: breadth_first
  hint: You test each child for being a goal. Which state is never anyone's child?
  edits:
    - in: breadth_first
      find: "        if problem.is_goal(state):\n            return path\n"
      replace: ""
    - in: breadth_first
      find: "                reached.add(child)\n"
      replace: "                reached.add(child)\n                if problem.is_goal(child):\n                    return [*path, action]\n"

- id: states-for-actions
  question: breadth_first
  hint: Your answer lists the states on the way. What does a path consist of?
  edits:
    - in: breadth_first
      find: "(start, [])"
      replace: "(start, [start])"
    - in: breadth_first
      find: "[*path, action]"
      replace: "[*path, child]"

- id: path-backwards
  question: breadth_first
  hint: Your actions are right, but they run from the goal to the start. In which order are they taken?
  edits:
    - in: breadth_first
      find: "[*path, action]"
      replace: "[action, *path]"

- id: empty-for-failure
  question: breadth_first
  hint: You return the empty path when no goal can be reached. What does the empty path say about the start?
  edits:
    - in: breadth_first
      find: "return None"
      replace: "return []"

- id: queue-for-stack
  question: depth_first
  at_most: 0.25
  hint: Your search takes the oldest state from the frontier, as breadth-first search does. Which one lies deepest?
  edits:
    - in: depth_first
      find: "frontier.pop()"
      replace: "frontier.pop(0)"

- id: no-duplicate-detection
  question: depth_first
  hint: Your search expands the same states again and again. How could it know that it has been somewhere before?
  edits:
    - in: depth_first
      find: "if state not in expanded:"
      replace: "if True:"

- id: never-backtracks
  question: depth_first
  hint: Your search follows one branch and gives up at its end. What happened to the other branches?
  edits:
    - in: depth_first
      find: "            expanded.add(state)\n"
      replace: "            expanded.add(state)\n            frontier.clear()\n"

- id: one-shared-path
  question: depth_first
  hint: Your path still holds the actions of branches that were abandoned. Do several frontier entries share one list?
  edits:
    - in: depth_first
      find: "frontier.append((child, [*path, action]))"
      replace: "path.append(action)\n                frontier.append((child, path))"

- id: limit-one-too-deep
  question: depth_limited
  hint: Your search goes one action further than the limit. Does the limit count actions or states?
  edits:
    - in: depth_limited
      find: "len(path) == limit"
      replace: "len(path) > limit"

- id: cut-before-goal-test
  question: depth_limited
  hint: You miss a goal that is exactly `limit` actions away. Which test should come first at the limit?
  edits:
    - in: depth_limited
      find: "if problem.is_goal(state):"
      replace: "if len(path) < limit and problem.is_goal(state):"

- id: visited-across-branches
  question: depth_limited
  hint: A state that one branch met near the limit is skipped by all later branches. What if a later one gets there with more actions left?
  edits:
    - in: depth_limited
      find: "on_path = ancestors | {state}"
      replace: "on_path = ancestors\n        on_path.add(state)"

- id: cutoff-forgotten
  question: depth_limited
  hint: A child reports CUTOFF, but its parent does not pass that on. What must the parent remember until its loop ends?
  edits:
    - in: depth_limited
      find: "return CUTOFF if cut_off else None"
      replace: "return None"

- id: cutoff-ends-the-loop
  question: depth_limited
  hint: You give up at the first child that is cut off. Could a later child still reach a goal in time?
  edits:
    - in: depth_limited
      find: "cut_off = True"
      replace: "return CUTOFF"

- id: last-child-decides
  question: depth_limited
  hint: Only the last child decides between CUTOFF and None. What if an earlier child was cut off?
  edits:
    - in: depth_limited
      find: "                elif result is not None:"
      replace: "                elif result is None:\n                    cut_off = False\n                else:"

- id: always-cutoff
  question: depth_limited
  hint: You answer CUTOFF whenever you find no path. How would iterative deepening ever learn that there is none?
  edits:
    - in: depth_limited
      find: "return CUTOFF if cut_off else None"
      replace: "return CUTOFF"

- id: no-cycle-check
  question: depth_limited
  hint: Your search goes around a cycle until the limit stops it. Which states should a branch never enter?
  edits:
    - in: depth_limited
      find: "if child not in on_path:"
      replace: "if True:"

- id: limit-skips
  question: iterative_deepening
  hint: Your limit grows by more than one at a time. Is the first path that a depth-first search finds within a limit always the shortest?
  edits:
    - in: iterative_deepening
      find: "limit += 1"
      replace: "limit = 2 * limit + 1"

- id: never-gives-up
  question: iterative_deepening
  hint: Your search goes on deepening when no goal can be reached. What does it mean when a round never meets its limit?
  edits:
    - in: iterative_deepening
      find: "== CUTOFF"
      replace: "in (CUTOFF, None)"

- id: empty-path-is-failure
  question: iterative_deepening
  hint: When the start is a goal, you take the answer for a failure. Is `[]` true or false in an `if`?
  edits:
    - in: iterative_deepening
      find: "return result"
      replace: "return result or None"

- id: fixed-deepest-limit
  question: iterative_deepening
  hint: Your search gives up at some fixed depth. What is the real sign that going deeper cannot help?
  edits:
    - in: iterative_deepening
      find: "        limit += 1"
      replace: "        limit += 1\n        if limit == 20:\n            return None"

- id: holds-a-whole-layer
  question: iterative_deepening
  at_most: 0.25
  hint: Your search asks for successors layer by layer, so it holds a whole layer, or stores what earlier rounds found. What is iterative deepening meant to save?
  edits:
    - in: iterative_deepening
      find: "    limit = 0\n"
      replace: "    return breadth_first(problem)\n"

- id: goal-tested-when-generated
  question: uniform_cost
  hint: Your search stops as soon as it generates a goal. Could a cheaper path to a goal still be waiting at that moment?
  edits:
    - in: uniform_cost
      find: "for action, child, cost in problem.successors(state):\n"
      replace: "for action, child, cost in problem.successors(state):\n                if problem.is_goal(child):\n                    return [*path, action]\n"

- id: cheaper-path-dropped
  question: uniform_cost
  hint: Once a state is waiting, your search ignores any other path to it. Is the first path that you find to a state always the cheapest?
  edits:
    - in: uniform_cost
      find: "                heapq.heappush("
      replace: "                if all(child != entry[2] for entry in frontier):\n                    heapq.heappush("

- id: last-step-only
  question: uniform_cost
  hint: You order the frontier by the cost of the last step. Which cost matters for the path as a whole?
  edits:
    - in: uniform_cost
      find: "(g + cost,"
      replace: "(cost,"

- id: costs-ignored
  question: uniform_cost
  at_most: 0.25
  hint: Your search finds the fewest actions. What should decide which state comes next?
  edits:
    - in: uniform_cost
      find: "(g + cost,"
      replace: "(g + 1,"

- id: heap-compares-states
  question: uniform_cost
  hint: When two entries tie, your heap goes on to compare states or actions, which need not support `<`. What could break every tie before it gets that far?
  edits:
    - in: uniform_cost
      find: "(g + cost, next(ticket),"
      replace: "(g + cost, 0,"

- id: no-duplicate-detection
  question: uniform_cost
  hint: Your search expands the same states again and again. How could it know that it has been somewhere before?
  edits:
    - in: uniform_cost
      find: "if state not in expanded:"
      replace: "if True:"

- id: second-half-backwards
  question: bidirectional
  hint: The two halves meet, but the second is in the order in which it was found. In which order is it walked?
  edits:
    - in: bidirectional
      find: "backward[state][::-1]"
      replace: "backward[state]"

- id: one-end-only
  question: bidirectional
  at_most: 0.25
  hint: Only one of your two searches makes progress. Where should they meet?
  edits:
    - in: bidirectional
      find: "len(front) <= len(back)"
      replace: "True"

- id: first-goal-only
  question: bidirectional
  hint: You search backwards from one goal. What if another is nearer?
  edits:
    - in: bidirectional
      find: "problem.goal_states()"
      replace: "problem.goal_states()[:1]"

- id: first-meeting-taken
  question: bidirectional
  hint: Your two sides take turns state by state and stop when they first touch. Could the rest of a half-finished layer hold a shorter meeting?
  edits:
    - in: bidirectional
      find: "for state in front:"
      replace: "for state in forward:"
    - in: bidirectional
      find: "        if len(front) <= len(back):\n            front = _next_layer(front, forward, problem.successors)\n        else:\n            back = _next_layer(back, backward, problem.predecessors)\n"
      replace: "        front = front[1:] + _next_layer(front[:1], forward, problem.successors)\n        if not forward.keys() & backward.keys():\n            back = back[1:] + _next_layer(back[:1], backward,\
        \ problem.predecessors)\n    for state in forward:\n        if state in backward:\n            return forward[state] + backward[state][::-1]\n"

- id: cheapest-for-shortest
  question: breadth_first
  at_most: 0.25
  hint: Your search finds the cheapest path. What does breadth-first search count?
  edits:
    - in: breadth_first
      find: "    start = problem.initial_state()\n"
      replace: "    return uniform_cost(problem)\n"

- id: start-never-tested
  question: depth_first
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: depth_first
      find: "if problem.is_goal(state):"
      replace: "if path and problem.is_goal(state):"

- id: start-never-tested
  question: depth_limited
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: depth_limited
      find: "if problem.is_goal(state):"
      replace: "if path and problem.is_goal(state):"

- id: start-never-tested
  question: uniform_cost
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: uniform_cost
      find: "if problem.is_goal(state):"
      replace: "if path and problem.is_goal(state):"

- id: start-never-tested
  question: bidirectional
  hint: Your search misses a start that is already a goal. Which state is never anyone's child, and what is the path to it?
  edits:
    - in: bidirectional
      find: "    while front and back:"
      replace: "    if front[0] in backward:\n        return None\n    while front and back:"

- id: empty-path-is-failure
  question: depth_first
  hint: A call that reaches the goal returns `[]`, and its caller takes that for a failure. Is `[]` true or false in an `if`?
  edits:
    - in: depth_first
      find: "    expanded = set()\n"
      replace: "    expanded = set()\n\n    def visit(state):\n        if problem.is_goal(state):\n            return []\n        expanded.add(state)\n        for action, child, _ in problem.successors(state):\n            if child not in expanded and (rest := visit(child)):\n                return [action, *rest]\n\n    return visit(problem.initial_state())\n"

- id: empty-path-is-failure
  question: depth_limited
  hint: A call that reaches the goal returns `[]`, and its caller takes that for a failure. Is `[]` true or false in an `if`?
  edits:
    - in: depth_limited
      find: "            return path\n"
      replace: "            return []\n"
    - in: depth_limited
      find: "elif result is not None:\n                    return result"
      replace: "elif result:\n                    return [action, *result]"

- id: limit-ignored
  question: depth_limited
  at_most: 0.25
  hint: Your search goes on past the limit. When should a branch stop?
  edits:
    - in: depth_limited
      find: "if len(path) == limit:"
      replace: "if False:"

- id: holds-a-whole-layer
  question: depth_limited
  at_most: 0.25
  hint: Your search goes layer by layer, so it holds a whole layer at a time. What is depth-limited search meant to save?
  edits:
    - in: depth_limited
      find: "    return descend(problem.initial_state(), [], set())"
      replace: "    layer = [([problem.initial_state()], [])]\n    for depth in range(limit + 1):\n        for states, path in layer:\n            if problem.is_goal(states[-1]):\n                return path\n        if depth < limit:\n            steps = [(s, p, step) for s, p in layer for step in problem.successors(s[-1])]\n            layer = [([*s, c], [*p, a]) for s, p, (a, c, _) in steps if c not in s]\n    return CUTOFF if layer else None"

- id: never-deepens
  question: iterative_deepening
  at_most: 0.25
  hint: You make one depth-first search with no real limit. Why must the limit start small and grow?
  edits:
    - in: iterative_deepening
      find: "limit = 0"
      replace: "limit = 100"

- id: heap-not-repaired
  question: uniform_cost
  hint: You lower the cost of an entry that is already in the heap, but the entry stays where it was. Does `heapq` notice that an entry has changed?
  edits:
    - in: uniform_cost
      find: "                heapq.heappush(frontier, (g + cost, next(ticket), child, [*path, action]))\n"
      replace: "                entry = (g + cost, next(ticket), child, [*path, action])\n                places = [i for i, waiting in enumerate(frontier) if waiting[2] == child]\n                if not places:\n                    heapq.heappush(frontier, entry)\n                elif entry < frontier[places[0]]:\n                    frontier[places[0]] = entry\n"
