"""What a docstring promises of the parameters, as Python.

A promise that is missed lets the tests refuse a correct solution. One that is imagined only makes
them a little weaker. So a doubtful one is kept.
"""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Iterator
from itertools import combinations

from plygrade.staff.derive import meanings
from plygrade.staff.derive.domain import Domain, Domains
from plygrade.staff.derive.function import Function
from plygrade.staff.derive.outline import names_in
from plygrade.staff.derive.remarks import remarked
from plygrade.staff.derive.usage import drops_a_sign, is_sought

ASKING = r"\b(if|whether|when|unless|raises?|true|false|until|(?:show|prove)s? that)\b"
_TERM = r"(?:len\(\w+\)|-?\w+(?: ?\*\* ?\d+)?)(?: ?[-+] ?\w+)?"
_COUNTS = {"zero": "0", "one": "1", "two": "2", "three": "3", "four": "4"}
_IS = r"(?:is|are|must be|will be|has|have|holds?|contains?|consists? of|lies?)"
_KIND = (
    r"(?:non-?\w+|positive|odd|even|prime|composite|whole|natural|sorted|distinct|different|coprime|"
    r"integers?|ints?|numbers?|modulus|nodes|vertices|\w*strings?|words?|lists?|arrays?)"
)
_NOT_EMPTY = (
    r"non-? ?empty(?! (sub|suffix|prefix|part|piece|group))|(not|never) (be )?empty|"
    r"at least [1-9] [a-z]|[1-9] or more (?!space)[a-z]|starts and ends"
)
_AT_LEAST = r"(?:(?:of|with|has|are) at least |(?=. or more))([2-4]) (?!or more (?:sp|ti))[a-z]"
_DISTINCT_IN_THE_ANSWER = r"(\w+est|number of|how many|[Cc]ount( the)?|(not|than) \d) distinct"
_OF_THE_ANSWER = r"(?<=[Rr]eturn the )distinct |\b(that|to) (leave|make)s? [^.,;]*"
_MAY_BE_EMPTY = r"(may|can|might) be empty|\b(an|the|is|are|possibly) empty|\b(with|are|is) no\b"


def promised(function: Function, domains: Domains) -> Iterator[str]:
    text = function.prose.replace("≤", "<=").replace("≥", ">=")
    text = re.sub(rf"\b({'|'.join(_COUNTS)})\b", lambda found: _COUNTS[found[0]], text)
    for name in [each.name for each in domains.values() if each.shape.has_length][:1]:
        text = re.sub(r"the number of (different|distinct) \w+", f"len(set({name}))", text)
        text = re.sub(r"the (length of the \w+|number of (items|values))", f"len({name})", text)
    text = re.sub(r"the length of (\w+)", r"len(\1)", re.sub(r"(?<=\d) \([a-z ]+\)", "", text))
    text = re.sub(f"{_OF_THE_ANSWER}|{_DISTINCT_IN_THE_ANSWER}", "", text)
    sentences = re.split(r"(?<!\.)[.;](?: |$)", text)
    found = [each for sentence in sentences for each in _inequalities(sentence, domains)]
    # A yes-or-no function's docstring defines the property that it asks about.
    is_question = function.returns.kind == "bool"
    facts = [s for s in sentences if not (is_question and re.search(f"(?i){ASKING}|check|test", s))]
    facts = [re.sub(f"(?i){ASKING}[^,(]*", "", each) for each in facts]
    words = {name: list(_descriptions(domains, name, facts)) for name in domains}
    for name, domain in domains.items():
        found += _of_parameter(domain, words[name]) if not domain.source else ()
        found += _shown(function, domain, text) if not domain.source else ()
        found += _of_items(domain, text)
        found += (
            _anywhere(domain, facts, domains, is_question and len(domains) == 1)
            if not domain.source
            else ()
        )
        if name in meanings.USUAL_RANGES and domain.shape.kind == "int" and len(domains) > 1:
            found.append("{} <= X <= {}".format(*meanings.USUAL_RANGES[name]).replace("X", name))
    is_explained = any(re.match(r"len\(\w+\) >", each) for each in found) or any(
        each.length.lows for each in domains.values()
    )
    if re.search(_NOT_EMPTY, text) and not (is_explained or re.search(_MAY_BE_EMPTY, text)):
        found += (
            f"len({d.name}) >= 1" for d in domains.values() if d.shape.has_length and not d.source
        )
    found += remarked(facts, domains)
    for one, other in combinations(domains.values(), 2):
        if one.shape == other.shape and (one.shape.kind == "int" or one.source):
            shared = [each for each in words[one.name] if each in words[other.name]]
            found += (
                each.replace("Y", other.name) for each in _read(meanings.OF_TWO, shared, one.name)
            )
    found += list(_signs(facts, domains, found, function))
    if re.search(r"\bodd\b", text) and re.search(r"\beven\b", text):  # these are the rule's cases
        found = [each for each in found if "% 2" not in each]
    for condition in dict.fromkeys(part for each in found for part in each.split(" and ")):
        if _is_about(condition, domains):
            yield condition


