- mutant: breadth_first-3ea011f1
  reason: A function that ends without `return` gives None as well.
- mutant: depth_first-3ea011f1
  reason: A function that ends without `return` gives None as well.
- mutant: uniform_cost-3ea011f1
  reason: A function that ends without `return` gives None as well.
- mutant: bidirectional-3ea011f1
  reason: A function that ends without `return` gives None as well.
- mutant: greedy-3ea011f1
  reason: A function that ends without `return` gives None as well.
- mutant: a_star-3ea011f1
  reason: A function that ends without `return` gives None as well.
- mutant: ida_star-3ea011f1-2
  reason: A function that ends without `return` gives None as well.
- mutant: ida_star-3ea011f1-3
  reason: A function that ends without `return` gives None as well.
- mutant: beam-3ea011f1
  reason: A function that ends without `return` gives None as well.
- mutant: uniform_cost-6e908618
  reason: Every g moves by the same amount, which changes no order and no path.
- mutant: uniform_cost-02c58ea4
  reason: Every g moves by the same amount, which changes no order and no path.
- mutant: a_star-4997cb6c
  reason: Every g moves by the same amount, which changes no order and no path.
- mutant: ida_star-9448c90e
  reason: Every g moves by the same amount, which changes no order and no path.
- mutant: sma_star-15dee7c8
  reason: Every g moves by the same amount, which changes no order and no path.
- mutant: iterative_deepening-5ede6ff3
  reason: A round with limit 1 also finds a start that is a goal.
- mutant: bidirectional-ba717a3e
  reason: Either side may grow when their layers are the same size.
- mutant: a_star-062d0729
  reason: At worst the start is queued again, and improves no child.
- mutant: a_star-be8cc53a
  reason: A stale entry is expanded, as in the textbook, and improves no child.
- mutant: a_star-781d2c0f
  reason: A stale entry is expanded, as in the textbook, and improves no child.
- mutant: ida_star-ed4eb126
  reason: The second round has the bound 0, and only repeats work.
- mutant: sma_star-6c7a9849
  reason: The cost of the step into the root is never read.
- mutant: sma_star-3cc3cec6
  reason: The cost of the step into the root is never read.
- mutant: solvable-5f18d3f0
  reason: No two tiles are equal.
- mutant: solvable-431c4eba
  reason: There are 28 pairs, so those in order have the parity of those out of order.
- mutant: branching_factor-fd7e0aeb
  reason: The interval still holds the root.
- mutant: branching_factor-663872b6
  reason: The interval still holds the root, as nodes > depth * b.
- mutant: branching_factor-aa7f2d6f
  reason: The interval still holds the root.
- mutant: branching_factor-77139b29
  reason: At most one more halving.
- mutant: branching_factor-f46b0229
  reason: An exact root stays in the interval on either side.
- mutant: pattern_database-48a36004
  reason: Any mark that is no tile will do.
