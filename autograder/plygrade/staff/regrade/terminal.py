"""What the TA sees while a regrade runs, and when it ends."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich import progress as bars
from rich.console import Console

from plygrade.model.words import counted
from plygrade.reports.wording import points, printable
from plygrade.staff.regrade.job import Summary
from plygrade.staff.regrade.out_folder import ADJUSTMENTS
from plygrade.staff.regrade.submissions import Batch
from plygrade.staff.regrade.writing.comparison import Change, Comparison

_MOST_MISCONCEPTIONS = 5
_MOST_CHANGES = 3


def say(text: str = "", style: str | None = None) -> None:
    """Names are students' own text: neither markup nor control codes may act."""
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    encodable = printable(text).encode(console.encoding, "backslashreplace")
    console.print(encodable.decode(console.encoding), style=style)


@contextmanager
def progress(batch: Batch) -> Iterator[Callable[[int], None]]:
    total = len(batch.submissions)
    say(f"Read {counted(total, 'submission')} from a {batch.kind}.")
    console = Console(stderr=True)
    if not console.is_terminal:
        yield _log_tenths(console, total)
        return
    columns = (bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn())
    with bars.Progress("Grading", *columns, console=console, refresh_per_second=2) as bar:
        task = bar.add_task("", total=total)
        yield lambda count: bar.advance(task, count)


def _log_tenths(console: Console, total: int) -> Callable[[int], None]:
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        if 10 * done // total > 10 * (done - count) // total:
            console.print(f"{done} of {total} done", highlight=False)

    return advance


def show_summary(summary: Summary, out: Path) -> None:
    report, ledger = summary.report, summary.ledger
    say(f"Graded {len(ledger.keys) - ledger.kept} now; kept {ledger.kept} from an earlier run.")
    if report.scores:
        median, mean = statistics.median(report.scores), statistics.fmean(report.scores)
        say(
            f"{counted(len(report.scores), 'student')}: median {points(median)}, "
            f"mean {points(mean)}, out of {points(report.settings.points)}."
        )
    if summary.adjustments:
        say(f"Applied {counted(summary.adjustments, 'adjustment')}, kept in {out / ADJUSTMENTS}.")
    show_to_check(report.warnings)
    if misconceptions := report.tally.misconceptions():
        say("\nMost common misconceptions", "bold")
        for each in misconceptions[:_MOST_MISCONCEPTIONS]:
            say(f"  {each.students:4}  {each.id} ({', '.join(each.groups)})")
    if report.comparison:
        _show_comparison(report.comparison)
    say(f"\nIn {out}: {', '.join(summary.files)}")
    if "similarity.csv" in summary.files:
        say("similarity.csv holds leads to read side by side. It is no evidence of copying.")


def show_to_check(warnings: Sequence[object]) -> None:
    if warnings:
        say("\nTo check", "bold")
    for warning in warnings:
        say(f"* {warning}", "yellow")


def _show_comparison(comparison: Comparison) -> None:
    up, down = comparison.moves()
    unmatched = f", {comparison.unmatched} not compared" if comparison.unmatched else ""
    same = comparison.compared - up - down
    say(
        f"\nAgainst {comparison.baseline}: {up} up, {down} down, {same} the same{unmatched}", "bold"
    )
    for question in comparison.questions():
        say("  {}: {} up, {} down".format(question, *comparison.moves(question)))
    losses = [change for change in comparison.changes if change.total < 0]
    gains = [change for change in reversed(comparison.changes) if change.total > 0]
    for title, changes in (("losses", losses), ("gains", gains)):
        if changes:
            say(f"  The largest {title}:")
        for change in changes[:_MOST_CHANGES]:
            totals = f"{points(change.before)} -> {points(change.after)}"
            say(f"    {change.student}: {totals} ({_causes(change)})")


def _causes(change: Change) -> str:
    steps = [*change.questions.items(), ("other", change.other)]
    return ", ".join(f"{name} {step:+g}" for name, step in steps if step)
