"""From one function to its tests."""

from __future__ import annotations

import ast
import builtins
import re
from collections import Counter
from dataclasses import dataclass

from plygrade.authoring.balancing import balanced_places
from plygrade.model.call import Call
from plygrade.staff.derive import assumptions, outline, strengthening
from plygrade.staff.derive.doubts import unusual_calls
from plygrade.staff.derive.examples import EXAMPLE_STEPS
from plygrade.staff.derive.exploring import QUICK_STEPS, Trial, explore, spread, tried
from plygrade.staff.derive.family_code import PUBLIC, FamilyCode, can_be_written
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.input_code import CannotGenerate
from plygrade.staff.derive.judging import judging_for
from plygrade.staff.derive.layout import literal
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.repairs import fitting_space
from plygrade.staff.derive.running import Solution
from plygrade.staff.derive.satisfying import satisfying_calls
from plygrade.staff.derive.searching import candidates
from plygrade.staff.derive.several import Judging
from plygrade.staff.derive.slips import slips
from plygrade.staff.derive.space import Space
from plygrade.staff.verify.mutants import Mutant

_LISTED = 80  # hidden cases, where they cannot be generated
_MOST_KILLERS = 10  # that are public
_MOST_RARE = 30
_USUAL = 12  # a mistake that so few cases catch needs no case of its own
_FEWEST_KEPT = 0.05  # of the values that a `where` filters
_FEW = 12
_PROMISE = "assum|guarantee|well.formed"


