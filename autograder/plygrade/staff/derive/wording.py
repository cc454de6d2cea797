"""The words with which a docstring speaks of ties, order and changed arguments."""


def _any(*patterns: str) -> str:
    return "|".join(patterns)


_NOT = r"(?:\b(?:not|no|never|neither|nor|without)\b|n't)"

# Several answers are right.
APPROVED = _any(
    r"\b(any|either|every|all|both|each|one|wh\w+ever|which|that)\b.*"
    r"((is|are|be|'s) (\w+ly |all |both )?(fine|accept\w+|ok|okay|enough|welcome)\b|"
    r"will do|suffices?|full (marks|credit|points))",
    r"\bwe (will )?(accept|take) (any|either|both|all)|anything goes|as good as|same answer",
    r"equally (good|correct|right|valid|fine)",
)
OTHER_TOPIC = _any(  # as in "any method is fine" or "case does not matter"
    r"\b(any|either|wh\w+ever) (\w+ )?(method|algorithm|approach|implementation|library)",
    r"\b(any|every|all) (integers?|inputs?|sizes?|lengths?|characters?)\b",
    r"\b(case|spaces|whitespace|punctuation|signs?|speed|efficien\w+|running time)\b( \w+){0,3}"
    r"(n't)? (matter|irrelevant|unimportant)|\b(care|mind) about (case|speed|efficiency)",
)
UP_TO_YOU = _any(
    r"wh(ich|at|er)ever (\w+ ){0,3}(you|that is|suits)|however (you|they|it)",
    r"arbitrar(il)?y(?! [a-z]+)|arbitrarily(?! [lbmd])",
    r"(any|(\bgo|\bgoes|broken|settled|\bties?) (in )?either) way\b(?! round)",
    r"up to you|your (choice|pick|favou?rite|call|discretion)|is yours|suits? you",
    r"(?<!often as )(?<!times as )(?<!many as )you (like|prefer|please|wish|fancy|see fit)",
    r"free to (choose|pick|return)|you happen|carries no meaning|(is|are|left) (open|undefined)",
    r"unspecified|irrelevant|immaterial|unimportant",
    rf"{_NOT} (\w+ )?(matter|care|mind|difference|preference|fuss\w*)\b",
    rf"{_NOT} (\w+ ){{0,2}}unique\b|\bneither\b.*\bmatters|need not (match|agree)",
    r"(answers|results|solutions) (may |can |will )?(vary|differ)",
    r"\b(marker|checker|grader|marked on)\b|\bthe tests (know|check|accept|only)",
    r"\b(all that|only \w+( \w+)?) is checked",
)
ANY_ONE = _any(
    r"\b(returns?|gives?|finds?|picks?|chooses?|uses?|reports?|outputs?|hand in|"
    r"(index|nodes|value|\)),? of):? (any|either)\b(?! (order|other|integer|input))",
    r"\bany (one\b(?! (time|step))|such|valid|correct|optimal|best)|\beither one",
    r"\bfor any \w+ (of|with|that)\b",
    r"\b(any|one|either) of (them|these|those)\b|\bany order( \w+)? such",
    r"[(:,] ?(any|either)( one| of \w+)? ?([.,)]|$)|\(any (?!order|int|char|case|len|size|num)",
    r"^any \w+(?!.*\b(is|may|can)\b)|free in size|need not be the|not necessarily the (?!same)",
    r"\b(any|either|every|all of them)\b[^.]*\b(is|are) (correct|right|valid)\.?$",
    r"\b(any|either)\b[^.]*\b(may|can) be (returned|given|reported)",
)
SEVERAL = _any(
    r"\b(several|(?<!how )(?<!as )many|multiple|more than one|lots of)( \w+){0,2} "
    r"(answers?|solutions?|such|works?|qualif\w+|attains?|are (optimal|possible))\b",
    r"\b(if|when) there (is|are) (several|more than one)",
    r"\b(return|give)( me| us)? (just )?one( only)?$",
)
MANY = _any(
    SEVERAL,
    r"\bti(e|es|ed)\b|\b(are|be) equally|dead heat|\bdraw\b",
    r"in (several|many|lots of|multiple|more than one) (different )?way",
    r"\b(with|of) (the same|equal) \w+ (go|come|are|keep|stay|may|must)",
    r"there (is|are|\w+ be) (\w+ )?(several|more than one)|(several|many)( \w+){0,2} exist",
)
AMONG_EQUALS = r"\b(equal|tie[sd]?|with the same)\b"
REMARK = _any(  # after a request for one thing or the best, these can hardly mean anything else
    r"\b(either|whichever|anywhere|alternative|uniqueness|ambiguous|possibilit\w+)\b",
    r"\b(accept\w*|credit|examined|checked|graded?|marks?|marked|scores? the same|only one)\b",
)
ONE_OF_THE_BEST = r"\b(an?|one) (\w+est|optimal|topological|most|least|best|m\w+imum)\b"
ASKS_FOR_ONE = _any(
    r"(^[\w ]+\. |\b(return\w*|finds?|gives?|builds?) )(an?|one|some|two|three) "
    r"(?!(new|sorted|list|dict\w*|string|tuple|copy|array|matrix|map\w*)\b)",
    r"\b(of|along|for) (an?|one|some) (\w+ ){0,2}(cycle|path|route|tour|walk|\w*set|\w*sequence)",
    r"\b((re)?arrange|rearranged|reorder|choose|pick|select|colou?r|assign|deal|an index)\b",
    r"\b(returns?|finds?|gives?) an? valid|\b(two|three) (entries|items|numbers|values)",
    ONE_OF_THE_BEST,
)
BEST = _any(
    r"\w\w\west\b|\bbest\b|\bm(in|ax)(imum|imi[sz])|minimal|is maximal|optim",
    r"(?<!at )(?<!\. )\b(least|most)\b",
    r"as (\w+ ){1,6}as (possible|(you |it )?can)|as (few|many)\b(?! times)",
)
SUPERLATIVE = r"\w\w\west\b|\bm(in|ax)(imum|imal)?\b|least|most|fewest|next|number of"
PROMISES_AN_ANSWER = r"(assum|guarantee|exactly one|always).*(solution|pair|exist|present|reach)"

