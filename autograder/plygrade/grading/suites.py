"""Importing a suite, and generating its cases."""

from __future__ import annotations

import importlib
import os
import random
import sys
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType

from plygrade.model.cases import Case, Test


def mount(package: str, folders: Sequence[Path], given: Path) -> None:
    """Make `folders` importable as `package`, and the files in `given` by their own names."""
    path = [str(folder) for folder in folders]
    if getattr(sys.modules.get(package), "__path__", None) != path:
        for stale in [name for name in sys.modules if name.startswith(f"{package}.")]:
            del sys.modules[stale]
        sys.modules[package] = module_from_spec(ModuleSpec(package, None, is_package=True))
        sys.modules[package].__path__ = path
    if str(given) not in sys.path:
        sys.path.append(str(given))


def collect(package: str, part: str) -> list[Test]:
    """The tests of one part. A family declares its hidden test beside its public one."""
    public = _declared(package, "public")
    if part == "public":
        return [test for test in public.values() if not test.hidden]
    own = (test for key, test in _declared(package, "hidden").items() if key not in public)
    return [*(test for test in public.values() if test.hidden), *own]


def _declared(package: str, part: str) -> dict[int, Test]:
    name = f"{package}.{part}"
    if find_spec(name) is None:
        return {}
    found = (
        value
        for module in _modules(name)
        for value in vars(module).values()
        if isinstance(value, Test)
    )
    return {id(test): test for test in found}


def _modules(name: str) -> Iterator[ModuleType]:
    module = importlib.import_module(name)
    yield module
    for folder in getattr(module, "__path__", ()):
        for entry in sorted(os.listdir(folder)) if os.path.isdir(folder) else ():
            stem = entry.removesuffix(".py")
            is_module = stem != entry or os.path.isdir(os.path.join(folder, entry))
            if is_module and stem.isidentifier() and not stem.startswith("__"):
                yield from _modules(f"{name}.{stem}")


def generate(test: Test, seed: str) -> list[Case]:
    # Hashed, because a generator's state gives its seed away and workers are handed generators.
    digest = sha256(f"{seed}/{test.question}/{test.title}".encode()).digest()
    return list(test.generate(random.Random(int.from_bytes(digest[:16], "big"))))
