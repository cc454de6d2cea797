"""Every ready-made judge, under one name: `judge=judges.any_order()`."""

from plygrade.authoring import answers, counting

any_of = answers.AnyOf
any_order = answers.AnyOrder
at_most = counting.AtMost
between = answers.Between
distribution = answers.Distribution
satisfies = answers.Satisfies