# One of them is wanted.
PREFERS = _any(  # in a remark on ties
    r"\b(\w{3,}est|(small|larg|low|high|short|long|earli|lat|few|great|bigg)er|least|first|last)\b",
    r"\b(left|right|wins?|beats|prefer\w*|before|order|ascending|increasing|positive|even|by)\b",
)
TIE_RULE = _any(
    r"(?<![-\w])(?<!depth )(?<!breadth )(first|last)\b(?! (n|k|\d+)\b)|(left|right).?most",
    r"(lower|upper).bound|bisect|earlie|latest|lexicograph|alphabetic|(?<!not )\bstable|then by",
    r"(lowest|smallest|largest|highest) (such )?(index|position)|(original|input) order",
    r"the (smallest|largest|smaller|larger) (one|of them|such)|equal \w+.* (keep|must|stay|go)",
)
NOT_ABOUT_TIES = _any(  # "the highest score first" gives the order, but not among equal scores
    r"(?i)(\w\west|most|least|smaller|larger|row)( \w+)?,? (first|last)",
    r"(first|last) (string|list|argument|row|column)",
)

# The order of a list.
STATED_ORDER = _any(
    r"\border|\bsort(?! the \w+ into)|ascending|descending|increasing|decreasing|lexicograph",
    r"alphabetic|(est|er|most|least)( \w+){0,2} (first|to)\b|left to right|from \w+ (up )?to",
)
NEIGHBOUR_ORDER = _any(
    r"(listed|given|sorted|alphabetical|increasing|ascending|list) order|in order|left to right",
    r"order (in which|given|listed|of (the|its|their)|they|that)|smallest \w* ?to",
)
ARRANGEMENT = _any(
    r"\border(?!s)|\bsort|arrange\b|shuffl|\bsequence|succession|\blisted\b",
    r"\bplace in|\bposition\b|way round|comes first in",
)
NO_ORDER = _any(
    r"\b(any|some|either|whatever|whichever|no \w+|arbitrary|unspecified) (order|sequence)\b"
    r"(?!(\s\S+){0,2} (such|so|in which|that (?!you)|with|where)\b| of\b)",
    r"order is free|\(unordered|\bmultiset\b|(as|like) (a )?(sets?|bag)\b",
    r"sorts your|any way at all",
)
NOT_NEEDED = _any(
    rf"{_NOT}.*\b(important|required|expected|checked|tested|specified|needed|graded|marked)",
    r"need not|needn't|no need|not have to|n't have to",
)
ALL = _any(
    r"(^|[.] |\b(returns?|lists?|finds?|yields?|generates?|of|gives?) )(all|every)\b(?! the other)",
    r"\benumerate|\blist each",
)
SETS_OF_THINGS = _any(  # these have no order of their own, whatever else is said of "each" one
    r"anagrams|components|subsets|power.?set|permutations|combinations|divisors|triplets|solutions"
)
COLLECTS = _any(
    SETS_OF_THINGS,
    r"\bfactors|\bgroups?\b|\bunion\b|intersection|\bduplicates|\bpairs\b|neighbou?rs of",
    r"((?<!most )common|unique|distinct|duplicate\w*|repeated) (elem|item|val|num|word|int)",
    r"\b(returns?|lists?|finds?) the \w+s (that|which|whose|where|you|common)",
    r"reachable|can (reach|get to)|each (\w+ )?once",
)
SEQUENCE = _any(
    r"\b(path|route|cycle|walk|tour|trail|ladder|chain|moves|steps|visit|travers|\w*sequence|terms)",
    r"\b(running|prefix|cumulative|flatten|chunk|run.length|rotat|revers|shift|merge|split|digits)",
    r"\b(first (n|k|\d)|for (each|every)|subarray|slice|rows?\b|columns?\b|remain|simulat)|<",
)
KEEPS_PLACES = _any(
    SEQUENCE.removesuffix("|<"),
    r"\b(consecutive|adjacent|each(?! (\w+ )?once)|moved?|replac|window|left\b|(?<!-)first)",
)
INSIDE = r"\b(each|within|inside|inner)\b"
INNER_SETS = _any(
    r"group|component|subset|power.?set|combination|triplet|triangle|clique|anagram|\bsums?\b",
    r"parti|undirected|either (way|direction)|\(\w, \w\) or \(",
)
INNER_ORDER = _any(
    r"sorted (list|tuple)s|permutation|\b[a-z] ?<=? ?[a-z]\b|pieces|substrings|path|as given"
)

# The arguments afterwards.
KEEPS_FRONT = r"first \w+ (item|elem|pos|slot|entr|place|value)|\bfront\b|prefix|\[: ?\w+\]"
SAYS_IN_PLACE = r"in.place|modif|mutat|\bchanges?\b"
SAYS_UNCHANGED = _any(
    r"\bnew (\w+ )?(list|dict|set|grid|matrix|array|one)|\bcopy\b|unchanged|unmodified|untouched",
    r"intact|(not|n't|never|without)( be)? (modif|chang|mutat|alter)",
    r"as (it|they) (was|were|is|are)",
)
