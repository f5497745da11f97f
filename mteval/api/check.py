"""Checking translated files, with no reference and no test set."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mteval.api.arguments import several
from mteval.checking.findings import GLOSSARY, Checked, Finding, check_files, chosen_rules, glossary_rules, with_waivers
from mteval.errors import MtevalError
from mteval.files.table import PathLike
from mteval.files.text import stem_of
from mteval.files.write import refuse_to_overwrite, write_text
from mteval.languages import Pair, parse_pair
from mteval.messages import Message
from mteval.progress import Progress, silent
from mteval.report.check import check_junit, check_text
from mteval.run.folder import FORMAT
from mteval.testset.delivery.load import Loader
from mteval.testset.delivery.systems import Document, documents
from mteval.testset.waivers import read_waivers

if TYPE_CHECKING:
    import pandas as pd

    from mteval.api.result import Result

_COLUMNS = ("file", "line", "id", "language", "system", "rule", "severity", "message", "source", "translation", "span")
_STATES = {"checked": "translated", "untranslated": "untranslated", "fuzzy": "fuzzy"}


class Check:
    """What `check` found. As a string it is what the command prints."""

    def __init__(
        self,
        name: str,
        documents: Sequence[Document],
        files: Sequence[Checked],
        rules: Sequence[str],
        warnings: Sequence[Message],
        inputs: Sequence[Path],
    ) -> None:
        self._name, self._documents, self._files, self._rules = name, documents, files, rules
        self._warnings, self._inputs = warnings, inputs

    def __str__(self) -> str:
        return check_text(self._files)

    @property
    def passed(self) -> bool:
        """Whether every finding is waived."""
        return all(finding.waived for checked in self._files for finding in checked.findings)

    @property
    def warnings(self) -> list[str]:
        return list(self._warnings)

    @property
    def findings(self) -> "pd.DataFrame":
        """A row for each finding that is not waived."""
        import pandas as pd

        return pd.DataFrame(self._records(waived=False), columns=list(_COLUMNS))

    @cached_property
    def run(self) -> "Result":
        """The same as a scored run, to save, report on or pass to `diff`."""
        from mteval.api.result import Result
        from mteval.run.from_check import run_of
        from mteval.run.scoring import RunOptions

        checked = {one.file: one for one in self._files}
        return Result(run_of(self._documents, checked, self._rules, RunOptions(self._name), self._warnings))

    def to_dict(self) -> dict[str, Any]:
        """What `-f json` prints."""
        files: list[dict[str, Any]] = [
            {"file": str(one.file.path), "language": one.file.languages.target_locale, "system": one.system}
            | {key: one.messages[state] for key, state in _STATES.items()}
            | {"findings": sum(not finding.waived for finding in one.findings)}
            for one in self._files
        ]
        return {
            "format": FORMAT,
            "passed": self.passed,
            **{key: sum(file[key] for file in files) for key in _STATES},
            "findings": self._records(waived=False),
            "waived": self._records(waived=True),
            "files": files,
            "rules": list(self._rules),
            "warnings": self.warnings,
        }

    def write_junit(self, path: PathLike) -> None:
        self._keep_inputs(Path(path))
        write_text(Path(path), check_junit(self._files))

    def _keep_inputs(self, output: Path) -> None:
        """No argument names the files that were found in a folder, or beside a translation."""
        refuse_to_overwrite(output, self._inputs)

    def _records(self, waived: bool) -> list[dict[str, Any]]:
        return [
            _record(finding, one.system) for one in self._files for finding in one.findings if finding.waived == waived
        ]


def _record(finding: Finding, system: str) -> dict[str, Any]:
    file, entry, rule = finding.file, finding.entry, finding.rule
    where = (str(file.path), entry.line or None, entry.id, file.languages.target_locale, system)
    what = (rule.name, rule.severity, finding.message, entry.source, entry.target, finding.span and list(finding.span))
    return dict(zip(_COLUMNS, (*where, *what), strict=True))


def check(
    files: PathLike | Sequence[PathLike],
    *,
    source: PathLike | None = None,
    languages: str | None = None,
    glossary: PathLike | None = None,
    only: str | Sequence[str] = (),
    skip: str | Sequence[str] = (),
    waive: PathLike | None = None,
    complete: bool = False,
    encoding: str | None = None,
    sheet: str | None = None,
    name: str | None = None,
    progress: Progress = silent,
) -> Check:
    """Find what is wrong in translated files or folders. The arguments are those of `mteval check`.

    With `complete`, an untranslated or fuzzy entry is a finding. `name` is the run's.
    """
    if not (paths := [Path(path) for path in several(files)]):
        raise MtevalError("There is nothing to check. Name a file or a folder.")
    rules = chosen_rules(several(only), several(skip), has_glossary=bool(glossary), complete=complete)
    waivers = read_waivers(Path(waive), encoding) if waive else ()
    others = [Path(path) for path in (glossary, waive) if path]
    given = parse_pair(languages) if languages else Pair()
    loader = Loader(given, Path(source) if source else None, encoding, sheet, others)
    delivered, warnings = loader.load(paths), loader.warnings
    if unknown := tuple(dict.fromkeys(str(file.path) for file in delivered if not file.languages.target)):
        warnings.append(Message("check.no_language", names=unknown))
    terms = glossary_rules(Path(glossary), delivered, encoding, warnings) if glossary and GLOSSARY in rules else {}
    title = stem_of(paths[0].resolve()) if len(paths) == 1 else "delivery"
    grouped = documents(delivered, title)
    systems = {file: system for document in grouped for system, file in document.by_system.items()}
    checked, idle = with_waivers(
        check_files({file: systems[file] for file in delivered}, rules, terms, progress), waivers
    )
    if idle:
        warnings.append(
            Message(
                "check.idle_waivers",
                file=str(waive),
                count=len(idle),
                places=tuple(waiver.place.rpartition(", ")[2] for waiver in idle),
            )
        )
    return Check(name or title, grouped, checked, rules, tuple(dict.fromkeys(warnings)), [*loader.read, *others])
