"""What the Excel and the Markdown report say in the same way."""

from collections import Counter
from collections.abc import Sequence

from mteval.analysis.profile import GroupShare
from mteval.analysis.summary import Summary
from mteval.metrics.formulas import LOWER_IS_BETTER
from mteval.report.labels import Labels


def about(summary: Summary, labels: Labels) -> str:
    testset = summary.testset
    counts = {"items": testset.items, "checkpoints": testset.checkpoints, "grammar_items": testset.grammar_items}
    parts = [testset.name, *([] if testset.languages in (testset.name, "?-?") else [testset.languages])]
    parts += [labels(f"excel:counts.{name}", n=f"{count:,}") for name, count in counts.items() if count]
    return " · ".join([*parts, summary.created[:10]])


def measure_heading(labels: Labels, name: str) -> str:
    return labels.measure(name) + " ↓" * (name in LOWER_IS_BETTER)


def hardest_first(summary: Summary) -> list[tuple[str, Sequence[GroupShare]]]:
    """Each grammar item that has a score: a name that no other has, and its shares in the order of the ranking."""

    def ease(group: Sequence[GroupShare]) -> float:
        """With one more pass and one more failure, so that 0 of 1 does not outrank 3 of 40."""
        return (sum(own.yes for own in group) + 1) / (sum(own.yes + own.no for own in group) + 2)

    def name(own: GroupShare) -> str:
        return own.name if uses[own.name] == 1 or not own.category else f"{own.name} ({own.category})"

    groups = list(zip(*(system.grammar_items for system in summary.ranked), strict=True))
    uses = Counter(group[0].name for group in groups)
    scored = (group for group in groups if any(own.score is not None for own in group))
    return [(name(group[0]), group) for group in sorted(scored, key=ease)]
