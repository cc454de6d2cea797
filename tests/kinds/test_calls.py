"""Exceptions, changed arguments and generators."""

import pytest

from plygrade.suite import Call, judges

RAISES = "def f(n):\n    if n < 0: raise {}('no')\n    return n\n"
VALUE_ERROR = RAISES.format("ValueError")
COPIES = "def f(items): return sorted(items)"
SORTS = "def f(items):\n    items.sort()\n    return items"
COUNTS = "def f(n):\n    yield from range(n)"
ENDLESS = "from itertools import count\ndef f(): return count()"


def test_the_class_or_a_subclass_must_be_raised(verdict):
    case = Call("f", -1, raises=ValueError)
    own = "class Own(ValueError): pass\n" + RAISES.format("Own")
    assert verdict(case, VALUE_ERROR) == verdict(case, VALUE_ERROR, own) == "passed"
    wrong = verdict(case, VALUE_ERROR, "def f(n): return n")
    assert wrong == "f(-1) gave -1, but it should raise ValueError."
    other = verdict(case, VALUE_ERROR, RAISES.format("KeyError"))
    assert "line 2" in other and other.endswith("should raise ValueError, not KeyError.")
    namesake = "class ValueError(Exception): pass\n" + VALUE_ERROR
    assert verdict(case, VALUE_ERROR, namesake) != "passed"


def test_a_class_of_the_submission_is_named_in_text(verdict):
    own = "class Own(Exception): pass\n" + RAISES.format("Own")
    assert verdict(Call("f", -1, raises="Own"), own) == "passed"
    assert "should raise Own" in verdict(Call("f", -1, raises="Own"), own, VALUE_ERROR)


@pytest.mark.parametrize("body", ["raise NotImplementedError", "return f(n)"])
def test_a_stub_or_endless_recursion_is_not_the_exception(verdict, body):
    case = Call("f", -1, raises=RuntimeError)
    assert verdict(case, RAISES.format("RuntimeError"), f"def f(n): {body}") != "passed"


def test_a_reference_that_does_not_raise_is_refused(answer):
    with pytest.raises(ValueError, match=r"f\(1\) gives 1, not ValueError"):
        answer(Call("f", 1, raises=ValueError), VALUE_ERROR)


def test_may_raise_follows_the_reference(verdict):
    always = "def f(n): raise ValueError"
    assert verdict(Call("f", -1, may_raise=ValueError), VALUE_ERROR, always) == "passed"
    assert "ValueError" in verdict(Call("f", 1, may_raise=ValueError), VALUE_ERROR, always)


def test_arguments_are_checked_only_on_request(verdict):
    assert verdict(Call("f", [2, 1]), COPIES, SORTS) == "passed"
    assert verdict(Call("f", [2, 1], mutates=False), COPIES) == "passed"
    changed = verdict(Call("f", kwargs={"items": [2, 1]}, mutates=False), COPIES, SORTS)
    assert "changed its argument to [1, 2]" in changed
    assert verdict(Call("f", [2, 1], mutates=True), SORTS) == "passed"
    left = verdict(Call("f", [2, 1], mutates=True), SORTS, COPIES)
    assert left == "After f([2, 1]), its argument is [2, 1]; it should be [1, 2]."


def test_rows_that_a_generator_shared_arrive_apart(verdict):
    in_place = "def f(rows):\n    for row in rows: row[0] += 1"
    new_rows = "def f(rows): rows[:] = [[row[0] + 1] for row in rows]"
    assert verdict(Call("f", [[0]] * 2, mutates=True), in_place, new_rows) == "passed"


def test_a_generators_items_are_its_answer(verdict):
    assert verdict(Call("f", 3), COUNTS, "def f(n): return list(range(n))") == "passed"
    assert verdict(Call("f", 3, expect=[0, 1, 2]), COUNTS) == "passed"
    short = verdict(Call("f", 3), COUNTS, "def f(n): return iter(range(1, n))")
    assert short == "list(f(3)) gave [1, 2]; the right answer is [0, 1, 2]."
    backwards = "def f(n): return reversed(range(n))"
    assert verdict(Call("f", 3, judge=judges.any_order()), COUNTS, backwards) == "passed"


@pytest.mark.parametrize("options", [{}, {"mutates": False}])
def test_an_iterator_is_not_a_list(verdict, options):
    assert verdict(Call("f", 3, **options), "def f(n): return [*range(n)]", COUNTS) != "passed"


def test_an_endless_generator_is_cut(verdict, answer):
    assert verdict(Call("f"), ENDLESS) == "passed"
    assert verdict(Call("f", take=5), ENDLESS, "def f(): yield from range(5)") == "passed"
    assert "length 5" in verdict(Call("f"), ENDLESS, "def f(): yield from range(5)")
    with pytest.raises(ValueError, match="take="):
        answer(Call("f", judge=judges.any_order()), ENDLESS)


@pytest.mark.parametrize(
    ("case", "text", "printed"),
    [
        (Call("f", [2, 1], mutates=True), SORTS, "[1, 2]\n[1, 2]\n"),
        (Call("f", take=3), ENDLESS, "[0, 1, 2]\n"),
        (Call("f", [], raises=TypeError, mutates=False), VALUE_ERROR, "TypeError"),
    ],
)
def test_the_lines_to_paste_run(code, answer, capsys, case, text, printed):
    expected = answer(case, text)
    with code(text) as runner:
        exec(f"{text}\n{case.explain(runner, expected).reproduce}", {})
    assert capsys.readouterr().out.startswith(printed)
