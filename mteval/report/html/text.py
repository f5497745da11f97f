"""Users' text on the page: which language it is in, and where its words differ from the reference."""

from dataclasses import dataclass

from mteval.languages import language_by_script
from mteval.report.model import RunReport

KEPT = "\n\t"  # the control characters that a page can show as they are


@dataclass(frozen=True)
class Languages:
    """For `lang`, which picks the Japanese or the Chinese form of a Han character. Empty where it is not known."""

    source: str
    target: str
    question: str
    grammar_item: str


def languages_of(run: RunReport) -> Languages:
    sentences, groups = run.sentences, run.summary.systems[0].grammar_items
    targets = [(*sentence.item.references, *sentence.translations)[0] for sentence in sentences]
    return Languages(
        run.languages.source or language_by_script([sentence.item.source for sentence in sentences]) or "",
        run.languages.target or language_by_script(targets) or "",
        language_by_script([sentence.checker.question for sentence in sentences if sentence.checker]) or "",
        language_by_script([group.name for group in groups]) or "",
    )
