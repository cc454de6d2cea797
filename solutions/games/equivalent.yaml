- mutant: search_window-774fb783
  reason: Cutting only strictly is sound too, and reads the same leaves where no two are equal.
- mutant: uct_select-bfaa6240
  reason: It takes the last of the children that tie, and any of them is right.
- mutant: draw_outcome-83115c77
  reason: Every outcome is a pair, so `strict` never raises.
- mutant: draw_outcome-38c94ad7
  reason: Every outcome is a pair, so `strict` never raises.
- mutant: draw_outcome-4dc410c0
  reason: The list has one item, which is both its first and its last.
