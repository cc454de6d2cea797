"""Values as Python source that a student can paste."""

from __future__ import annotations

import builtins
import math
import re
import sys
from collections import deque
from collections.abc import Iterator
from typing import Any

from plygrade.model.code import Submitted

_NAME = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|#.*|(?<![\w.])([A-Za-z_]\w*)""")
_STARTER_LIBRARY = 'import sys; sys.path.append("checks/library")'


def source_of(value: Any) -> str:
    """Like `repr`, but never shortened, and the same in every run."""
    kind = type(value)
    if kind is int or kind is float or kind is str:
        return repr(value)
    if kind is list:
        return f"[{', '.join(map(source_of, value))}]"
    if kind is tuple:
        return f"({', '.join(map(source_of, value))}{',' * (len(value) == 1)})"
    if kind is dict:
        pairs = (f"{source_of(key)}: {source_of(item)}" for key, item in value.items())
        return f"{{{', '.join(pairs)}}}"
    if kind in (set, frozenset) and value:
        items = f"{{{', '.join(sorted(map(source_of, value), key=lambda s: (len(s), s)))}}}"
        return items if kind is set else f"frozenset({items})"
    if kind is Submitted:
        return str(value.name)
    if kind.__module__ == "numpy" and kind.__name__ == "ndarray":
        return _array_source(value)
    if kind.__module__.startswith("pandas") and (text := _pandas_source(value)):
        return text
    if callable(value) and getattr(value, "__name__", "").isidentifier():
        return str(value.__name__)
    text = repr(value)
    return _pickled(value) or text if text.startswith("<") or "\n" in text else text


def _array_source(array: Any) -> str:
    usual = array.size and array.dtype.name in ("float64", "int64", "bool")
    text = f"array({source_of(array.tolist())}{'' if usual else f', dtype={str(array.dtype)!r}'})"
    return f"{text}.reshape({array.shape})" if not array.size and array.ndim > 1 else text


def _pandas_source(value: Any) -> str:
    """Empty unless the source builds an equal DataFrame or Series, with the same types."""
    pandas, name = sys.modules["pandas"], type(value).__name__
    if name not in ("DataFrame", "Series") or value.index.names != [None]:
        return ""
    if name == "DataFrame" and not value.columns.is_unique:
        return ""
    parts = [source_of(value.to_dict("list") if name == "DataFrame" else value.tolist())]
    if (labels := value.index.tolist()) != list(range(len(value))):
        parts.append(f"index={source_of(labels)}")
    if name == "Series" and value.name is not None:
        parts.append(f"name={source_of(value.name)}")
    text = f"{name}({', '.join(parts)})"
    try:
        rebuilt = eval(text, {name: getattr(pandas, name), "nan": math.nan, "inf": math.inf})
    except (NameError, SyntaxError):
        return ""
    return text if rebuilt.equals(value) else ""


def _pickled(value: Any) -> str:
    """For an object whose repr is not Python. Empty if it is, or if it cannot be pickled."""
    import pickle

    try:
        compile(repr(value), "", "eval")
    except SyntaxError:
        try:
            return f"pickle.loads({pickle.dumps(value, 4)!r})"
        except (pickle.PicklingError, TypeError, AttributeError):
            pass
    return ""


def with_imports(lines: str, *values: Any) -> str:
    """`lines`, after the imports that they need in order to build `values`."""
    modules = list(dict.fromkeys(_modules(values, set())))
    used = dict.fromkeys(name for name in _NAME.findall(lines) if name)
    imports: dict[str, list[str]] = {}
    for name in (each for each in used if not hasattr(builtins, each)):
        if re.search(rf"(?m)^(from .* )?import .*\b{name}\b|\b{name} ?=[^=]", lines):
            continue
        if module := _module_with(name, modules):
            imports.setdefault(module, []).append(name)
    head = [f"from {module} import {', '.join(names)}" for module, names in imports.items()]
    head += ["import pickle"] * ("pickle" in used)
    head += ["import numpy as np"] * ("np" in used and "numpy" in modules)
    needed = modules if "pickle" in used else imports
    if any(module.startswith(("suite_", "plygrade")) for module in needed):
        head.insert(0, _STARTER_LIBRARY)
    return "\n".join([*head, lines])


def _module_with(name: str, modules: list[str]) -> str:
    if name in ("inf", "nan"):
        return "math"
    for module in modules:
        parts = module.split(".")
        for package in (".".join(parts[:end]) for end in range(1, len(parts) + 1)):
            found = vars(sys.modules[package]).get(name) if package in sys.modules else None
            # Other small names, such as a lambda's x, are the lines' own.
            if found is not None and (callable(found) or name.isupper()) and len(name) > 1:
                return package
    return ""


def _modules(value: Any, seen: set[int]) -> Iterator[str]:
    """The modules that define `value` and its parts."""
    if type(value) in (str, bytes, int, float, Submitted) or id(value) in seen:
        return
    seen.add(id(value))
    named = callable(value) and hasattr(value, "__name__")
    module = getattr(value, "__module__", None) if named else type(value).__module__
    if module and module != "builtins":
        yield module.lstrip("_")
    if module and module.startswith("pandas"):
        return
    if isinstance(value, dict):
        parts = [*value, *value.values()]
    elif isinstance(value, (list, tuple, set, frozenset, deque)):
        parts = list(value)
    else:
        parts = [] if named else list(getattr(value, "__dict__", {}).values())
    for part in parts:
        yield from _modules(part, seen)
