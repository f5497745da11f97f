"""The regression gate."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mteval.analysis.gate.compare import compare_runs
from mteval.analysis.gate.model import Change, Gate, Policy
from mteval.api.arguments import several
from mteval.api.regrade import graded_alike
from mteval.api.result import RunSource, as_data, as_result
from mteval.files.table import PathLike, TableSource
from mteval.files.write import write_text
from mteval.metrics.model import Metric
from mteval.report.gate import gate_junit, gate_markdown
from mteval.run.folder import FORMAT
from mteval.testset.waivers import read_waivers

if TYPE_CHECKING:
    import pandas as pd


class Diff:
    """What changed between two runs, and whether the gate passed."""

    def __init__(self, gate: Gate, metrics: Mapping[str, Metric]) -> None:
        self._gate, self._metrics = gate, metrics

    @property
    def passed(self) -> bool:
        return self._gate.passed

    @property
    def changes(self) -> "pd.DataFrame":
        """A row for each checkpoint that broke, was fixed or turned undecided."""
        import pandas as pd

        rows = [[system.new, *vars(change).values()] for system in self._gate.systems for change in system.changes]
        return pd.DataFrame(rows, columns=["system", *(field.name for field in fields(Change))])

    def to_dict(self) -> dict[str, Any]:
        """What `-f json` prints."""
        return {"format": FORMAT, **as_data(self._gate)}

    def write_junit(self, path: PathLike) -> None:
        write_text(Path(path), gate_junit(self._gate, self._metrics))

    def write_markdown(self, path: PathLike) -> None:
        write_text(Path(path), gate_markdown(self._gate, self._metrics))


def diff(
    old: RunSource,
    new: RunSource,
    *,
    strict: bool = False,
    max_drop: float | None = None,
    floors: Mapping[str, float] | None = None,
    waive: PathLike | None = None,
    checkers: PathLike | None = None,
    human: "TableSource | Sequence[TableSource] | None" = None,
    encoding: str | None = None,
) -> Diff:
    """Compare two runs, each a `Result` or a folder. The arguments are those of `mteval diff`."""
    waivers = read_waivers(Path(waive), encoding) if waive else ()
    before, after = as_result(old)._run, as_result(new)._run
    names = {"checkpoints": "score", "accuracy": "score"} | {_plain(name): name for name in after.measurements.metrics}
    least = {names.get(_plain(name), name): floor for name, floor in (floors or {}).items()}
    if checkers or several(human):
        before, after = graded_alike(before, after, checkers, human, encoding)
    return Diff(compare_runs(before, after, Policy(strict, max_drop, least, waivers)), after.measurements.metrics)


def _plain(measure: str) -> str:
    """An outside measure may be called `MetricX-24`, and typed in any case."""
    return measure.lower().replace("-", "_")
