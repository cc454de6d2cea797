"""Generated Python, laid out as a person would write it."""

from __future__ import annotations

import ast
import re
from typing import Any

from plygrade.model.source import source_of

_WIDTH = 100
_INDENT = "    "
_QUOTED = re.compile(r""""(?:\\.|[^"\\])*"|'((?:\\.|[^'\\])*)'""")


def literal(value: Any) -> str:
    return _double_quoted(source_of(value))


def choices_of(values: Any) -> str:
    return f"inputs.choices({', '.join(dict.fromkeys(map(literal, values)))})"


def _double_quoted(code: str) -> str:
    def requoted(found: re.Match[str]) -> str:
        return found[0] if found[1] is None or '"' in found[1] else f'"{found[1]}"'

    return _QUOTED.sub(requoted, code)


def laid_out(expression: str) -> str:
    return _lines(ast.parse(expression, mode="eval").body, "", "")


def _flat(node: ast.AST) -> str:
    return _double_quoted(ast.unparse(node))


def _lines(node: ast.expr, indent: str, lead: str) -> str:
    """`lead` comes before it on its first line."""
    flat, inner = f"{indent}{lead}{_flat(node)}", indent + _INDENT
    if len(flat) < _WIDTH:
        return flat
    match node:
        case ast.Call(function, args, keywords) if args or keywords:
            parts = [_lines(each, inner, "") for each in args]
            parts += [_lines(each.value, inner, f"{each.arg}=") for each in keywords]
            if isinstance(function, ast.Attribute) and len(_flat(function)) > 40:
                start = f"{_bracketed(function.value, indent, lead)}.{function.attr}"
                if len(start.split("\n")[-1] + ", ".join(map(str.strip, parts))) < _WIDTH - 3:
                    return f"{start}({', '.join(map(str.strip, parts))})"
            else:
                start = f"{indent}{lead}{_flat(function)}"
            return f"{start}(\n{_listed(parts, pack=bool(indent))}\n{indent})"
        case ast.List(items) | ast.Tuple(items):
            left, right = "[]" if isinstance(node, ast.List) else "()"
            parts = [_lines(each, inner, "") for each in items]
            return f"{indent}{lead}{left}\n{_listed(parts, pack=True)}\n{indent}{right}"
        case ast.Lambda(parameters, body):
            return _lines(body, indent, f"{lead}lambda {_flat(parameters)}: ")
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{_lines(left, indent, lead)}\n{_lines(right, indent, '| ')}"
    return flat


def _bracketed(node: ast.expr, indent: str, lead: str) -> str:
    if not isinstance(node, ast.BinOp):
        return _lines(node, indent, lead)
    return f"{indent}{lead}(\n{_lines(node, indent + _INDENT, '')}\n{indent})"


def _listed(parts: list[str], pack: bool) -> str:
    """With `pack`, short parts share a line."""
    lines: list[str] = []
    can_share = pack and all(len(part.strip()) < 45 for part in parts)
    for part in parts:
        if can_share and lines and len(lines[-1]) + len(part.strip()) + 2 < _WIDTH:
            lines[-1] += f" {part.strip()},"
        else:
            lines.append(f"{part},")
    return "\n".join(lines)
