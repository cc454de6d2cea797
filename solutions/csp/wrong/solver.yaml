- id: values-swapped
  question: conflicts
  hint: Each value must go with its own variable in `allows(x, a, y, b)`. Does the order matter for a constraint such as A < B?
  edits:
    - in: conflicts
      find: "value, other, assignment[other])"
      replace: "assignment[other], other, value)"

- id: zero-taken-as-unassigned
  question: conflicts
  hint: You miss a neighbour whose value is 0. Is 0 true or false in an `if`?
  edits:
    - in: conflicts
      find: "if other in assignment"
      replace: "if assignment.get(other)"

- id: only-equal-values
  question: conflicts
  hint: You count the neighbours that have the same value. Is every constraint `!=`?
  edits:
    - in: conflicts
      find: "not csp.allows(variable, value, other, assignment[other])"
      replace: "value == assignment[other]"

- id: stops-at-one
  question: conflicts
  hint: You count at most one conflict. How many neighbours can be in conflict with one value?
  edits:
    - in: conflicts
      find: "return sum(not csp.allows(variable, value, other, assignment[other]) for other in assigned)"
      replace: "return int(any(not csp.allows(variable, value, y, assignment[y]) for y in assigned))"

- id: checks-only-at-the-end
  question: backtracking
  at_most: 0.25
  hint: You check the constraints only when every variable has a value. How early can you know that a partial assignment will fail?
  edits:
    - in: backtracking
      find: "            return assignment\n"
      replace: "            broken = any(conflicts(csp, x, a, assignment) for x, a in assignment.items())\n            return None if broken else assignment\n"
    - in: backtracking
      find: "conflicts(csp, variable, value, assignment) == 0"
      replace: "True"

- id: never-goes-back
  question: backtracking
  at_most: 0.25
  hint: You return from inside the loop, so only the first value is tried. What should happen when that value leads to no solution?
  edits:
    - in: backtracking
      find: "if solution is not None:"
      replace: "if True:"

- id: assignment-not-undone
  question: backtracking
  hint: A value stays in your assignment after it has failed. What must the search undo before it goes back?
  edits:
    - in: backtracking
      find: "variable = csp.variables[len(assignment)]"
      replace: "variable = next(x for x in csp.variables if x not in assignment)"
    - in: backtracking
      find: "solution = extend({**assignment, variable: value})"
      replace: "assignment[variable] = value\n                solution = extend(assignment)"

- id: false-for-failure
  question: backtracking
  hint: You return False when there is no solution. What does the handout ask for?
  edits:
    - in: backtracking
      find: "return extend({})"
      replace: "return extend({}) or False"

- id: nothing-pruned
  question: forward_check
  at_most: 0.25
  hint: You give the variable its value, but its neighbours keep all of theirs. Which of those values are now impossible?
  edits:
    - in: forward_check
      find: "if csp.allows(variable, value, other, b)"
      replace: "if True"

- id: own-domain-kept
  question: forward_check
  hint: The variable itself still has all its values in your answer. Which one is left for it?
  edits:
    - in: forward_check
      find: "{**domains, variable: [value]}"
      replace: "dict(domains)"

- id: values-swapped
  question: forward_check
  hint: Each value must go with its own variable in `allows(x, a, y, b)`. Does the order matter for a constraint such as A < B?
  edits:
    - in: forward_check
      find: "value, other, b)"
      replace: "b, other, value)"

- id: domains-changed
  question: forward_check
  hint: You change the dict or the lists that you were given. What will the search find in them when it goes back and tries another value?
  edits:
    - in: forward_check
      find: "pruned = {**domains, variable: [value]}"
      replace: "pruned = domains\n    pruned[variable] = [value]"

- id: empty-domain-missed
  question: forward_check
  hint: You return domains in which a variable has no value left. What should the answer be then?
  edits:
    - in: forward_check
      find: "if not pruned[other]:"
      replace: "if False:"

- id: original-domains-used
  question: forward_check
  hint: Values that were already removed come back in your answer. Should you start from `csp.domains` or from `domains`?
  edits:
    - in: forward_check
      find: "in domains[other]"
      replace: "in csp.domains[other]"

