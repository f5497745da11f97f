"""From verdicts to checkers with learned parts, and an estimate of how those will do on new translations."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from mteval.authoring.learn.cues import CueTables
from mteval.authoring.learn.figures import Figures, figures
from mteval.authoring.learn.labels import Labels, passed_and_failed
from mteval.authoring.learn.precision import PrecisionModel, fit_rules, rule_rows
from mteval.authoring.learn.proposals import taken_back
from mteval.authoring.learn.rules import candidates
from mteval.authoring.learn.scorer import LEAST_OF_EACH, fit_scorer
from mteval.authoring.learn.terms import term_pattern, terms
from mteval.authoring.learn.trials import Trial, checkpoint_trials, folds
from mteval.checking.applying import check
from mteval.checking.checker import Answer, Checker, Checkers
from mteval.checking.learned.features import known_verdicts, match_wordings
from mteval.checking.learned.model import DEFAULT_PRECISION, Learned, LearnedRule, Scorer
from mteval.checking.learned.settling import judged_texts
from mteval.checking.learned.words import is_unspaced, words
from mteval.checking.patterns import Searcher
from mteval.messages import Message
from mteval.progress import Progress, silent
from mteval.testset.model import Checkpoint, Item, TestSet

_FEW_DECIDED = 30


@dataclass(frozen=True)
class Validation:
    """Each judged text graded by what was learned without it."""

    overall: Figures
    patterns: Figures  # the same texts by the patterns alone
    rules: Figures  # of the texts that the patterns leave undecided
    scorer: Figures  # of the texts that no rule hits either


@dataclass(frozen=True)
class Lesson:
    checkers: Checkers
    validation: Validation
    warnings: tuple[Message, ...]


@dataclass(frozen=True)
class _Fitted:
    """Each model, and its held-out verdict on each trial."""

    rules: tuple[PrecisionModel, CueTables] | None
    by_rules: list[Answer | None]  # None where no rule hits, and undecided where rules disagree
    scorer: Scorer | None
    by_scorer: list[Answer]
    warnings: tuple[Message, ...] = ()


def learn_checkers(
    testset: TestSet,
    checkers: Checkers,
    labels: Labels,
    precision: float = DEFAULT_PRECISION,
    with_scorer: bool = True,
    progress: Progress = silent,
) -> Lesson:
    checkers, warnings = _standing(testset, checkers, labels)
    by_patterns, trials = _try_each(testset, checkers, labels, progress)
    progress("Fitting", 0, 1)
    fitted = _fit(trials, precision, with_scorer)
    taught = dict(checkers.by_key)
    for checkpoint in testset.checkpoints:
        checker, judged = taught[checkpoint.key], labels.get(checkpoint.key, {})
        if checker.otherwise == "undecided" or not checker.has_pattern_or_rule:
            rules = _rules(testset.item(checkpoint.id), checkpoint, checker, judged, fitted)
        elif checker.learned:
            rules = checker.learned.rules
        else:
            continue
        learned = Learned(rules, *passed_and_failed(judged), checker.learned.applied)
        taught[checkpoint.key] = replace(checker, learned=learned)
    validation = _validation(by_patterns, trials, fitted)
    warnings += fitted.warnings
    if fitted.rules and (decided := validation.rules.decided + validation.scorer.decided) < _FEW_DECIDED:
        warnings.append(Message("learned.few_decided", count=decided))
    if wrong := [testset.label(point) for point in testset.checkpoints if _is_contradicted(taught[point.key])]:
        warnings.append(Message("learned.contradicted", ids=tuple(wrong)))
    return Lesson(replace(checkers, by_key=taught, scorer=fitted.scorer), validation, tuple(warnings))


def _standing(testset: TestSet, checkers: Checkers, labels: Labels) -> tuple[Checkers, list[Message]]:
    """The checkers without the rules that are to be drawn anew, and without changes made from a withdrawn verdict."""
    by_key, restored = dict(checkers.by_key), []
    for checkpoint in testset.checkpoints:
        checker = by_key[checkpoint.key]
        if checker.learned.rules:
            known = known_verdicts(testset.item(checkpoint.id), checkpoint, judged_texts(checker))
            checker = replace(checker, learned=replace(checker.learned, rules=_edited_rules(checker, known)))
        if earlier := taken_back(checker, labels.get(checkpoint.key, {})):
            restored.append(testset.label(checkpoint))
        by_key[checkpoint.key] = earlier or checker
    return replace(checkers, by_key=by_key), [Message("learned.taken_back", ids=tuple(restored))] if restored else []


def _try_each(
    testset: TestSet, checkers: Checkers, labels: Labels, progress: Progress
) -> tuple[list[tuple[Answer, bool]], list[Trial]]:
    by_patterns: list[tuple[Answer, bool]] = []
    trials: list[Trial] = []
    searcher = Searcher()
    for done, checkpoint in enumerate(testset.checkpoints):
        if done % 50 == 0:
            progress("Comparing verdicts", done, len(testset.checkpoints))
        if judged := labels.get(checkpoint.key):
            checker = checkers.by_key[checkpoint.key]
            verdicts = {text: check(checker, text, searcher).verdict for text in judged}
            by_patterns += [(verdicts[text], passed) for text, passed in judged.items()]
            undecided = [text for text in judged if verdicts[text] == "undecided"]
            trials += checkpoint_trials(testset.item(checkpoint.id), checkpoint, checker, judged, undecided)
    return by_patterns, trials


def _fit(trials: list[Trial], precision: float, with_scorer: bool) -> _Fitted:
    passed, failed = sum(trial.passed for trial in trials), sum(not trial.passed for trial in trials)
    nothing = _Fitted(None, [None] * len(trials), None, ["undecided"] * len(trials))
    if not trials:
        return replace(nothing, warnings=(Message("learned.all_decided"),))
    if not (passed and failed):
        warning = Message("learned.one_sided", verdict="yes" if passed else "no", count=len(trials))
        return replace(nothing, warnings=(warning,))
    tables, fold, fitted = CueTables(trials), folds(trials), nothing
    if with_scorer and min(passed, failed) < LEAST_OF_EACH:
        warning = Message("learned.too_few_for_scorer", least=LEAST_OF_EACH, passed=passed, failed=failed)
        fitted = replace(nothing, warnings=(warning,))
    elif with_scorer and (scored := fit_scorer(trials, fold, tables, precision)):
        fitted = replace(nothing, scorer=scored[0], by_scorer=scored[1])
        # A rule overrules the scorer on less evidence, so it is allowed only two thirds of the errors.
        precision = 1 - (1 - precision) * 2 / 3
    elif with_scorer:
        fitted = replace(nothing, warnings=(Message("learned.imprecise_scorer", precision=precision),))
    model, by_rules = fit_rules(trials, fold, tables, precision)
    return replace(fitted, rules=(model, tables), by_rules=by_rules)


def _validation(by_patterns: list[tuple[Answer, bool]], trials: list[Trial], fitted: _Fitted) -> Validation:
    outcomes = list(zip(fitted.by_rules, fitted.by_scorer, (trial.passed for trial in trials), strict=True))
    decided = [pair for pair in by_patterns if pair[0] != "undecided"]
    return Validation(
        figures([*decided, *((rule or scored, passed) for rule, scored, passed in outcomes)]),
        figures(by_patterns),
        figures((rule or "undecided", passed) for rule, _, passed in outcomes),
        figures((scored, passed) for rule, scored, passed in outcomes if rule is None),
    )


def _rules(
    item: Item, checkpoint: Checkpoint, checker: Checker, judged: Mapping[str, bool], fitted: _Fitted
) -> tuple[LearnedRule, ...]:
    """The checker's rules, and those drawn from its verdicts."""
    if not (judged and fitted.rules):
        return checker.learned.rules
    known, rules = known_verdicts(item, checkpoint, judged), list(checker.learned.rules)
    (model, tables), drawn = fitted.rules, candidates(known, match_wordings(checker))
    for candidate, row in zip(drawn, rule_rows(tables, checker.key, drawn), strict=True):
        if estimate := model.precision(candidate.passes, row):
            pattern = term_pattern(candidate.term, _has_unspaced(known))
            # The pattern is what will run, so it has the last word on what the phrase hits.
            support, against = _hits(pattern, candidate.passes, known)
            if support > 1 and not against and all(rule.pattern != pattern for rule in rules):
                rules.append(LearnedRule("yes" if candidate.passes else "no", pattern, support, estimate))
    return tuple(rules)


