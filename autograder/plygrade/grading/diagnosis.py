"""The third stage: the likely cause of a question's failures."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from plygrade.grading import oddities
from plygrade.grading.key import KnownMistake
from plygrade.grading.kit import Kit
from plygrade.grading.patterns import PASSED, UNKNOWN
from plygrade.grading.trials import NOT_RUN, FailedCase, TestRun
from plygrade.model.results import Mistake

# A wrong diagnosis is worse than none: nearly every failure must be the mistake's own.
_FITS = 0.9
_CLEAR_LEAD = 0.05
_MOST_NAMED = 3


@dataclass(frozen=True)
class Diagnosis:
    suspects: tuple[KnownMistake, ...] = ()
    together: bool = False  # they are all there, rather than one of them
    explains_all: bool = True  # there is no sign of any bug beside the first suspect
    earlier: str = ""  # a failing question that this one builds on
    oddity: oddities.Oddity | None = None
    observation: str = ""  # the oddity, in a sentence

    def is_about(self, number: str, failed: FailedCase) -> bool:
        """Whether this case, of the test with that number, shows what the student is told."""
        if not self.suspects:
            return self.oddity in failed.oddities
        named = self.suspects[:1] if self.together else self.suspects
        patterns = (each.patterns.get(number, "").split() for each in named)
        return any(tokens[failed.place] == failed.token for tokens in patterns if tokens)


def diagnose(kit: Kit, first: TestRun, runs: Sequence[TestRun]) -> Diagnosis:
    """`first` is the failing test to explain. `runs` has every test so far, of any question."""
    earlier = _earlier_question(kit, first, runs)
    if first.outcome in NOT_RUN:
        return Diagnosis(earlier=earlier)
    own = [run for run in runs if run.test.question == first.test.question]
    patterns = {run.test.number: run.tally.pattern for run in own}
    known = [each for each in kit.key.mistakes if each.question == first.test.question]
    # An earlier question's bug could pass for a mistake of this one.
    fitting = suspects(patterns, known, exact=bool(earlier))
    if found := tuple(each for each in known if each.mistake in fitting):
        return Diagnosis(found, False, agreement(patterns, found[0]) == 1, earlier)
    failed = (each for run in own for each in run.tally.failed)
    answers = [each.oddities for each in failed if each.failure.outcome == "wrong"]
    oddity = oddities.shared(answers) if first.outcome == "wrong" else None
    observation = oddities.sentence(oddity, answers) if oddity else ""
    return Diagnosis(earlier=earlier, oddity=oddity, observation=observation)


def _earlier_question(kit: Kit, first: TestRun, runs: Sequence[TestRun]) -> str:
    """A question that this one builds on, whose failure could be the cause of `first`."""
    frames = first.tally.failure.frames if first.tally.failure else ()
    for name in kit.settings.question(first.test.question).builds_on:
        outcomes = {run.outcome for run in runs if run.test.question == name} - {"passed"}
        if first.outcome == "not_implemented":
            if outcomes and frames and frames[-1].function in kit.settings.question(name).functions:
                return name
        # Had it called an unwritten function, it would have failed as not implemented.
        elif first.outcome not in NOT_RUN and outcomes - set(NOT_RUN):
            return name
    return ""


def agreement(patterns: Mapping[str, Sequence[str]], known: KnownMistake) -> float:
    """Of the cases that either fails, the share that both fail in the same way."""
    alike = [
        theirs == its
        for number, tokens in patterns.items()
        for theirs, its in zip(tokens, known.patterns.get(number, "").split(), strict=False)
        if UNKNOWN not in (theirs, its) and not theirs == its == PASSED
    ]
    return sum(alike) / len(alike) if alike else 0.0


def suspects(
    patterns: Mapping[str, Sequence[str]], mistakes: Iterable[KnownMistake], exact: bool = False
) -> tuple[Mistake, ...]:
    """The mistakes that fit best: none if none fits well, or if too many fit to be of use."""
    scored = [(agreement(patterns, known), known.mistake) for known in mistakes]
    best = max((score for score, _ in scored), default=0.0)
    if best < (1.0 if exact else _FITS):
        return ()
    floor = 1.0 if best == 1.0 else best - _CLEAR_LEAD
    fitting = tuple(mistake for score, mistake in scored if score >= floor)
    return fitting if len(fitting) <= _MOST_NAMED else ()
