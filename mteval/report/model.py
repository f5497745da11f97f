"""What the sections are given: the figures of each run, and only those of its sentences that may be shown."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from mteval.analysis.buckets import members
from mteval.analysis.failures import Failure, error_counts, failures, is_routine
from mteval.analysis.history import Series, history
from mteval.analysis.outcomes import GrammarItem, grammar_item
from mteval.analysis.pairs import PairComparison, compare_pairs
from mteval.analysis.sealing import Seal, open_part, seal_of
from mteval.analysis.segments import OpenSegments, open_segments
from mteval.analysis.summary import Analysed, Summary, SystemSummary, summarise
from mteval.checking.grading import Verdict
from mteval.languages import language_by_script
from mteval.metrics.model import Integers
from mteval.report.blocks import Figure, Opens, Text
from mteval.report.figures import DECIMAL, SHARE, Scale
from mteval.report.labels import Labels, label_file
from mteval.run.model import Run
from mteval.testset.judgments import PENALTIES
from mteval.testset.model import Checkpoint, Item, Key, graded_form

_SHARES = ("checkpoints", "checkpoints_human", "accuracy")
_KANA = re.compile("[ぁ-ヺ]")


@dataclass(frozen=True)
class Measure:
    name: str
    label: str
    in_sentence: str
    scale: Scale
    lower_is_better: bool = False

    @property
    def heading(self) -> str:
        return f"{self.label} ↓" if self.lower_is_better else self.label


@dataclass(frozen=True, slots=True)
class Sentence:
    """One checkpoint of an item, or an item that has none. The tuples follow the ranking."""

    item: Item
    translations: tuple[str | None, ...]  # None where it is withheld
    checkpoint: Checkpoint | None = None
    question: str = ""
    verdicts: tuple[Verdict, ...] = ()


@dataclass(frozen=True)
class Languages:
    """They pick the Japanese or the Chinese form of a Han character. Empty where one is not known."""

    source: str
    target: str
    grammar_item: str


class RunReport:
    def __init__(self, run: Run, summary: Summary, seal: Seal, position: int, label: str, labels: Labels) -> None:
        self._open, self._withheld, self._labels = open_part(run, seal), seal.translations, labels
        self._whole = run, seal
        self.summary = summary
        self.position = position  # among the report's runs
        self.label = label  # tells it from them
        self.sealed = len(seal.items)
        self.withheld = Counter(system for system, _ in seal.translations)
        self.pair = run.testset.languages
        self.numbered = any(item.is_numbered for item in run.testset.items)
        self.referenced = any(item.references for item in run.testset.items)
        self.mined = run.testset.is_mined
        self.routine = is_routine(run)
        self.failures: list[Failure] = failures(run, seal, summary.ranking)
        self.agents = self._open.agents
        self.dialogues = self._open.dialogues
        self.warnings = [labels.message(warning) for warning in summary.warnings]

    def measure(self, name: str) -> Measure:
        if metric := self._open.measurements.metrics.get(name):
            return Measure(name, metric.label, metric.label, Scale(decimals=metric.decimals), metric.lower_is_better)
        label = self._labels(f"measures.{name}") if name in label_file("common")["measures"] else name
        in_sentence = label if label[:2].isupper() else label.lower()
        return Measure(name, label, in_sentence, SHARE if name in _SHARES else DECIMAL, name in PENALTIES)

    def opens(self, system: SystemSummary, group: GrammarItem) -> Opens:
        place, name = self.summary.ranking.index(system.name), self._labels.name
        return Opens(self.position, place, name(group.name), name(group.category) or None)

    def error_count(self, system: SystemSummary, kind: GrammarItem | None) -> Figure:
        count = self.errors[system.name][kind]
        return Figure(count, opens=self.opens(system, kind)._replace(show="no") if count and kind else None)

    def named(self, group: str) -> Text:
        return Text(self._labels.name(group), self.languages.grammar_item)

    def translation(self, sentence: Sentence, place: int) -> Text:
        """That of the system at this place in the ranking, with the evidence marked."""
        text, verdict = sentence.translations[place], sentence.verdicts[place] if sentence.verdicts else None
        if text is None:
            return Text(self._labels("withheld"))
        return Text(text, self.languages.target, spans=verdict.spans, tone=verdict.verdict) if verdict else Text(text)

    def sentence(self, key: Key) -> Sentence:
        return self._sentence(self._open.testset.positions[key[0]], self._columns[key])

    @cached_property
    def sentences(self) -> list[Sentence]:
        """A routine run's are without the checkpoints that no system fails and no person has judged."""
        every = zip(*self._open.verdicts.values(), strict=True)
        told = [
            not self.routine or any(v.verdict != "yes" or v.decided_by == "human" for v in given) for given in every
        ]
        sentences = []
        for position, item in enumerate(self._open.testset.items):
            columns = [self._columns[checkpoint.key] for checkpoint in item.checkpoints]
            sentences += [self._sentence(position, n) for n in columns if told[n]] or [self._sentence(position, None)]
        return sentences

    @cached_property
    def errors(self) -> dict[str, Counter[GrammarItem | None]]:
        run, _ = self._whole
        return {system: error_counts(run, system) for system in self.summary.ranking}

    @cached_property
    def segments(self) -> OpenSegments:
        return open_segments(*self._whole)

    @cached_property
    def bucket_members(self) -> dict[str, dict[str, Integers]]:
        """For each column and bucket, the positions of its items in the whole test set."""
        buckets: dict[str, dict[str, Integers]] = {}
        for by, name, positions in members(*self._whole):
            buckets.setdefault(by, {})[name] = positions
        return buckets

    @cached_property
    def languages(self) -> Languages:
        items, groups = self._open.testset.items, self.summary.systems[0].grammar_items
        source = self.pair.source or language_by_script([item.source for item in items]) or ""
        target = self.pair.target or language_by_script(self._open.translations[self.summary.ranking[0]]) or ""
        names = [self._labels.name(name) for group in groups for name in (group.name, group.category)]
        script, pair = language_by_script(names) or "", (source, target)
        # Short Japanese names are often all kanji, and then only the pair can tell.
        if (
            script == "zh" != self._labels.language
            and "ja" in pair
            and ("zh" not in pair or _KANA.search("".join(names)))
        ):
            script = "ja"
        return Languages(source, target, script)

    @cached_property
    def _columns(self) -> dict[Key, int]:
        return {checkpoint.key: column for column, checkpoint in enumerate(self._open.testset.checkpoints)}

    def _sentence(self, position: int, column: int | None) -> Sentence:
        run, systems = self._open, self.summary.ranking
        item = run.testset.items[position]
        texts = tuple(
            None if (system, item.id) in self._withheld else graded_form(run.translations[system][position])
            for system in systems
        )
        if column is None:
            return Sentence(item, texts)
        checkpoint = run.testset.checkpoints[column]
        question = self._labels.question(checkpoint, run.checkers.by_key[checkpoint.key].question)
        return Sentence(item, texts, checkpoint, question, tuple(run.verdicts[system][column] for system in systems))


