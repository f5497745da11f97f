"""Tables that several sections are made of."""

from collections.abc import Callable, Iterable, Sequence

from mteval.analysis.agents import deviation_message
from mteval.analysis.outcomes import GrammarItem
from mteval.analysis.profile import GroupShare
from mteval.analysis.shares import Share
from mteval.analysis.summary import SystemSummary
from mteval.report.blocks import Cell, Column, Counts, Figure, HeatMap, Opens, Row, filled
from mteval.report.figures import WHOLE_SHARE
from mteval.report.labels import Labels
from mteval.report.model import RunReport
from mteval.run.dialogue import Dialogue


def by_system(
    run: RunReport, say: Labels, columns: Sequence[Column], cells: Callable[[SystemSummary], Iterable[Cell]]
) -> tuple[list[Column], list[Row]]:
    """A row for each system, best first, without the columns that stay empty."""
    return filled([Column(say("system"), "name"), *columns], ([s.name, *cells(s)] for s in run.summary.ranked))


def tally(share: Share, opens: Opens | None = None) -> Figure:
    return Figure(share.score, counts=Counts(share.yes, share.no, share.undecided), opens=opens)


def heat_map(say: Labels, columns: Sequence[tuple[str, RunReport, SystemSummary]]) -> HeatMap:
    """Each category and then its grammar items. The systems may be of different runs, and so lack some."""
    items = [{GrammarItem(g.name, g.category): g for g in system.grammar_items} for *_, system in columns]
    categories = [{GrammarItem("", g.name): g for g in system.categories} for *_, system in columns]
    members: dict[str | None, list[GrammarItem]] = {None: []}
    for item in dict.fromkeys(item for shares in items for item in shares):
        members.setdefault(item.category, []).append(item)

    def row(group: GrammarItem, shares: Sequence[dict[GrammarItem, GroupShare]]) -> Row:
        cells = (
            tally(given[group], run.opens(system, group)) if group in given else None
            for (_, run, system), given in zip(columns, shares, strict=True)
        )
        return [columns[-1][1].named(group.name or group.category or ""), *cells]

    rows: list[Row] = []
    headings = set()
    for category, groups in members.items():
        if category is not None:
            headings.add(len(rows))
            rows.append(row(GrammarItem("", category), categories))
        if [group.name for group in groups] != [category]:
            rows += [row(group, items) for group in groups]
    header = [Column(say("grammar_item"), "name"), *(Column(heading, WHOLE_SHARE) for heading, *_ in columns)]
    return HeatMap(header, rows, frozenset(headings))


def transcript(dialogue: Dialogue, say: Labels) -> str:
    return "\n".join(
        say(f"said.{turn.speaker}", text=say("said.nothing") if turn.act == "waited" else turn.text)
        for turn in dialogue.turns
    )


def fault(dialogue: Dialogue, say: Labels) -> str:
    """Why a dialogue went wrong, if not by its translation."""
    if dialogue.error:
        return say.message(dialogue.error)
    if dialogue.deviation:
        return say.message(deviation_message(dialogue.deviation))
    return say("guessed") if dialogue.guessed else ""
