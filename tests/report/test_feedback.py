"""A vendor's feedback holds its own failures, and nothing of a rival or a sealed item."""

import json
import zipfile
from dataclasses import replace

import openpyxl
import pandas as pd
import pytest

import mteval
from mteval.messages import Message
from tests.support.reports import AWKWARD, awkward_run, records, sheets
from tests.support.tables import scored

SUFFIXES = ("xlsx", "html", "md")
SET = pd.DataFrame(
    [
        ("spacing", "Save the file (now)", "Speichern (jetzt)", "brackets", "", "open"),
        ("count", "Delete 12 files", "12 Dateien löschen REFERENCEWORD", "numbers", "", "open"),
        ("door", "The door is ajar", "Die Tür ist angelehnt", "", "offen|PATTERNWORD", "open"),
        ("blank", "Hello there, 7 friends", "Hallo, 7 Freunde", "numbers", "", "open"),
        ("hiddenid", "SECRETSOURCE has 9 lives", "SECRETREFERENCE hat 9 Leben", "numbers", "", "sealed"),
    ],
    columns=["id", "source", "reference", "rule", "reject", "split"],
)
ACME = ["Speichern (jetzt", "21 Dateien löschen", "Die Tür ist offen", "", "SECRETOUTPUT hat 3 Leben"]
RIVAL = ["RIVALTEXT speichern (jetzt)", "RIVALTEXT Dateien löschen", "RIVALTEXT Tür", "", "RIVALTEXT hat 9 Leben"]


def raw(path):
    if path.suffix != ".xlsx":
        return path.read_text("utf-8")
    with zipfile.ZipFile(path) as book:
        return "".join(name + book.read(name).decode() for name in book.namelist())


def points(run, folder, system="acme", **options):
    run.report(folder / "f.xlsx", system=system, **options)
    _, *lists = sheets(folder / "f.xlsx").values()
    return records(lists[0], lists[0][0][0]) if lists else []


def tender(**others):
    return mteval.score(SET, {"acme": ACME, **others}, languages="en-de", name="acme-or-globex")


def test_the_failures_come_worst_first_with_a_column_to_answer_in(tmp_path):
    rows = points(tender(globex=RIVAL), tmp_path)
    assert [row["Id"] for row in rows] == ["blank", "count", "door", "spacing"]
    assert [row["Severity"] for row in rows] == ["Major", "Major", "", "Minor"]
    assert "12" in rows[1]["What is wrong"] and {row["Your answer"] for row in rows} == {""}
    sheet = openpyxl.load_workbook(tmp_path / "f.xlsx", rich_text=True).worksheets[1]
    source, translation = (
        [run.text for run in sheet.cell(3, n).value if getattr(run, "font", None) and run.font.b] for n in (4, 5)
    )
    assert (source, translation) == (["12"], ["21"])
    assert points(tender(), tmp_path, language="ja")[0]["指摘内容"] == "訳文が空です"


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_no_byte_is_of_a_rival_or_a_sealed_item(suffix, tmp_path):
    human = pd.DataFrame({"id": ["door"], "system": "acme", "verdict": "no", "rater": "globex's reviewer"})
    systems, costs = {"globex": RIVAL, "acme": ACME}, {"acme": 73519, "globex": 1}
    run = mteval.score(SET, systems, languages="en-de", name="acme-or-globex", human=human, costs=costs)
    assert any("globex" in warning for warning in run.warnings)
    run.report(path := tmp_path / f"f.{suffix}", system="acme")
    text = raw(path)
    assert "Dateien löschen" in text and 'state="hidden"' not in text
    secrets = ("globex", "RIVALTEXT", "SECRET", "hiddenid", "REFERENCEWORD", "PATTERNWORD", "73519", "73,519", "BLEU")
    assert [secret for secret in secrets if secret in text] == []


def test_it_is_the_same_whoever_else_was_scored(tmp_path):
    tender().report(tmp_path / "alone.html", system="acme")
    tender(globex=RIVAL, twin=ACME).report(tmp_path / "among.html", system="acme")
    assert raw(tmp_path / "alone.html") == raw(tmp_path / "among.html")


