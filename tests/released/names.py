"""The public names of the plygrade that runs this, one a line, as names.txt has them."""

import ast
import importlib
import inspect
import re
import subprocess
import sys
import textwrap

import click

from plygrade.staff.cli import main
from plygrade.staff.course import carried_root
from support import student_pytest

PACKAGES = ["plygrade.suite", "plylab"]
PACKAGES += [f"plylab.{each}" for each in ("drawing", "games", "mdp", "problems", "trees")]
# The assignments that `init` copied import these from inside plylab's packages.
INNER = {
    "plylab.api": ["player_name"],
    "plylab.drawing.labels": ["probability"],
    "plylab.games.backgammon": [
        "BAR",
        "ROLLS",
        "START",
        "Backgammon",
        "Checkers",
        "Play",
        "Position",
    ],
    "plylab.misuse": ["illegal", "misuse", "payoff"],
    "plylab.problems.graph": ["usual_action"],
    "plylab.problems.svg": ["node_id"],
    "plylab.problems.text": ["draw_boards", "state_name"],
    "plylab.trees.notation": ["as_fraction", "is_numbered"],
}


class Source(str):
    __repr__ = str.__str__


def signature(function):
    """Without annotations, and with `...` for a default that is no plain literal."""

    def bare(parameter):
        default = parameter.default
        if not (default is parameter.empty or type(default) in (int, float, str, bool, type(None))):
            default = Source("...")
        return parameter.replace(annotation=parameter.empty, default=default)

    return str(inspect.Signature(map(bare, inspect.signature(function).parameters.values())))


def is_ours(value):
    return getattr(value, "__module__", "").startswith(("plygrade", "plylab"))


def members(cls):
    """Methods, constants, fields, and what is assigned to `self`."""
    found = set()
    for base in filter(is_ours, cls.__mro__):
        found.update(vars(base), inspect.get_annotations(base))
        for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(base)))):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                found.update([node.attr] if ast.unparse(node.value) == "self" else [])
    return sorted(name for name in found if not name.startswith("_"))


def constructor(cls):
    if vars(cls).get("_is_protocol"):
        return ""
    # Protocol lends its subclasses an __init__ of (*args, **kwargs) that vanishes at its first use.
    made = [each for each in (cls.__init__, cls.__new__) if inspect.isfunction(each)]
    return signature(cls) if any(each.__module__ != "typing" for each in made) else "()"


def describe(name, value):
    if inspect.isfunction(inspect.unwrap(value)) or inspect.ismethod(value):
        yield name + signature(value)
    elif inspect.isclass(value) and is_ours(value):
        yield name + constructor(value)
        for member in members(value):
            yield from describe(f"{name}.{member}", getattr(value, member, None))
        for method in sorted(getattr(value, "__abstractmethods__", ())):
            yield f"{name}.{method} is abstract"
    else:
        yield name


def library():
    offered = {name: importlib.import_module(name).__all__ for name in PACKAGES}
    for module_name, names in {**offered, **INNER}.items():
        module = importlib.import_module(module_name)
        for name in names:
            if hasattr(module, name):
                yield from describe(f"{module_name}.{name}", getattr(module, name))


def definitions(prefix, body):
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield f"{prefix}{node.name}"
            yield from definitions(f"{prefix}{node.name}.", node.body)
        elif isinstance(node, ast.FunctionDef) and not re.match("_[a-z]", node.name):
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
            yield f"{prefix}{node.name}({ast.unparse(node.args)})"


def stubs():
    for path in sorted(carried_root().glob("starter/*/*.py")):
        if path.parent.name != "plylab":
            body = ast.parse(path.read_bytes()).body
            yield from definitions(f"stub {path.parent.name}/{path.name}:", body)


def commands(name="plygrade", command=main):
    """A command's arguments and required options are written as a function's parameters."""
    context = click.Context(command, **command.context_settings)
    arguments, required = [], []
    for each in command.params:
        if isinstance(each, click.Argument):
            optional = "" if each.required else "=None"
            arguments.append(f"*{each.name}" if each.nargs == -1 else each.name + optional)
            continue
        required += [each.opts[0].strip("-").replace("-", "_")] if each.required else []
        for option in sorted(each.opts):
            yield f"{name} {option}" + ("" if each.is_flag else " VALUE")
            if each.multiple:
                yield f"{name} {option} may be repeated"
    single = [each for each in arguments if not each.startswith("*")]
    rest = arguments[len(single) :] or ["*"] * bool(required)
    yield f"{name}({', '.join([*single, *['/'] * bool(single), *rest, *required])})"
    if isinstance(command, click.Group):
        for sub in command.list_commands(context):
            yield from commands(f"{name} {sub}", command.get_command(context, sub))


def variables():
    """Those that the engine or a bundle's scripts read."""
    reads = re.compile(r"""(?:environ\.get\("|\$\{)([A-Z_]+)""")
    for path in sorted(carried_root().glob("autograder/plygrade/**/*.*")):
        if path.suffix in (".py", ".in"):
            for name in reads.findall(path.read_text(encoding="utf-8")):
                if name.startswith(("PLYGRADE_", "AUTOGRADER_", "XDG_")):
                    yield f"environment {name}"


def flags(program, help_text):
    for flag, value in re.findall(r"(?m)^  (--[a-z-]+)([ =][A-Z{])?", help_text):
        yield f"{program} {flag}" + (" VALUE" if value else "")


def keys(prefix, data):
    for key, value in data.items():
        yield f"{prefix}.{key}"
        if isinstance(value, dict):
            yield from keys(f"{prefix}.{key}", value)


def result_keys(results):
    yield from keys("results.json extra_data", results["extra_data"])
    for test in results["tests"]:
        yield from keys("results.json tests[].extra_data", test["extra_data"])


def pytest_flags(program, folder):
    """Ours stand in a group of their own, which ends at a blank line."""
    groups = student_pytest(folder, "--help").stdout.split("\n\n")
    ours = [group for group in groups if group.startswith(("plygrade:", "this assignment:"))]
    return flags(program, "\n".join(ours))


def public_names(starter, results):
    """`starter` is an unpacked starter.zip, and `results` a results.json of the pinned course."""
    command = [sys.executable, "-m", "plylab", "play", "--help"]
    play_help = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    names = {
        *library(),
        *stubs(),
        *commands(),
        *variables(),
        *flags("python -m plylab play", play_help),
        *pytest_flags("starter pytest", starter),
        *pytest_flags("repository pytest", carried_root()),
        *result_keys(results),
    }
    return sorted(names)
