"""Running the mutants, and setting the survivors beside those recorded as equivalent."""

from __future__ import annotations

from dataclasses import dataclass, replace

from plygrade.grading import Kit, Options
from plygrade.staff.course import Source
from plygrade.staff.course.files import encoded
from plygrade.staff.course.schema import Text
from plygrade.staff.course.yaml_file import Strict, YamlFile
from plygrade.staff.kits.batches import Job, Results
from plygrade.staff.verify.mutants import Mutant, mutants

_TIME_SHARE = 0.3  # many mutants loop; one that is three times the allowance is not equivalent


class Equivalent(Strict):
    mutant: Text
    reason: Text


@dataclass(frozen=True)
class Mutation:
    total: int
    survivors: list[Mutant]  # not recorded as equivalent
    equivalent: list[Mutant]
    outdated: list[str]  # recorded, but no such mutant survives


def mutate(source: Source, kit: Kit) -> Mutation:
    path = source.solution_dir / "equivalent.yaml"
    file = YamlFile(path) if path.exists() else None
    recorded = [each.mutant for each in file.parse(list[Equivalent])] if file and file.data else []
    checked = {entry.question for entry in kit.key.entries}
    everything = [each for marked in source.marked.values() for each in mutants(marked)]
    tried = [each for each in everything if _owners(each, source) & checked]
    # Its own questions kill most; the rest of its file may still use it.
    alive = _surviving(tried, [_owners(each, source) for each in tried], source, kit)
    others = [_in_file(each, source) - _owners(each, source) for each in alive]
    alive = _surviving(alive, others, source, kit)
    excused = {each.id for each in everything if each in alive or each not in tried}
    return Mutation(
        total=len(tried),
        survivors=[each for each in alive if each.id not in recorded],
        equivalent=[each for each in alive if each.id in recorded],
        outdated=[name for name in recorded if name not in excused],
    )


def _in_file(mutant: Mutant, source: Source) -> set[str]:
    return {each.id for each in source.settings.tested if each.file == mutant.file}


def _owners(mutant: Mutant, source: Source) -> set[str]:
    regions = [each for each in source.marked[mutant.file].questions if mutant.line in each]
    return set(regions[0].questions) if regions else _in_file(mutant, source)


def _surviving(
    candidates: list[Mutant], questions: list[set[str]], source: Source, kit: Kit
) -> list[Mutant]:
    hurried = tuple(
        replace(
            each, limits=replace(each.limits, cpu_seconds=each.limits.cpu_seconds * _TIME_SHARE)
        )
        for each in kit.settings.questions
    )
    options = Options(feedback=False, fail_fast=True)
    jobs = [
        Job(encoded({**source.reference(), mutant.file: mutant.text}), ids, options)
        for mutant, ids in zip(candidates, questions, strict=True)
    ]
    results = Results(replace(kit, settings=replace(kit.settings, questions=hurried)))
    reports = results.of(jobs, f"{source.name}: trying mutants")
    return [
        mutant
        for mutant, report in zip(candidates, reports, strict=True)
        if report.staff_notes or all(test.outcome == "passed" for test in report.tests)
    ]
