"""An assignment's packages as this machine has them. What they depend on differs by version."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import Distribution

_REQUIREMENT = re.compile(r"\s*([\w.-]+)\s*(?:\[(.*?)\])?")
_EXTRA = re.compile(r"""extra\s*==\s*["'](.*?)["']""")


def canonical(requirement: str) -> str:
    """The package's name as pip compares it."""
    found = _REQUIREMENT.match(requirement)
    return re.sub(r"[-_.]+", "-", found[1]).lower() if found else ""


def installed(requirements: Iterable[str]) -> dict[str, Distribution]:
    """Those of these packages that are installed, and all that they need."""
    from importlib import metadata  # slow to import, and most assignments have no packages

    found: dict[str, Distribution] = {}
    waiting = list(requirements)
    for requirement in waiting:
        try:
            package = found[canonical(requirement)] = metadata.distribution(canonical(requirement))
        except metadata.PackageNotFoundError:
            continue
        extras = _extras(requirement)
        for need in package.requires or ():
            only_for = set(map(canonical, _EXTRA.findall(need)))
            if need not in waiting and (not only_for or only_for & extras):
                waiting.append(need)
    return found


def _extras(requirement: str) -> set[str]:
    found = _REQUIREMENT.match(requirement)
    return set(map(canonical, ((found and found[2]) or "").split(",")))


@cache
def absent(requirements: tuple[str, ...]) -> tuple[str, ...]:
    found = installed(requirements) if requirements else {}
    return tuple(canonical(each) for each in requirements if canonical(each) not in found)


@cache
def import_names(requirements: tuple[str, ...]) -> frozenset[str]:
    """Such as `sklearn`, `scipy` and `joblib`, for scikit-learn."""
    packages = installed(requirements).values() if requirements else ()
    return frozenset(name for package in packages for name in top_level_names(package))


def top_level_names(package: Distribution) -> set[str]:
    paths = (line.partition(",")[0] for line in (package.read_text("RECORD") or "").splitlines())
    code = (path for path in paths if path.endswith((".py", ".so", ".pyd")))
    names = {re.split(r"[/\\.]", path)[0] for path in code}
    names.update((package.read_text("top_level.txt") or "").split())
    return {name for name in names if re.fullmatch(r"\w+", name)}