def _shown(function: Function, domain: Domain, text: str) -> Iterator[str]:
    """Forms that the docstring names anywhere. `Space` keeps those that every example has."""
    examples = function.example_values(domain.name)
    if domain.shape.kind != "list" or not any(len(each or ()) > 1 for each in examples):
        return
    for condition in _read(
        meanings.OF_A_COLLECTION, [f"EXAMPLE {each}" for each in text.split(". ")], domain.name
    ):
        is_sorting = "== sorted(" in condition and function.uses("sorted", "sort")
        if not (condition.startswith("len(") or is_sorting):
            yield condition


def _anywhere(
    domain: Domain, sentences: list[str], domains: Domains, is_question: bool
) -> Iterator[str]:
    """Words that can hardly be about anything but a parameter of this type."""
    shape = domain.shape
    is_alone = sum(each.shape.kind == shape.kind for each in domains.values()) == 1
    table = meanings.OF_TEXT if shape.kind == "str" and not is_question else {}
    if shape.item.kind == "int":
        table = meanings.OF_NUMBERS
    elif shape.item.item.kind == "int" and is_alone:
        table = meanings.OF_ROWS
    elif shape.kind == "int" and len(domains) == 1:
        table = meanings.OF_A_LONE_NUMBER
    if shape.has_length and sum(each.shape.has_length for each in domains.values()) == 1:
        table = table | {_AT_LEAST: "len(X) >= {}"}
    return _read(table, sentences, domain.name)


def _of_items(domain: Domain, text: str) -> Iterator[str]:
    """Such as `cost[i][j] >= 0`, or `start < end` where the items are `(start, end)`."""
    name, item = domain.name, domain.shape.item
    for places, test in re.findall(rf"\b{name}((?:\[\w+\])+) ?(>=? ?\d+)", text):
        loops = f"for item in {name}" if item.is_number else f"for row in {name} for item in row"
        yield from [f"all(item {test} {loops})"] * (places.count("[") == 2 - item.is_number)
    for fields in re.findall(r"[(\[]([a-z]\w*(?:, [a-z]\w*)+)[)\]]", text)[:1]:
        names = fields.split(", ")
        if item.kind == "record" and len(item.parts) == len(names):
            term = rf"(?:\b(?:{'|'.join(names)})\b|\d+|len\(\w+\))"
            for test in re.findall(
                rf"{term}(?: ?(?:[<>]=?|!=) ?{term})+", re.sub(f"{ASKING}[^.]*", "", text)
            ):
                yield f"all({test} for {fields} in {name})"


def _signs(
    sentences: list[str], domains: Domains, found: list[str], function: Function
) -> Iterator[str]:
    """A word such as "positive" is about any number whose sign the docstring leaves open."""
    answer = (
        r"(?i)\b(returns?|count(?= )|finds?|number of|how many|the (sm|l|f)\w+st|all)\b( \S+){0,3}"
    )
    text = re.sub(answer, "", ". ".join(sentences))
    signs = set(
        re.findall(r"non-? ?negative|not negative|negative|positive|any integer", text.lower())
    )
    if not signs or signs & {"negative", "any integer"} or drops_a_sign(function, domains):
        return
    is_explained = "positive" not in signs or (signs != {"positive"} and "> 0" in " ".join(found))
    is_positive = not (is_explained or re.search(r"\b0\b", text))
    test = "> 0" if is_positive else ">= 0"
    for name, domain in domains.items():
        is_settled = any(
            re.search(rf"\b{name}\b", each) and "len(" not in each
            for each in found
            if re.search("[<>]", each)
        )
        if (
            domain.source
            or domain.numbers.lows
            or is_settled
            or is_sought(function, domain, domains)
        ):
            continue
        if domain.shape.item.is_number:
            yield f"all(item {test} for item in {name})"
        elif domain.shape.item.parts and all(p.is_number for p in domain.shape.item.parts):
            yield f"all(item {test} for row in {name} for item in row)"
        elif domain.shape.is_number:
            yield f"{name} {test}"


def _inequalities(sentence: str, domains: Domains) -> Iterator[str]:
    for found in re.finditer(rf"{_TERM}(?: ?(?:[<>]=?|!=) ?{_TERM})+", sentence):
        before, text = sentence[: found.start()], found[0]
        clause = re.split(r"[(:]|,(?! \w+$)", before)[-1]
        is_a_case = re.search(rf"(?i){ASKING}|\bor $|(?<![<>=!])= ", clause)
        is_an_exception = re.fullmatch(r"\w+ ?<=? ?-?[0-3]", text)  # as in "0 for n < 2"
        is_an_operand = re.search(r"[-+*/%] ?$", before) or re.match(
            r" ?[*/%\[]", sentence[found.end() :]
        )
        if not (is_a_case or is_an_exception or is_an_operand):
            yield text
            name = re.split(r"\W", text)[0]
            for other in re.findall(r"(\w+)(?:,| and) $", before):  # as in "a, b >= 0"
                is_bare = not re.search(rf"[<>=] ?{other}\W+(and )?$", before)
                if is_bare and other in domains and domains[other].shape.is_number:
                    yield text.replace(name, other, 1)


