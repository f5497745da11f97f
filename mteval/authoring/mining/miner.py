"""Each item's checkpoints, from the rules, the corpus's terms and the panel."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import median

from mteval.authoring.mining.constructions import is_called_for
from mteval.authoring.mining.panel import SMALLEST_PANEL, Consensus, Vote, votes
from mteval.authoring.mining.terms import Lexicon
from mteval.authoring.mining.wording import word_checkpoints
from mteval.checking.patterns import Searcher
from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.library import Library, rule_names
from mteval.checking.rules.pattern_rule import NOTHING, PatternRule, accepts
from mteval.checking.rules.rule import ANY, KEPT, Rule, Segment
from mteval.checking.rules.standing import AGREED_WORDS, TERMS, Kind, mined_kinds, precision
from mteval.messages import Message
from mteval.progress import Progress, silent
from mteval.testset.model import Checkpoint, Item, TestSet, graded_form

STRICT_PRECISION = 0.9
# A reference that is this much longer or shorter than its source leads one to expect is free, or out of line.
_FREE = 1.35
_SLACK = 5  # letters


@dataclass(frozen=True)
class MiningOptions:
    only: Sequence[str] = ()
    strict: bool = False
    panel: Mapping[str, Sequence[str]] = field(default_factory=dict)  # each system's translations, item by item
    progress: Progress = silent


def mine_testset(testset: TestSet, library: Library, options: MiningOptions) -> TestSet:
    """Every item stays in its place, with the checkpoints that it had."""
    segments = {item.id: Segment.of(item, testset.languages) for item in testset.items if item.references}
    plan = _plan(library, options)
    panel = list(dict.fromkeys(map(tuple, options.panel.values())))  # a system given twice has one vote
    ratio = _usual_ratio(list(segments.values()))
    mined: dict[str, list[Checkpoint]] = {}
    by_item: dict[str, dict[str, Vote]] = {}
    for position, item in enumerate(testset.items):
        if position % 100 == 0:
            options.progress("Mining", position, len(testset.items))
        if segment := segments.get(item.id):
            texts = [text for system in panel if (text := graded_form(system[position]))]
            mined[item.id], attempts = _by_rules(item, segment, plan, texts, ratio)
            by_item[item.id] = votes(segment, attempts) if attempts else {}
    lexicon = Lexicon(list(segments.values()) if _is_wanted(TERMS, options) else ())
    consensus = Consensus(by_item) if _is_wanted(AGREED_WORDS, options) else None
    for id, segment in segments.items():
        mined[id] += word_checkpoints(segment, lexicon, by_item[id], consensus)
    items = tuple(_with(item, mined.get(item.id, ())) for item in testset.items)
    warnings = [*testset.warnings, *_warnings(testset.origin, items, library)]
    if consensus and 0 < len(panel) < SMALLEST_PANEL:
        warnings.append(Message("mine.small_panel", count=len(panel), least=SMALLEST_PANEL))
    return replace(testset, items=items, warnings=tuple(warnings))


def _is_wanted(name: str, options: MiningOptions) -> bool:
    if options.only:
        return name in options.only
    measured = precision(name)
    return not options.strict or measured is None or measured >= STRICT_PRECISION


def _plan(library: Library, options: MiningOptions) -> list[tuple[Kind, list[Rule]]]:
    """The kinds of checkpoint to try, each with the rules that it asks about together."""

    def alone(rule: Rule) -> tuple[Kind, list[Rule]]:
        kind = next((kind for kind in mined_kinds() if rule.name in kind.rules), Kind())
        return replace(kind, category=rule.category or rule.grammar_item, grammar_item=rule.grammar_item), [rule]

    if options.only:
        return [alone(library.rule(name)) for name in dict.fromkeys(options.only) if name not in (TERMS, AGREED_WORDS)]
    bundled = {rule.name: rule for rule in library.rules if rule.bundled and _is_wanted(rule.name, options)}
    plan = [(kind, [bundled[name] for name in kind.rules if name in bundled]) for kind in mined_kinds()]
    users = [rule for rule in library.rules if isinstance(rule, PatternRule) and rule.mined and not rule.bundled]
    return [*plan, *map(alone, users)]


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _usual_ratio(segments: Sequence[Segment]) -> float | None:
    """Of a reference's length to its source's."""
    ratios = [_letters(s.references[0]) / size for s in segments if (size := _letters(s.source)) >= 3 * _SLACK]
    return median(ratios) if ratios else None


def _is_faithful(segment: Segment, ratio: float | None) -> bool:
    """Whether the references are as long as the source leads one to expect, and have its numbers."""
    if ratio is None or not segment.source:
        return True
    if not _keeps(builtin_rules()["numbers"], segment):
        return False
    expected = _letters(segment.source) * ratio + _SLACK
    return all(1 / _FREE <= (_letters(text) + _SLACK) / expected <= _FREE for text in segment.references)


def _keeps(rule: Rule, segment: Segment) -> bool:
    """Whether the references would pass the rule if they were translations like any other."""
    return not any(rule.findings(replace(segment, references=()), text) for text in segment.references)


def _by_rules(
    item: Item, segment: Segment, plan: Sequence[tuple[Kind, list[Rule]]], panel: Sequence[str], ratio: float | None
) -> tuple[list[Checkpoint], list[str]]:
    """The checkpoints, and those of the panel's translations that have all of the text and no more."""
    asked = {name.rpartition("/")[2] for checkpoint in item.checkpoints for name in rule_names(checkpoint.rule or "")}
    checkpoints, broken, faithful = [], set(), _is_faithful(segment, ratio)
    for kind, planned in plan:
        if kind.whole_text and not faithful:
            continue
        rules = [rule for rule in planned if rule.name not in asked and _applies(rule, segment)]
        if kind.certain:  # the reference shows whether $tslq is a placeholder or a word
            rules = [rule for rule in rules if rule.category != KEPT or _keeps(rule, segment)]
        elif rules:
            failing = {text for text in set(panel) if any(rule.findings(segment, text) for rule in rules)}
            if 2 * sum(text in failing for text in panel) > len(panel):
                continue  # then the checkpoint asks for one translator's choice
            broken |= failing if kind.whole_text else set()
        if rules:
            checkpoints.append(_of_rules(kind, rules, segment))
    return checkpoints, [text for text in panel if text not in broken]


