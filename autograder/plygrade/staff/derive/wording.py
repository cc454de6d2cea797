"""What a docstring's words say about ties, order and changed arguments."""

from __future__ import annotations

import ast
import re

from plygrade.staff.derive.function import Function

TIE_RULE = (
    r"(?<![-\w])(?<!depth )(?<!breadth )(first|last)\b(?! (n|k|\d+)\b)|(left|right).?most|"
    r"(lower|upper).bound|bisect|earlie|latest|"
    r"(lowest|smallest|largest|highest) (such )?(index|position)|lexicograph|alphabetic|stable|"
    r"\btie[sd]?\b|the (smallest|largest|smaller|larger) (one|of them|such)|(original|input) order"
)
_NOT_ABOUT_TIES = (  # "the highest score first" gives the order, but not among equal scores
    r"(?i)(\w\west|most|least)( \w+)?,? (first|last)|(first|last) (string|list|argument|row|column)"
)
SAYS_ANY = (  # in so many words
    r"\b(returns?|gives?|finds?|picks?|chooses?|uses?) (any|either)\b(?! order)|"
    r"\bwhichever|not unique|"
    r"\bany (one|such|valid|correct|of (them|these|those))\b|\bany order( \w+)? (such|so|in which)|"
    r"\b(any|either|every)\b(?! order)[^.]*\b(will do|(is|are) (fine|accepted|acceptable|ok|okay|"
    r"allowed|correct|right)|(may|can) be (returned|given|used))"
)
ASKS_FOR_ONE = (
    r"\b(returns?|finds?|gives?|builds?) (an?|one|some|two) "
    r"(?!(new|sorted|list|dict\w*|string|tuple|copy|array|matrix|map\w*)\b)|(re)?arrang|reorder|"
    r"\bof (an?|one|some) (\w+ )?(cycle|path|tour|walk|\w*set|\w*sequence)"
)
KEEPS_FRONT = r"first \w+ (item|elem|pos|slot|entr|place|value)|\bfront\b|prefix|\[: ?\w+\]"
BEST = (
    r"\w\w\west\b|\bbest\b|\bm(in|ax)(imum|imi[sz])|minimal|(?<!at )\b(least|most)\b|optimal|"
    r"as (\w+ ){1,2}as possible"
)
ANY_WILL_DO = (
    rf"{SAYS_ANY}|"
    r"\bany (one|of|such|valid|index|pair|path|will|is|solution|topolog|longest|shortest|match)|"
    r"arbitrar|\b(a|an|one) (longest|shortest|cheapest|optimal|valid|topological|index|most|"
    r"least|best|largest|smallest|maximum|minimum)\b|either one"
)
STATED_ORDER = (
    r"(?<!any )(?<!topological )(?<!particular )\border|sort|ascending|descending|increasing|"
    r"decreasing|lexicograph|alphabetic|(est|most|least)( \w+)? (first|to)|left to right|"
    r"from \w+ (up )?to"
)
NEIGHBOUR_ORDER = (
    r"(listed|given|sorted|alphabetical|increasing|ascending|list) order|order (in which|"
    r"given|listed|of (the|its|their)|they|that)|in order"
)
SUPERLATIVE = r"\w\w\west\b|\bm(in|ax)(imum|imal)?\b|least|most|fewest|next|number of"
_COLLECTS = (
    r"(^|[.] |\b(returns?|lists?|finds?|yields?|generates?|of|gives?) )(all|every)\b|\bdivisors|"
    r"\bfactors|permutations|subsets|power.?set|combinations|components|\bgroups?\b|\bunion\b|"
    r"intersection|((?<!most )common|unique|distinct|duplicate\w*|repeated) (elem|item|val|"
    r"num|word|int)|"
    r"\bduplicates|reachable|anagrams|\bpairs\b|triplets|neighbou?rs of|solutions"
)
_KEEPS_PLACES = (
    r"\b(consecutive|adjacent|each|running|prefix|cumulative|moved?|replac|flatten|window|"
    r"chunk|run.length|rotat|revers|shift|(short|cheap)est path)"
)
_SETS_OF_THINGS = (  # these have no order of their own, whatever else is said of "each" one
    r"anagrams|components|subsets|power.?set|permutations|combinations|divisors|triplets|solutions"
)
INNER_SETS = r"group|component|subset|power.?set|combination|triplet|clique|anagram"
INNER_ORDER = (
    r"each\b.*\b(sorted|in (\w+ )?order|ascending|increasing)|sorted (list|tuple)s|permutation"
)
ANY_ORDER = (
    r"any order|no particular order|order( \w+)* (does not|doesn't) matter|"
    r"order is (arbitrary|unspecified|not)"
)
SAYS_IN_PLACE = r"in.place|modif|mutat|\bchanges?\b"
SAYS_UNCHANGED = (
    r"\bnew (\w+ )?(list|dict|set|grid|matrix|array|one)|\bcopy\b|unchanged|unmodified|"
    r"untouched|intact|"
    r"(not|n't|never|without)( be)? (modif|chang|mutat|alter)|as (it|they) (was|were|is|are)"
)
PROMISES_AN_ANSWER = r"(assum|guarantee|exactly one|always).*(solution|pair|exist|present|reach)"


def has_tie_rule(function: Function) -> bool:
    words = re.sub(_NOT_ABOUT_TIES, "", f"{function.name.replace('_', ' ')}. {function.prose}")
    is_parameter = {"first", "last"} & set(function.signature.parameters)
    words = (
        re.sub(r"\b(first|last)\b(?! (one|such|index|occurr))", "", words)
        if is_parameter
        else words
    )
    return bool(re.search(TIE_RULE, words, re.I)) and not function.says(ANY_WILL_DO)


def allows_any_order(function: Function) -> bool:
    docstring = ast.get_docstring(function.node) or ""
    is_shown = re.search(rf">>> (sorted|set)\((list\()?(\w+\.)?{function.name}\(", docstring)
    return bool(is_shown) or function.says(ANY_ORDER)


def is_order_open(function: Function) -> bool:
    """Whether its words describe a collection, and give no order for it."""
    keeps_places = function.says(_KEEPS_PLACES) and not function.says(_SETS_OF_THINGS)
    is_fixed = keeps_places or function.says(f"{STATED_ORDER}|topolog")
    return allows_any_order(function) or (function.says(_COLLECTS) and not is_fixed)
