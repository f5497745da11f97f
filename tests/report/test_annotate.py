import re
import zipfile

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font, PatternFill
from openpyxl.worksheet.table import Table

import mteval
from mteval.files.sheets import write_table
from tests.support.reports import AWKWARD, records, sheets

SHEET = "xl/worksheets/sheet1.xml"
HEADER = ["No.", "Source", "Question", "A", "org/model:8b (new)"]


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(path, change):
    changed = {name: change(data) if name == SHEET else data for name, data in parts(path).items()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in changed.items():
            archive.writestr(name, data)


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "copy.xlsx"


@pytest.fixture
def workbook(tmp_path):
    """A manager's workbook: a title, merged cells, a banner, a repeated header, a formula, a filter and a chart."""
    book = openpyxl.Workbook()
    sheet = book.active
    for row in (
        ["Vendor trial"],
        [],
        HEADER,
        [1, "猫が寝た。", 'Is "cat" used?', "The cat slept.", "The cat sleeps."],
        [None, None, 'Is "slept" used?'],
        ["Part two"],
        HEADER,
        ["=A4+1", "犬だ。", 'Is "dog" used?', "A wolf.", "A dog."],
        [3, "雨だ。", "Is it elegant?", "Rain.", "It rains."],
    ):
        sheet.append(row)
    for area in ("A1:E1", "A4:A5", "B4:B5", "D4:D5", "E4:E5", "A6:E6"):
        sheet.merge_cells(area)
    for cell in sheet[3]:
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="FFDDEEFF")
    sheet.column_dimensions["B"].width = 33
    sheet.column_dimensions.group("F", "Z", hidden=True)
    sheet.auto_filter.ref = "A3:E9"
    other = book.create_sheet("Costs")
    other.append([10, "=A1*2"])
    chart = BarChart()
    chart.add_data(Reference(other, 1, 1, 2, 1))
    other.add_chart(chart)
    book.save(path := tmp_path / "trial.xlsx")
    rewrite(path, lambda data: re.sub(rb"(A4\+1</f>)<v ?(/>|></v>)", rb"\1<v>2</v>", data))  # as Excel stores it
    return path


def test_verdicts_stand_on_their_checkpoints_rows(cli, workbook, copy):
    cli("score", workbook, "--annotate", copy)
    sheet = openpyxl.load_workbook(copy).active
    assert [cell.value for cell in sheet[3][5:]] == [
        "Note (A: verdict)",
        "Note (org/model:8b new: verdict)",
        "Note (A: evidence)",
        "Note (org/model:8b new: evidence)",
    ]
    assert [(sheet.cell(row, 6).value, sheet.cell(row, 7).value) for row in (4, 5, 8, 9)] == [
        ("Yes", "Yes"),
        ("Yes", "No"),
        ("No", "Yes"),
        ("Undecided", "Undecided"),
    ]
    assert sheet["H4"].value == "matched “cat”"
    assert sheet["F4"].fill.fgColor.rgb != sheet["F8"].fill.fgColor.rgb
    assert (sheet["F3"].font.b, sheet["F3"].fill.fgColor.rgb) == (True, "FFDDEEFF")
    assert not sheet.column_dimensions["F"].hidden
    assert sheet.auto_filter.ref == "A3:I9"
    assert b"!$A$3:$I$9<" in parts(copy)["xl/workbook.xml"]


def test_all_else_is_kept(cli, workbook, copy):
    before = parts(workbook)
    cli("score", workbook, "--annotate", copy)
    assert parts(workbook) == before
    changed = {name for name, data in parts(copy).items() if data != before[name]}
    assert changed == {SHEET, "xl/styles.xml", "xl/workbook.xml"}
    old, new = (openpyxl.load_workbook(path).active for path in (workbook, copy))
    for cell in (cell for row in old.rows for cell in row):
        own = new[cell.coordinate]
        assert (own.value, repr(own.font), repr(own.fill)) == (cell.value, repr(cell.font), repr(cell.fill))
    assert set(map(str, new.merged_cells)) ^ set(map(str, old.merged_cells)) == {"A6:E6", "A6:I6"}
    assert new.column_dimensions["B"].width == 33
    assert openpyxl.load_workbook(copy, data_only=True).active["A8"].value == 2


@pytest.mark.parametrize("language", ["en", "ja", "zh"])
def test_the_copy_scores_the_same_and_is_annotated_again_in_place(cli, workbook, copy, tmp_path, language):
    cli("score", workbook, "--annotate", copy, "--report-language", language)
    assert mteval.score(copy).verdicts.equals(mteval.score(workbook).verdicts)
    cli("score", copy, "--annotate", again := tmp_path / "again.xlsx", "--report-language", language)
    assert sheets(again) == sheets(copy)


@pytest.mark.parametrize("name", ["merged.xlsx", "two-headers.xlsx"])
def test_other_layouts_score_the_same_afterwards(inputs, copy, name):
    result = mteval.score(inputs / name)
    result.annotate(inputs / name, copy)
    assert mteval.score(copy).verdicts.equals(result.verdicts)
    cells = [cell for rows in sheets(copy).values() for row in rows for cell in row]
    assert sum(cell in ("Yes", "No", "Undecided") for cell in cells) == len(result.verdicts)


def test_translations_from_files_are_added_as_text(tmp_path, copy):
    write_table(path := tmp_path / "set.xlsx", ["source", "match"], [["文", "ok"]] * (len(AWKWARD) + 1))
    mteval.score(path, {"=A": [*AWKWARD, "x" * 40_000]}).annotate(path, copy)
    *texts, long = (row["Note (=A: translation)"] for row in records(sheets(copy)["Sheet"], "source"))
    assert texts == list(AWKWARD)
    assert long.endswith("40,000 characters in all]")
    assert {cell.data_type for row in openpyxl.load_workbook(copy).active.rows for cell in row} == {"s"}


