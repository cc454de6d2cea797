"""A best-first search through edits, and through further edits of those that make progress."""

from __future__ import annotations

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from plygrade.repair.evidence import Evidence, Results
from plygrade.repair.source import Edits, Source
from plygrade.repair.statement_edits import edits_of
from plygrade.repair.tester import OutOfWork, Tester
from plygrade.repair.version import Version, lines_of
from plygrade.repair.vocabulary import Vocabulary
from plygrade.worker.variants import LINES_IN_A_PART

Editor = Callable[[Source], Iterable[Edits]]

_LISTING = 5  # steps of work to write down one edit
_LIKELY = 2.5  # a likely edit may take many more steps than the submission did
_ALIKE = 2  # versions with the same answers that are edited further
# What a version adds to the cost of its own edits: for each edit so far, for their costs, and
# (taken off) for getting all the way to a pass.
_DEPTH, _CARRIED, _PROGRESS = 2.5, 0.6, 7.0
_PASSING, _SEVERAL = 2.0, 3  # also taken off, if several failing cases now pass
_GIVEN_LINE = 3.0  # added for a line that came with the starter
# Added for a line of a trusted part. An edit there often only works around a bug in its caller.
_TRUSTED = 4.0


@dataclass(frozen=True)
class Step:
    cost: float
    place: tuple[str, int]  # a file, and a line of it as it was handed in


@dataclass
class Node:
    version: Version
    before: Node | None = None
    edit: tuple[float, int, int] = (0.0, 0, 0)  # its cost, part and line
    depth: int = 0
    cost: float = 0.0
    results: Results = field(default_factory=dict)

    def steps(self) -> list[Step]:
        if self.before is None:
            return []
        cost, part, line = self.edit
        line = self.before.version.original_line(part, line)
        return [*self.before.steps(), Step(cost, (self.version.parts[part].file, line))]


