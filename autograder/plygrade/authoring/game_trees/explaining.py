"""Words for what a node is worth, and for where a submission's values first go wrong."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from plygrade.authoring.game_trees.calling import GameCall
from plygrade.authoring.game_trees.editing import Path
from plygrade.authoring.game_trees.valued import ValuedNode, place_of
from plygrade.model.cases import Explanation
from plygrade.model.code import Wrong
from plygrade.model.values import is_number, show
from plylab import CHANCE, MIN
from plylab.api import player_name
from plylab.trees.notation import as_fraction

if TYPE_CHECKING:
    from plygrade.authoring.game_trees.search import GameSearch

_MOST_TERMS = 12
_CHILDREN_ARE_RIGHT = (
    "When your code starts at any child of that node, its value is right. So check how it "
    "combines the children, and what it passes down to them."
)


def _term(value: Any) -> str:
    return f"({show(value)})" if is_number(value) and value < 0 else show(value)


def _joined(terms: Sequence[str], joint: str) -> str:
    return joint.join([*terms[:_MOST_TERMS], *["..."] * (len(terms) > _MOST_TERMS)])


def _probability(p: float | None) -> str:
    return as_fraction(p or 0) or f"{p or 0:.12g}"


def weighted_sum(pairs: Sequence[tuple[Any, float]], total: Any) -> str:
    """Such as "0.4 * 3 + 0.6 * 7 = 1.2 + 4.2 = 5.4", for (value, probability) pairs."""
    steps = [_joined([f"{_probability(p)} * {_term(value)}" for value, p in pairs], " + ")]
    if 1 < len(pairs) <= 4 and is_number(total):
        steps.append(" + ".join(_term(value * p) for value, p in pairs))
    return " = ".join([*steps, show(total)])


def arithmetic(search: GameSearch, at: ValuedNode, where: str) -> str:
    """Why a node is worth what it is, given its children's values."""
    node, worth = at.node, show(at.value)
    if node.player is None:
        why = f"The game is over {where}, so the value is the utility, {worth}"
        return why + ("." if node.estimate is None else ", and not the estimate.")
    if at.is_cut_off:
        return f"No depth is left {where}, so the value is evaluate(state), {worth}."
    who = player_name(node.player)
    if not search.chooses(node):
        weights = zip(at.children, search.weights(at), strict=True)
        pairs = [(child.value, weight) for child, weight in weights if weight is not None]
        how = "Chance moves" if node.player == CHANCE else f"{who} moves at random"
        return f"{how} {where}: {weighted_sum(pairs, at.value)}."
    if len(at.children) == 1:
        return f"{who} has only one move {where}, and it leads to a node worth {worth}."
    values = _joined([show(child.value) for child in search.kept(at)], ", ")
    best = "best" if not is_number(at.value) else "min" if node.player == MIN else "max"
    return f"{who} chooses {where}: {best}({values}) = {worth}."


def value_notes(search: GameSearch, at: ValuedNode) -> dict[Path, str]:
    notes: dict[Path, str] = {}
    kept = {child.path for child in search.kept(at)}
    for child in at.children:
        notes |= value_notes(search, child) if child.path in kept else {child.path: "dropped"}
    if at.node.player is not None:
        words = [] if at.depth is None else ["cut off" if at.is_cut_off else f"depth {at.depth}"]
        words.append(f"worth {show(at.value)}")
        if at.node.player != CHANCE and at.children and not search.chooses(at.node):
            words.append(f"plays {' : '.join(map(_probability, search.weights(at)))}")
        notes[at.path] = ", ".join(words)
    return notes


def _wrong_nodes(search: GameSearch, at: ValuedNode, theirs: Any) -> Iterator[tuple[Any, Any]]:
    """Each node with the wrong value that `theirs`, an untrusted `Values`, has for it."""
    if isinstance(theirs, list) and theirs:
        if theirs[0] is not None and not search.agrees(theirs[0], at.value):
            yield at, theirs[0]
        for child, part in zip(at.children, theirs[1:], strict=False):
            yield from _wrong_nodes(search, child, part)


def first_wrong_node(
    search: GameSearch, call: GameCall, root: ValuedNode, theirs: Any
) -> Explanation:
    notes, marked = value_notes(search, root), []
    details = [search.arithmetic(root, "at the root")]
    wrong = _wrong_nodes(search, root, theirs)
    if found := max(wrong, key=lambda each: len(each[0].path), default=None):
        at, got = found[0], show(found[1], 60)
        notes[at.path] = f"{notes.get(at.path, f'worth {show(at.value)}')}; you say {got}"
        marked.append(at.path)
        if at.path and not search.is_tree:
            after = f"After {at.moves[0]!a} you give {got}, and the right value is {show(at.value)}"
            details.append(f"{after}. Look there first.")
        else:
            details = [f"Your value first goes wrong at {place_of(at.moves)}."]
            details.append(search.arithmetic(at, "there"))
            if at.children and (not search.is_tree or any(c.node.children for c in at.children)):
                details.append(_CHILDREN_ARE_RIGHT)
    details.append(settings_of(call))
    lines = search.lines(call, f"print(CALL)  # {right_answer(search, root)}")
    return search.shown(" ".join(details).strip(), lines, notes, marked)


def settings_of(call: GameCall) -> str:
    numbers = [f"{name}={show(x)}" for name, x in call.arguments.items() if is_number(x)]
    earlier = " The same game was searched just before, with other arguments." * bool(call.earlier)
    return (f"The call has {' and '.join(numbers)}." * bool(numbers) + earlier).strip()


def right_answer(search: GameSearch, root: ValuedNode) -> str:
    moves = " or ".join(map(ascii, list(search.best_moves(root) or [None])[:4]))
    return f"the value should be {show(root.value)}" + f", the action {moves}" * search.paired


def wrong_move(search: GameSearch, root: ValuedNode, action: Any) -> Wrong:
    gave = f"{search.function} gave the right value, {show(root.value)}, with the action"
    gave += f" {show(action, 80)}"
    best, node = list(search.best_moves(root)), root.node
    if not best:
        why = f"{player_name(node.player or 0)} moves at random here, so nobody chooses"
        why = "at depth 0 no move is searched" if root.is_cut_off else why
        why = "the game is over" if node.player is None else why
        return Wrong(f"{gave}. The action should be None: {why}.", "needless move")
    right = f"the best move is {' or '.join(map(ascii, best[:4]))}"
    if action is None:
        return Wrong(f"{gave}. A move is expected here: {right}.", "no move")
    if action not in node.actions:
        return Wrong(f"{gave}, which is not a legal move here; {right}.", "illegal move")
    child = root.children[node.actions.index(action)]
    fault = f"is worth {show(child.value)}" if child in search.kept(root) else "should be dropped"
    return Wrong(f"{gave}, which {fault}; {right}.", ("move", *child.path))
