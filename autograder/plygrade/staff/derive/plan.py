"""What studying one question gives."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass
class Plan:
    id: str
    public: list[str] = field(default_factory=list)  # statements of public.py
    hidden: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)  # for the handout: what the tests go by
    decisions: list[str] = field(default_factory=list)  # for the instructor
    unusual: list[str] = field(default_factory=list)  # calls that may break an unstated rule
    sample: str = ""  # a run of a program, for the handout
    summary: str = ""
    obstacle: str = ""  # why there is no test

    @property
    def has_hidden_test(self) -> bool:
        return bool(self.hidden) or any("hidden=" in each for each in self.public)

    def decide(self, text: str) -> None:
        if text not in self.decisions:
            self.decisions.append(text)