def _edited_rules(checker: Checker, known: Mapping[str, bool]) -> tuple[LearnedRule, ...]:
    """The rules that a person added or changed: those that learning from the same texts could not have written."""
    # Which phrases are drawn depends on the match patterns, and those of a mended checker were different then.
    if checker.formerly:
        phrases = {(passed, term) for text, passed in known.items() for term in terms(text)}
    else:
        phrases = {(candidate.passes, candidate.term) for candidate in candidates(known, match_wordings(checker))}
    unspaced = _has_unspaced(known)
    drawn = {("yes" if passes else "no", term_pattern(term, unspaced)) for passes, term in phrases}
    return tuple(
        LearnedRule(rule.verdict, rule.pattern)
        for rule in checker.learned.rules
        if rule.support is None or (rule.verdict, rule.pattern) not in drawn
    )


def _is_contradicted(checker: Checker) -> bool:
    edited = [rule for rule in checker.learned.rules if rule.support is None]
    return any(_hits(rule.pattern, rule.verdict == "yes", judged_texts(checker))[1] for rule in edited)


def _hits(pattern: str, passes: bool, known: Mapping[str, bool]) -> tuple[int, int]:
    """How many texts with this verdict the pattern hits, and how many with the other."""
    searcher = Searcher()
    try:
        hit = [passed for text, passed in known.items() if searcher.search(pattern, text)]
    except (TimeoutError, MemoryError):  # grading names such a rule in a warning
        return 0, 0
    return hit.count(passes), hit.count(not passes)


def _has_unspaced(known: Mapping[str, bool]) -> bool:
    return any(is_unspaced(word) for text in known if not text.isascii() for word in words(text))
