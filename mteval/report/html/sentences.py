"""The data behind the sentence viewer, which explorer.js reads. What repeats is stored once and named by position."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import Any

from mteval.analysis.agents import deviation_message
from mteval.checking.grading import Verdict
from mteval.report.differences import Words, differences, find_words
from mteval.report.html.text import shown, shown_spans
from mteval.report.labels import Labels, pattern_of, question_language
from mteval.report.model import RunReport, Sentence, group_of
from mteval.run.dialogue import Dialogue

# Beyond this many characters of a run's text, the file could no longer be mailed or opened with ease.
MOST_CHARACTERS = 10_000_000
_OVERHEAD = 30  # what even the shortest translation or verdict adds


class _Table(dict[Any, int]):
    """Gives each new value the next position."""

    def __missing__(self, value: Hashable) -> int:
        return self.setdefault(value, len(self))


def sentence_data(run: RunReport, labels: Labels) -> dict[str, Any]:
    languages = run.languages
    every = [list(sentences) for _, sentences in groupby(run.sentences, lambda sentence: sentence.item.id)]
    by_item = _within_budget(every)
    compared = (text for s, *_ in by_item if s.item.references for text in (*s.item.references, *s.translations))
    words = find_words((shown(text or "") for text in compared), languages.target or None)
    dialogues: dict[str, list[Dialogue]] = {}
    for dialogue in run.dialogues:
        dialogues.setdefault(dialogue.id, []).append(dialogue)
    groups, questions, verdicts, items = _Table(), _Table(), _Table(), []
    passed = set(run.summary.passed_by_all)
    places = {failure.checkpoint.key: place for place, failure in reversed(list(enumerate(run.failures)))}
    for sentences in by_item:
        item = sentences[0].item
        entry = {
            "id": shown(item.id),
            "source": shown(item.source),
            "context": shown(item.context),
            **_translations(sentences[0], words),
            "checks": [
                (
                    groups[group_of(s)],
                    questions[shown(s.question), question_language(s.question)],
                    [verdicts[_verdict(verdict, labels)] for verdict in s.verdicts],
                    places.get(s.checkpoint.key, len(run.failures)),
                )
                for s in sentences
                if s.checkpoint
            ],
            "dialogues": [_dialogue(dialogue, run.summary.ranking, labels) for dialogue in dialogues.get(item.id, ())],
            "passed": int(item.id in passed),
        }
        items.append({key: value for key, value in entry.items() if value})
    return {
        "systems": [shown(name) for name in run.summary.ranking],
        "languages": vars(languages),
        "omitted": len(every) - len(by_item),
        "sealed": run.sealed,
        "routine": run.routine,
        "groups": [[part and shown(labels.name(part)) for part in group] for group in groups],
        "questions": list(questions),
        "verdicts": list(verdicts),
        "items": items,
    }


def _within_budget(by_item: list[list[Sentence]]) -> list[list[Sentence]]:
    """Every item if they fit. Else each grammar item's in turn, first those that a system failed."""
    sizes = [_size(sentences) for sentences in by_item]
    if sum(sizes) <= MOST_CHARACTERS:
        return by_item
    passed = [all(verdict.verdict != "no" for s in sentences for verdict in s.verdicts) for sentences in by_item]
    taken: Counter[Hashable] = Counter()
    turns = []
    for position in sorted(range(len(by_item)), key=passed.__getitem__):
        group = group_of(by_item[position][0])
        taken[group] += 1
        turns.append((taken[group], position))
    kept, room = [], MOST_CHARACTERS
    for _, position in sorted(turns):
        if sizes[position] <= room:
            room -= sizes[position]
            kept.append(position)
    return [by_item[position] for position in sorted(kept)]


def _size(sentences: list[Sentence]) -> int:
    item, translations = sentences[0].item, sentences[0].translations
    texts = item.source, *item.references, *filter(None, translations)
    return sum(map(len, texts)) + _OVERHEAD * len(translations) * len(sentences)


def _translations(sentence: Sentence, words: dict[str, Words]) -> dict[str, Any]:
    """`textOf` gives each system's text, which is null if it is withheld.

    A text's `edits` are its closest reference, then four offsets an edit."""
    references, texts = [shown(text) for text in sentence.item.references], _Table()
    text_of = [texts[text and shown(text)] for text in sentence.translations]
    compared = [differences(words[text or ""], [words[r] for r in references]) for text in texts if references]
    edits = [[closest, *(offset for edit in made for offset in edit)] for closest, made in compared]
    return {"references": references, "texts": list(texts), "textOf": text_of, "edits": edits}


def _verdict(verdict: Verdict, labels: Labels) -> Hashable:
    spans = tuple(shown_spans(verdict.translation, verdict.spans))
    overruled = verdict.automatic not in (verdict.verdict, "undecided")
    return verdict.verdict, spans, int(overruled), shown(labels.reason(verdict)), shown(pattern_of(verdict))


def _dialogue(dialogue: Dialogue, systems: Sequence[str], labels: Labels) -> dict[str, Any]:
    return {
        "system": systems.index(dialogue.system),
        "repeat": dialogue.repeat,
        "position": dialogue.position,
        "outcome": dialogue.outcome,
        "asked": dialogue.asked,
        "guessed": dialogue.guessed,
        "deviation": shown(labels.message(deviation_message(dialogue.deviation)) if dialogue.deviation else ""),
        "error": shown(labels.message(dialogue.error or "")),
        "turns": [
            (
                turn.speaker,
                turn.act,
                shown(turn.text),
                [(shown(labels.message(step.label)), shown(step.text)) for step in turn.steps],
            )
            for turn in dialogue.turns
        ],
    }
