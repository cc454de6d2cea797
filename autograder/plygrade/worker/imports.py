"""What student code can import: the same on every machine, and never shadowed by its files."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

# The four packages of a bundle, then what they import.
PACKAGES = frozenset(
    {"numpy", "yaml", "pytest", "gradescope_utils"}
    | {"_yaml", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "py"}
    | {"exceptiongroup", "tomli", "typing_extensions", "colorama"}
)


class _InstalledPackages:
    """Finds only `PACKAGES`, so that what else a machine has installed changes no verdict."""

    def __init__(self, folders: list[str]) -> None:
        self.folders = folders

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, self.folders) if name in PACKAGES else None


def listed_for_preloading(library: str) -> list[str]:
    """The modules that most workers will import, as the build has listed them."""
    try:
        with open(os.path.join(library, "preload.txt"), "rb") as file:
            return file.read().decode().split()
    except OSError:
        return []


def preload(names: Sequence[str], sites: list[str]) -> None:
    """One that fails now will fail again, with its message, in the worker that needs it."""
    sys.meta_path.insert(0, _InstalledPackages(sites))
    for name in names:
        try:  # noqa: SIM105 - importing contextlib would slow every start
            __import__(name)
        except Exception:
            pass
    del sys.meta_path[0]


def arrange(sites: Sequence[str], submission: str, route: Callable[[str], str]) -> None:
    """Put the submission last. `route` maps a path to one that the worker's user can follow."""
    sys.path[:] = [*map(route, sys.path), route(submission)]
    sys.path_importer_cache.clear()
    sys.meta_path.insert(0, _InstalledPackages([route(site) for site in sites]))
    for module in list(sys.modules.values()):
        if isinstance(getattr(module, "__path__", None), list):
            module.__path__[:] = map(route, module.__path__)


class Routes:
    """Ways into folders whose parents the unprivileged user cannot enter, such as root's home.

    A descriptor opened as root is followed through /proc, so no permission has to change.
    """

    def __init__(self, folders: Sequence[str]) -> None:
        self.opened = {each: os.open(each, os.O_RDONLY) for each in folders if os.path.isdir(each)}
        self.detours: dict[str, str] = {}

    def settle(self) -> None:
        """Call once privileges are dropped. Raises PermissionError if a folder is out of reach."""
        for folder, descriptor in self.opened.items():
            if os.access(folder, os.R_OK | os.X_OK):
                os.close(descriptor)
                continue
            self.detours[folder] = f"/proc/self/fd/{descriptor}"
            if not os.access(self.detours[folder], os.R_OK | os.X_OK):
                raise PermissionError(f"an unprivileged user cannot read {folder}")

    def route(self, path: str) -> str:
        for folder in sorted(self.detours, key=len, reverse=True):
            if path == folder or path.startswith(folder + os.sep):
                return self.detours[folder] + path[len(folder) :]
        return path
