"""Every ready-made judge, under one name: `judge=judges.any_order()`."""

from plygrade.authoring import answers, counting, tables
from plygrade.authoring.game_trees.judging import ValueAndMove
from plygrade.authoring.graphs import adjacency
from plygrade.authoring.graphs.search import Search

any_of = answers.AnyOf
any_order = answers.AnyOrder
at_most = counting.AtMost
between = answers.Between
distribution = answers.Distribution
path = adjacency.path
satisfies = answers.Satisfies
search = Search
table = tables.SameTable
value_and_move = ValueAndMove
