- mutant: backtracking-3ea011f1
  reason: A function that ends without `return` gives None as well.
- mutant: solve-3ea011f1
  reason: A function that ends without `return` gives None as well.