- id: removes-while-looping
  question: forward_check
  hint: You skip some values. What happens to a `for` loop when you remove items from the list that it is going through?
  edits:
    - in: forward_check
      find: "pruned[other] = [b for b in domains[other] if csp.allows(variable, value, other, b)]"
      replace: "pruned[other] = list(domains[other])\n        for b in pruned[other]:\n            if not csp.allows(variable, value, other, b):\n                pruned[other].remove(b)"

- id: one-pass
  question: ac3
  at_most: 0.25
  hint: You look at each arc only once. When a variable loses a value, which other values may have lost their support?
  edits:
    - in: ac3
      find: "arcs.extend((z, x) for z in csp.neighbours[x] if z != y)"
      replace: "pass"

- id: wrong-arcs-added
  question: ac3
  hint: After x loses a value, you add the arcs that start at x. Whose values were supported by the value that x lost?
  edits:
    - in: ac3
      find: "arcs.extend((z, x)"
      replace: "arcs.extend((x, z)"

- id: one-direction-only
  question: ac3
  hint: You start with one arc for each constraint. How many arcs does a constraint between x and y give?
  edits:
    - in: ac3
      find: "(x, y) for x in csp.variables for y in csp.neighbours[x])"
      replace: "(x, y) for x, _, y in csp.constraints)"

- id: all-for-any
  question: ac3
  hint: You keep a value only if it goes with every value of the neighbour. How many supports does it need?
  edits:
    - in: ac3
      find: "if any("
      replace: "if all("

- id: values-swapped
  question: ac3
  hint: Each value must go with its own variable in `allows(x, a, y, b)`. Does the order matter for a constraint such as A < B?
  edits:
    - in: ac3
      find: "allows(x, a, y, b)"
      replace: "allows(x, b, y, a)"

- id: domains-changed
  question: ac3
  hint: You change the dict or the lists that you were given. What will the search find in them when it goes back and tries another value?
  edits:
    - in: ac3
      find: "dict(domains)"
      replace: "domains"

- id: empty-domain-missed
  question: ac3
  hint: You return domains in which a variable has no value left. What should the answer be then?
  edits:
    - in: ac3
      find: "if not supported:"
      replace: "if False:"

- id: original-domains-used
  question: ac3
  hint: Values that were already removed come back in your answer. Should you start from `csp.domains` or from `domains`?
  edits:
    - in: ac3
      find: "dict(domains)"
      replace: "dict(csp.domains)"

- id: domain-sizes-ignored
  question: select_variable
  at_most: 0.25
  hint: Your choice does not depend on how many values are left. Which variable is the most likely to fail soon?
  edits:
    - in: select_variable
      find: "len(domains[variable]), -degree"
      replace: "0, -degree"

- id: original-domains-used
  question: select_variable
  hint: You count the values that a variable had at the start. Should you look at `csp.domains` or at `domains`?
  edits:
    - in: select_variable
      find: "len(domains["
      replace: "len(csp.domains["

- id: no-tie-rule
  question: select_variable
  hint: When several variables have the fewest values, you take the first. What should decide between them?
  edits:
    - in: select_variable
      find: ", -degree"
      replace: ", 0"

- id: lowest-degree
  question: select_variable
  hint: In a tie, you take the variable with the fewest unassigned neighbours. Which one restricts the rest of the problem most?
  edits:
    - in: select_variable
      find: ", -degree"
      replace: ", degree"

- id: assigned-neighbours-counted
  question: select_variable
  hint: In a tie, you count all the neighbours. Can your choice still affect a neighbour that has a value?
  edits:
    - in: select_variable
      find: "sum(other not in assignment for"
      replace: "sum(1 for"

- id: assigned-variable-chosen
  question: select_variable
  hint: You choose a variable that already has a value. Which variables are left to choose from?
  edits:
    - in: select_variable
      find: " if each not in assignment)"
      replace: ")"

- id: zero-taken-as-none
  question: select_variable
  hint: You pass over the variable 0, even when it is the best. What does `if not best:` do when `best` is 0?
  edits:
    - in: select_variable
      find: "return min((each for each in csp.variables if each not in assignment), key=rank)"
      replace: |-
        best = None
            for each in csp.variables:
                if each not in assignment and (not best or rank(each) < rank(best)):
                    best = each
            return best

