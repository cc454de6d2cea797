"""Whether every program written against one list of names works with another."""

import ast


def breaks(released, today):
    """The released lines that `today` does not honour, each with what stands there now."""
    now = {line.partition("(")[0]: line for line in today}
    for line in released:
        new = now.get(line.partition("(")[0])
        if line.endswith(" is abstract"):
            continue
        if new is None:
            yield f"{line} is gone"
        elif "(" in line and not ("(" in new and accepts(_parameters(line), _parameters(new))):
            yield f"{line} is now {new}"
    for line in sorted(set(today) - set(released)):
        owner = line.rpartition(".")[0]
        if line.endswith(" is abstract") and any(x.partition("(")[0] == owner for x in released):
            yield f"{line}, so released subclasses cannot be made"


def _parameters(line):
    return ast.parse(f"def f{line[line.index('(') :]}: pass").body[0].args


def _defaults(parameters):
    """The source of each parameter's default, or None; the positional parameters come first."""
    positional = [*parameters.posonlyargs, *parameters.args]
    values = [None] * (len(positional) - len(parameters.defaults)) + parameters.defaults
    pairs = zip(positional + parameters.kwonlyargs, values + parameters.kw_defaults, strict=True)
    return {each.arg: value and ast.unparse(value) for each, value in pairs}


def accepts(old, new):
    """Whether each call that fits the `old` parameters fits the `new`, and means the same."""
    before, after = ([each.arg for each in (*p.posonlyargs, *p.args)] for p in (old, new))
    keywords = {each.arg for each in (*new.args, *new.kwonlyargs)}
    successor = {each.arg: each.arg for each in old.kwonlyargs}
    successor.update(zip(before, after, strict=False))
    old_defaults, new_defaults = _defaults(old), _defaults(new)
    return (
        len(after) >= len(before)
        and all(
            successor[each.arg] == each.arg and each.arg in keywords
            for each in (*old.args, *old.kwonlyargs)
        )
        and (not old.vararg or (bool(new.vararg) and len(after) == len(before)))
        and (not old.kwarg or bool(new.kwarg))
        and all(
            default is None or default == new_defaults[successor[name]]
            for name, default in old_defaults.items()
        )
        and all(new_defaults[name] for name in new_defaults.keys() - successor.values())
    )
