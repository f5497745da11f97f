"""What scoring gives back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from mteval.analysis.segments import open_segments, segment_table
from mteval.analysis.summary import Analysed, Summary
from mteval.api.arguments import several
from mteval.api.order import in_natural_order
from mteval.errors import MtevalError, suggestion
from mteval.files.sheets import write_table
from mteval.files.table import PathLike
from mteval.report.write import check_report_name, render_to
from mteval.run.costs import settled_costs
from mteval.run.folder import FORMAT
from mteval.run.model import Run

if TYPE_CHECKING:
    import pandas as pd

    from mteval.analysis.vocabulary import Vocabulary

_SHARE = ("yes", "no", "undecided", "score", "coverage")
_AGENT = ("accuracy", "detection", "false_asks", "deviations", "errors", "prompt_tokens")


class Result:
    """A scored run. `score` and `load_run` make one; each table is a pandas DataFrame."""

    def __init__(self, run: Run) -> None:
        self._run, self._analysed = run, Analysed(run)

    @property
    def _summary(self) -> Summary:
        return self._analysed.summary

    def __repr__(self) -> str:
        return f"<mteval.Result {self._run.name!r} of {self._run.systems}>"

    def to_dict(self) -> dict[str, Any]:
        """What `-f json` prints."""
        data = {"format": FORMAT, **as_data(self._summary)}
        for system in data["systems"]:
            if system["agent"] is None:
                del system["agent"]
        return data

    def save(self, folder: PathLike) -> None:
        """Write the run as a folder, whole or not at all, and never over something that is not a run."""
        from mteval.run.store import write_run

        write_run(Path(folder), self._run, self.to_dict())

    def report(self, path: PathLike, *, language: str = "en", system: str | None = None) -> None:
        """Write .html, .xlsx or .md, with labels in `en`, `ja` or `zh`.

        With `system`, it is that system's feedback: its own failures, and nothing of any other system.
        """
        write_report([self], path, language=language, system=system)

    def judging_sheet(
        self,
        path: PathLike,
        *,
        ratings: bool = False,
        undecided: bool = False,
        sample: int | None = None,
        language: str = "en",
    ) -> list[str]:
        """Write an .xlsx for people to fill in, which `human=` reads back. Returns warnings of what it leaves out.

        `ratings` adds adequacy and fluency, `undecided` asks only what is undecided, `sample` draws that many items.
        """
        from mteval.report import judging
        from mteval.report.labels import Labels

        output, labels = Path(path), Labels(language)
        judging.check_name(output)
        if sample is not None and sample < 1:
            raise MtevalError(f"{output}: a sample of {sample} items holds nothing to judge. Give 1 or more.")
        questions, warnings = judging.choose_questions(self._run, self._analysed.seal, ratings, undecided, sample)
        if not questions:
            why = "No open verdict is undecided; leave out --undecided." if undecided else "Check the run."
            raise MtevalError(" ".join([f"{output}: there is nothing to judge.", *warnings, why]))
        judging.write(output, questions, labels)
        return list(warnings)

    def annotate(self, workbook: PathLike, path: PathLike, *, sheet: str | None = None, language: str = "en") -> None:
        """Write a copy of the workbook of the test set or of the translations, with the verdicts beside its rows."""
        annotate_sheets({sheet: self}, Path(workbook), Path(path), language)

    def write_segments(self, path: PathLike) -> None:
        """Write `segments` as .csv, .xlsx or .jsonl."""
        write_table(Path(path), *segment_table(self._run))

    @property
    def warnings(self) -> list[str]:
        return list(self._summary.warnings)

    @property
    def systems(self) -> "pd.DataFrame":
        """A row for each system, best first, indexed by name."""
        columns = (*_SHARE, "macro_grammar_item", "macro_category")
        rows = [
            {"system": s.name, "rank": s.rank}
            | (_cells(s.agent, _AGENT) if s.agent else {})
            | _cells(s.checkpoints, columns)
            | s.metrics
            for s in self._summary.ranked
        ]
        return _frame(rows, list(rows[0])).set_index("system")

    @property
    def grammar_items(self) -> "pd.DataFrame":
        rows = [{"system": s.name, **vars(group)} for s in self._summary.systems for group in s.grammar_items]
        return _frame(rows, ("system", "category", "name", *_SHARE))

    @property
    def categories(self) -> "pd.DataFrame":
        rows = [{"system": s.name, **vars(group)} for s in self._summary.systems for group in s.categories]
        return _frame(rows, ("system", "name", *_SHARE))

    @property
    def verdicts(self) -> "pd.DataFrame":
        columns = ("id", "checkpoint", "system", "translation", "verdict", "decided_by", "evidence", "automatic")
        return _frame((_cells(v, columns) for verdicts in self._run.verdicts.values() for v in verdicts), columns)

    @property
    def segments(self) -> "pd.DataFrame":
        """A row for each system and item, with its score on each measure."""
        header, rows = segment_table(self._run)
        return _frame((dict(zip(header, row, strict=True)) for row in rows), header)

    @property
    def buckets(self) -> "pd.DataFrame":
        """A row for each system and each bucket that `by` asked for."""
        systems = self._summary.systems
        rows = [{"system": s.name, **vars(b), **vars(b.checkpoints), **b.metrics} for s in systems for b in s.buckets]
        return _frame(rows, ("system", "by", "name", "items", *_SHARE, *systems[0].metrics))

    @property
    def word_accuracy(self) -> "pd.DataFrame":
        """A row for each system and each band of frequency in the references."""
        vocabulary = self._vocabulary()
        bands = (band for system in self._run.systems for band in vocabulary.word_accuracy(system))
        return _frame(map(vars, bands), ("system", "frequency", "words", "recall", "precision", "f1", "missed"))

    def phrases(self, system: str, other: str) -> "pd.DataFrame":
        """The references' phrases that `system` matches far more often than `other`."""
        for name in (system, other):
            if name not in self._run.systems:
                raise MtevalError(f"{self._run.name}: has no system “{name}”. {suggestion(name, self._run.systems)}")
        columns = ("text", "occurrences", "matches", "other_matches")
        return _frame(map(vars, self._vocabulary().phrases(system, other)), columns)

    def _vocabulary(self) -> "Vocabulary":
        from mteval.analysis.vocabulary import Vocabulary

        return Vocabulary(open_segments(self._run, self._analysed.seal))

    @property
    def comparisons(self) -> "pd.DataFrame":
        columns = ("a", "b", "measure", "difference", "p", "p_corrected", "better")
        return _frame(map(vars, self._summary.comparisons), columns)

    @property
    def agreement(self) -> "pd.DataFrame":
        return _frame(map(vars, self._summary.agreement), ("a", "b", "n", "undecided", "agreement", "kappa", "p"))

    @property
    def correlation(self) -> "pd.DataFrame":
        columns = ("measure", "human", "systems", "pearson", "kendall", "pairwise_accuracy")
        return _frame(map(vars, self._summary.correlation), columns)


