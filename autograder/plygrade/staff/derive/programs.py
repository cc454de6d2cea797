"""From a script to its tests. What it reads is found by trying the usual forms of input."""

from __future__ import annotations

import io
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from unittest.mock import patch

from plygrade.model.program import Program
from plygrade.staff.derive.layout import laid_out, literal
from plygrade.staff.derive.plan import Plan
from plygrade.staff.derive.running import MOST_STEPS, Solution, TooSlow
from plygrade.staff.derive.space import SUITE_NAMES

_NUMBER = "inputs.integers(1, 20)"
_ITEM = "inputs.integers(-9, 20)"
_WORD = 'inputs.text("abA", 1, 3)'
_WORDS = f"inputs.lists({_WORD}, 1, 5)"
_NUMBERS = f"inputs.lists({_ITEM}, 1, 8)"
_ROWS = f"inputs.tuples({_WORD}, {_NUMBER})"
_COUNT_AND_LINE = r""".map(lambda xs: str(len(xs)) + "\n" + " ".join(map(str, xs)) + "\n")"""
_COUNT_AND_LINES = r""".map(lambda xs: "".join(str(x) + "\n" for x in [len(xs), *xs]))"""
_WITH_COMMA = '.map(lambda row: ",".join(map(str, row)))'
_NUMBER_TEXTS = {
    "a whole number": f"inputs.lines({_NUMBER}, 1, 1)",
    "two lines with a whole number each": f"inputs.lines({_NUMBER}, 2, 2)",
    "three lines with a whole number each": f"inputs.lines({_NUMBER}, 3, 3)",
    "a count, and then a line of that many numbers": _NUMBERS + _COUNT_AND_LINE,
    "a count, and then that many lines with a number each": _NUMBERS + _COUNT_AND_LINES,
    "lines of whole numbers": f"inputs.lines(inputs.lists({_ITEM}, 1, 5), 1)",
    "lines with a whole number each": f"inputs.lines({_ITEM}, 1)",
    "a line of whole numbers": f"inputs.lines(inputs.lists({_ITEM}, 1, 8), 1, 1)",
    "a line with two whole numbers": f"inputs.lines(inputs.lists({_NUMBER}, 2, 2), 1, 1)",
    "lines with a word and a number": f"inputs.lines(inputs.tuples({_WORD}, {_NUMBER}), 1)",
    "lines with a word, a comma and a number": f"inputs.lines({_ROWS}{_WITH_COMMA}, 1)",
}
_WORD_TEXTS = {
    "lines of words": f"inputs.lines(inputs.lists({_WORD}, 0, 5))",
    "one or more lines of words": f"inputs.lines({_WORDS}, 1)",
    "a line of words": f"inputs.lines({_WORDS}, 1, 1)",
    "two lines of words": f"inputs.lines({_WORDS}, 2, 2)",
}
_RUNS = 30


def program_plan(question: str, file: str, text: str) -> Plan:
    plan, best = Plan(question), (0, "", "", "")
    for words, options in _forms(text):
        code = f"inputs.programs({', '.join([literal(file), *options])})"
        programs = eval(code, dict(SUITE_NAMES)).sample(Random(0), _RUNS)
        outputs = list(_outputs(programs, text))
        if len(outputs) == len(programs) and any(outputs) and min(len(set(outputs)), 5) > best[0]:
            place = len(programs) // 2
            best = (
                min(len(set(outputs)), 5),
                words,
                code,
                _sample_run(programs[place], outputs[place]),
            )
    if not best[0]:
        plan.obstacle = (
            "The script fails, or prints nothing, on every usual form of input. "
            "Start from `plygrade new NAME --kind program` instead."
        )
        return plan
    _, plan.summary, code, plan.sample = best
    plan.public.append(
        laid_out(f'family({literal(question)}, "Any input", {code}, public=6, hidden=30)')
    )
    plan.decide(
        f"The script's input was guessed: {plan.summary}. Check that in its family. Its output "
        "must match exactly, so check that the handout describes it, ties and order included."
    )
    return plan


def _forms(text: str) -> Iterator[tuple[str, list[str]]]:
    has_numbers = re.search(r"\b(int|float)\b(?! *[,\]=:)]*$)|map\((int|float)", text, re.M)
    texts = _NUMBER_TEXTS | _WORD_TEXTS if has_numbers else _WORD_TEXTS
    if re.search(r"(?is)\b(n|count|number of|how many)\b.{0,80}\b(then|follow|next|second)", text):
        texts = dict(sorted(texts.items(), key=lambda form: "a count" not in form[0]))
    reads = re.search(r"\binput\b|stdin|open\(0", text)
    streams = [(words, [f"stdin={code}"]) for words, code in texts.items()] if reads else []
    yield from streams
    if re.search("argv|argparse|fileinput", text):
        arguments = [("a whole number", [_NUMBER]), ("two whole numbers", [_NUMBER] * 2)]
        arguments = arguments * bool(has_numbers) + [
            ("a word", [_WORD]),
            ("two words", [_WORD] * 2),
        ]
        for words, code in texts.items() if "open" in text or "read_text" in text else ():
            yield f"a file of {words}", ['args=["input.txt"]', f'files={{"input.txt": {code}}}']
        for named, codes in arguments:
            for words, options in streams or [("", [])]:
                yield (
                    f"{named} as arguments{words and ', and '}{words}",
                    [*options, f"args=[{', '.join(codes)}]"],
                )
    yield "nothing", []


def _outputs(programs: list[Program], text: str) -> Iterator[str]:
    """Ends at a run that fails or leaves some of its input unread."""
    for program in programs:
        stdin, printed = io.TextIOWrapper(io.BytesIO(program.stdin.encode())), io.StringIO()
        for name, content in program.files.items():
            Path(name).write_text(str(content))
        with ExitStack() as stack:
            stack.enter_context(
                patch.multiple(sys, stdin=stdin, argv=[program.file, *program.args])
            )
            stack.enter_context(redirect_stdout(printed))
            stack.enter_context(redirect_stderr(io.StringIO()))

            def opened(
                file: object, *args: object, stream: object = stdin, **more: object
            ) -> object:
                return stream if file == 0 else open(file, *args, **more)  # type: ignore[call-overload]

            try:
                Solution(text, "script", MOST_STEPS, __name__="__main__", open=opened)
            except SystemExit as leaving:
                if leaving.code:
                    return
            except (Exception, TooSlow):
                return
        if not stdin.closed and stdin.read().strip():
            return
        yield printed.getvalue()


def _sample_run(program: Program, output: str) -> str:
    given = {"standard input": program.stdin, **program.files}
    parts = [f"For example, `{shlex.join(['python', program.file, *program.args])}`"]
    parts += [
        f"with this {name}:\n\n```text\n{text!s}```\n\n" for name, text in given.items() if text
    ]
    return " ".join(parts) + f"{'' if parts[1:] else ' '}prints:\n\n```text\n{output.rstrip()}\n```"
