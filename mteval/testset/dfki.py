"""The `items.json` of DFKI's test suites."""

from pathlib import Path
from typing import Any

from mteval.errors import MtevalError
from mteval.files.grid import cell_text
from mteval.languages import Pair, parse_pair
from mteval.testset.model import Checkpoint, Item, Judgment, TestSet, graded_form

STORED_RATER = "stored"


def is_dfki(records: list[Any]) -> bool:
    return any(isinstance(record, dict) and "source_sentence" in record for record in records)


def testset_from_dfki(records: list[Any], path: Path) -> TestSet:
    items: dict[str, Item] = {}
    judgments: list[Judgment] = []
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict) or "source_sentence" not in record:
            raise MtevalError(f"{path}, item {number}: has no “source_sentence”. Add it, or remove the item.")
        id = cell_text(record.get("id")).strip() or str(number)
        if id in items:
            raise MtevalError(f"{path}, item {number}: the id {id} is used twice. Give each item its own.")
        category, phenomenon = (cell_text(record.get(key)).strip() or None for key in ("category", "phenomenon"))
        match, reject = (cell_text(record.get(key)) for key in ("positive_regex", "negative_regex"))
        checkpoint = Checkpoint(
            id,
            category=category,
            phenomenon=phenomenon,
            match=(match,) if match else (),
            reject=(reject,) if reject else (),
            otherwise="undecided",
        )
        items[id] = Item(id, cell_text(record["source_sentence"]), (), (checkpoint,), category, phenomenon)
        for key, verdict in (("positive_tokens", True), ("negative_tokens", False)):
            texts = record.get(key) or []
            if not isinstance(texts, list):
                raise MtevalError(f"{path}, id {id}: “{key}” is not a list. Put its sentences in [ ].")
            distinct = dict.fromkeys(graded_form(cell_text(text)) for text in texts)
            judgments += [Judgment(id, STORED_RATER, translation=text, verdict=verdict) for text in distinct if text]
    name = path.resolve().parent.name if path.stem == "items" else path.stem
    return TestSet(name, tuple(items.values()), _languages(records, path), tuple(judgments), origin=str(path))


def _languages(records: list[Any], path: Path) -> Pair:
    named = {cell_text(record.get("langpair")) for record in records} - {""}
    try:
        return parse_pair(named.pop()) if len(named) == 1 else Pair()
    except MtevalError as error:
        raise MtevalError(f"{path}, “langpair”: {error}") from error
