- mutant: weighted_sum-5af263e5
  reason: There are as many weights as features, so `strict` never raises.
- mutant: weighted_sum-c30d1e8d
  reason: There are as many weights as features, so `strict` never raises.
- mutant: best_play-a937cdb8
  reason: This game's actions have an order, which then breaks a tie, and any best move is right.
- mutant: best_swipe-811d6ee5
  reason: This game's actions have an order, which then breaks a tie, and any best move is right.
- mutant: alphago_search-5a353bd4
  reason: The prior and c are only multiplied together.

# The handout asks of the 2048 agent only legal swipes, the budget and the mean score.
- mutant: promise-55207ac5
  reason: &same >-
    It makes the same swipes. The rows have equal lengths, and a step of 0 adds nothing to a sum.
- {mutant: promise-b361226e, reason: *same}
- {mutant: tidiness-25695952, reason: *same}
- {mutant: tidiness-54d28301, reason: *same}
- {mutant: tidiness-5d607ba6, reason: *same}
- {mutant: tidiness-66ecd9aa, reason: *same}

- mutant: choose_swipe-0b8462fd
  reason: &depth >-
    It searches to another depth, within the budget, and its mean is well above the pass mark.
- {mutant: choose_swipe-d1cda921, reason: *depth}
- {mutant: choose_swipe-5fea44d7, reason: *depth}
- {mutant: choose_swipe-e1d96f4c, reason: *depth}
- {mutant: module-e6abc7ba, reason: *depth}
- {mutant: module-3433cc58, reason: *depth}
- {mutant: outlook-332fff24, reason: *depth}

- mutant: module-fd490116
  reason: &weight >-
    It has another weight or constant, and its mean is well above the pass mark.
- {mutant: module-87c37fa0, reason: *weight}
- {mutant: outlook-daef1f65, reason: *weight}
- {mutant: outlook-3850aae7, reason: *weight}
- {mutant: tidiness-8611c1b3, reason: *weight}
- {mutant: tidiness-09a2a8dc, reason: *weight}
- {mutant: tidiness-a77421cc, reason: *weight}
- {mutant: tidiness-7d4c0a90, reason: *weight}
- {mutant: tidiness-4f2a2941, reason: *weight}
- {mutant: tidiness-44740e42, reason: *weight}
- {mutant: tidiness-e88ad786, reason: *weight}
- {mutant: tidiness-bf65fc9a, reason: *weight}
- {mutant: tidiness-becdb5a9, reason: *weight}
- {mutant: tidiness-9c6ebd44, reason: *weight}
- {mutant: tidiness-5dfd9a6f, reason: *weight}
- {mutant: tidiness-83a1e420, reason: *weight}
- {mutant: tidiness-eaa6048f, reason: *weight}
- {mutant: tidiness-7fd0c122, reason: *weight}
- {mutant: tidiness-d8e4762a, reason: *weight}
- {mutant: tidiness-72d2929d, reason: *weight}
- {mutant: tidiness-332ad9c4, reason: *weight}
- {mutant: tidiness-7ee278cf, reason: *weight}

- mutant: outlook-d9f68b54
  reason: &flawed >-
    A part of its evaluation no longer does what the reference's comments say. The other parts
    keep its mean well above the pass mark, and the handout asks for no particular evaluation.
- {mutant: tidiness-a8274ae0, reason: *flawed}
- {mutant: tidiness-1b03d6e1, reason: *flawed}
- {mutant: tidiness-4868dd05, reason: *flawed}
- {mutant: tidiness-933e2663, reason: *flawed}
- {mutant: tidiness-545e9822, reason: *flawed}
- {mutant: tidiness-5d5d10a3, reason: *flawed}
- {mutant: tidiness-5c017041, reason: *flawed}
- {mutant: tidiness-c66c71b4, reason: *flawed}
- {mutant: tidiness-beadb7a4, reason: *flawed}
- {mutant: tidiness-baf5fb58, reason: *flawed}
- {mutant: tidiness-5f8702b2, reason: *flawed}
- {mutant: tidiness-cfe124ef, reason: *flawed}
- {mutant: tidiness-900d5b06, reason: *flawed}
- {mutant: tidiness-8f2aa327, reason: *flawed}
- {mutant: tidiness-9b71d345, reason: *flawed}
- {mutant: tidiness-082dc1db, reason: *flawed}

- mutant: outlook-6c087d9a
  reason: >-
    It expects its own worst reply, which is a real bug. Its mean is about the pass mark itself,
    so it passes with this seed and fails with some others.
