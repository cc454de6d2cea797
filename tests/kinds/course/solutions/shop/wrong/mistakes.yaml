- id: newest-first
  question: orders
  hint: Of two equally urgent orders, which leaves first?
  edits: [{find: other >= urgency, replace: other > urgency}]

- id: no-exception
  question: orders
  hint: What should happen when no order waits?
  edits: [{find: "pop(0)[1]", replace: "pop(0)[1] if self._waiting else None"}]

- id: sorts-in-place
  question: cheapest
  hint: The caller still needs the list as it was.
  edits: [{find: "yield from sorted(prices)", replace: "prices.sort()\n    yield from prices"}]

- id: tab
  question: receipt
  hint: Put one space between the words.
  edits: [{find: 'print("total", total)', replace: 'print("total", total, sep="\t")'}]

- id: status
  question: receipt
  hint: Which exit status does an unknown item give?
  edits: [{find: sys.exit(2), replace: sys.exit()}]

- id: negated
  question: weighted
  hint: A higher price has a higher weight.
  edits: [{find: softmax(kept, replace: softmax(-kept}]