def test_a_mined_word_tells_nothing_of_the_panel(tmp_path):
    row = {"source": "The big dog", "rule": "agreed-words", "mined": "yes", "phenomenon": "agreed words"}
    row |= {"question": "Does it have Hund, as 7 of 9 translations do?", "match": "Hund|Köter", "acme": "Die Katze"}
    (point,) = points(mteval.score(pd.DataFrame([row]), languages="en-de"), tmp_path)
    assert "Hund" in point["What is wrong"] and point["Severity"] == "Minor, but unsure"
    assert [word for word in ("Köter", "7 of 9", "agreed") if word in raw(tmp_path / "f.xlsx")] == []


def test_a_learned_reason_does_not_quote_what_it_was_learned_from(tmp_path):
    run = scored(acme="n")._run
    evidence = Message("learned.like_failed", likeness=0.9, text="RIVALTEXT")
    verdicts = {"acme": (replace(run.verdicts["acme"][0], decided_by="learned", evidence=evidence),)}
    (point,) = points(mteval.Result(replace(run, verdicts=verdicts)), tmp_path)
    assert point["What is wrong"] == "it resembles wording that a reviewer judged wrong"


def test_users_text_stays_text_and_markdown_is_never_cut(tmp_path):
    assert {row["Translation"] for row in points(awkward_run(), tmp_path, "org/model:8b")} == set(AWKWARD)
    scored(acme="n" * 300).report(tmp_path / "f.md", system="ACME")
    assert "| s300 |" in raw(tmp_path / "f.md")


def test_a_clean_delivery_gets_a_page_that_says_so(tmp_path):
    assert points(scored(acme="yy", globex="nn"), tmp_path) == []
    assert "There is nothing to correct." in raw(tmp_path / "f.xlsx")


def test_answers_are_never_written_over(tmp_path):
    points(run := tender(), tmp_path)
    points(run, tmp_path)
    book = openpyxl.load_workbook(tmp_path / "f.xlsx")
    book.worksheets[1].cell(2, book.worksheets[1].max_column, "Corrected")
    book.save(tmp_path / "f.xlsx")
    with pytest.raises(mteval.MtevalError, match="holds a vendor's answers"):
        points(run, tmp_path)


def test_the_command_names_a_wrong_system_and_takes_one_run(cli, tmp_path):
    tender().save(run := tmp_path / "run")
    assert "Did you mean “acme”?" in cli("report", run, "--system", "acne", "-o", tmp_path / "f.md", code=1).output
    assert "one run" in cli("report", run, run, "--system", "acme", "-o", tmp_path / "f.md", code=1).output
    assert not (tmp_path / "f.md").exists()


def test_the_loop_on_checked_deliveries(cli, write, tmp_path):
    source = {"a": "Save the file", "b": "Save the file", "c": "Hello {name}", "d": "Close"}
    acme = {"a": "Datei speichern", "b": "Datei speichern", "c": "Hallo"}
    # The rival has a key of its own, and one text that is right for acme and inconsistent for itself.
    rival = {"a": "RIVALTEXT sichern", "b": "Datei speichern", "c": "Hallo {name}", "d": "Zu", "RIVALKEY": "Mehr"}

    def check(name, delivery):
        files = [
            write(f"{name}/{vendor}_{language}.json", json.dumps(texts))
            for vendor, texts in (("globex", rival), ("acme", delivery))
            for language in ("de", "nl")
        ]
        cli("check", *files, "--source", write("en.json", json.dumps(source)), "-o", tmp_path / f"{name}-run", code=3)
        return tmp_path / f"{name}-run"

    first = check("first", acme)
    for run in (mteval.load_run(first), mteval.score(first)):
        kinds = sorted((row["Id"][-1], row["Kind of error"]) for row in points(run, tmp_path))
        assert kinds == [("c", "Breaks placeholders")] * 2 + [("d", "Lacks a key")] * 2
        assert [secret for secret in ("globex", "RIVAL") if secret in raw(tmp_path / "f.xlsx")] == []
    changes = mteval.diff(first, check("second", acme | {"c": "Hallo {name}", "d": "Schließen"})).changes
    assert list(changes["kind"]) == ["fixed"] * 4
