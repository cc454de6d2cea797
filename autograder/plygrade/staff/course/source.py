"""One assignment as its author wrote it."""

from __future__ import annotations

import ast
import importlib
import re
from pathlib import Path
from types import ModuleType

from plygrade.grading import suites
from plygrade.staff.course.files import Files, digest_of, read_contents, read_files
from plygrade.staff.course.markers import Marked
from plygrade.staff.course.schema import read_settings
from plygrade.staff.course.yaml_file import YamlFile
from plygrade.staff.errors import CourseError, did_you_mean
from plygrade.uploads.text import decode_source

SUITES = "autograder/suites"
_SHARED_NAMES = ("shared", "shared.py")


class Source:
    def __init__(self, course_root: Path, name: str) -> None:
        self.course_root, self.name = course_root, name
        self.suite_dir = course_root / SUITES / name
        self.solution_dir = course_root / "solutions" / name
        self.stub_dir = course_root / "starter" / name
        self.handout_path = course_root / "handouts" / f"{name}.md"
        self.yaml = YamlFile(self.suite_dir / "assignment.yaml")
        self.settings, disabled = read_settings(self.yaml, name)
        self.marked = {file: self._read_marked(file) for file in self.settings.files}
        self._check_functions()
        self.left_out = tuple(dict.fromkeys([*disabled, *self._deleted_questions()]))

    def knows(self, question: str) -> bool:
        return question in (*(each.id for each in self.settings.questions), *self.left_out)

    def _deleted_questions(self) -> list[str]:
        """A question taken out of assignment.yaml is still named by its markers."""
        paths = sorted(self.solution_dir.glob("*.py"))
        files = (self.marked.get(each.name) or self._read_marked(each.name) for each in paths)
        named = [name for file in files for region in file.questions for name in region.questions]
        return [name for name in named if name not in {q.id for q in self.settings.questions}]

    def _read_marked(self, file: str) -> Marked:
        path = self.solution_dir / file
        if not path.is_file():
            question = next(each.id for each in self.settings.questions if each.file == file)
            advice = did_you_mean(file, (each.name for each in self.solution_dir.glob("*.py")))
            message = f"There is no solutions/{self.name}/{file}. {advice}"
            raise self.yaml.error(["questions", question, "file"], message)
        return Marked(decode_source(path.read_bytes()), path)

    def _check_functions(self) -> None:
        stubs = self.stubs()
        for question in (each for each in self.settings.questions if each.functions):
            marked = self.marked[question.file]
            defined, kept = definitions(marked.tree), definitions(ast.parse(stubs[question.file]))
            for name in question.functions:
                if name not in defined:
                    message = f"{question.file} defines no {name}(). {did_you_mean(name, defined)}"
                    message += " For a program, write `functions: []`." * (name == question.id)
                    raise self.yaml.error(["questions", question.id, "functions"], message)
                if name not in kept:
                    message = (
                        f"{name}() is missing from the stubs. Put `# BEGIN SOLUTION` inside it, "
                        f"and check that its `# BEGIN QUESTION` names {question.id!r}."
                    )
                    raise CourseError(message, marked.path, defined[name].lineno)

    def reference(self) -> dict[str, str]:
        return {file: marked.text for file, marked in self.marked.items()}

    def stubs(self) -> dict[str, str]:
        enabled = [question.id for question in self.settings.questions]
        scripts = self.settings.scripts
        return {file: marked.stub(enabled, file in scripts) for file, marked in self.marked.items()}

    def given_files(self) -> Files:
        files: Files = {}
        for name in self.settings.given:
            if not (self.solution_dir / name).exists():
                raise self.yaml.error(["given"], f"There is no solutions/{self.name}/{name}.")
            files.update(read_files(self.solution_dir / name))
        return files

    def suite_files(self) -> Files:
        unshipped = ("assignment.yaml", "figures.py")
        return {k: v for k, v in read_contents(self.suite_dir).items() if k not in unshipped}

    def shared_files(self) -> Files:
        """The course's `shared` folder, which every suite has as a part of its own package."""
        folder = self.suite_dir.parent / "shared"
        namesakes = (folder / "assignment.yaml", *(self.suite_dir / n for n in _SHARED_NAMES))
        return {} if any(each.exists() for each in namesakes) else read_files(folder)

    def package(self) -> str:
        """A name for the suite that no other course's, or earlier version, has in this process."""
        stem = re.sub(r"\W", "_", self.name, flags=re.ASCII)
        return f"suite_{stem}_{digest_of({**self.shared_files(), **self.suite_files()})[:8]}"

    def import_suite(self, module: str) -> ModuleType:
        return importlib.import_module(f"{self.mount_suite()}.{module}")

    def mount_suite(self) -> str:
        """Make the suite importable from the course's own folder. Gives its package's name."""
        package = f"{self.package()}_{digest_of(read_contents(self.suite_dir))[:8]}"
        suites.mount(package, [self.suite_dir, self.suite_dir.parent], self.solution_dir)
        return package


def definitions(tree: ast.Module) -> dict[str, ast.FunctionDef | ast.ClassDef]:
    return {n.name: n for n in tree.body if isinstance(n, (ast.FunctionDef, ast.ClassDef))}