- id: not-sorted
  question: order_values
  at_most: 0.25
  hint: You return the values in the order in which they came. Which value leaves the neighbours the most choice?
  edits:
    - in: order_values
      find: "sorted(domains[variable], key=ruled_out)"
      replace: "list(domains[variable])"

- id: most-constraining-first
  question: order_values
  hint: Your order is backwards. Which value is the most likely to lead to a solution?
  edits:
    - in: order_values
      find: "key=ruled_out"
      replace: "key=ruled_out, reverse=True"

- id: neighbours-for-values
  question: order_values
  hint: You count the neighbours that lose something. What if one neighbour loses several values?
  edits:
    - in: order_values
      find: "sum(not csp.allows(variable, value, y, b) for y in unassigned for b in domains[y])"
      replace: "sum(any(not csp.allows(variable, value, y, b) for b in domains[y]) for y in unassigned)"

- id: assigned-neighbours-counted
  question: order_values
  hint: You also count the values of neighbours that are assigned. Do those still have a choice to lose?
  edits:
    - in: order_values
      find: " if other not in assignment]"
      replace: "]"

- id: original-domains-used
  question: order_values
  hint: You count values that the neighbours have already lost. Should you look at `csp.domains` or at `domains`?
  edits:
    - in: order_values
      find: "in domains[y]"
      replace: "in csp.domains[y]"

- id: no-variable-ordering
  question: solve
  at_most: 0.25
  hint: Your search takes the variables in a fixed order. Which variable should it take, to find a failure early?
  edits:
    - in: solve
      find: "select_variable(csp, assignment, domains)"
      replace: "csp.variables[len(assignment)]"

- id: pruned-domains-dropped
  question: solve
  at_most: 0.25
  hint: The next level of your search gets the domains as they were before pruning. Which domains should it get?
  edits:
    - in: solve
      find: "variable: value}, pruned)"
      replace: "variable: value}, domains)"

- id: never-goes-back
  question: solve
  hint: You return from inside the loop, so only the first value is tried. What should happen when that value leads to no solution?
  edits:
    - in: solve
      find: "if solution is not None:"
      replace: "if True:"

- id: not-a-local-search
  question: min_conflicts
  at_most: 0.25
  hint: Your answer is not reached by repairing `start` one variable at a time. How many variables can one step change?
  edits:
    - in: min_conflicts
      find: "    current = dict(start)\n"
      replace: "    current = backtracking(csp) or dict(start)\n"

- id: random-value
  question: min_conflicts
  at_most: 0.25
  hint: You give the variable any value at random. Which values does min-conflicts choose from?
  edits:
    - in: min_conflicts
      find: " if counts[a] == fewest]"
      replace: "]"

- id: any-variable
  question: min_conflicts
  hint: You sometimes pick a variable that is in no conflict. Which variables need a repair?
  edits:
    - in: min_conflicts
      find: "rng.choice(conflicted)"
      replace: "rng.choice(csp.variables)"

- id: first-variable
  question: min_conflicts
  hint: You always repair the same variable. What if no value of that variable helps?
  edits:
    - in: min_conflicts
      find: "rng.choice(conflicted)"
      replace: "conflicted[0]"

- id: first-best-value
  question: min_conflicts
  hint: When several values tie, you always take the same one. How can the search then leave a place where no value is better?
  edits:
    - in: min_conflicts
      find: "rng.choice([a for a in counts if counts[a] == fewest])"
      replace: "min(counts, key=counts.get)"

- id: one-step-too-many
  question: min_conflicts
  hint: You make one repair more than `steps`. What should happen when `steps` is 0?
  edits:
    - in: min_conflicts
      find: "range(steps)"
      replace: "range(steps + 1)"

- id: none-when-unsolved
  question: min_conflicts
  hint: You return None when the steps run out. What does the handout ask for then?
  edits:
    - in: min_conflicts
      find: "            break\n"
      replace: "            return current\n"
    - in: min_conflicts
      find: "fewest])\n    return current"
      replace: "fewest])\n    return None"
