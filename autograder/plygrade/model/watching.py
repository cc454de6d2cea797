"""Judging a call by all of its effects. The call's own judge still looks at the answer."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from plygrade.model.cases import PASS, Pass
from plygrade.model.code import Code, Failure, Wrong
from plygrade.model.difference import first_difference
from plygrade.model.effects import Effects, Raised, Watched, bare, garbled, in_words, observe
from plygrade.model.values import same, show
from plygrade.worker.plain import Opaque
from plygrade.worker.snapshots import snapshot

if TYPE_CHECKING:
    from plygrade.model.call import Call

Watch = Callable[[str, Any, Any], Effects]

_FORMS = {"call": "a method", "attribute": "an attribute or a property, not a method"}


def watch(call: Call, code: Code, allowed: Sequence[str]) -> Watch:
    """Makes calls, of which only the exceptions in `allowed` are caught."""

    def once(function: str, args: Any, kwargs: Any) -> Effects:
        found: list[Effects] = []

        def look(place: int, seen: Effects) -> bool:
            found.append(seen)
            return seen.is_one_of(allowed)

        observe(code, [call.worker_request(function, args, kwargs)], look)
        if found[0].raised and not found[0].is_one_of(allowed):
            raise garbled()
        return found[0]

    return once


def watch_reference(call: Call, reference: Code) -> Watch:
    """An ordinary call is watched only if it turns out to give something like a generator."""

    def once(function: str, args: Any, kwargs: Any) -> Effects:
        if not call.is_watched:
            value = reference.call(function, *args, **kwargs)
            if not isinstance(value, Opaque):
                return Effects(value)
        return watch(call, reference, (*call.must_raise, *call.may_raise))(function, args, kwargs)

    return once


def expected_of(call: Call, reference: Code, watching: Watch) -> Effects:
    watched, value = Watched(reference, watching), None
    with suppress(Raised):
        value = None if call.must_raise else call.judged_answer(watched)
        if watched.seen is None and call.is_watched:
            call.run(watched)
        elif watched.seen is None and isinstance(call.expect, (list, tuple)):
            with suppress(Failure):  # this is only to learn whether it is a generator
                call.run(watched)
    seen = watched.seen or Effects()
    if call.must_raise and not seen.is_one_of(call.must_raise):
        did = f"raises {bare(seen.raised[0])}" if seen.raised else f"gives {show(seen.value)}"
        raise ValueError(
            f"In the reference, {call.source()} {did}, not {in_words(call.must_raise)}."
        )
    if seen.form == "items" and call.is_cut(seen.value) and call.has_judge and not call.item_limit:
        raise ValueError(f"{call.source()} yields too many items to judge. Give it `take=`.")
    raised = call.must_raise or (_classes(call, seen) if seen.raised else ())
    return Effects(value, raised, seen.form, seen.arguments if call.changes_arguments else None)


def _classes(call: Call, seen: Effects) -> tuple[str, ...]:
    """Those of `may_raise` that fit, or else the class itself, unless it is a private one."""
    if fitting := tuple(name for name in call.may_raise if seen.is_one_of([name])):
        return fitting
    name = next(each for each in seen.raised if not bare(each).startswith("_"))
    return (name if name.partition(".")[0] in sys.stdlib_module_names else bare(name),)


def check(call: Call, code: Code, watching: Watch, expected: Effects) -> Pass:
    before: list[Any] = []

    def checked(function: str, args: Any, kwargs: Any) -> Effects:
        before[:] = snapshot([*args, *kwargs.values()]) if call.changes_arguments is False else ()
        return _in_form(call, watching(function, args, kwargs), expected)

    watched, verdict = Watched(code, checked), PASS
    with suppress(Raised):
        if expected.raised:
            did = call.gave(call.run(watched))
            raise Wrong(f"{did}, but it should raise {in_words(expected.raised)}.", "no exception")
        got = call.judged_by.observe(call, watched, expected.value)
        is_items = watched.seen and watched.seen.form == "items"
        shown = call.written_as(call.answer_source(expected)) if is_items else call
        verdict = shown.judge(got, expected.value)
    if watched.seen and call.changes_arguments is not None:
        _check_arguments(
            call, watched.seen, expected.arguments if call.changes_arguments else before
        )
    return verdict


def with_expectation(failure: Failure, call: Call, expected: Effects) -> Failure:
    """An error's text says nothing of the exception that was wanted."""
    if expected.raised and failure.outcome == "error" and failure.exception:
        wanted = in_words(expected.raised)
        failure.reason += f"\n{call.brief()} should raise {wanted}, not {failure.exception}."
    return failure


def _in_form(call: Call, seen: Effects, expected: Effects) -> Effects:
    if (seen.form == "attribute") != (expected.form == "attribute"):
        wanted = _FORMS.get(expected.form, _FORMS["call"])
        raise Wrong(f"`{call.function}` should be {wanted}.", "method or attribute")
    if seen.raised or expected.raised:
        return seen
    if seen.form == "items" and expected.form != "items":
        right = call.judged_by.right(call, expected.value)
        reason = f"{call.brief()} gave a generator or an iterator; the right answer is {right}."
        raise Wrong(reason, "an iterator")
    if expected.form == "items" and isinstance(seen.value, (list, tuple)):
        return seen._replace(value=seen.value[: call.most_items])
    return seen


def _check_arguments(call: Call, seen: Effects, right: list[Any]) -> None:
    if not isinstance(seen.arguments, list) or len(seen.arguments) != len(right):
        raise Wrong(f"{call.brief()} left its arguments too large or too deep to check.")
    tolerance = call.tolerance if call.changes_arguments else 0.0
    names = [*(f"argument {n}" for n in range(1, len(call.args) + 1)), *call.kwargs]
    for name, got, wanted in zip(names, seen.arguments, right, strict=False):
        if same(got, wanted, call.scale, tolerance):
            continue
        name = "its argument" if len(right) == 1 else name
        where = first_difference(got, wanted, call.scale, tolerance)
        if call.changes_arguments:
            reason = f"After {call.brief()}, {name} is {show(got)}; it should be {show(wanted)}."
            raise Wrong(f"{reason} {where}".rstrip(), ["arguments", got])
        reason = f"{call.brief()} changed {name} to {show(got)}. It must leave it as it was."
        raise Wrong(f"{reason} {where}".rstrip(), "changed an argument")
