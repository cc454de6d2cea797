from plygrade.suite import Call, Program, Steps, family, inputs

prices = inputs.integers(1, 20)
add = Call("add", inputs.text(min_size=1, max_size=2), prices)
calls = inputs.steps(Call("Orders"), add, Call("take"), Call("__len__"), Call("__iter__"))
empty = Steps(Call("Orders"), Call("take", raises=IndexError))
family("orders", "Any calls", calls, examples=[empty], public=5, hidden=15)

negative = Call("cheapest", [4, 1], -1, raises=ValueError)
arguments = inputs.lists(prices), inputs.integers(0, 4)
family("cheapest", "Any list", *arguments, examples=[negative], mutates=False, public=6, hidden=15)

baskets = inputs.lines(inputs.tuples(inputs.choices("tea", "jam", "rice"), prices))
unknown = Program("receipt.py", stdin="tea 1\ngold 1\n")
runs = inputs.programs("receipt.py", baskets, args=inputs.choices([], ["--total"]))
family("receipt", "Any basket", runs, examples=[unknown], public=5, hidden=10)

family("weighted", "Any limit", inputs.integers(2, 9), public=3, hidden=6)
