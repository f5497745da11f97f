"""The four formats say the same, and a new section is two files."""

import html
import re
import shutil
import sys

import openpyxl
import pandas as pd
import pytest

import mteval
from mteval import bundled
from mteval.report import blocks, sections
from mteval.report.figures import SHARE, Scale
from mteval.report.model import build_report
from mteval.report.text import render_text
from tests.support.reports import agent_run, language_pair
from tests.support.tables import scored, verdict_table


def judged():
    table = verdict_table(list("aaaabbbb"), A="yyyyyyyn", B="yynnyn?y", C="nnnynnny")
    table = table.assign(reference="ok then", split=["open", "open", "open", "sealed"] * 2, weight=range(1, 9))
    answers = [(system, n) for system in "ABC" for n in range(1, 8)]
    human = [(s, f"s{n}", ["yes", "no"][n % 2], ord(s) * n % 5 + 1) for s, n in answers]
    return mteval.score(table, human=pd.DataFrame(human, columns=["system", "id", "verdict", "adequacy"]))


RUNS = {
    "judged": lambda: [judged()],
    "agents": lambda: [agent_run()],
    "versions": lambda: [scored(list("aabb"), A="yyyn"), scored(list("aabb"), A="nnyy")],
    "pairs": lambda: [language_pair("en", "ok"), language_pair("zh", ["ok", "no", "ok"])],
}


def written(runs, folder):
    """The report, its three formats that are text, and the workbook's rows."""
    for suffix in ("html", "md", "xlsx"):
        mteval.write_report(runs, folder / f"r.{suffix}")
    report = build_report([run._analysed for run in runs])
    page = re.sub(
        r"(?s)<(script|style).*?</\1>|<td class=.drawn.*?</td>|<wbr>", "", (folder / "r.html").read_text("utf-8")
    )
    texts = {
        "terminal": re.sub(r"\x1b\[[\d;]*m", "", render_text(report, 400)),
        "markdown": re.sub(r"\\|</?b>", "", (folder / "r.md").read_text("utf-8")),
        "html": html.unescape(re.sub(r"<[^>]*>", " ", page.replace("\n", " ").replace("</tr>", "\n"))),
    }
    return report, texts, [row for sheet in openpyxl.load_workbook(folder / "r.xlsx") for row in sheet.values]


def holds(line, wanted):
    rest = iter(line)
    return all(value in rest for value in wanted)


@pytest.mark.parametrize("name", RUNS)
def test_every_format_has_the_same_sections_with_the_same_figures(name, tmp_path):
    report, texts, sheet_rows = written(RUNS[name](), tmp_path)
    lines = {form: [re.split(r"[\s|();]+", line) for line in text.split("\n")] for form, text in texts.items()}
    numbers = [[round(cell, 9) for cell in row if isinstance(cell, int | float)] for row in sheet_rows]
    checked = 0
    for section in (section for part in sections.parts(report) for section in part.sections):
        assert all(section.title in text for text in texts.values()), section.title
        assert any(str(cell).startswith(section.title) for row in sheet_rows for cell in row), section.title
        for table in (block for block in blocks.flattened(section.blocks) if isinstance(block, blocks.Table)):
            for position, row in enumerate(table.rows):
                cells = [(c, cell) for c, cell in zip(table.columns, row, strict=True) if isinstance(c.kind, Scale)]
                cells = [(column, cell) for column, cell in cells if not blocks.is_blank(cell)]
                values = [round(getattr(cell, "value", cell), 9) for _, cell in cells]
                assert any(holds(line, values) for line in numbers), (section.name, row)
                figures = [column.parts(cell)[0].split()[-1] for column, cell in cells]
                for form in texts.keys() - ({"terminal"} if not table.brief or position > 2 else set()):
                    assert any(holds(line, figures) for line in lines[form]), (form, section.name, figures)
                checked += len(cells)
    assert checked > 20


def test_a_new_section_is_one_file_and_its_labels(tmp_path, monkeypatch, request):
    shutil.copytree(bundled.TEMPLATES, tmp_path / "templates")
    monkeypatch.setattr(bundled, "TEMPLATES", tmp_path / "templates")
    (bundled.TEMPLATES / "labels/sections/price.toml").write_text('title.en = "Value for money"\ntab.en = "Price"')
    (tmp_path / "price.py").write_text(
        "from mteval.report.blocks import *\n"
        "ORDER = 55\n"
        "def of_run(run, say):\n"
        "    price = Column('Price', Scale())\n"
        "    yield Table([Column(say('system'), 'name'), price], [['A', 12.34]], brief=True)\n"
        "    yield Chart('scatter', price, price, [('', [Point(12.34, 1, 'A')])])\n"
        "    yield Listing('Feedback', [Column('Said', 'sentence'), Column('Answer', 'answer')],\n"
        "                  lambda: [[Text('a slip here', spans=[(2, 6)]), None]])\n"
    )
    monkeypatch.setattr(sections, "__path__", [*sections.__path__, str(tmp_path)])
    request.addfinalizer(lambda: sys.modules.pop("mteval.report.sections.price"))
    _, texts, sheet_rows = written([scored(A="yn")], tmp_path)
    assert all("Value for money" in text and "12.34" in text for text in texts.values())
    assert {("A", 12.34), ("a slip here", None)} <= {row[:2] for row in sheet_rows}
    assert "a <mark>slip</mark> here" in (tmp_path / "r.html").read_text("utf-8")
    assert "a <b>slip</b> here" in (tmp_path / "r.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("gaps", "claim"),
    [
        ([1, 0, 0, -1, 1, 0, 0, 0], "too close to call on adequacy: A and B."),
        ([1, 2] * 6, "A highest for adequacy (p <"),
    ],
)
def test_people_rate_a_system_highest_only_if_the_lead_is_significant(gaps, claim, tmp_path):
    ratings = [(system, f"s{n}", 3 + gap * (system == "A")) for system in "AB" for n, gap in enumerate(gaps, 1)]
    human = pd.DataFrame(ratings, columns=["system", "id", "adequacy"])
    run = mteval.score(verdict_table("g", A="y" * len(gaps), B="y" * len(gaps)), human=human)
    text = written([run], tmp_path)[1]["markdown"]
    assert claim in text and ("highest" in text) == ("highest" in claim)


def test_a_person_called_judge_is_not_the_model_judge(tmp_path):
    human = pd.DataFrame({"rater": ["judge", "sato"], "system": "A", "id": "s1", "verdict": "yes"})
    _, texts, _ = written([mteval.score(verdict_table("g", A="yn"), human=human)], tmp_path)
    assert all("judge × sato" in text and "Model judge" not in text for text in texts.values())


def test_a_difference_that_rounds_to_nothing_has_no_sign():
    assert [SHARE.change.text(value) for value in (-0.0004, 0.0006, -0.1)] == ["0.0", "+0.1", "−10.0"]
