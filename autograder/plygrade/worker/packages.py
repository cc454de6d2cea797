"""Lets student code import the packages that its assignment lists, and what they need."""

from __future__ import annotations

from collections.abc import Collection
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


class ListedPackages:
    def __init__(self, names: Collection[str], folders: list[str]) -> None:
        self.names, self.folders = names, folders

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, self.folders) if name in self.names else None

    def find_distributions(self, context: Any = None) -> Any:
        """Some packages look up their own version as they are imported."""
        from importlib.metadata import DistributionFinder, MetadataPathFinder

        wanted = DistributionFinder.Context(name=context and context.name, path=self.folders)
        return MetadataPathFinder.find_distributions(wanted)
