"""The cases of a search: a few cheap ones for every edit, and all of them for a likely fix."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from plygrade.repair.tester import Check, Result, Tester
from plygrade.repair.version import Version

Results = dict[Check, Result]

_SAMPLE = 10  # of failing cases, and of the others
_PROBES = 3
_FAR = 5  # times the work
_FEW_STEPS, _MANY_STEPS, _MOST_STEPS = 600, 20_000, 200_000  # limits for one case
_SHARE = 0.2  # of all the work, for one pass over the cases


class Evidence:
    """Making one runs `start` on a sample of the cases. `results` is empty if none fails."""

    def __init__(self, tester: Tester, start: Version, checks: Sequence[Check]) -> None:
        self.tester, self.start = tester, start
        self.checks = sorted(checks, key=lambda check: check.size)
        failed = [check for check in self.checks if check.outcome not in ("passed", "")]
        others = [check for check in self.checks if check.outcome in ("passed", "")]
        self.results = self._first_look([*_spread(failed), *_spread(others)], _MANY_STEPS)
        if not self.results:
            self.results = self._first_look(failed[:1], _MOST_STEPS)
        self.sample = list(self.results)
        self._recent = list(self.sample)  # the case that last turned an edit down comes first
        self._probes: dict[tuple[int, int], tuple[list[Check], Results]] = {}
        self.confirmed = 0  # cases that the last fix passed

    def _first_look(self, checks: list[Check], limit: int) -> Results:
        tester, results = self.tester, {}
        stop = tester.spent + _SHARE * tester.budget
        tester.load(self.start)
        for check in checks[:1]:  # what it imports is slow only the first time
            tester.attempt(check, limit)
        tester.load(self.start)
        for check in checks:
            result = tester.attempt(check, limit, cover=True)
            # A case that is only long says nothing. One that timed out is a loop without an end.
            if result.finished or check.outcome in ("timeout", "memory", "error"):
                results[check] = result
            if tester.spent > stop:
                break
        return results if any(each.loss for each in results.values()) else {}

    def profile(self, version: Version) -> Results:
        self.tester.load(version)
        return {c: self.tester.attempt(c, _limit(c, 0), cover=True) for c in self.sample}

    def probe(
        self, version: Version, before: Results, place: int, patience: float, thorough: bool
    ) -> Results:
        """Run a few cases that failed, each in its own way, before an edit at `place`.

        With a `patience` of 1 they may take long. If `thorough`, it goes on after a wrong answer.
        """
        self.tester.load(version)
        results: Results = {}
        for check in self._chosen(before, place):
            is_promising = any(before[c].loss and not each.loss for c, each in results.items())
            floor = 0 if check.was_passed else int(_MANY_STEPS * max(patience, is_promising))
            results[check] = self.tester.attempt(check, _limit(check, floor))
            loss = results[check].loss
            if loss == 1 or (loss and not (thorough and before[check].loss)):
                break
        return results

    def _chosen(self, before: Results, place: int) -> list[Check]:
        if (id(before), place) not in self._probes:
            failed = [check for check, result in before.items() if result.loss]
            failed = [check for check in failed if place in before[check].covered] or failed
            failed.sort(key=lambda check: before[check].work)
            kinds = {(before[c].covered, round(before[c].loss)): c for c in reversed(failed)}
            chosen = [check for check in failed if check in kinds.values()][:_PROBES]
            cheap = 4 * before[chosen[0]].work
            chosen = [check for check in chosen if before[check].work <= cheap]
            # Most edits break a case that passed. If one is far cheaper, it is the first.
            passed = [c for c, each in before.items() if not each.loss and place in each.covered]
            quick = [c for c in passed if _FAR * before[c].work < before[chosen[0]].work]
            chosen[:0] = sorted(quick, key=lambda check: before[check].work)[-1:]
            self._probes[id(before), place] = chosen, before  # held, so that its id is not reused
        return self._probes[id(before), place][0]

    def passes(self, version: Version, results: Results) -> bool:
        """Whether the loaded `version` passes the cases that are not yet in `results` too."""
        for check in [each for each in self._recent if each not in results]:
            most = max((each.steps for each in results.values()), default=0)
            floor = 10 * most if check.was_passed else max(10 * most, _MANY_STEPS)
            results[check] = self.tester.attempt(check, _limit(check, floor))
            if results[check].loss:
                self._recent.sort(key=lambda each: each is not check)
                return False
        return self._passes_all(version, results)

    def _passes_all(self, version: Version, results: Results) -> bool:
        """The sample again, as `start` ran it, and then every case that is not too long."""
        tester = self.tester
        stop = tester.spent + _SHARE * tester.budget
        too_long: Counter[str] = Counter()
        tester.load(version)
        self.confirmed = 0
        for check in dict.fromkeys([*self.sample, *self.checks]):
            if too_long[check.group] or tester.spent > stop:
                continue
            result = tester.attempt(check, _limit(check, _MANY_STEPS))
            self.confirmed += not result.loss
            if not result.finished:
                too_long[check.group] += 1
            elif result.loss:
                results[check] = result
                self.sample += [] if check in self.sample else [check]
                self._recent = [check, *(each for each in self._recent if each is not check)]
                return False
        return True


def _limit(check: Check, floor: int) -> int:
    return min(_MOST_STEPS, max(floor, _FEW_STEPS + 4 * check.steps))


def _spread(checks: list[Check]) -> list[Check]:
    """The smallest of each test in turn."""
    seen: Counter[str] = Counter()
    turns = {}
    for check in checks:
        seen[check.group] += 1
        turns[check] = seen[check.group]
    return sorted(checks, key=turns.__getitem__)[:_SAMPLE]
