"""What to do where several answers may be right: judge them, or test only inputs that have one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sized
from dataclasses import dataclass, field, replace

from plygrade.model.values import show
from plygrade.staff.derive.checks import WrittenJudge, known_judge
from plygrade.staff.derive.exploring import Trial, spread
from plygrade.staff.derive.freedom import freedom_of
from plygrade.staff.derive.inferring import inferred_judge
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.running import Result, Solution, left_behind
from plygrade.staff.derive.space import SUITE_NAMES, Space
from plygrade.staff.derive.strengthening import Strength, comparison
from plygrade.staff.derive.ties import Tie, find_ties, ties_without_an_item
from plygrade.staff.derive.usage import compares_totals
from plygrade.staff.derive.wording import (
    ALL,
    ASKS_FOR_ONE,
    BEST,
    COLLECTS,
    KEEPS_FRONT,
    PROMISES_AN_ANSWER,
    SETS_OF_THINGS,
)
from plygrade.staff.verify.mutants import Mutant

_PARTLY_ORDERED = r"\bheap|wiggle|zig.?zag|wave"
_ONE_ORDER = r"(?<!not )stable|heap.?sort|\bsift|\bpush|\binsert"
_ONE_METHOD = r"greed|smallest|\bunique"
_QUANTITY = r"\b(count|how many|number of|length|size|sum|total|cost|distance)\b"
_ROLES = r"first|smaller|\([\w ]+, "  # the items of the answer mean different things
_THE_NUMBER = r"(^[\w ]+\. |return )(the|length) "
_COUNTED = rf"{_THE_NUMBER}(\w+ )?(number of|length|total|sum)\b(?!.*in.place)|\. how many"
_ENOUGH = 2  # facts, for a judge that need not prove itself on the mutants
_TRIED = 150  # cases for each mutant


@dataclass
class Judging:
    options: dict[str, str] = field(default_factory=dict)  # of `Call`, as Python
    definitions: str = ""
    left_out: set[int] = field(default_factory=set)  # places of trials with several right answers

    @classmethod
    def by(cls, judge: WrittenJudge) -> Judging:
        return cls({"judge": judge.code}, judge.definitions)

    def comparison(self) -> Callable[[Trial, Result], bool]:
        names = dict(SUITE_NAMES)
        exec(self.definitions, names)
        return comparison({name: eval(code, names) for name, code in self.options.items()})


@dataclass
class SeveralAnswers:
    space: Space
    text: str
    module: str
    trials: list[Trial]
    mutants: list[Mutant]
    plan: Plan

    def __post_init__(self) -> None:
        self.function, self.freedom = self.space.function, freedom_of(self.space.function)
        self.answered = [trial for trial in self.trials if not trial[1].error]
        self.answers = [result.value for _, result in self.answered]
        lists = [each for each in self.answers if isinstance(each, list) and len(each) > 1]
        is_a_set = self.freedom.may_be_a_set and all(
            len(set(map(repr, each))) == len(each) for each in lists
        )
        self.is_unordered = bool(lists) and (self.freedom.is_unordered or is_a_set)
        if self.is_unordered and _has_fixed_places(self.answered):
            self.is_unordered = self.freedom.frees_order and not self._only_rearranges()
        self.is_number = all(type(each) in (int, float, type(None)) for each in self.answers)
        if self.is_number and self.function.says(_THE_NUMBER) and not self.freedom.says_any:
            self.freedom = replace(self.freedom, allows_several=False, may_differ=False)
        is_listed = any(isinstance(each, (list, tuple)) for each in self.answers)
        is_partly_free = is_listed and self.freedom.frees_order and not self.is_unordered
        if is_partly_free:
            self.freedom = replace(
                self.freedom,
                says_any=True,
                allows_several=True,
                may_differ=True,
                has_tie_rule=False,
            )

    def judging(self) -> Judging:
        if all(type(each) is bool for each in self.answers):
            return Judging()
        is_counted = self.function.says(_COUNTED) and not self.freedom.says_any
        if self.is_number and is_counted and not self.function.uses("round"):
            return Judging()
        if judge := self._judge_in_place():
            return self._judged(judge)
        if not self.freedom.has_tie_rule and (judge := known_judge(self.function, self.answered)):
            return self._judged(judge)
        ties = find_ties(self.space, self.freedom, self.text, self.module, self.trials)
        if ties and all(tie.is_order_only for tie in ties.values()):
            self.is_unordered = True
        if self.is_unordered:
            ties = {place: tie for place, tie in ties.items() if not tie.has_the_same_items}
        if not self.freedom.has_tie_rule and (ties or self.freedom.may_differ):
            judge = inferred_judge(self.space, self.answered, list(ties.values()))
        if judge and self._needs(judge, ties):
            return self._judged(judge)
        if judge and ties and self.freedom.may_differ:
            ties = self._hidden_ties(judge, ties) | ties
        untied = {repr(r.value) for place, (_, r) in enumerate(self.trials) if place not in ties}
        return self._judged(judge) if judge and ties and len(untied) < 2 else self._exact(ties)

    def _only_rearranges(self) -> bool:
        def items(value: object) -> list[str] | None:
            if type(value) is int:
                value = list(range(min(value, 99)))
            return sorted(map(repr, value)) if isinstance(value, (list, dict)) else None

        found = (trial for trial in self.answered if trial[1].value)
        return all(items(result.value) in map(items, call.args) for call, result in found)

    def _judge_in_place(self) -> WrittenJudge | None:
        """Where the answer is the first argument, which may end in several ways."""
        says, freedom, results = self.function.says, self.freedom, set(map(type, self.answers))
        has_result = results == {int} and says(f"partition|{KEEPS_FRONT}")
        is_open = freedom.allows_several or freedom.frees_order
        is_open = is_open or (says(_PARTLY_ORDERED) and not says(_ONE_ORDER))
        if not ((has_result and not says(_ONE_ORDER)) or (is_open and results == {type(None)})):
            return None
        if not any(r.arguments for _, r in self.trials) or any(
            result.error or not call.args for call, result in self.trials
        ):
            return None
        ends = [(c, Result(left_behind(c, result, has_result))) for c, result in self.trials]
        judge = known_judge(self.function, ends) or inferred_judge(self.space, ends, [])
        if not (judge and judge.facts):
            return None
        code = f"judges.in_place({judge.code}{', with_result=True' * has_result})"
        return replace(judge, code=code)

    def _needs(self, judge: WrittenJudge, ties: dict[int, Tie]) -> bool:
        """A guessed judge may pass a wrong answer. A tie that is not found fails a right one."""
        says, freedom = self.function.says, self.freedom
        if self._is_a_whole_set():
            return False
        enough = _ENOUGH + (says(BEST) and not judge.has_places)  # a place is in the input
        is_complete = judge.facts >= enough and judge.has_measure == says(BEST)
        if is_complete and (freedom.allows_several or (ties and freedom.may_differ)):
            return True
        is_sure = freedom.says_any or (freedom.allows_several and bool(ties or says(BEST)))
        if is_sure and not self._can_find_all(judge, ties):
            return not self.is_number or bool(ties or (freedom.says_any and judge.facts))
        is_fixed = self.is_unordered or says(_ONE_METHOD) or (self.is_number and says(_QUANTITY))
        return judge.facts > 0 and bool(ties or not is_fixed) and self._is_strong(judge, ties)

    def _is_a_whole_set(self) -> bool:
        """Then a remark such as "either method is fine" is about its order."""
        says, freedom = self.function.says, self.freedom
        is_more_free = freedom.frees_order and freedom.allows_several
        is_all = says(f"{ALL}|{SETS_OF_THINGS}") or (says(COLLECTS) and not is_more_free)
        return self.is_unordered and is_all and not says(f"{BEST}|{ASKS_FOR_ONE}")

    def _can_find_all(self, judge: WrittenJudge, ties: dict[int, Tie]) -> bool:
        """The ties of an answer that is picked, or compared with all others. Not if it is built."""
        kinds = {tie.kind for tie in ties.values()}
        is_best = self.function.says(BEST)
        is_searched = judge.is_flat and (is_best or "second hit" in kinds)
        is_compared = is_best and "best" in kinds and compares_totals(self.function)
        is_labelled = any(isinstance(each, dict) for each in self.answers)
        return bool(ties) and (judge.selects or is_searched or (is_compared and not is_labelled))

    def _is_strong(self, judge: WrittenJudge, ties: dict[int, Tie]) -> bool:
        """Whether it catches about as many mutants as the inputs without a tie would."""
        untied = [trial for place, trial in enumerate(self.trials) if place not in ties]
        judged, exact = (
            Strength(self.module, [], judging.comparison()).caught(self.mutants, trials)
            for judging, trials in (
                (Judging.by(judge), spread(self.trials, _TRIED)),
                (Judging(self._order_option()), spread(untied, _TRIED)),
            )
        )
        return bool(self.mutants) and judged >= 0.9 * exact

    def _hidden_ties(self, judge: WrittenJudge, ties: dict[int, Tie]) -> dict[int, Tie]:
        if self.function.says(BEST) and not judge.has_measure:  # a 0 makes a choice worth nothing
            zeros = (
                p for p, (c, _) in enumerate(self.trials) if re.search(r"[^\w.]0\b", repr(c.args))
            )
            return {
                place: Tie(self.trials[place][0], self.trials[place][1].value) for place in zeros
            }
        if not judge.selects:
            return {}
        reference = Solution(self.text, self.module)
        is_right = Judging.by(judge).comparison()
        return {
            place: Tie(trial[0], trial[1].value)
            for place, trial in enumerate(self.trials)
            if place not in ties
            and ties_without_an_item(reference, trial, is_right, judge.has_places)
        }

    def _order_option(self) -> dict[str, str]:
        lists = (each for each in self.answers if isinstance(each, (list, tuple)))
        is_nested = any(isinstance(item, (list, tuple)) for each in lists for item in each)
        levels = "levels=2" * (is_nested and self.freedom.is_unordered_inside)
        return {"judge": f"judges.any_order({levels})"} if self.is_unordered else {}

    def _judged(self, judge: WrittenJudge) -> Judging:
        self.plan.rules.append("Where several answers are right, any of them is accepted.")
        if not judge.facts:
            self.plan.decide(
                "WRONG ANSWERS PASS. Several answers may be right, but plygrade cannot tell which, "
                f"so the tests accept {judge.what}. Complete the judge in public.py before you use "
                "this question. If only one answer is right, remove `judge=`."
            )
        elif judge.is_partial:
            self.plan.decide(
                f"Several answers may be right, so the tests accept {judge.what}. That was guessed "
                "from the docstring. If a right answer needs more, add it to the judge in "
                "public.py, or wrong answers will pass."
            )
        else:
            self.plan.decide(
                f"An input may have several right answers, so the tests accept any that is "
                f"{judge.what}. If you want one of them, give the rule for ties in the docstring "
                "and remove `judge=`."
            )
        judging = Judging.by(judge)
        if self.function.says(PROMISES_AN_ANSWER):
            unanswered = (n for n, (_, r) in enumerate(self.trials) if r.value in judge.no_answer)
            judging.left_out = set(unanswered)
        return judging

    def _exact(self, ties: dict[int, Tie]) -> Judging:
        """The reference's answer, perhaps in any order, on the inputs without a tie."""
        plan, freedom = self.plan, self.freedom
        if ties and freedom.may_differ and freedom.may_be_a_set and not self.function.says(_ROLES):
            self.is_unordered |= any(isinstance(each, (list, tuple)) for each in self.answers)
            self.freedom = replace(freedom, is_unordered_inside=True)
        if self.is_unordered:
            plan.rules.append("The items of your answer may be in any order.")
        if self.is_unordered and not freedom.frees_order:
            plan.decide(
                "The docstring does not say in which order the items come, so any order is "
                "accepted. If the order matters, say so in the docstring and remove `judge=`."
            )
        if ties:
            tie = min(ties.values(), key=lambda each: (each.other is None, each.call.size))
            other = "something else" if tie.other is None else show(tie.other, 80)
            plan.decide(
                f"The answer may not be the only right one: {tie.call.brief()} gives "
                f"{show(tie.answer, 80)}, and with a tie or an order decided the other way it "
                f"gives {other}. So the tests list only cases without such a tie. To test ties "
                "too, give the rule in the docstring, or write a judge."
            )
        elif freedom.allows_several and not self.is_unordered:
            plan.decide(
                "The docstring suggests that several answers may be right, but no tie was found, "
                "so only the reference's answer is accepted. If there can be others, write a judge."
            )
        return Judging(self._order_option(), left_out=set(ties))


def _has_fixed_places(trials: list[Trial]) -> bool:
    """There is one item for each node, index or item of an argument."""
    gaps: Counter[tuple[int, int]] = Counter()
    trials = [trial for trial in trials if trial[1].value]
    for call, result in trials:
        sizes = (
            each if type(each) is int else len(each) if isinstance(each, Sized) else 0
            for each in call.args
        )
        gaps.update((place, size - len(result.value)) for place, size in enumerate(sizes))
    return len(trials) in gaps.values() and len(trials) > 3
