"""Each kind of workbook gives the same cells."""

import zipfile

import openpyxl
import pytest

from mteval.files.workbook import read_workbook

SEEN = [
    ["id", "source", "Acme", "Bolt"],
    ["", "", "", ""],
    ["", "", "", ""],
    ["1", "猫", "cat", "cat"],
    ["2", "猫", "a cat", "dog"],
    ["3", "犬", "dog", "dog"],
]


def xlsx(path):
    book = openpyxl.Workbook()
    for row in SEEN:
        book.active.append(row)
    for area in ("B4:B5", "C4:D4", "D5:D6"):
        book.active.merge_cells(area)
    book.save(path)


def cell(text, rows=1, columns=1):
    spans = f' table:number-rows-spanned="{rows}" table:number-columns-spanned="{columns}"' * (rows * columns > 1)
    return f'<table:table-cell office:value-type="string"{spans}><text:p>{text}</text:p></table:table-cell>'


def ods(path, rows=None):
    covered = "<table:covered-table-cell/>"
    rows = rows or [
        (1, "".join(map(cell, SEEN[0]))),
        (2, '<table:table-cell table:number-columns-repeated="1024"/>'),
        (1, cell("1") + cell("猫", rows=2) + cell("cat", columns=2) + covered),
        (1, cell("2") + covered + cell("a cat") + cell("dog", rows=2)),
        (1, cell("3") + cell("犬") + cell("dog") + covered),
    ]
    body = "".join(f'<table:table-row table:number-rows-repeated="{n}">{row}</table:table-row>' for n, row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Sheet">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )


def cells(path):
    (grid,) = read_workbook(path)
    return [row.cells for row in grid.rows]


@pytest.mark.parametrize(("suffix", "write"), [(".xlsx", xlsx), (".xlsm", xlsx), (".ods", ods)])
def test_a_merged_cell_fills_all_that_it_covers(tmp_path, suffix, write):
    path = (tmp_path / "set").with_suffix(suffix)
    write(path)
    assert cells(path) == SEEN


def test_an_ods_without_merges_is_read(tmp_path):
    ods(tmp_path / "set.ods", [(1, cell("source")), (2, cell("猫"))])
    assert cells(tmp_path / "set.ods") == [["source"], ["猫"], ["猫"]]
