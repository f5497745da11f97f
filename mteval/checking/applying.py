"""What a checker makes of one translation, and what it asks for in words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

# A checker from `file` has no pattern: `check` decided its checkpoint from the whole file, and the run keeps that.
from mteval.checking.checker import Checker, Decision, Span
from mteval.checking.describing import in_words
from mteval.checking.instead import stands_instead
from mteval.checking.patterns import Searcher
from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.pattern_rule import PatternRule
from mteval.checking.rules.rule import Rule, Segment, in_one
from mteval.checking.wordings.search import Search, search
from mteval.checking.wordings.syntax import is_word_pattern, parse
from mteval.messages import Message, verbatim


def with_rules(blank: Checker, rules: Sequence[Rule]) -> Checker:
    """A rule that is data leaves its patterns in the checker, and one that is code its name."""
    segment = _segment(blank)
    names = tuple(rule.name for rule in rules)
    patterns = [rule.patterns(segment) for rule in rules if isinstance(rule, PatternRule)]
    checker = replace(
        blank,
        rule=", ".join(names),
        match=tuple(pattern for match, _ in patterns for pattern in match),
        reject=tuple(pattern for _, reject in patterns for pattern in reject),
        builtin=tuple(rule.name for rule in rules if not isinstance(rule, PatternRule)),
    )
    if checker.has_pattern_or_rule:
        return replace(checker, origin="rule")
    return replace(checker, note=Message("rules.nothing_to_check", rules=names))


def _segment(checker: Checker) -> Segment:
    if checker.segment is None:
        raise ValueError(f"The checker of id {checker.id} has no segment: see Checkers.for_testset.")
    return checker.segment


def check(checker: Checker, text: str, searcher: Searcher) -> Decision:
    """What the rules and patterns alone say of a translation in graded form."""
    if not text:
        return Decision("no", "empty", Message("grading.empty"))
    if not checker.has_pattern_or_rule:
        return Decision("undecided", "none", Message("grading.no_pattern"))
    if checker.builtin:
        decision = _by_builtin_rules(checker, text)
        if decision.verdict == "no" or not (checker.match or checker.reject):
            return decision
    return _by_patterns(checker, text, searcher)


def _by_builtin_rules(checker: Checker, text: str) -> Decision:
    segment = _segment(checker)
    rules = [builtin_rules()[name] for name in checker.builtin]
    if findings := [finding for rule in rules for finding in rule.findings(segment, text)]:
        spans = sorted({finding.span for finding in findings if finding.span})
        return Decision("no", "pattern", in_one(findings), tuple(spans))
    if applied := tuple(rule.name for rule in rules if rule.applies(segment)):
        return Decision("yes", "pattern", Message("rules.passed", rules=applied))
    return Decision("undecided", "none", Message("rules.nothing_to_check", rules=checker.builtin))


def _by_patterns(checker: Checker, text: str, searcher: Searcher) -> Decision:
    results: dict[str, Search] = {}
    for pattern in (*checker.match, *checker.reject):
        try:
            results[pattern] = find(pattern, text, searcher)
        except (TimeoutError, MemoryError):
            return Decision("undecided", "timeout", Message("grading.timeout", pattern=pattern))

    def spans(patterns: Iterable[str]) -> tuple[Span, ...]:
        return tuple(span for pattern in patterns if (span := results[pattern].span))

    def shown(patterns: Iterable[str]) -> tuple[str, ...]:
        return tuple(text[start:end] for start, end in spans(patterns))

    missing = [pattern for pattern in checker.match if results[pattern].hit is False]
    rejected = [pattern for pattern in checker.reject if results[pattern].hit]
    unsure = [pattern for pattern, result in results.items() if result.hit is None]
    may_pass = bool(checker.match) and not missing
    if rejected and may_pass and checker.otherwise == "undecided":
        both = Message("grading.both", found=shown(checker.match), rejected=shown(rejected))
        return Decision("undecided", "none", both, spans(rejected))
    if rejected:
        return Decision("no", "pattern", _refusal(checker, rejected[0], shown(rejected)), spans(rejected))
    if missing and checker.otherwise == "no":
        return _lack(checker, missing[0], results[missing[0]].span, text, searcher)
    if unsure and not missing:
        fields = {"expected": _in_words(checker, unsure[0]), "pattern": unsure[0], "found": shown(unsure)[0]}
        return Decision("undecided", "none", Message("expecting.cannot_tell", **fields), spans(unsure[:1]))
    if may_pass:
        return Decision("yes", "pattern", Message("grading.matched", found=shown(checker.match)), spans(checker.match))
    if checker.otherwise == "undecided":
        return Decision("undecided", "none", Message("expecting.neither", checker=_clauses(checker)))
    free = Message("expecting.free", expected=_in_words(checker, checker.reject[0]), pattern=checker.reject[0])
    return Decision("yes", "pattern", free)


def find(pattern: str, text: str, searcher: Searcher) -> Search:
    """As `Searcher.search`, with what a word pattern can add: that it is unsure, or what came nearest."""
    if is_word_pattern(pattern):
        return search(parse(pattern), text)
    hit = searcher.search(pattern, text)
    return Search(True, hit.span()) if hit else Search(False)


def _lack(checker: Checker, pattern: str, nearest: Span | None, text: str, searcher: Searcher) -> Decision:
    expected = _in_words(checker, pattern)
    if expected.kind == "expecting.rule":
        return Decision("no", "pattern", Message("expecting.fails_rule", pattern=pattern, **expected.fields))
    if span := nearest or _in_its_place(checker, pattern, text, searcher):
        reason = Message("expecting.instead", expected=expected, found=text[slice(*span)], pattern=pattern)
        return Decision("no", "pattern", reason, (span,))
    return Decision("no", "pattern", Message("expecting.missing", expected=expected, pattern=pattern))


def _refusal(checker: Checker, pattern: str, hits: tuple[str, ...]) -> Message:
    expected = _in_words(checker, pattern)
    # Of a list of refused wordings, only the one that is there matters.
    if expected.kind in ("expecting.one_of", "expecting.such_as", "expecting.pattern") and all(hits):
        return Message("expecting.refused", found=hits, pattern=pattern)
    if not all(hits):  # a pattern such as ^(?!.*X) hits a place, and no text
        return Message("expecting.refuses", expected=expected, pattern=pattern)
    return Message("expecting.refused_as", expected=expected, found=hits, pattern=pattern)


def _in_its_place(checker: Checker, pattern: str, text: str, searcher: Searcher) -> Span | None:
    for reference in checker.segment.references if checker.segment else ():
        try:
            result = find(pattern, reference, searcher)
        except (TimeoutError, MemoryError):
            continue
        if result.hit and result.span and (span := stands_instead(reference, result.span, text)):
            return span
    return None


def describe(checker: Checker) -> Message:
    """What the checker asks of a translation, as in: needs “伺う” in any form; refuses “行く” in any form."""
    if not checker.has_pattern_or_rule:
        if isinstance(checker.note, Message):
            return checker.note
        return verbatim(checker.note) if checker.note else Message("grading.no_pattern")
    if checker.otherwise == "undecided":
        return Message("expecting.or_undecided", checker=_clauses(checker))
    return _clauses(checker)


def clauses(checker: Checker) -> tuple[Message, ...]:
    """One for each pattern, in the order of `match` and then `reject`, and one for the built-in rules."""
    needs = "expecting.accepts" if checker.otherwise == "undecided" else "expecting.needs"
    parts = [Message(needs, expected=_in_words(checker, pattern)) for pattern in checker.match]
    parts += [Message("expecting.refuses", expected=_in_words(checker, pattern)) for pattern in checker.reject]
    if checker.builtin:
        parts.append(Message("expecting.builtin", rules=checker.builtin))
    return tuple(parts)


def _clauses(checker: Checker) -> Message:
    return Message("expecting.clauses", clauses=clauses(checker))


def _in_words(checker: Checker, pattern: str) -> Message:
    return in_words(pattern, is_of_rule=bool(checker.rule))
