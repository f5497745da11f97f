"""From verdicts to checkers with learned parts, and an estimate of how those will do on new translations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from mteval.authoring.learn.cues import CueTables
from mteval.authoring.learn.figures import Figures, figures
from mteval.authoring.learn.labels import Labels
from mteval.authoring.learn.precision import PrecisionModel
from mteval.authoring.learn.rules import candidates
from mteval.authoring.learn.scorer import LEAST_OF_EACH, fit_scorer
from mteval.authoring.learn.terms import term_pattern
from mteval.authoring.learn.trials import FOLDS, Trial, checkpoint_trials, folds
from mteval.checking.checker import Answer, Checker, Checkers, check
from mteval.checking.learned import judged_texts
from mteval.checking.learned_features import known_verdicts, match_wordings
from mteval.checking.learned_model import DEFAULT_PRECISION, Learned, LearnedRule, Scorer
from mteval.checking.learned_words import is_unspaced, words
from mteval.checking.patterns import Searcher
from mteval.errors import counted, some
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
    warnings: tuple[str, ...]


def learn_checkers(
    testset: TestSet,
    checkers: Checkers,
    labels: Labels,
    precision: float = DEFAULT_PRECISION,
    with_scorer: bool = True,
    progress: Progress = silent,
) -> Lesson:
    by_patterns, trials = _try_each(testset, checkers, labels, progress)
    warnings, passed = [], sum(trial.passed for trial in trials)
    by_rules: Sequence[Answer | None] = [None] * len(trials)
    by_scorer: Sequence[Answer] = ["undecided"] * len(trials)
    model = scorer = None
    if 0 < passed < len(trials):
        progress("Fitting", 0, 1)
        tables, fold = CueTables(trials), folds(trials)
        if with_scorer:
            scorer, by_scorer = _trusted_scorer(trials, fold, tables, precision, warnings)
        if scorer:  # a rule overrules the scorer on less evidence, so it is allowed only two thirds of the errors
            precision = round(1 - (1 - precision) * 2 / 3, 4)
        model, by_rules = PrecisionModel(trials, tables), _held_out_rules(trials, fold, tables, precision)
    elif trials:
        warnings.append(
            f"Every verdict on an undecided translation is “{'yes' if passed else 'no'}” ({len(trials):,}), so nothing "
            "tells a good one from a bad one. The verdicts were kept, but no rule was learned. Judge some more."
        )
    else:
        warnings.append("The patterns already decide every judged translation, so there was no rule to learn.")
    outcomes = [(rule, scored, trial.passed) for rule, scored, trial in zip(by_rules, by_scorer, trials, strict=True)]
    settled = [(rule or scored, passed) for rule, scored, passed in outcomes]
    validation = Validation(
        figures([*(pair for pair in by_patterns if pair[0] != "undecided"), *settled]),
        figures(by_patterns),
        figures((rule or "undecided", passed) for rule, _, passed in outcomes),
        figures((scored, passed) for rule, scored, passed in outcomes if rule is None),
    )
    if model and (decided := figures(settled).decided) < _FEW_DECIDED:
        warnings.append(
            f"In cross-validation, what was learned decided only {counted(decided, 'translation')}, so its figures "
            "and the rules' precisions are rough. Judge some more."
        )
    taught = dict(checkers.by_key)
    for checkpoint in testset.checkpoints:
        checker, judged = taught[checkpoint.key], labels.get(checkpoint.key, {})
        if judged and (checker.otherwise == "undecided" or not checker.has_pattern or checker.learned):
            learned = _learned(testset.item(checkpoint.id), checkpoint, checker, judged, model, precision)
            taught[checkpoint.key] = replace(checker, learned=learned)
    if wrong := [testset.label(point) for point in testset.checkpoints if _is_contradicted(taught[point.key])]:
        warnings.append(f"Rules that you added or edited hit texts with the other verdict, in ids {some(wrong)}.")
    return Lesson(replace(checkers, by_key=taught, scorer=scorer), validation, tuple(warnings))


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


def _held_out_rules(trials: list[Trial], fold: list[int], tables: CueTables, precision: float) -> list[Answer | None]:
    """The rules' verdict on each trial: None where none hits, and undecided where they disagree."""
    models = [
        PrecisionModel([trial for trial, own in zip(trials, fold, strict=True) if own != number], tables)
        for number in range(FOLDS)
    ]
    verdicts: list[Answer | None] = []
    for trial, own in zip(trials, fold, strict=True):
        sides = {hit.passes for hit in trial.hits if models[own].precision(trial.key, hit) >= precision}
        verdicts.append(None if not sides else "undecided" if len(sides) > 1 else "yes" if True in sides else "no")
    return verdicts


def _trusted_scorer(
    trials: list[Trial], fold: list[int], tables: CueTables, precision: float, warnings: list[str]
) -> tuple[Scorer | None, list[Answer]]:
    passed = sum(trial.passed for trial in trials)
    if min(passed, len(trials) - passed) < LEAST_OF_EACH:
        warnings.append(
            f"No scorer was fitted: it needs {LEAST_OF_EACH} “yes” and {LEAST_OF_EACH} “no” verdicts on undecided "
            f"translations, and there are {passed:,} and {len(trials) - passed:,}."
        )
        return None, ["undecided"] * len(trials)
    scorer, verdicts = fit_scorer(trials, fold, tables, precision)
    found = figures(zip(verdicts, (trial.passed for trial in trials), strict=True))
    if (found.agreement or 0) < precision:
        warnings.append(
            f"The scorer was left out: on held-out verdicts it did not reach a precision of {precision:g}. "
            "Judge some more, or lower --precision."
        )
        return None, ["undecided"] * len(trials)
    return scorer, verdicts


def _learned(
    item: Item,
    checkpoint: Checkpoint,
    checker: Checker,
    judged: Mapping[str, bool],
    model: PrecisionModel | None,
    precision: float,
) -> Learned:
    known = known_verdicts(item, checkpoint, judged)
    rules = _edited_rules(checker, known_verdicts(item, checkpoint, judged_texts(checker)))
    for found in candidates(known, match_wordings(checker)):
        if model and (estimate := model.precision(checker.key, found)) >= precision:
            pattern = term_pattern(found.term, _has_unspaced(known))
            # The pattern is what will run, so it has the last word on what the phrase hits.
            support, against = _hits(pattern, found.passes, known)
            if support > 1 and not against and all(rule.pattern != pattern for rule in rules):
                rules.append(LearnedRule("yes" if found.passes else "no", pattern, support, estimate))
    passed = tuple(text for text in judged if judged[text])
    return Learned(tuple(rules), passed, tuple(text for text in judged if not judged[text]))


def _edited_rules(checker: Checker, known: Mapping[str, bool]) -> list[LearnedRule]:
    """The rules that a person added or changed: those that learning from the same texts could not have written."""
    if not checker.learned.rules:
        return []
    drawn = {
        ("yes" if found.passes else "no", term_pattern(found.term, _has_unspaced(known)))
        for found in candidates(known, match_wordings(checker))
    }
    return [
        LearnedRule(rule.verdict, rule.pattern)
        for rule in checker.learned.rules
        if rule.support is None or (rule.verdict, rule.pattern) not in drawn
    ]


def _is_contradicted(checker: Checker) -> bool:
    own = [rule for rule in checker.learned.rules if rule.support is None]
    return any(_hits(rule.pattern, rule.verdict == "yes", judged_texts(checker))[1] for rule in own)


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