def _descriptions(domains: Domains, name: str, sentences: list[str]) -> Iterator[str]:
    """The words that stand next to the parameter's name, or that the docstring says it is."""
    shape, names = domains[name].shape, "|".join(domains)
    subjects = [
        name,
        *[name.title()] * (len(name) > 1),
        r"[Bb]oth(?: \w+s)?",
        r"[Aa]ll (?:3|4|of them|arguments)",
    ]
    if shape.has_length:
        nouns = "string|text|word" if shape.kind == "str" else "list|array|sequence|input"
        subjects += [f"(?:[Tt]he|[Bb]oth|[Ee]ach) (?:{nouns})s?"]
        subjects += [rf"(?:[Ee]very|[Ee]ach|[Aa]ll|[Aa]ll the|[Tt]he) (?:{name.rstrip('s')})s?"]
    collections = sum(each.shape.has_length for each in domains.values())
    is_only_collection = shape.has_length and collections == 1
    if is_only_collection or not collections:
        subjects += [r"(?:[Aa]ll|[Tt]he|[Ee]very|[Ee]ach|Its) (?:value|number|item|integer)s?"]
        subjects += [r"There(?= \w+ (?:at least|\d or more))"] * shape.has_length
    subject = rf"(?<!of )\b(?:{'|'.join(subjects)})\b(?:(?:,|,? and) (?:{names})\b)*"
    rest = rf"((?:(?!(?:,|,? and) (?:{names}|each|every|the|all|there)\b| that | whose | so ).)*)"
    for sentence in sentences:
        yield from re.findall(rf"{subject}(?:,? which)?(?: all| both)? {_IS} {rest}", sentence)
        yield from re.findall(rf"\b{name}, which {_IS} {rest}", sentence)
        yield from re.findall(rf"\b{name} \(([^()]*)\)", sentence)
        yield from re.findall(rf"\b{name}[,:] (an? {_KIND}{rest[1:]}", sentence)
        if is_only_collection:
            given = r"\b(?:[Ss]ort|of|in|from|[Gg]iven) (?:an?|the) "
            yield from re.findall(
                rf"{given}(?:list of |array of |(?=permutation of))([^(]{{,30}})", sentence
            )
        others = rf"(?:(?:{names})(?:,|,? and) )*"
        yield from re.findall(
            rf"\b((?:{_KIND},? )+){others}{name}\b(?! [a-z]+ (?:of|that))", sentence
        )


def _of_parameter(domain: Domain, descriptions: list[str]) -> Iterator[str]:
    name, shape = domain.name, domain.shape
    if shape.is_number:
        yield from _read(meanings.OF_A_NUMBER, descriptions, name)
        heads = [re.split(r" (?:of(?! 2)|with|to|in) ", each)[0] for each in descriptions]
        yield from _read(meanings.OF_A_WHOLE_NUMBER, heads, name) if shape.kind == "int" else ()
    elif shape.has_length:
        conditions = list(_read(meanings.OF_A_COLLECTION, descriptions, name))
        can_compare = shape.kind == "list" and not shape.item.has("list", "dict", "set")
        yield from (
            each
            for each in conditions
            if can_compare or each.startswith(f"len({name}") or "[1] <" in each
        )
        sizes = r"(at least|at most) \w+ (?!and|or)[a-z]+|\d or more [a-z]+"
        descriptions = [re.sub(sizes, "", each) for each in descriptions]
        for test in (
            _read(meanings.OF_A_NUMBER, descriptions, "item") if shape.item.is_number else ()
        ):
            yield from (f"all({each} for item in {name})" for each in test.split(" and "))


def _read(table: dict[str, str], descriptions: list[str], name: str) -> Iterator[str]:
    for text in descriptions:
        text = re.split(r"\b(?:not necessarily|may|might|need not|possibly|perhaps)\b", text)[0]
        for words, condition in table.items():
            found = re.search(words, text)
            if found and not text[: found.start()].endswith(("not ", "not a ", "not be ")):
                yield condition.replace("X", name).format(*found.groups())


def _is_about(condition: str, domains: Domains) -> bool:
    try:
        names = names_in(ast.parse(condition))
    except SyntaxError:
        return False
    loops = (n.target for n in ast.walk(ast.parse(condition)) if isinstance(n, ast.comprehension))
    names -= {"gcd", *dir(builtins), *names_in(*loops)} - set(domains)
    is_size = any(
        re.search(rf"(^|[<>=] ?){name}( ?[<>]|$)", condition) and domains[name].shape.has_length
        for name in names & set(domains)
    )
    is_circular = re.fullmatch(r"(\w+) [<>]=? \1\b.*", condition)
    return bool(names) and names <= set(domains) and not (is_size or is_circular)
