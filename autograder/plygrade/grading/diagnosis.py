"""The third stage: the likely cause of a question's failures."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from plygrade.grading import oddities
from plygrade.grading.key import KnownMistake
from plygrade.grading.kit import Kit
from plygrade.grading.recognition import Patterns, recognise
from plygrade.grading.trials import NOT_RUN, FailedCase, TestRun
from plygrade.model.results import Mistake
from plygrade.model.settings import Question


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


def diagnose(kit: Kit, first: TestRun, runs: Sequence[TestRun], folder: Path) -> Diagnosis:
    """`first` is the failing test to explain. `runs` has every test so far, of any question.

    `folder` holds the submission's files.
    """
    earlier = _earlier_question(kit, first, runs)
    if first.outcome in NOT_RUN:
        return Diagnosis(earlier=earlier)
    own = [run for run in runs if run.test.question == first.test.question]
    patterns = {run.test.number: run.tally.pattern for run in own if not run.test.is_excused}
    known = [each for each in kit.key.mistakes if each.question == first.test.question]
    in_code = _in_code(kit.settings.question(first.test.question), known, folder)
    # An earlier question's bug could pass for a mistake of this one.
    found = recognise(patterns, known, exact=bool(earlier), in_code=in_code)
    if found.mistakes:
        return Diagnosis(found.mistakes, found.together, found.explains_all, earlier)
    failed = (each for run in own for each in run.tally.failed)
    answers = [each.oddities for each in failed if each.failure.outcome == "wrong"]
    oddity = oddities.shared(answers) if first.outcome == "wrong" else None
    observation = oddities.sentence(oddity, answers) if oddity else ""
    return Diagnosis(earlier=earlier, oddity=oddity, observation=observation)


def _in_code(question: Question, known: list[KnownMistake], folder: Path) -> list[KnownMistake]:
    if not any(each.sign for each in known):
        return []
    # A correct submission does not wait for these.
    from plygrade.grading import signs
    from plygrade.repair.version import read_code

    text = read_code(folder, [question.file]).get(question.file, "")
    return signs.found_in(signs.outline(text, question.functions), known)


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


def suspects(patterns: Patterns, mistakes: Iterable[KnownMistake]) -> tuple[Mistake, ...]:
    """The mistakes that a student with these patterns is told about."""
    return tuple(each.mistake for each in recognise(patterns, mistakes).mistakes)
