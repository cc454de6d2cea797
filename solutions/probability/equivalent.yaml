- mutant: median-dc6eaa5f
  reason: At an exact half it gives the highest median instead of the lowest, and either is right.
- mutant: dice_sum-3238c010
  reason: X + Y and Y + X have the same distribution.
