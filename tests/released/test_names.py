"""A program written against the release's names and signatures keeps working."""

from typing import Protocol

import pytest

from released.compatibility import breaks
from released.names import constructor, public_names
from released.pinned import HERE


def test_every_released_name_still_works(pinned_starter, pinned_results):
    released = (HERE / "names.txt").read_text().splitlines()
    found = list(breaks(released, public_names(pinned_starter, pinned_results)))
    assert not found, "\n".join(found)


def test_a_constructor_reads_the_same_before_and_after_its_first_use():
    class Rules(Protocol):
        def play(self): ...

    class Chess(Rules):
        pass

    before = constructor(Chess)
    Chess()
    assert before == constructor(Chess) == "()"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f(a, b=1)", "f(a, b=1, c=2, *, d=3)"),
        ("f(a, /)", "f(renamed=0)"),
        ("f(*, a=1)", "f(a=1)"),
        ("f(*a, **b)", "f(*rest, c=1, **more)"),
        ("Case", "Case(title='')"),
    ],
)
def test_growth_is_allowed(old, new):
    assert not list(breaks([old], [new, "g()"]))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f(a)", "g(a)"),
        ("f(a)", "f"),
        ("f(a)", "f(b)"),
        ("f(a)", "f(a, b)"),
        ("f(a)", "f(a, /)"),
        ("f(a)", "f(*, a)"),
        ("f(a, b)", "f(b, a)"),
        ("f(a=1)", "f(a)"),
        ("f(a=1)", "f(a=2)"),
        ("f(*, a=1)", "f()"),
        ("f(*a)", "f()"),
        ("f(*a)", "f(b=1, *a)"),
        ("f(**a)", "f()"),
        ("build --out VALUE", "build --out"),
    ],
)
def test_a_break_is_found(old, new):
    assert list(breaks([old], [new]))


def test_a_new_abstract_method_is_a_break():
    assert list(breaks(["Case"], ["Case", "Case.draw(self)", "Case.draw is abstract"]))
