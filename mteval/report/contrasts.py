"""Two systems' translations of a sentence side by side, with the words that differ marked."""

from collections.abc import Iterable, Sequence

from mteval.report.blocks import Cell, Column, Figure, Row, Text, filled
from mteval.report.differences import differences, find_words
from mteval.report.labels import Labels
from mteval.report.model import RunReport

_MOST_RIVALS = 3


def rivals(run: RunReport) -> Sequence[str]:
    """The systems that the leader is set against in detail."""
    return run.summary.ranking[1 : 1 + _MOST_RIVALS]


def side_by_side(
    run: RunReport, say: Labels, systems: Sequence[str], segments: Iterable[int], names: Sequence[Cell] = ()
) -> tuple[list[Column], list[Row]]:
    """Of one system or two. A row is known by its id, unless there are `names`."""
    shown, rows = run.segments, list[Row]()
    measure = run.measure(shown.measure or "checkpoints")
    for position, segment in enumerate(segments):
        item = shown.items[segment]
        texts = _marked([shown.translations[system][segment] for system in systems], run.languages.target)
        scores = [float(shown.scores[system][segment]) for system in systems]
        rows.append(
            [
                names[position] if names else f"{say('id')} {item.id}",
                Figure(scores[0] - scores[1]) if len(scores) > 1 else None,
                *map(Figure, scores),
                item.id if names else None,
                Text(item.source, run.languages.source),
                Text("".join(item.references[:1]), run.languages.target),
                *(text if text.text.strip() else Text(say("deciders.empty")) for text in texts),
            ]
        )
    columns = [Column(say("bucket" if names else "sentence"), "name")]
    columns.append(Column(" − ".join(systems), measure.scale.change))
    columns += [Column(f"{system}: {measure.heading}", measure.scale) for system in systems]
    columns += [
        Column(say("id"), "sentence"),
        *(Column(name, "sentence") for name in (say("source"), say("reference"), *systems)),
    ]
    return filled(columns, rows)


def _marked(texts: Sequence[str], language: str) -> list[Text]:
    if len(texts) != 2 or not all(map(str.strip, texts)):
        return [Text(text, language) for text in texts]
    words = find_words(texts, language or None)
    if not all(words[text].numbers for text in texts):
        return [Text(text, language) for text in texts]
    _, edits = differences(words[texts[0]], [words[texts[1]]])
    sides = [(edit.start, edit.end) for edit in edits], [(edit.reference_start, edit.reference_end) for edit in edits]
    return [
        Text(text, language, spans=[(start, end) for start, end in spans if start < end])
        for text, spans in zip(texts, sides, strict=True)
    ]
