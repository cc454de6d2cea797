"""The `plygrade` command. A subcommand is imported only when it is used."""

from __future__ import annotations

import importlib
import io
import pkgutil
import sys
from typing import Any

import click

from plygrade import __version__
from plygrade.staff import commands
from plygrade.staff.errors import CourseError


class Refusal(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(commands.__path__))
        return sorted(name for name in names if name != "options")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CourseError as error:
            raise Refusal(str(error)) from None
        except OSError as error:
            if error.filename is None:
                raise
            raise Refusal(f"{error.filename}: {error.strerror}.") from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="plygrade")
@click.option("--course", metavar="DIR", help="The course; this may also follow the command.")
def main(course: str | None) -> None:
    """Build, verify and grade autograded assignments. For course staff."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
