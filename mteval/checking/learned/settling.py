"""Settling undecided translations with what was learned: judged texts first, then rules, then the scorer."""

import math
from collections.abc import Sequence

from mteval.checking.checker import Answer, Checker, Checkers, Decision
from mteval.checking.learned.features import Known, cue_features, cues_of, known_verdicts, match_wordings
from mteval.checking.learned.model import Cues, LearnedRule, Scorer
from mteval.checking.patterns import Searcher
from mteval.messages import Message
from mteval.progress import Progress, silent
from mteval.testset.judgments import TextKey
from mteval.testset.model import Checkpoint, Item, Key, TestSet

# Where nearly every verdict is the same, the base rate alone is "sure". A verdict needs this much more, in log-odds.
BEYOND_BASE_RATE = 0.8
# With one bar for both verdicts the rarer is hardly ever given, and scores drift towards the commoner. So the rarer
# needs only evidence that would suffice at even odds, though it may err at most this many times as often.
_RARER_ERRORS = 8 / 3
# Judged translations are all attempts at the sentence, so they teach nothing about text that is no attempt at it.
_LEAST_LIKENESS = 0.5
_CUES_SHOWN = 3


def settle(
    testset: TestSet, checkers: Checkers, keys: Sequence[TextKey], searcher: Searcher, progress: Progress = silent
) -> dict[TextKey, Decision]:
    """A decision for each text that the learned parts have something to say of."""
    texts: dict[Key, list[str]] = {}
    for id, number, text in keys:
        texts.setdefault((id, number), []).append(text)
    decisions: dict[TextKey, Decision] = {}
    for done, checkpoint in enumerate(testset.checkpoints):
        if done % 100 == 0:
            progress("Applying learned rules", done, len(testset.checkpoints))
        if checkpoint.key in texts:
            item, checker = testset.item(checkpoint.id), checkers.by_key[checkpoint.key]
            settled = _settle(item, checkpoint, checker, checkers.scorer, texts[checkpoint.key], searcher)
            decisions |= {(*checkpoint.key, text): decision for text, decision in settled.items()}
    return decisions


def judged_texts(checker: Checker) -> dict[str, bool]:
    return dict.fromkeys(checker.learned.passed, True) | dict.fromkeys(checker.learned.failed, False)


def log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def scorer_verdict(score: float, likeness: float | None, precision: float, base: float) -> Answer:
    """The verdict that a score stands for, if it is sure enough and there is a known text to go by."""
    if likeness is None:
        return "undecided"
    if score > _bar(precision, base):
        return "yes" if likeness >= _LEAST_LIKENESS else "undecided"
    return "no" if -score > _bar(precision, -base) else "undecided"


def _bar(precision: float, base: float) -> float:
    """The log-odds that a verdict needs, given its own base rate's."""
    lowest = max(1 - (1 - precision) * _RARER_ERRORS, 0.5)
    return max(log_odds(precision) + min(base, 0), base + BEYOND_BASE_RATE, log_odds(lowest))


def _settle(
    item: Item, checkpoint: Checkpoint, checker: Checker, scorer: Scorer | None, texts: list[str], searcher: Searcher
) -> dict[str, Decision]:
    judged = judged_texts(checker)
    verdicts = known_verdicts(item, checkpoint, judged)
    decisions, known = {}, None
    for text in texts:
        if text in judged:
            evidence = Message("learned.passed" if judged[text] else "learned.failed")
            decisions[text] = Decision("yes" if judged[text] else "no", "learned", evidence)
        elif decision := _by_rules(checker.learned.rules, text, searcher):
            decisions[text] = decision
        elif scorer and (judged or scorer.grades_unjudged):
            known = known or Known(verdicts, match_wordings(checker), item.source)
            decision = _by_scorer(scorer, checkpoint.phenomenon, known, text)
            # A reference or an example is not failed, or passed, against the test set's own word.
            if decision and verdicts.get(text) in (None, decision.verdict == "yes"):
                decisions[text] = decision
    return decisions


def _by_rules(rules: Sequence[LearnedRule], text: str, searcher: Searcher) -> Decision | None:
    hits = {}
    for rule in rules:
        try:
            if rule.verdict not in hits and (hit := searcher.search(rule.pattern, text)):
                hits[rule.verdict] = rule, hit
        except (TimeoutError, MemoryError):
            return Decision("undecided", "timeout", Message("grading.timeout", pattern=rule.pattern))
    if len(hits) > 1:
        reason = Message("learned.disagree", passes=hits["yes"][1][0], fails=hits["no"][1][0])
        return Decision("undecided", "none", reason)
    if not hits:
        return None
    ((rule, hit),) = hits.values()
    reason = Message(
        "learned.matched" if rule.verdict == "yes" else "learned.rejected", found=hit[0], pattern=rule.pattern
    )
    figures = []
    if rule.support is not None:
        figures.append(Message("learned.support", count=rule.support))
    if rule.precision is not None:
        figures.append(Message("learned.precision", precision=rule.precision))
    if figures:
        reason = Message("learned.with_figures", reason=reason, figures=tuple(figures))
    return Decision(rule.verdict, "learned", reason, (hit.span(),))


def _by_scorer(scorer: Scorer, grammar_item: str | None, known: Known, text: str) -> Decision | None:
    comparison = known.compare(text)
    cues = cues_of(text, comparison.good.text if comparison.good else None)
    local = scorer.grammar_items.get(grammar_item or "", Cues())
    features = {**comparison.features, **cue_features(cues, scorer.everywhere.cues, local.cues, local.base)}
    score = scorer.bias + sum(weight * features[name] for name, weight in scorer.weights.items())
    verdict = scorer_verdict(score, comparison.likeness, scorer.precision, scorer.everywhere.base)
    if verdict == "undecided":
        return None
    side = 1 if verdict == "yes" else -1
    strengths = {
        (kind, cue): side * (scorer.everywhere.cues.get(cue, 0) + local.cues.get(cue, 0))
        for kind in cues
        for cue in cues[kind]
    }
    reasons = []
    if strongest := sorted((cue for cue in strengths if strengths[cue] > 0), key=lambda cue: -strengths[cue]):
        shown = tuple(_cue(*cue) for cue in strongest[:_CUES_SHOWN])
        reasons.append(Message("learned.usually_passes" if side > 0 else "learned.usually_fails", cues=shown))
    if good := comparison.good:
        like = "learned.like_good" if good.text in known.passed else "learned.like_pattern"
        reasons.append(Message(like, likeness=good.likeness, text=good.text))
    if failed := comparison.failed:
        reasons.append(Message("learned.like_failed", likeness=failed.likeness, text=failed.text))
    sure = min(1 / (1 + math.exp(-abs(score))), 0.99)
    return Decision(verdict, "learned", Message("learned.scorer", sure=sure, reasons=tuple(reasons)))


def _cue(kind: str, cue: str) -> Message:
    """The checkers file writes a cue as `old → new`, or as `has`, `adds` or `drops` and its words."""
    if kind == "changes":
        return Message("learned.changes", words=cue)
    verb, _, words = cue.partition(" ")
    return Message(f"learned.{verb}", words=words)
