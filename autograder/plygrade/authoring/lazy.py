"""Names that are imported when a suite first uses them, as every grade pays for each import."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any


def on_first_use(offered: dict[str, Any], **places: str) -> Callable[[str], Any]:
    """A module's `__getattr__`. A place is "module" or "module:name", below `plygrade`."""

    def find(name: str) -> Any:
        if name not in places:
            raise AttributeError(f"module {offered['__name__']!r} has no attribute {name!r}")
        module, _, inside = places[name].partition(":")
        found = import_module(f"plygrade.{module}")
        offered[name] = getattr(found, inside) if inside else found
        return offered[name]

    return find
