"""A report is wholly in its language."""

import re

import pytest

import mteval
from mteval import bundled
from mteval.api.demo import demo
from mteval.checking.rules.library import all_rules
from mteval.messages import Message
from mteval.report.labels import LANGUAGES, Labels, label_file
from mteval.testset.load import load_testset
from tests.support.browser import browser, page  # noqa: F401
from tests.support.report import read_sentences, show  # noqa: F401
from tests.support.reports import sheets

# ruff: noqa: F811

FOLDER = bundled.TEMPLATES / "labels"
FILES = sorted(path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.toml"))
NAMES = {"Example", "demo", "mteval", "BLEU", "chrF", "NIST", "WER", "PER", "HTML", "Excel", "bleu", "chrf", "nist"}


@pytest.mark.parametrize("file", [file for file in FILES if file != "names"])
def test_every_label_has_each_language_with_the_same_blanks(file):
    def labels(entry):
        return [entry] if "en" in entry else [label for inner in entry.values() for label in labels(inner)]

    for label in labels(label_file(file)):
        assert set(label) == set(LANGUAGES) and all(label.values())
        assert len({frozenset(re.findall(r"{\w+}", text)) for text in label.values()}) == 1, label


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_every_bundled_category_and_grammar_item_has_a_name(language):
    items = [item for folder in bundled.TESTSETS.iterdir() for item in load_testset(folder.name).items]
    names = {name for item in items for c in item.checkpoints for name in (c.category, c.phenomenon)}
    names |= {name for rule in all_rules() for name in (rule.name, rule.grammar_item, rule.category)}
    assert sorted(name for name in names if re.search("[a-z]{3}", Labels(language).name(name))) == []


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_the_demos_report_has_no_english(language, show, tmp_path):
    result = demo()
    for suffix in ("md", "xlsx"):
        result.report(tmp_path / f"r.{suffix}", language=language)
    page = show(result, language=language)
    read_sentences(page)
    cells = [cell for rows in sheets(tmp_path / "r.xlsx").values() for row in rows for cell in row]
    comment = re.sub(r"</?[a-z]+>|\\", "", (tmp_path / "r.md").read_text("utf-8"))
    data = (bundled.TESTSETS / "ja-zh" / "demo.tsv").read_text("utf-8")
    data += " ".join(text for item in result._run.testset.items for text in (item.source, *item.references))
    data += str([(checker.match, checker.reject) for checker in result._run.checkers.by_key.values()])
    allowed = NAMES | set(re.findall("[A-Za-z]{3,}", f"{data} {result._summary.signatures}"))
    for text in (
        re.sub("<[^>]*>|&\\w+;", " ", page.inner_html("main") + page.inner_html("dialog")),
        "\n".join(cells),
        comment,
    ):
        assert Message("report.demo").in_language(language) in text
        assert set(re.findall("[A-Za-z]{3,}", re.sub(r"\\?p\{\w+\}", "", text))) - allowed == set()


@pytest.mark.parametrize(
    ("warning", "shown"),
    [
        ("/home/me/my data/human.csv: skipped 3 rows of a/b.", "human.csv: skipped 3 rows of a/b."),
        ("C:\\Users\\me\\set.xlsx, row 3: odd.", "set.xlsx, row 3: odd."),
        ("No such id in /home/me/v1.2/set.csv.", "No such id in set.csv."),
        ("org/model.bin: 1 translation missing.", "org/model.bin: 1 translation missing."),
        ("/models/llama: 1 translation missing.", "/models/llama: 1 translation missing."),
    ],
)
def test_a_stored_warning_names_the_file_but_not_its_folders(warning, shown):
    assert Labels().message(warning) == shown


def test_no_report_names_a_folder(write, tmp_path):
    testset = write("Sato, private/set.csv", "id,source,match\n1,s,ok\n")
    result = mteval.score(testset, write("Sato, private/engine.csv", "id,translation\n1,ok\n2,ok\n"))
    assert any("private" in warning for warning in result.warnings)
    result.report(tmp_path / "r.md")
    text = (tmp_path / "r.md").read_text("utf-8")
    assert "engine.csv" in text and "private" not in text
