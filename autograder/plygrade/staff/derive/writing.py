"""The text of the new assignment's files."""

from __future__ import annotations

import ast
import json
import re

from plygrade.staff.derive import outline
from plygrade.staff.derive.plan import Plan

_IMPORTS = {
    "deque": "from collections import deque",
    "reduce": "from functools import reduce",
    **{name: f"from math import {name}" for name in ("gcd", "inf", "prod")},
    "array": "from numpy import array",
}
_FROM_SUITE = ("Call", "Formula", "Program", "Steps", "family", "inputs", "judges")


def title_of(name: str) -> str:
    words = re.sub("[-_]+", " ", name).strip()
    return words[:1].upper() + words[1:]


def suite(docstring: str, statements: list[str]) -> str:
    statements = [each.strip() for each in dict.fromkeys(statements)]
    used = outline.names_in(*map(ast.parse, statements))
    imports = [line for name, line in _IMPORTS.items() if name in used]
    names = ", ".join(each for each in _FROM_SUITE if each in used)
    own = f"from plygrade.suite import {names}"
    text = (
        f'"""{docstring}"""\n\n'
        + "".join(f"{line}\n" for line in imports)
        + "\n" * bool(imports)
        + own
    )
    for before, each in zip(["", *statements], statements, strict=False):
        has_definition = "def " in (before[:4], each[:4])
        text += "\n\n" + "\n" * has_definition + each
    return text + "\n"


def settings(
    name: str, seed: str, file: str, tree: ast.Module, plans: list[Plan], more: dict[str, list[str]]
) -> str:
    graded = [plan.id for plan in plans if not plan.obstacle]
    share, extra = divmod(100, len(graded))
    lines = ["format: 1", f"title: {json.dumps(title_of(name))}"]
    lines.append(f'seed: "{seed}"  # decides the hidden cases: keep it private')
    lines += [f"{key}: {json.dumps(values)}" for key, values in more.items() if values]
    lines.append("questions:")
    definitions = {each.name: each for each in outline.questions(tree)}
    earlier: list[str] = []
    for plan in plans:
        points = 0 if plan.obstacle else share + (graded.index(plan.id) < extra)
        lines += [f"  {_key(plan.id)}:", f"    file: {file}", f"    points: {points}"]
        lines += ["    functions: []"] * (plan.id not in definitions)
        used = outline.needed_by([plan.id], tree.body)
        if builds_on := [each for each in earlier if definitions[each] in used]:
            lines.append(f"    builds_on: [{', '.join(map(_key, builds_on))}]")
        lines += ["    hidden_share: 0"] * (not plan.obstacle and not plan.has_hidden_test)
        lines += ["    enabled: false  # until it has a test"] * bool(plan.obstacle)
        earlier += [plan.id] * (plan.id in definitions)
    return "\n".join(lines) + "\n"


def _key(name: str) -> str:
    """YAML would read some names as true, false or nothing."""
    return json.dumps(name) if re.fullmatch("(?i)y|n|yes|no|on|off|true|false|null", name) else name


def handout(tree: ast.Module, plans: list[Plan]) -> str:
    definitions = {each.name: each for each in outline.questions(tree)}
    introduction = _markdown(ast.get_docstring(tree) or "") if definitions else ""
    parts = [
        "# {{ assignment.title }}",
        introduction,
        "{{ points_table() }}",
        "{{ getting_started() }}",
    ]
    for plan in plans:
        definition = definitions.get(plan.id)
        section = [f'{{% if has("{plan.id}") %}}\n{{{{ heading("{plan.id}") }}}}']
        if definition:
            section += [f'{{{{ signatures("{plan.id}") }}}}', *_described(definition)]
        else:
            section += [_markdown(ast.get_docstring(tree) or ""), _for_jinja(plan.sample)]
        section.append(_for_jinja(" ".join(plan.rules)))
        parts.append("\n\n".join(filter(None, section)) + "\n{% endif %}")
    return "\n\n".join(filter(None, parts)) + "\n"


def _described(definition: outline.Definition) -> list[str]:
    """All but the docstring's first paragraph, which the signature shows."""
    parts = [_markdown((ast.get_docstring(definition) or "").partition("\n\n")[2])]
    if isinstance(definition, ast.ClassDef):
        for method in outline.methods(definition):
            if more := _markdown((ast.get_docstring(method) or "").partition("\n\n")[2]):
                parts += [f"More about `{method.name}`:", more]
    elif asserts := outline.split_body(definition)[0]:
        conditions = " and ".join(f"`{ast.unparse(each.test)}`" for each in asserts)
        parts.append(_for_jinja(f"You may assume that {conditions}."))
    return parts


def _markdown(docstring: str) -> str:
    """A docstring is plain text. Examples and indented paragraphs keep their layout."""
    blocks: list[str] = []
    for paragraph in filter(str.strip, re.split(r"\n\s*\n|\n(?=\s*>>> )", docstring)):
        is_example = paragraph.lstrip().startswith(">>>")
        if is_example and blocks and blocks[-1].startswith("```python"):
            blocks[-1] = f"{blocks[-1].removesuffix('```')}{paragraph}\n```"
        elif is_example or re.search(r"(?m)^(\s+\S|[-=]{3,}$|:\w)", paragraph):
            blocks.append(
                f"```{'python' if is_example else 'text'}\n{paragraph.replace('```', '')}\n```"
            )
        else:
            blocks.append(_escaped(paragraph))
    return _for_jinja("\n\n".join(blocks))


def _escaped(paragraph: str) -> str:
    """Code between backticks stays as it is."""
    parts = re.split(r"(``.+?``|`[^`]+`)", paragraph)
    special = re.compile(r"(?m)[\\$<*\[&~|]|(?<!\w)_|^[#>]")
    return "".join(p if n % 2 else special.sub(r"\\\g<0>", p) for n, p in enumerate(parts))


def _for_jinja(text: str) -> str:
    return re.sub(r"\{[{%#]", lambda found: f'{{{{ "{found[0]}" }}}}', text)
