"""The rules that are written as data: from the entries of a rules.yaml to rules that can grade."""

from collections.abc import Callable
from functools import cache, partial

from mteval import bundled
from mteval.checking.patterns import Searcher, compile_pattern
from mteval.checking.rules.glossary import Glossary, GlossaryRule
from mteval.checking.rules.kept import kept_patterns
from mteval.checking.rules.pattern_rule import NOTHING, PatternRule, Patterns, accepts
from mteval.checking.rules.rule import ANY, Segment
from mteval.checking.rules.rulefile import (
    Construction,
    Entry,
    Example,
    Notation,
    RuleFile,
    plain_name,
    read_constructions,
    read_rules,
)
from mteval.errors import MtevalError, excerpt
from mteval.languages import Pair
from mteval.testset.model import Item


@cache
def bundled_files() -> dict[str, RuleFile]:
    return {path.parent.name: read_rules(path) for path in sorted(bundled.CHECKERS.glob("*/rules.yaml"))}


@cache
def _constructions() -> dict[str, Construction]:
    return read_constructions(bundled.CHECKERS / ANY / "constructions.yaml")


@cache
def written_rules() -> tuple[PatternRule, ...]:
    """The bundled ones. Not compiled or tried here: a run uses few of them, and the tests try them all."""
    files = bundled_files().values()
    return tuple(_rule(file, n, None, is_bundled=True) for file in files for n in range(len(file.entries)))


def glossary_rule(terms: Glossary) -> PatternRule:
    file = bundled_files()[ANY]
    return _rule(file, [entry.builtin for entry in file.entries].index("glossary"), terms, is_bundled=False)


def _rule(file: RuleFile, position: int, terms: Glossary | None, *, is_bundled: bool) -> PatternRule:
    entry = file.entries[position]
    name = plain_name(entry.name)
    shared = _constructions().get(name, Construction())
    kind = partial(GlossaryRule, glossary=terms) if terms and entry.builtin else PatternRule
    try:
        return kind(
            name=name,
            language=file.language,
            questions=entry.questions,
            severity=entry.severity,
            grammar_item=entry.grammar_item or entry.name.replace("-", " "),
            category=entry.category or shared.category,
            names=(*entry.names, *shared.names),
            mined=entry.mine,
            bundled=is_bundled,
            patterns=_patterns(entry, file.notation, terms),
            in_reference=file.notation.pattern(entry.reference) if entry.reference else None,
            in_source={code: _trigger(code, forms) for code, forms in (shared.source | entry.source).items() if forms},
        )
    except MtevalError as error:
        raise file.error(position, (), error) from error


@cache
def _trigger(language: str, alternatives: tuple[str, ...]) -> str:
    """A source pattern is written in the notation of the source language, whose rules it may name as parts."""
    file = bundled_files().get(language)
    return (file.notation if file else Notation({}, {}, ignore_case=True)).pattern(alternatives)


def _patterns(entry: Entry, notation: Notation, terms: Glossary | None) -> Callable[[Segment], Patterns]:
    if entry.builtin == "glossary":
        return terms.patterns if terms else lambda segment: NOTHING
    if entry.kept:
        return partial(kept_patterns, finder=notation.pattern(entry.kept), counted=entry.counted)
    match, reject = ((notation.pattern(forms),) if forms else () for forms in (entry.pattern, entry.reject))
    return lambda segment: (match, reject)


def checked_rules(file: RuleFile, languages: Pair, terms: Glossary | None = None) -> list[PatternRule]:
    """A file's rules, once every pattern has compiled and every example has come out as it says."""
    rules = [_rule(file, position, terms, is_bundled=False) for position in range(len(file.entries))]
    searcher = Searcher()
    for position, (entry, rule) in enumerate(zip(file.entries, rules, strict=True)):
        written = [
            (key, file.notation.pattern(forms))
            for key in ("pattern", "reject", "reference", "kept")
            if (forms := getattr(entry, key))
        ]
        for key, pattern in (
            *written,
            *(("source", rule.in_source[code]) for code in entry.source if entry.source[code]),
        ):
            try:
                compile_pattern(pattern)
            except MtevalError as error:
                raise file.error(position, (key,), error) from error
            if searcher.matches_everything(pattern):
                raise file.error(position, (key,), f"“{key}” hits any text. Look for a stray “|” or “*”.")
        for side, examples in (("good", entry.good), ("bad", entry.bad)):
            for number, given in enumerate(examples):
                example = Example(translation=given) if isinstance(given, str) else given
                item = Item("", example.source, (example.reference,) if example.reference else ())
                patterns = rule.patterns(Segment.of(item, languages))
                if patterns == NOTHING:
                    problem = "has nothing to check in"
                elif accepts(patterns, example.translation, searcher) != (side == "good"):
                    problem = "refuses" if side == "good" else "accepts"
                else:
                    continue
                raise file.error(
                    position,
                    (side, number),
                    f"{problem} its {side} example {excerpt(example.translation)}. Mend the rule or the example.",
                )
    return rules
