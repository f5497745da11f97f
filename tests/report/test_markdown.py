import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import mteval
from mteval.files.visible import visible
from mteval.report import markup
from tests.support.reports import AWKWARD, agent_run, awkward_run, language_pair
from tests.support.tables import scored

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.fixture
def comment(tmp_path):
    def comment(*runs, language="en"):
        mteval.write_report(runs, tmp_path / "r.md", language=language)
        return (tmp_path / "r.md").read_text(encoding="utf-8")

    return comment


def shown(token):
    return "".join(child.content for child in token.children).replace("\u2060", "")


@given(st.text("\\`*_[]()<>|~&$#!@:=+-.1 a\n/;", min_size=1).filter(str.strip))
def test_any_text_is_one_plain_paragraph(text):
    opening, inline, _ = PARSER.parse(markup.escape(text))
    assert opening.type == "paragraph_open"
    assert {child.type for child in inline.children} == {"text"}
    assert shown(inline) == visible(text).strip()


@pytest.mark.parametrize("text", ["@team", "#12", ":smile:", "https://example.com", "www.example.com"])
def test_text_notifies_nobody_and_links_nowhere(text):
    assert text not in markup.escape(text).replace("\\", "")


def test_users_text_stays_text(comment):
    text = comment(awkward_run("<i>run</i>"))
    inline = [token for token in PARSER.parse(text) if token.type == "inline"]
    assert {visible(own) for own in AWKWARD} <= set(map(shown, inline))
    marks = {(child.type, child.content) for token in inline for child in token.children if child.type != "text"}
    assert {mark for _, mark in marks} <= {"", "<sub>", "</sub>", "<b>", "</b>"}
    assert {kind for kind, _ in marks} == {"strong_open", "strong_close", "html_inline"}
    assert "\x1b" not in text


def test_it_opens_with_the_conclusion_and_folds_the_detail(comment):
    text = comment(scored(list("aaaaaabbbbbb"), weak="nnnnnnnnnnyy", strong="y" * 12))
    visible_part, folded = text.split("<details>", 1)
    assert "**strong leads, and the lead is significant.**" in visible_part
    assert visible_part.index("| 1 | strong | 100.0% (") < visible_part.index("| 2 | weak | 16.7% (")
    assert "| b | 100% (6/6) | 33% (2/6) |" in folded


@pytest.mark.parametrize(("language", "words"), [("en", "| System |"), ("ja", "| システム |"), ("zh", "| 系统 |")])
def test_labels(comment, language, words):
    runs = agent_run(), agent_run(), language_pair("en", "ok"), language_pair("zh", ["ok", "no", "ok"])
    text = comment(*runs, language=language)
    assert words in text
    assert ("System" in text) == (language == "en")


def test_versions_show_the_change_and_the_grammar_item_behind_it(comment):
    text = comment(scored(list("aaaaaaaabb"), A="y" * 10), scored(list("aaaaaaaabb"), A="nnnnnnnnyy"))
    assert "A is significantly worse" in text.split("###")[1]
    assert "| ▼ −80.0 (p = 0.008) |" in text
    assert "| a | 100% | 0% | ▼ −100.0 (p" in text
    assert "| b | 100% | 100%" not in text


def test_language_pairs_list_the_sentences_that_differ(comment):
    text = comment(language_pair("en", "ok"), language_pair("zh", ["ok", "no", "ok"]))
    assert "| Checkpoint score | 100.0% | 66.7% | 1.50 |" in text
    assert "| 二 | unclassified | 5.00 | 0.00 | +5.00 |" in text
    assert "| 一 |" not in text


def test_it_fits_in_a_comment_and_says_what_is_left_out(comment):
    names = [f"{n} {'x' * 300}" for n in range(160)]
    run = scored(names, A="n" * 160, B="y" * 160)
    assert "40 more rows" in comment(run)
    text = comment(*[awkward_run()] * 30)
    assert len(text) < 65_536
    assert text.count("<details>") == text.count("</details>")
    assert "too long for a comment" in text