@dataclass(frozen=True)
class Report:
    labels: Labels
    runs: tuple[RunReport, ...]
    history: tuple[Series, ...]
    pairs: tuple[PairComparison, ...]


def build_report(analysed: Sequence[Analysed], language: str = "en") -> Report:
    """This is the one place where a report is sealed. A sentence that one run seals is withheld from them all."""
    labels, runs = Labels(language), [each.run for each in analysed]
    uses, reports, seals = Counter(run.name for run in runs), [], []
    for position, each in enumerate(analysed):
        run, others = each.run, runs[:position] + runs[position + 1 :]
        seal = seal_of(run, others) if any(item.sealed for other in others for item in other.testset.items) else None
        summary = summarise(run, seal) if seal else each.summary
        label = run.name if uses[run.name] == 1 else f"{run.name} ({position + 1})"
        seals.append(seal or each.seal)
        reports.append(RunReport(run, summary, seals[-1], position, label, labels))
    if len(runs) == 1:
        return Report(labels, tuple(reports), (), ())
    summaries = [report.summary for report in reports]
    pairs = tuple(
        replace(pair, sentences=tuple(s for s in pair.sentences if s.id not in seals[pair.first].items))
        for pair in compare_pairs(runs, summaries)
    )
    return Report(labels, tuple(reports), history(runs, summaries), pairs)


def ranked_on(system: SystemSummary, measure: str) -> Figure:
    """The figure that a system is ranked on."""
    if measure in system.metrics:
        return Figure(system.metrics[measure], system.intervals[measure])
    return Figure(system.common.score, system.common.interval)


def group_of(sentence: Sentence) -> GrammarItem:
    return grammar_item(sentence.checkpoint or sentence.item)
