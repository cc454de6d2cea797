"""A three-way merge of assignment.yaml, key by key. It has no conflicts: the instructor decides."""

from __future__ import annotations

import io
from typing import Any

from ruamel.yaml import YAML

from plygrade.staff.scaffold.course import SEED_LINE

_ALWAYS_KEPT = ("seed", "points")
_ABSENT = object()


def merge_settings(old: str, yours: str, new: str) -> str:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    merged, new_keys = yaml.load(yours), yaml.load(new)
    if not _take_changes(yaml.load(old) or {}, merged, new_keys) and not same_but_seed(old, yours):
        return yours
    seed = SEED_LINE.search(yours)
    if seed and same_but_seed(old, yours) and _points(merged) == _points(new_keys):
        text = new  # with the new version's comments and order
    else:
        yaml.dump(merged, stream := io.StringIO())
        text = stream.getvalue()
    # A seed is text, but YAML may take it for a number and write it another way.
    return SEED_LINE.sub(lambda _: seed[0], text) if seed else text


def same_but_seed(first: str, second: str) -> bool:
    return SEED_LINE.sub("", first) == SEED_LINE.sub("", second)


def _points(settings: Any) -> dict[str, Any]:
    return {name: question["points"] for name, question in settings["questions"].items()}


def _take_changes(old: Any, yours: Any, new: Any) -> bool:
    """Make each change from `old` to `new` in `yours`, unless that setting was edited there."""
    changed, position = False, 0
    for key in dict.fromkeys([*new, *old]):
        before, now, after = (each.get(key, _ABSENT) for each in (old, yours, new))
        if isinstance(now, dict) and isinstance(after, dict):
            changed |= _take_changes(before if isinstance(before, dict) else {}, now, after)
        elif now == before != after and (now is _ABSENT or key not in _ALWAYS_KEPT):
            changed = True
            if after is _ABSENT:
                del yours[key]
            elif now is _ABSENT:
                yours.insert(position, key, after)
            else:
                yours[key] = after
        if key in yours:
            position = list(yours).index(key) + 1
    return changed