def test_a_vendors_workbook_is_joined_by_id_and_learns_nothing_of_sealed_items(cli, write, tmp_path, copy):
    testset = write("set.csv", "id,split,question,match\na,,One?,x\na,,Two?,y\nb,,Three?,z\nc,sealed,Secret?,q\n")
    write_table(path := tmp_path / "v.xlsx", ["id", "translation"], [["b", "z"], ["c", "q"], ["a", "x"], ["d", ""]])
    cli("score", testset, path, "--annotate", copy)
    rows = records(sheets(copy)["Sheet"], "id")
    assert [(row["Note (question)"], row["Note (v: verdict)"]) for row in rows] == [
        ("Three?", "Yes"),
        ("", "Sealed"),
        ("1: One?\n2: Two?", "1: Yes\n2: No"),
        ("", ""),
    ]
    assert rows[1]["Note (v: evidence)"] == ""


def test_a_row_for_each_system_takes_one_column_of_verdicts(cli, write, tmp_path, copy):
    write_table(path := tmp_path / "v.xlsx", ["id", "system", "translation"], [["1", "B", "no"], ["1", "A", "ok"]])
    cli("score", write("set.csv", "id,match\n1,ok\n"), path, "--annotate", copy)
    assert [row["Note (verdict)"] for row in records(sheets(copy)["Sheet"], "id")] == ["No", "Yes"]


def test_every_sheet_and_its_excel_table(cli, tmp_path, copy):
    book = openpyxl.Workbook()
    for sheet, text in ((book.active, "ok"), (book.create_sheet("Two"), "no")):
        sheet.append(["source", "match", "A"])
        sheet.append(["文", "ok", text])
    book.active.add_table(Table(displayName="Items", ref="A1:C2"))
    book.save(path := tmp_path / "set.xlsx")
    cli("score", path, "--sheet", "all", "--annotate", copy)
    assert [rows[1][3] for rows in sheets(copy).values()] == ["Yes", "No"]
    table = openpyxl.load_workbook(copy).active.tables["Items"]
    assert (table.ref, table.column_names) == ("A1:E2", sheets(copy)["Sheet"][0])


def test_cells_without_addresses_and_a_prefixed_namespace(tmp_path, copy):
    write_table(path := tmp_path / "set.xlsx", ["source", "match", "A"], [["文", "ok", "ok"]])

    def as_some_programs_write(data):
        bare = re.sub(rb' r="\w+"', b"", data).replace(b"xmlns=", b"xmlns:x=")
        return re.sub(rb"<(/?)(?=\w)", rb"<\1x:", bare)

    rewrite(path, as_some_programs_write)
    mteval.score(path).annotate(path, copy)
    assert sheets(copy)["Sheet"][1] == ["文", "ok", "ok", "Yes", "matched “ok”"]


def test_refusals(cli, workbook, write, tmp_path, copy):
    before = workbook.read_bytes()
    (link := tmp_path / "link.xlsx").hardlink_to(workbook)
    for name in (workbook, link):
        assert "is also an input" in cli("score", workbook, "--annotate", name, code=1).stderr
    assert workbook.read_bytes() == before
    assert "End the name in .xlsx" in cli("score", workbook, "--annotate", tmp_path / "a.csv", code=1).stderr
    assert "same file" in cli("score", workbook, "--annotate", copy, "--report", copy, code=2).stderr
    assert (
        "Save the table as .xlsx" in cli("score", write("s.csv", "match,A\nx,x\n"), "--annotate", copy, code=1).stderr
    )
    write_table(plain := tmp_path / "plain.xlsx", ["id", "reference", "A"], [["z", "a b", "a b"]])
    assert "no checkpoints" in cli("score", plain, "--annotate", copy, code=1).stderr
    with pytest.raises(mteval.MtevalError, match="no row has the id"):
        mteval.score(workbook).annotate(plain, copy)
    assert not copy.exists()


def laid_out(path, merges=(), table=None, filtered=None):
    """A table in A:C, and a remark in E."""
    book = openpyxl.Workbook()
    for row in (
        ["source", "match", "A", None, "note"],
        ["一", "ok", "ok", None, "Ask."],
        ["Part two"],
        ["二", "ok", "no"],
    ):
        book.active.append(row)
    for area in merges:
        book.active.merge_cells(area)
    if table:
        book.active.add_table(Table(displayName="Listed", ref=table))
    book.active.auto_filter.ref = filtered
    book.save(path)
    return path


def test_an_excel_table_takes_in_the_remarks_between_it_and_its_verdicts(tmp_path, copy):
    path = laid_out(tmp_path / "set.xlsx", table="A1:C4")
    mteval.score(path).annotate(path, copy)
    sheet = openpyxl.load_workbook(copy).active
    (table,) = sheet.tables.values()
    assert table.ref == "A1:G4"
    assert [column.name for column in table.tableColumns] == [cell.value for cell in sheet[1]]


def test_a_heading_is_not_widened_over_other_merged_cells(tmp_path, copy):
    path = laid_out(tmp_path / "set.xlsx", merges=["A3:E3", "F2:G4"])
    mteval.score(path).annotate(path, copy)
    assert {area.coord for area in openpyxl.load_workbook(copy).active.merged_cells.ranges} == {"A3:E3", "F2:G4"}


def test_a_filter_that_cannot_reach_the_verdicts_is_refused(tmp_path, copy):
    path = laid_out(tmp_path / "set.xlsx", table="E1:E2", filtered="A1:C4")
    with pytest.raises(mteval.MtevalError, match="E1:E2 stand between"):
        mteval.score(path).annotate(path, copy)
    assert not copy.exists()