RunSource: TypeAlias = Result | PathLike


def load_run(folder: PathLike) -> Result:
    """Open a run that `-o` or `Result.save` wrote."""
    from mteval.run.store import read_run

    return Result(read_run(Path(folder)))


def as_result(run: RunSource) -> Result:
    return run if isinstance(run, Result) else load_run(run)


def write_report(
    runs: RunSource | Sequence[RunSource],
    path: PathLike,
    *,
    language: str = "en",
    system: str | None = None,
    costs: Mapping[str, float | str] | None = None,
) -> None:
    """Write one report of one or more runs, oldest first, or the feedback of one `system` of one run.

    `costs` adds to the prices that the runs have.
    """
    from mteval.report.document import document
    from mteval.report.feedback import feedback, refuse_answered
    from mteval.report.labels import Labels
    from mteval.report.model import build_report

    output = Path(path)
    check_report_name(output)
    ordered = in_natural_order(several(runs), lambda run: run._run.name if isinstance(run, Result) else str(run))
    analysed = _priced([as_result(run)._analysed for run in ordered], costs)
    if system is None:
        render_to(output, document(build_report(analysed, language)))
        return
    if len(analysed) != 1:
        raise MtevalError(f"{output}: feedback is made of one run. Name the latest, and use `mteval diff` for changes.")
    refuse_answered(output)
    render_to(output, feedback(analysed[0].run, analysed[0].seal, system, Labels(language)))


def _priced(analysed: list[Analysed], costs: Mapping[str, float | str] | None) -> list[Analysed]:
    if not costs:
        return analysed
    prices = settled_costs(costs, dict.fromkeys(system for each in analysed for system in each.run.systems))
    return [Analysed(replace(each.run, costs={**each.run.costs, **prices})) for each in analysed]


def annotate_sheets(results: Mapping[str | None, Result], workbook: Path, path: Path, language: str) -> None:
    from mteval.report.excel import annotate
    from mteval.report.labels import Labels

    annotate.write(workbook, path, {sheet: result._run for sheet, result in results.items()}, Labels(language))


def as_data(value: Any) -> Any:
    """Dataclasses as the dicts and lists of JSON."""
    if is_dataclass(value):
        return {field.name: as_data(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: as_data(entry) for key, entry in value.items()}
    return [as_data(entry) for entry in value] if isinstance(value, list | tuple) else value


def _cells(record: object, columns: Sequence[str]) -> dict[str, Any]:
    return {column: getattr(record, column) for column in columns}


def _frame(rows: Iterable[Mapping[str, Any]], columns: Sequence[str]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame([[row[column] for column in columns] for row in rows], columns=list(columns))
