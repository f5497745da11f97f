"""The sections of a report. Each file here is one, and has its labels in reports/templates/labels/sections.

A section has an `ORDER`, the labels `title` and `tab`, and one or both of these, which yield nothing where they have
nothing to say:

    def of_run(run: RunReport, say: Labels) -> Iterator[Block]
    def of_runs(report: Report, say: Labels) -> Iterator[Block]

One that takes time and shows nothing in the terminal sets `REPORT_ONLY`, and yields a block before it starts work.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from pkgutil import iter_modules

from mteval.report.blocks import Part, Section
from mteval.report.labels import Labels
from mteval.report.model import Report, RunReport

FRONT = 30  # sections ordered before this are in view at once
CLOSING = 90  # and those from here on follow the last run


def parts(report: Report, brief: bool = False) -> list[Part]:
    """With `brief`, a section that is only for reports ends after its first block."""
    labels, together = report.labels, list(_sections("of_runs", report, report.labels, brief))
    if len(report.runs) == 1:
        (run,) = report.runs
        ordered = sorted([*_sections("of_run", run, labels, brief), *together], key=lambda entry: entry[0])
        return [Part([section for _, section in ordered], 0, facts=_facts(run, labels))]
    return [
        Part([section for order, section in together if order < CLOSING]),
        *(
            Part([section for _, section in _sections("of_run", run, labels, brief)], n, run.label, _facts(run, labels))
            for n, run in enumerate(report.runs)
        ),
        Part([section for order, section in together if order >= CLOSING]),
    ]


def _sections(function: str, subject: Report | RunReport, labels: Labels, brief: bool) -> Iterator[tuple[int, Section]]:
    modules = {file.name: import_module(f"{__name__}.{file.name}") for file in iter_modules(__path__)}
    for name, module in sorted(modules.items(), key=lambda entry: entry[1].ORDER):
        say = labels.of(f"sections/{name}")
        most = 1 if brief and getattr(module, "REPORT_ONLY", False) else None
        if hasattr(module, function) and (blocks := list(islice(getattr(module, function)(subject, say), most))):
            yield module.ORDER, Section(name, say("title"), say("tab"), blocks, module.ORDER < FRONT)


def _facts(run: RunReport, labels: Labels) -> list[tuple[str, str]]:
    about = run.summary.testset
    counts = {
        "systems": len(run.summary.systems),
        "sentences": about.items,
        "checkpoints": about.checkpoints,
        "grammar_items": about.grammar_items,
        "sealed_sentences": run.sealed,
    }
    facts = [(labels("testset"), about.name)]
    if about.languages not in (about.name, "?-?"):
        facts.append((labels("languages"), about.languages))
    facts += [(labels(key), f"{count:,}") for key, count in counts.items() if count]
    return [*facts, (labels("date"), run.summary.created[:10])]