def _applies(rule: Rule, segment: Segment) -> bool:
    return rule.applies(segment) and (not isinstance(rule, PatternRule) or is_called_for(rule, segment))


def _of_rules(kind: Kind, rules: Sequence[Rule], segment: Segment) -> Checkpoint:
    pair, first = segment.languages, rules[0]
    # A table cannot name half a pair, so a rule then says its own language.
    names = [r.name if r.language == ANY or (pair.source and r.language == pair.target) else r.full_name for r in rules]
    # The user's own rules are written out, so that the set can be scored without their folder or glossary.
    match, reject = first.patterns(segment) if isinstance(first, PatternRule) and not first.bundled else NOTHING
    question = " ".join(rule.question for rule in rules)
    return Checkpoint("", 0, kind.category, kind.grammar_item, (question,), ", ".join(names), match, reject)


def _with(item: Item, mined: Sequence[Checkpoint]) -> Item:
    """Mining a mined set again adds nothing twice."""
    known = {asked for checkpoint in item.checkpoints for asked in (checkpoint.question, *checkpoint.match)}
    searcher = Searcher()
    fresh = [
        checkpoint
        for checkpoint in mined
        if known.isdisjoint((checkpoint.question, *checkpoint.match))
        and (not checkpoint.match or all(accepts((checkpoint.match, ()), text, searcher) for text in item.references))
    ]
    numbered = [replace(c, id=item.id, number=n, mined=True) for n, c in enumerate(fresh, len(item.checkpoints) + 1)]
    if numbered and not (item.checkpoints or item.category or item.phenomenon):
        item = replace(item, category=numbered[0].category, phenomenon=numbered[0].phenomenon)
    return replace(item, checkpoints=(*item.checkpoints, *numbered))


def _warnings(origin: str, items: Sequence[Item], library: Library) -> list[Message]:
    target, glossary = library.languages.target, library.glossary
    warnings = []
    if target is None:
        warnings.append(Message("mine.no_language", file=origin))
    if bare := tuple(item.id for item in items if not item.references):
        warnings.append(Message("mine.no_reference", file=origin, count=len(bare), ids=bare))
    if glossary:
        warnings += glossary.warnings
        searcher = Searcher()
        terms = [(item, term) for item in items for term in glossary.terms_in(item.source)]
        departed = dict.fromkeys(
            f"{item.id} ({term.source})"
            for item, term in terms
            if not all(accepts(term.patterns, graded_form(text), searcher) for text in item.references)
        )
        if departed:
            warnings.append(Message("mine.departs_from_glossary", file=glossary.name, ids=tuple(departed)))
        if not terms:
            warnings.append(Message("mine.no_terms", file=glossary.name))
    return warnings