class Search:
    """`stubs` has the starter's files. `wanted` may turn down a version before it is tried."""

    def __init__(
        self,
        evidence: Evidence,
        stubs: Mapping[str, str],
        most_edits: int,
        editor: Editor = edits_of,
    ) -> None:
        self.evidence, self.most_edits, self.editor = evidence, most_edits, editor
        self.tester: Tester = evidence.tester
        self.wanted: Callable[[Node], bool] = lambda node: True
        self.ceiling = math.inf  # the search ends before edits that cost more
        self.built_on = math.inf  # an edit that costs more is not edited further
        self.trusted: set[int] = set()  # parts that pass tests of their own
        self.near_misses: list[Node] = []  # single edits that make a failing case pass
        self._start = evidence.start
        self._given = {line for text in stubs.values() for line in text.splitlines(keepends=True)}
        self._words = {
            file: Vocabulary(text, self.tester.kinds) for file, text in self._start.files().items()
        }
        self._edits: dict[str, tuple[Source, list[Edits]]] = {}
        self._seen = {hash(self._start.texts): 0}  # the fewest edits that gave each version
        self._behaviours: Counter[object] = Counter()
        self._queue: list[tuple[float, int, Node, Iterator[Node] | None]] = []
        self._order = count()
        self._first_loss = _loss(evidence.results)
        self._failed = {check for check, result in evidence.results.items() if result.loss}

    def fixes(self) -> Iterator[Node]:
        """Versions that pass every case, the likeliest first, until the work runs out."""
        with suppress(OutOfWork, RecursionError):
            self._push(0.0, Node(self._start, results=self.evidence.results))
            while self._queue and self._queue[0][0] <= self.ceiling:
                priority, _, node, siblings = heapq.heappop(self._queue)
                if siblings is None:
                    self._expand(node, priority)
                    continue
                self._push_next(siblings)
                self.tester.spend(_LISTING)
                key = hash(node.version.texts)
                if node.depth < self._seen.get(key, math.inf) and self.wanted(node):
                    self._seen[key] = node.depth
                    if self._passes(node):
                        yield node

    def own_lines(self, places: Iterable[int]) -> set[tuple[str, int]]:
        """Each file and line, but not the lines that came with the starter."""
        found = set()
        for number, line in (divmod(place, LINES_IN_A_PART) for place in places):
            part = self._start.parts[number]
            if not self._given.issuperset(lines_of(part.text)[line - 1 : line]):
                found.add((part.file, part.first_line - 1 + line))
        return found

    def _push(self, priority: float, node: Node, siblings: Iterator[Node] | None = None) -> None:
        heapq.heappush(self._queue, (priority, next(self._order), node, siblings))

    def _push_next(self, children: Iterator[Node]) -> None:
        if (child := next(children, None)) and child.before:
            base = self._promise(child.before, _loss(child.before.results))
            self._push(base + child.edit[0], child, children)

    def _promise(self, node: Node, loss: float) -> float:
        progress = 1 - loss / self._first_loss
        newly = (c for c, r in node.results.items() if not r.loss and c in self._failed)
        bonus = _PROGRESS * progress + _PASSING * (progress > 0 and len(list(newly)) >= _SEVERAL)
        return _DEPTH * node.depth + _CARRIED * node.cost - bonus

    def _expand(self, node: Node, priority: float) -> None:
        """A version is run on all the cases only once its turn has come."""
        if node.depth >= self.most_edits:
            return
        if not node.results:
            node.results = self.evidence.profile(node.version)
            behaviour = tuple(result.behaviour for result in node.results.values())
            self._behaviours[behaviour] += 1
            if self._behaviours[behaviour] <= _ALIKE:
                self._push(self._promise(node, _loss(node.results)) + 2, node)
        else:
            self._push_next(self._children(node))

    def _children(self, node: Node) -> Iterator[Node]:
        suspicion = _suspicion(node.results)
        raised = {result.raised_at for result in node.results.values() if result.finished}
        ranked = []
        for part in sorted({place // LINES_IN_A_PART for place in suspicion}):
            source, all_edits = self._edits_of(node.version, part)
            base = part * LINES_IN_A_PART
            for edits in all_edits:
                costs = [suspicion[base + n] for n in edits.needs if base + n in suspicion]
                if costs:
                    cost = edits.cost + min(costs) - 1.5 * (base + edits.line in raised)
                    cost += _GIVEN_LINE * (source.lines[edits.line - 1] in self._given)
                    cost += _TRUSTED * (part in self.trusted)
                    ranked.append((cost, part, edits))
        for cost, part, edits in sorted(ranked, key=lambda each: each[0]):
            text = node.version.texts[part]
            for option in edits.options:
                version = node.version.with_part(
                    part, text[: edits.start] + option + text[edits.end :]
                )
                yield Node(
                    version, node, (cost, part, edits.line), node.depth + 1, node.cost + cost
                )

    def _edits_of(self, version: Version, part: int) -> tuple[Source, list[Edits]]:
        text = version.texts[part]
        if text not in self._edits:
            source = Source(text, self._words[version.parts[part].file])
            found = []
            for edits in self.editor(source):
                self.tester.spend(_LISTING * 5 + len(edits.options))
                found += [edits] if edits.options else []
            self._edits[text] = source, found
        return self._edits[text]

    def _passes(self, node: Node) -> bool:
        """If it does not, but its answers have changed, it waits for a further edit."""
        assert node.before
        cost, part, line = node.edit
        old = node.before.results
        place, patience = part * LINES_IN_A_PART + line, min(1.0, 2 ** (_LIKELY - cost))
        goes_on = node.depth < self.most_edits and cost < self.built_on
        new = self.evidence.probe(node.version, old, place, patience, goes_on)
        first = next((check for check in new if old[check].loss), None)
        if first is None:  # it broke a quick case that had passed
            return False
        if node.depth == 1 and not new[first].loss:
            self.near_misses.append(node)
        is_better = not any(result.loss for result in new.values())
        if is_better and self.evidence.passes(node.version, new):
            return True
        behaviour = tuple((id(check), result.behaviour) for check, result in new.items())
        is_changed = any(new[c].behaviour != old[c].behaviour for c in new if c in old)
        is_broken = any(r.exception in ("SyntaxError", "IndentationError") for r in new.values())
        if goes_on and is_changed and not is_broken:
            self._behaviours[behaviour] += 1
            probed = [check for check in new if check in old and old[check].loss]
            ratio = sum(new[c].loss for c in probed) / sum(old[c].loss for c in probed)
            is_worse = any(new[c].loss for c in new if c in old and not old[c].loss)
            loss = _loss(old) * (max(ratio, 0.8) if is_worse else ratio)
            self._push(self._promise(node, loss) + 2 + math.log2(self._behaviours[behaviour]), node)
        return False


def _loss(results: Results) -> float:
    return sum(result.loss for result in results.values())


def _suspicion(results: Results) -> dict[int, float]:
    """A cost for each place that a failing case runs, from Ochiai's formula. The likeliest is 0."""
    failed = Counter(place for each in results.values() if each.loss for place in each.covered)
    ran = Counter(place for each in results.values() for place in each.covered)
    scores = {place: times / math.sqrt(ran[place]) for place, times in failed.items()}
    best = max(scores.values(), default=1.0)
    return {place: 1.5 * math.log2(best / score) for place, score in scores.items()}
