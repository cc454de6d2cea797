"""What arguments and objects hold at one moment, to tell whether a call has changed them."""

from __future__ import annotations

import sys
from collections import deque
from typing import Any

from plygrade.worker import plain
from plygrade.worker.tables import LargeArray, Table

_DEEPEST = plain.MAX_DEPTH - 12


def snapshot(value: Any) -> Any:
    """Plain data. An object becomes a dict of its public attributes: others may be caches."""
    return plain.from_json(plain.to_json(_opened(value, set(), 0)))


def _opened(value: Any, seen: set[int], depth: int) -> Any:
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (Table, LargeArray, complex)):
        return value
    if callable(value) or depth > _DEEPEST:
        return "..."
    if isinstance(value, (list, tuple, deque, bytearray)):
        items = [_opened(item, seen, depth + 1) for item in value]
        return tuple(items) if isinstance(value, tuple) else items
    if isinstance(value, dict):
        return {_key(key): _opened(item, seen, depth + 2) for key, item in value.items()}
    if isinstance(value, (set, frozenset)):
        return set(map(_key, value))
    if not isinstance(simpler := plain.simplified(value, summarise=True), plain.Opaque):
        return _opened(simpler, seen, depth + 1)
    kind = type(value)
    if id(value) in seen or kind.__module__.partition(".")[0] in sys.stdlib_module_names:
        return f"<{kind.__name__}>"
    seen.add(id(value))
    names = [*getattr(value, "__dict__", ()), *getattr(kind, "__slots__", ())]
    public = (name for name in names if name[0] != "_" and not _is_cache(kind, name))
    return {name: _opened(getattr(value, name, None), seen, depth + 2) for name in public}


def _is_cache(kind: type, name: str) -> bool:
    return type(getattr(kind, name, None)).__name__ == "cached_property"


def _key(value: Any) -> Any:
    if value is None or isinstance(value, (str, int, float)):
        return value
    if isinstance(value, (tuple, frozenset)):
        return (tuple if isinstance(value, tuple) else frozenset)(map(_key, value))
    return f"<{type(value).__name__}>"


def fingerprint(target: Any) -> str:
    """Equal only for objects in the same state, their class's variables included. May be empty."""
    import pickle
    from hashlib import blake2s

    shared = [
        value
        for name, value in vars(type(target)).items()
        if not name.startswith("__") and name != "_abc_impl" and not hasattr(value, "__get__")
    ]
    try:
        return blake2s(pickle.dumps((target, shared))).hexdigest()
    except Exception:
        return ""
