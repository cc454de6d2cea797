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

# These change how the 2048 agent plays, which is the student's choice.
- mutant: choose_swipe-0b8462fd
  reason: &strong The agent is judged by its strength alone, and this one reaches the pass mark.
- {mutant: choose_swipe-d1cda921, reason: *strong}
- {mutant: choose_swipe-5fea44d7, reason: *strong}
- {mutant: choose_swipe-e1d96f4c, reason: *strong}
- {mutant: module-e6abc7ba, reason: *strong}
- {mutant: module-3433cc58, reason: *strong}
- {mutant: module-fd490116, reason: *strong}
- {mutant: module-87c37fa0, reason: *strong}
- {mutant: outlook-332fff24, reason: *strong}
- {mutant: outlook-daef1f65, reason: *strong}
- {mutant: outlook-3850aae7, reason: *strong}
- {mutant: outlook-d9f68b54, reason: *strong}
- {mutant: outlook-6c087d9a, reason: *strong}
- {mutant: promise-55207ac5, reason: *strong}
- {mutant: promise-b361226e, reason: *strong}
- {mutant: tidiness-a8274ae0, reason: *strong}
- {mutant: tidiness-1b03d6e1, reason: *strong}
- {mutant: tidiness-8611c1b3, reason: *strong}
- {mutant: tidiness-4868dd05, reason: *strong}
- {mutant: tidiness-933e2663, reason: *strong}
- {mutant: tidiness-545e9822, reason: *strong}
- {mutant: tidiness-5d5d10a3, reason: *strong}
- {mutant: tidiness-5c017041, reason: *strong}
- {mutant: tidiness-c66c71b4, reason: *strong}
- {mutant: tidiness-beadb7a4, reason: *strong}
- {mutant: tidiness-baf5fb58, reason: *strong}
- {mutant: tidiness-5f8702b2, reason: *strong}
- {mutant: tidiness-cfe124ef, reason: *strong}
- {mutant: tidiness-900d5b06, reason: *strong}
- {mutant: tidiness-25695952, reason: *strong}
- {mutant: tidiness-09a2a8dc, reason: *strong}
- {mutant: tidiness-54d28301, reason: *strong}
- {mutant: tidiness-5d607ba6, reason: *strong}
- {mutant: tidiness-66ecd9aa, reason: *strong}
- {mutant: tidiness-a77421cc, reason: *strong}
- {mutant: tidiness-7d4c0a90, reason: *strong}
- {mutant: tidiness-4f2a2941, reason: *strong}
- {mutant: tidiness-44740e42, reason: *strong}
- {mutant: tidiness-8f2aa327, reason: *strong}
- {mutant: tidiness-e88ad786, reason: *strong}
- {mutant: tidiness-bf65fc9a, reason: *strong}
- {mutant: tidiness-becdb5a9, reason: *strong}
- {mutant: tidiness-9b71d345, reason: *strong}
- {mutant: tidiness-082dc1db, reason: *strong}
- {mutant: tidiness-9c6ebd44, reason: *strong}
- {mutant: tidiness-5dfd9a6f, reason: *strong}
- {mutant: tidiness-83a1e420, reason: *strong}
- {mutant: tidiness-eaa6048f, reason: *strong}
- {mutant: tidiness-7fd0c122, reason: *strong}
- {mutant: tidiness-d8e4762a, reason: *strong}
- {mutant: tidiness-72d2929d, reason: *strong}
- {mutant: tidiness-332ad9c4, reason: *strong}
- {mutant: tidiness-7ee278cf, reason: *strong}
