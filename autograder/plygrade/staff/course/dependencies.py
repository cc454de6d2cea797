"""Checking `packages:` and `forbid:` against what this Python has."""

from __future__ import annotations

import builtins
import pkgutil
import sys
from collections.abc import Collection, Sequence
from difflib import get_close_matches
from importlib import metadata
from importlib.util import find_spec

from packaging.requirements import InvalidRequirement, Requirement

from plygrade.sandbox import packages
from plygrade.staff.course.yaml_file import Location, YamlFile

_TYPES = (list, str, dict, set, tuple, int, float)


def check_packages(file: YamlFile, listed: Sequence[str], own_files: Collection[str]) -> None:
    for place, text in enumerate(listed):
        if problem := _package_problem(text, own_files):
            raise file.error(["packages", place], problem)


def _package_problem(text: str, own_files: Collection[str]) -> str:
    try:
        wanted = Requirement(text)
    except InvalidRequirement:
        wanted = None
    if wanted is None or wanted.url or wanted.marker:
        return f"{text!r} must be a package's name as pip knows it, such as scipy or pandas>=2."
    if wanted.name in sys.stdlib_module_names:
        return f"{text} is a part of Python, so it is always there. Take it off this list."
    if packages.absent((text,)):
        return _not_installed(wanted.name, text)
    version = metadata.version(wanted.name)
    if not wanted.specifier.contains(version, prereleases=True):
        return f'{wanted.name} {version} is installed, not {text}. Run `pip install "{text}"`.'
    for name in packages.import_names((text,)):
        if f"{name}.py" in own_files:
            return (
                f"{text} has a module called {name}, which would hide {name}.py. Rename the file."
            )
    return ""


def _not_installed(name: str, text: str) -> str:
    if owners := metadata.packages_distributions().get(name):
        return f"{name} is the name that you import. List the name that pip uses: {owners[0]}."
    near = get_close_matches(name, {each.name or "" for each in metadata.distributions()}, 1, 0.75)
    advice = f"Did you mean {near[0]}?" if near else "Check the spelling."
    return (
        f"No package called {name} is installed, and the reference needs it to work out the "
        f'answers. {advice} If the name is right, run `pip install "{text}"`.'
    )


def check_forbidden(
    file: YamlFile, location: Location, names: Sequence[str], given: Collection[str]
) -> None:
    """A misspelt name would forbid nothing, and nobody would notice."""
    for place, name in enumerate(names):
        top = name.partition(".")[0]
        if top not in given and f"{top}.py" not in given and not _exists(name):
            methods = [f"{kind.__name__}.{name}" for kind in _TYPES if hasattr(kind, name)]
            known = [f"{kind.__name__}.{each}" for kind in _TYPES for each in dir(kind)]
            known += [*dir(builtins), *sys.stdlib_module_names]
            near = methods or get_close_matches(name, known, 1, 0.75)
            advice = f"Did you mean {near[0]}?" if near else "Check the spelling, or remove it."
            message = f"There is no module, built-in or method called {name}. {advice}"
            raise file.error([*location, place], message)


def _exists(name: str) -> bool:
    if not all(part.isidentifier() for part in name.split(".")):
        return False
    if name in sys.stdlib_module_names:
        return True
    try:
        if hasattr(builtins, name.partition(".")[0]):
            name = f"builtins:{name}"
        elif "." not in name:
            return find_spec(name) is not None
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError):
        return False
    return True