@dataclass
class FunctionStudy:
    function: Function
    solution: Solution
    text: str
    module: str
    mutants: list[Mutant]

    def plan(self) -> Plan:
        function = self.function
        plan = self.result = Plan(function.name)
        docstring = ast.get_docstring(function.node) or ""
        self.documented = set(re.findall(r"\b[A-Z]\w+", docstring)) - {"AssertionError"}
        stated = self._examples()
        space = fitting_space(function, self.solution)
        generated, is_listed = self._generated(space)
        trials = [*stated, *generated, *self._refusals()]
        if obstacle := self._obstacle(trials):
            plan.obstacle = plan.obstacle or obstacle
            return plan
        known = [] if plan.obstacle else [*stated, *generated]
        rare, self.on_rare_paths = candidates(space, self.text, self.module, known)
        plan.obstacle = ""
        judged = list(dict([*trials, *rare]).items())
        judging = judging_for(space, self.text, self.module, judged, plan, self.mutants)
        tied = {judged[place][0] for place in judging.left_out}
        if any(call in tied for call, _ in stated):
            plan.decide("A docstring's example has such a tie, so it is not a case.")
        stated, others, rare = (
            [trial for trial in group if trial[0] not in tied]
            for group in (stated, trials[len(stated) :], rare)
        )
        sample = [call for call, _ in spread(others, 300)]
        plan.unusual = [call.source() for call in unusual_calls(space, sample)]
        if stated or others:
            self._write(space, judging, stated, others, rare, is_listed or bool(tied))
        else:
            plan.obstacle = "Every case that was tried has several right answers."
        return plan

    def _is_answer(self, trial: Trial) -> bool:
        return not trial[1].error or trial[1].error in self.documented

    def _examples(self) -> list[Trial]:
        function, conditions = self.function, list(map(ast.unparse, self.function.preconditions))
        calls = {call.source(): call for call in function.examples}.values()
        valid = [
            call
            for call in filter(can_be_written, calls)
            if all(function.holds(each, call) for each in conditions)
        ]
        trials = tried(function, self.solution, valid, steps=EXAMPLE_STEPS)
        for call, result in (each for each in trials if not self._is_answer(each)):
            self.result.decide(
                f"The example {call.brief()} is not a case: {_outcome(result.error)}."
            )
        function.examples = [call for call, result in trials if not result.error]
        return list(filter(self._is_answer, trials))

    def _generated(self, space: Space) -> tuple[list[Trial], bool]:
        """The trials that have an answer, and whether a suite has to list them."""
        plan = self.result
        try:
            trials, reasons = explore(space, self.solution, self.text, self._is_answer)
        except (CannotGenerate, ValueError) as error:
            what = error if isinstance(error, CannotGenerate) else "arguments that meet its asserts"
            plan.obstacle = f"plygrade cannot generate {what}."
            plan.decide(
                f"{plan.obstacle} Only the docstring's examples are cases, so the tests are weak. "
                "Add examples, or give the family an input."
            )
            return [], True
        for domain in (each for each in space.domains.values() if "same_form" in each.source):
            plan.decide(
                f"`{domain.name}` seems to need a special form, so its cases are the examples "
                "with other letters and digits. Add examples of other forms."
            )
        for condition, (call, result) in reasons.items():
            plan.decide(
                f"On {call.brief()} {_outcome(result.error)}, so the tests keep to "
                f"`{condition}`. "
                "If that is a precondition, state it with an `assert`. If not, fix the reference."
            )
        guards = set(assumptions.guards(self.function))
        if guessed := [each for each in space.assumed if each not in (*reasons, *guards)]:
            plan.decide(
                f"The tests assume {_quoted(guessed)}, which no `assert` states. "
                "If other values are allowed, add an example that has one."
            )
        for sentence in re.findall(rf"(?i)[^.]*\b(?:{_PROMISE})[^.]*", self.function.prose)[:1]:
            if not self.function.preconditions:
                plan.decide(
                    f'The docstring says "{sentence.strip()}". Check that the inputs keep to that. '
                    "An `assert` at the start of the function makes sure of it."
                )
        later = map(ast.unparse, self.function.later_preconditions)
        if shown := [*later, *(each for each in space.assumed if each not in guards)]:
            plan.rules.append(f"In the tests, {_quoted(shown)}.")
        failed = [each for each in trials if not self._is_answer(each)]
        for call, result in failed[:1]:
            plan.decide(
                f"On {call.brief()} {_outcome(result.error)}, as on {len(failed)} of the "
                f"{len(trials)} inputs that were tried. So the tests list only cases that it "
                "answers. State its preconditions with `assert`, or name the exception in the "
                "docstring."
            )
        is_rare = len(trials) < _FEWEST_KEPT * len(space.drawn)
        found = tried(self.function, self.solution, satisfying_calls(space), steps=QUICK_STEPS)
        trials += sorted(found, key=lambda each: each[0].size)
        return list(filter(self._is_answer, trials)), bool(
            failed or is_rare or found or self._needs_solution(space) or not space.can_filter()
        )

    def _needs_solution(self, space: Space) -> bool:
        """Whether a filter calls a question's function, which public.py cannot hold."""
        return any(
            each in outline.questions(self.function.tree) for each in self._filter_needs(space)
        )

    def _filter_needs(self, space: Space) -> list[ast.stmt]:
        names = outline.names_in(*map(ast.parse, space.filters)) - {*space.domains, "gcd"}
        return outline.needed_by(names, self.function.tree.body)

    def _refusals(self) -> list[Trial]:
        """Calls that the function's first lines refuse with an exception."""
        function, guards = self.function, list(assumptions.guards(self.function))
        try:
            calls = Space(function, assume=False).sample(300) if guards else []
        except (CannotGenerate, ValueError):
            return []
        refused = [call for call in calls if not all(function.holds(g, call) for g in guards)]
        trials = [each for each in tried(function, self.solution, refused) if each[1].deliberate]
        for name in sorted({result.error for _, result in trials} - self.documented):
            self.result.decide(
                f"It raises {name} on some inputs, but its docstring does not say so, and no case "
                "tests it. To test it, name the exception in the docstring."
            )
        return list(filter(self._is_answer, trials))

    def _obstacle(self, trials: list[Trial]) -> str:
        if not trials:
            return (
                self.result.decisions[-1]
                if self.result.decisions
                else "No input meets its asserts."
            )
        again = Solution(self.text, self.module)
        for call, first in trials[-1:-60:-1]:
            second = again.run(call, EXAMPLE_STEPS)
            if (second.value, second.arguments) != (first.value, first.arguments):
                return (
                    f"{call.brief()} does not give the same answer each time, so it needs a judge."
                )
        is_silent = all(r.value is None and r.arguments is None and not r.error for _, r in trials)
        if is_silent and self.function.returns.kind != "union":
            return "It returns nothing and changes no argument, so there is nothing to compare."
        return ""

    def _write(
        self,
        space: Space,
        judging: Judging,
        stated: list[Trial],
        others: list[Trial],
        rare: list[Trial],
        is_listed: bool,
    ) -> None:
        plan, options = self.result, judging.options
        if raised := sorted({result.error for _, result in (*stated, *others)} - {""}):
            names = [each if hasattr(builtins, each) else literal(each) for each in raised]
            options["may_raise"] = names[0] if len(names) == 1 else f"({', '.join(names)})"
        found = strengthening.Strength(self.module, stated, judging.comparison())
        found.try_mutants(self.mutants, [*others[:60], *spread(others, 60)])
        usual = [] if is_listed else spread(others, _USUAL)
        found.try_slips(slips(self.function, self.text), usual, rare)
        hidden = [*spread(found.hidden, _MOST_RARE), *found.public[_MOST_KILLERS:]]
        hidden += [each for each in rare if each[0] in self.on_rare_paths]
        refusals = [each for each in others if each[1].error]
        extra = [*found.public[:_MOST_KILLERS], *spread(refusals, 3)]
        extra += spread(others, PUBLIC // 2) if is_listed else []
        shown = [call for call, _ in (*stated, *sorted(extra, key=lambda each: each[0].size))]
        shown += self._with_defaults(space, others)
        answers = Counter(repr((r.value, r.arguments, r.error)) for _, r in others or stated)
        is_balanced = len(answers) > 1 and max(answers.values()) > 0.25 * answers.total()
        if len(answers) == 1 and len(others) > _FEW:
            plan.decide(
                "Every generated case has the same answer. Add examples with other answers."
            )
        family = FamilyCode(space, options, is_balanced)
        plan.public += [judging.definitions] * bool(judging.definitions)
        if is_listed:
            hidden += _varied(others, _LISTED // 2) + _varied(rare, _LISTED // 2)
            plan.public.append(family.listed("Examples", shown))
            plan.summary = f"{len(shown) + len(dict(hidden))} listed cases, "
        else:
            hidden += _varied(rare[:_FEW], _FEW // 2) if hidden else []  # or a guess could pass
            plan.public += map(ast.unparse, self._filter_needs(space))
            plan.public.append(family.generated(shown))
        if calls := sorted(dict(hidden), key=lambda call: call.size):
            plan.hidden += [judging.definitions] * bool(judging.definitions)
            plan.hidden.append(
                family.listed("More cases", calls) if is_listed else family.rare(calls)
            )
        if is_listed and len(others + rare) < _FEW and others:
            plan.decide("Few cases could be used, so the tests are weak. Add examples.")
        strengthening.report_survivors(found, len(self.mutants), plan)

    def _with_defaults(self, space: Space, trials: list[Trial]) -> list[Call]:
        """A few calls that leave out the optional arguments."""
        function = self.function
        parameters = function.signature.parameters.values()
        optional = [each.name for each in parameters if each.default is not each.empty]
        if not set(optional) & set(space.domains):
            return []
        calls = []
        for call, _ in spread(trials, 4):
            bound = function.signature.bind(*call.args, **call.kwargs)
            bound.arguments = {k: v for k, v in bound.arguments.items() if k not in optional}
            calls.append(Call(call.function, *bound.args, kwargs=bound.kwargs))
        calls = list(filter(space.accepts, calls))
        return [call for call, result in tried(function, self.solution, calls) if not result.error][
            1:
        ]


def _varied(trials: list[Trial], number: int) -> list[Trial]:
    """No more than half of them have the most common answer, if there are enough others."""
    answers = [repr((result.value, result.arguments, result.error)) for _, result in trials]
    return (
        [trials[place] for place in dict.fromkeys(balanced_places(answers, 0, number))]
        if trials
        else []
    )


def _quoted(conditions: list[str]) -> str:
    return " and ".join(f"`{each}`" for each in conditions)


def _outcome(error: str) -> str:
    if error.isidentifier():
        return f"the reference raises {error}"
    return (
        f"the reference is {error}" if error.startswith("too") else f"the reference gives {error}"
    )
