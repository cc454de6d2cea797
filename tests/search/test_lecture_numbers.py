"""The lecture's numbers, as literals that pin the reference."""

import doctest
from collections import Counter
from itertools import pairwise

import pytest

from plylab.problems import GOAL, EightPuzzle, parse_board, replay, slides

BOARD, TARGET = parse_board("54_/618/732"), parse_board("123/8_4/765")


@pytest.fixture(scope="module")
def moves_to_goal():
    moves, queue = {GOAL: 0}, [GOAL]
    for board in queue:
        for _, after, _ in slides(board):
            if after not in moves:
                moves[after] = moves[board] + 1
                queue.append(after)
    return moves


def test_the_docstrings_are_true(reference):
    for module in (reference.uninformed, reference.informed, reference.heuristics):
        failed, tried = doctest.testmod(module)
        assert tried and not failed


@pytest.mark.parametrize(("nodes", "depth", "factor"), [(6, 2, 1.79), (39_135, 24, 1.48)])
def test_effective_branching_factor(reference, nodes, depth, factor):
    assert round(reference.branching_factor(nodes, depth), 2) == factor


def test_the_lectures_puzzle_has_heuristics_but_no_solution(reference, moves_to_goal):
    assert reference.misplaced_tiles(BOARD, TARGET) == 7
    assert reference.manhattan(BOARD, TARGET) == 18
    assert not reference.solvable(BOARD, TARGET)
    assert BOARD in moves_to_goal and TARGET not in moves_to_goal


def test_half_of_the_boards_are_reachable_and_the_farthest_take_31_moves(reference, moves_to_goal):
    assert len(moves_to_goal) == 181_440
    assert max(moves_to_goal.values()) == moves_to_goal[parse_board("867/254/3_1")] == 31
    puzzle = EightPuzzle("867/254/3_1")
    path = reference.a_star(puzzle, lambda board: reference.manhattan(board, GOAL))
    assert len(path) == 31 and replay(puzzle, path).states[-1] == GOAL


def test_heuristics_and_solvability_against_true_distances(reference, moves_to_goal):
    database = reference.pattern_database(GOAL, [1, 2, 3])
    for board in list(moves_to_goal)[::97]:
        true = moves_to_goal[board]
        assert reference.misplaced_tiles(board, GOAL) <= reference.manhattan(board, GOAL) <= true
        assert database(board) <= true
        assert reference.solvable(board, GOAL)
        assert not reference.solvable(tuple({1: 2, 2: 1}.get(t, t) for t in board), GOAL)


def test_a_pattern_is_as_far_as_the_nearest_board_that_shows_it(reference, moves_to_goal):
    nearest = {}
    for board, moves in moves_to_goal.items():
        nearest.setdefault((board.index(0), board.index(3), board.index(7)), (board, moves))
    database = reference.pattern_database(GOAL, [3, 7])
    assert len(nearest) == 9 * 8 * 7
    assert all(database(board) == moves for board, moves in nearest.values())


def test_one_end_alone_cannot_pass_the_bidirectional_puzzle(suite, moves_to_goal):
    start = suite("examples").SIXTEEN_MOVES.start
    layers = Counter(moves_to_goal.values())  # the same from either end: both blanks are in corners
    assert moves_to_goal[start] == 16 and start.index(0) == GOAL.index(0)
    allowed = suite("searches").HALFWAY_STATES
    assert 2 * sum(layers[d] for d in range(11)) < allowed < sum(layers[d] for d in range(15))


def table(reference, capsys, *arguments):
    reference.main([str(each) for each in arguments])
    rows = [line.replace(",", "").split() for line in capsys.readouterr().out.splitlines()[1:]]
    return {int(row[0]): [int(word) for word in row[1:] if word.isdigit()] for row in rows}


def test_the_node_count_table_has_the_lectures_shape(reference, capsys):
    lecture = {4: [112, 13, 12], 8: [6384, 39, 25], 12: [364_404, 227, 73], 24: [39_135, 1641]}
    ours = table(reference, capsys, "--puzzles", 3)
    assert list(ours) == list(lecture)
    for depth, row in ours.items():
        assert len(row) == len(lecture[depth]) and row == sorted(row, reverse=True)
        for count, theirs in zip(row[-2:], lecture[depth][-2:], strict=True):
            assert theirs / 4 < count < theirs * 4
    assert all(ours[deep][0] > 5 * ours[shallow][0] for shallow, deep in pairwise([4, 8, 12]))
    assert ours[12][0] > 10 * ours[12][1] and ours[24][0] > 5 * ours[24][1]


def unwritten(*arguments):
    raise NotImplementedError


@pytest.mark.parametrize(
    ("a_star", "cause"),
    [
        (unwritten, "a_star in informed.py is not written yet"),
        (lambda problem, heuristic: None, "gave None, which does not solve EightPuzzle"),
        (lambda problem, heuristic: ["sideways"], "does not solve"),
    ],
)
def test_the_table_says_what_it_lacks(reference, monkeypatch, a_star, cause):
    monkeypatch.setattr(reference.informed, "a_star", a_star)
    with pytest.raises(SystemExit, match=cause):
        reference.main([])
