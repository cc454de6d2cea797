"""python -m benchmarks [PART...]: plygrade and its peers side by side, in one run. Linux only."""

from __future__ import annotations

import os
import platform
import tempfile
from importlib.metadata import distributions
from pathlib import Path

import click

from benchmarks import author_loop, diagnosis, grading, regrading, searching
from plygrade.staff.course import find_course

PARTS = {
    "grading": grading.rows,
    "searching": searching.rows,
    "bundles": grading.one_core,
    "regrading": regrading.rows,
    "edits": author_loop.edits,
    "release": author_loop.against_the_release,
    "diagnosis": diagnosis.rows,
}
_PEERS = ("gradescope-utils", "otter-grader", "open_spiel")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=7, show_default=True, help="Runs behind each median.")
def main(parts: tuple[str, ...], rounds: int) -> None:
    """Print each ratio beside its target, as a Markdown table."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # installed packages have their bytecode
    course = find_course(Path(__file__).parents[1])
    installed = (each for name in _PEERS for each in distributions(name=name))
    peers = ", ".join(f"{each.name} {each.version}" for each in installed)
    click.echo(f"{os.cpu_count()} cores, Python {platform.python_version()}, {peers}\n")
    click.echo("| Work | Measured | Result | Target |\n|---|---|---|---|")
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            for row in PARTS[part](course, Path(folder), rounds):
                target = row.target + ("" if row.met else ", not met")
                click.echo(
                    f"| {row.work} | {row.figures} | {row.result:.3g}{row.unit} | {target} |"
                )


main()
