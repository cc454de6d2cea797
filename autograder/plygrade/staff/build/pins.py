"""The bundle's requirements: an assignment's packages, at the versions that made its answers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from plygrade.sandbox.packages import canonical, installed

_OLDEST = 10  # of the Python 3 versions that a bundle runs on
_LINUX = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix", "extra": ""}


def pinned(base: str, listed: Sequence[str]) -> str:
    """`base` is the bundle's own list. A pin of it gives way if a package cannot work with it."""
    if not listed:
        return base
    packages = installed(listed)
    needs = [Requirement(text) for text in listed]
    needs += [need for each in packages.values() for need in _needs(each, listed)]
    lines = base.splitlines()
    clashing = {canonical(line) for line in lines if _clashes(line, needs)}
    kept = [line for line in lines if canonical(line) not in clashing]
    wanted = {canonical(need.name) for need in needs} - set(map(canonical, kept))
    added = {name: package for name, package in packages.items() if name in wanted}
    pins = [*_pins(added), *(text for text in listed if text != canonical(text))]
    return "\n".join([*kept, "# The assignment's packages, and what they need.", *pins, ""])


def _needs(package: Distribution, listed: Sequence[str]) -> Iterator[Requirement]:
    own = (Requirement(text) for text in listed if canonical(text) == canonical(package.name))
    extras = ["", *(extra for each in own for extra in each.extras)]
    for need in map(Requirement, package.requires or ()):
        if not need.marker or any(need.marker.evaluate({**_LINUX, "extra": e}) for e in extras):
            yield need


def _clashes(line: str, needs: Sequence[Requirement]) -> bool:
    if "==" not in line:
        return False
    [pin] = Requirement(line).specifier
    own = (need for need in needs if canonical(need.name) == canonical(line))
    return not all(need.specifier.contains(pin.version) for need in own)


def _pins(packages: dict[str, Distribution]) -> Iterator[str]:
    """A Python too old for one of them gets the newest earlier versions that it can have."""
    oldest = max(map(_oldest_python, packages.values()), default=_OLDEST)
    for name, package in sorted(packages.items()):
        version = Version(package.version).public
        if oldest == _OLDEST:
            yield f"{name}=={version}"
        else:
            yield f'{name}=={version}; python_version >= "3.{oldest}"'
            yield f'{name}<={version}; python_version < "3.{oldest}"'


def _oldest_python(package: Distribution) -> int:
    [text] = package.metadata.get_all("Requires-Python") or [""]
    return next((n for n in range(_OLDEST, 30) if f"3.{n}.99" in SpecifierSet(text)), _OLDEST)
