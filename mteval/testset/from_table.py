"""A test set from the rows of a table."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mteval.errors import MtevalError, excerpt, some, suggestion
from mteval.files.grid import Nested, Row
from mteval.files.table import Table
from mteval.languages import Pair, parse_pair
from mteval.messages import Message
from mteval.testset import columns, groups
from mteval.testset.model import Checkpoint, Item, TestSet
from mteval.testset.spellings import one_spelling

_ONCE = (
    *("id", "source", "category", "phenomenon", "split", "ambiguous", "clarification", "context", "fragments"),
    *("rule", "match", "reject", "otherwise", "synonyms", "good", "bad", "weight", "mined"),
)
_OF_THE_ITEM = ("source", "references", "ambiguous", "clarification", "context", "fragments")
_PRINTED_LIST = re.compile(r"""\[(?:(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")[,\s]*+){2,}+\]""")  # as pandas saves one


def testset_from_table(table: Table, name: str, systems: Sequence[str] = ()) -> TestSet:
    """`systems` are headers to take as translations even if they are also the name of a column."""
    table = replace(
        table,
        columns=[None if text in systems else known for text, known in zip(table.header, table.columns, strict=True)],
    )
    if not table.rows:
        raise MtevalError(f"{table.name}: has a header but no items. Add a row for each sentence.")
    if not {"source", "reference", "question", "match", "reject", "rule"} & set(table.columns):
        raise MtevalError(
            f"{table.name}: has no source, reference or question column, only {some(filter(None, table.header))}. "
            "The test set comes first and the translations after it; check the order and the headers."
        )
    table = one_spelling(one_spelling(columns.with_id(table, distinct=True), "category"), "phenomenon")
    at = {column: position for column in _ONCE if (position := table.position(column)) is not None}
    references, questions = table.positions("reference"), table.positions("question")
    items: dict[str, Item] = {}
    rows: dict[str, list[Row]] = {}
    skipped = []
    heading: dict[str, str] = {}  # the labels of a row that has no sentence, for the row below
    numbered = "id" in at and any(row.cells[at["id"]].strip() for row in table.rows)
    id = ""
    for row in table.rows:
        cell = {column: row.cells[position] for column, position in at.items()}
        cell |= {column: label for column, label in heading.items() if not cell[column].strip()}
        if "source" in at:
            cell["source"] = table.text(row, at["source"])
        item = _item(cell, tuple(text for n in references for text in _references(table, row, n) if text.strip()))
        asked = tuple(row.cells[n].strip() for n in questions if row.cells[n].strip())
        checkpoint = _checkpoint(table, row, cell, asked)
        if not (item.source.strip() or item.references or checkpoint) and _is_heading(table, row, item):
            skipped.append(row.number)
            heading = {column: cell[column] for column in groups.LABELS if column in cell}
            continue
        heading = {}
        # A row with a checkpoint but neither id nor sentence continues the item above, as merged cells do in a CSV.
        continues = bool(id) and "source" in at and not (item.id or item.source.strip() or item.references)
        if not continues:
            id = item.id if numbered else str(len(items) + 1)
        if not id:
            raise table.error(row, "has no id, though other rows do. Give it one, or clear the whole column.")
        item = _merge(table, row, items[id], item) if id in items else replace(item, id=id)
        if checkpoint:
            checkpoint = replace(
                checkpoint,
                id=id,
                number=len(item.checkpoints) + 1,
                category=checkpoint.category or item.category,
                phenomenon=checkpoint.phenomenon or item.phenomenon,
            )
            item = replace(item, checkpoints=(*item.checkpoints, checkpoint))
        items[id] = item
        rows.setdefault(id, []).append(row)
    if not items:
        raise MtevalError(f"{table.name}: no row holds a sentence. Fill in the source or reference column.")
    warnings = list(table.warnings)
    if skipped:
        warnings.append(Message("input.no_sentence", file=table.name, rows=tuple(skipped)))
    labelled = list(items.values())
    if grouped := groups.grouped_columns(labelled):
        labelled = groups.filled_down(labelled, grouped)
        warnings += [Message("input.group_labels", file=table.name, column=table.header[at[name]]) for name in grouped]
    if any(groups.NO_LABEL in map(str.strip, table.values(column)) for column in groups.LABELS):
        labelled = list(map(groups.without_placeholders, labelled))
    return TestSet(name, tuple(labelled), _languages(table), (), _systems(table, rows), table.name, tuple(warnings))


def _references(table: Table, row: Row, position: int) -> tuple[str, ...]:
    """A list, in JSON or a DataFrame, is several references."""
    cell = row.cells[position]
    if isinstance(cell, Nested) and cell.entries is not None:
        return cell.entries
    if _PRINTED_LIST.fullmatch(cell):
        raise table.error(
            row, "the reference is a list written as text. Give each in a column: reference, reference 2."
        )
    return (table.text(row, position),)


def _is_heading(table: Table, row: Row, item: Item) -> bool:
    """A section heading, a total or a footnote: a row with no sentence that is not a numbered gap either."""
    return not (item.id and any(row.cells[position].strip() for position in table.others()))


def _item(cell: dict[str, str], references: tuple[str, ...]) -> Item:
    split = columns.folded(cell["split"]) if "split" in cell else ""
    kind = cell.get("ambiguous", "").strip()
    said = columns.answer(kind) if kind else False
    return Item(
        id=cell.get("id", "").strip(),
        source=cell.get("source", ""),
        references=references,
        category=cell.get("category", "").strip() or None,
        phenomenon=cell.get("phenomenon", "").strip() or None,
        sealed=split == "sealed",
        ambiguous={True: "yes", False: None, None: kind}[said],
        clarification=cell.get("clarification", "").strip(),
        context=cell.get("context", "").strip(),
        fragments=columns.lines(cell.get("fragments", "")),
    )


def _checkpoint(table: Table, row: Row, cell: dict[str, str], questions: tuple[str, ...]) -> Checkpoint | None:
    match, reject = columns.lines(cell.get("match", "")), columns.lines(cell.get("reject", ""))
    rule = cell.get("rule", "").strip() or None
    if not (questions or match or reject or rule or cell.get("bad", "").strip()):
        return None
    otherwise = columns.folded(cell.get("otherwise", ""))
    if otherwise not in ("", "undecided") and columns.answer(otherwise) is not False:
        raise table.error(row, f"“otherwise” is “{cell['otherwise']}”. {suggestion(otherwise, ('no', 'undecided'))}")
    weight = columns.number(cell["weight"]) if cell.get("weight", "").strip() else 1.0
    if weight is None or weight < 0:
        raise table.error(
            row, f"the weight {excerpt(cell['weight'])} is not a plain number of 0 or more. Write 2 or 0.5."
        )
    return Checkpoint(
        id="",
        category=cell.get("category", "").strip() or None,
        phenomenon=cell.get("phenomenon", "").strip() or None,
        questions=questions,
        rule=rule,
        match=match,
        reject=reject,
        otherwise="undecided" if otherwise == "undecided" else "no",
        synonyms=tuple(
            tuple(form.strip() for form in re.split("[,，、;；]", group) if form.strip())
            for group in columns.lines(cell.get("synonyms", ""))
        ),
        good=tuple(map(str.strip, columns.lines(cell.get("good", "")))),
        bad=tuple(map(str.strip, columns.lines(cell.get("bad", "")))),
        weight=weight,
        row=row.number,
        mined=columns.answer(cell.get("mined", "")) is True,
    )


def _merge(table: Table, row: Row, item: Item, more: Item) -> Item:
    """A further row of an item may repeat what the first said, or leave it blank, but not contradict it."""
    for name in _OF_THE_ITEM:
        first, second = getattr(item, name), getattr(more, name)
        if first and second and first != second:
            raise table.error(
                row, f"id {item.id} is used above with different {name}. Give each sentence an id of its own."
            )
        if second and not first:
            item = replace(item, **{name: second})
    return replace(item, sealed=item.sealed or more.sealed)


def _systems(table: Table, rows: dict[str, list[Row]]) -> dict[str, tuple[str, ...]]:
    systems = {}
    for name, count in Counter(table.header[position] for position in table.others()).items():
        if count > 1:
            raise MtevalError(f"{table.name}: {count} columns are headed “{name}”. Give each system its own name.")
    for position in table.others():
        texts = []
        for id, item_rows in rows.items():
            given = [row for row in item_rows if row.cells[position].strip()] or item_rows[:1]
            for row in given[1:]:
                if row.cells[position].strip() != given[0].cells[position].strip():
                    raise table.error(
                        row,
                        f"“{table.header[position]}” has a different translation of id {id} in row {given[0].number}. "
                        "Keep one; or, if the column is not a system, head it “note”.",
                    )
            texts.append(given[0].cells[position])
        systems[table.header[position]] = tuple(texts)
    return systems


def _languages(table: Table) -> Pair:
    named = {cell.strip() for cell in table.values("languages")} - {""}
    try:
        pairs = {parse_pair(text) for text in named}
    except MtevalError as error:
        raise MtevalError(f"{table.name}: {error}") from error
    if len(pairs) > 1:
        raise MtevalError(f"{table.name}: mixes the language pairs {some(sorted(named))}. Keep one pair a test set.")
    return pairs.pop() if pairs else Pair()
