"""The rules that are code, on tables of cases."""

import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.inspection import find_faults
from mteval.checking.rules.rule import Segment
from mteval.languages import Pair, parse_pair

RULES = builtin_rules()


def written_cases():
    cases = []
    for line in Path(__file__).with_name("builtin_cases.txt").read_text(encoding="utf-8").split("\n"):
        mark, _, text = line.replace("⏎", "\n").partition(" ")
        if mark in ("=", "+", "-"):
            cases[-1][3][mark].append(text)
        elif mark in RULES:
            cases.append((mark, *text.split(" | ", 1), {"=": [], "+": [], "-": []}))
        else:
            assert mark in ("", "#"), line
    return cases


@pytest.mark.parametrize(("rule", "pair", "source", "texts"), written_cases(), ids=lambda value: str(value)[:20])
def test_written_cases(rule, pair, source, texts):
    segment = Segment(source, parse_pair(pair), tuple(texts["="]))
    assert {text: findings for text in texts["+"] if (findings := RULES[rule].findings(segment, text))} == {}
    assert [text for text in texts["-"] if not RULES[rule].findings(segment, text)] == []


def test_the_table_of_rule_cases(inputs):
    with (inputs / "rule-cases.csv").open(encoding="utf-8", newline="") as file:
        cases = [case for case in csv.DictReader(file) if case["rule"] != "length"]
    wrong = []
    for case in cases:
        segment = Segment(case["source"], parse_pair(case["languages"]), tuple(filter(None, [case["reference"]])))
        if bool(RULES[case["rule"]].findings(segment, case["translation"])) != (case["verdict"] == "no"):
            wrong.append(case)
    assert cases and wrong == []


@pytest.mark.parametrize(
    ("source", "translation", "said", "marked"),
    [
        ("Hi %(name)s", "Hallo %(Name)s", "the placeholder “%(name)s” has become “%(Name)s”", "%(Name)s"),
        ("%s has %d of %s", "hat %d von %s", "the placeholder “%s” is missing", None),
        ("<b>Hi</b>", "<b>Hallo", "the tag “</b>” is missing", None),
        ("It has 40 rooms.", "Es hat 400 Zimmer.", "the number “40” has become “400”", "400"),
        ("It is 5 miles.", "Es sind 5 km.", "“5 miles” has become “5 km”, which is another amount", "5 km"),
        ("On Monday.", "Am Freitag.", "“Monday” has become “Freitag”", "Freitag"),
        ("See you.", "Bis bald. Bis bald.", "“Bis bald.” is said 2 times", "Bis bald."),
        ("Size", "GrÃ¶ÃŸe", "“GrÃ¶ÃŸe” is “Größe” read in the wrong encoding", "GrÃ¶ÃŸe"),
        ("Done\n", "Fertig", "the space or line break at its end is not as in the source", None),
    ],
)
def test_a_fault_says_what_is_wrong_and_where(source, translation, said, marked):
    (fault,) = find_faults(source, translation, Pair("en", "de"))
    assert (fault.message, fault.span and translation[slice(*fault.span)]) == (said, marked)


@pytest.mark.parametrize(
    ("target", "source", "translation", "form", "is_right"),
    [
        ("de", "%d files", "Eine Datei", "", True),
        ("de", "%d files", "Eine Datei", "one", True),
        ("de", "%d files", "Dateien", "", False),
        ("de", "Delete %d files?", "Datei löschen?", "one", True),
        ("de", "Delete %d files?", "Dateien löschen?", "other", False),
        ("ru", "%d files", "Один файл", "one", False),
        ("ru", "One file", "%d файл", "", True),
        ("ar", "%d files", "ملفان", "two", True),
        ("ja", "%d files", "一つのファイル", "", False),
        ("de", "%(n)d files of %(user)s", "%(n)d Datei", "one", False),
    ],
)
def test_a_plural_form_for_few_numbers_may_do_without_the_count(target, source, translation, form, is_right):
    assert (find_faults(source, translation, Pair("en", target), plural=True, form=form) == []) == is_right


@pytest.mark.parametrize("name", RULES)
def test_every_rule_is_described(name):
    rule = RULES[name]
    assert all(rule.questions) and rule.grammar_item and rule.category


@pytest.mark.parametrize("name", ["placeholders", "tags", "urls", "numbers", "units", "dates", "brackets"])
def test_prose_gives_a_rule_nothing_to_check(name):
    assert not RULES[name].applies(Segment("May I say that a < b, in one word? Yes.", Pair("en")))


PIECES = (
    *"0123456789.,:/- \n%{}<>@$\\()[]|#&;'\"?万億千百十一二〇分の点半月時①¾٣²İа年",
    *(
        "%s",
        "%1$d",
        "{n, plural,",
        " one {",
        " other {",
        "<b>",
        "</b>",
        " million",
        " km",
        "pm",
        "March ",
        "two ",
        "http://a",
    ),
)
TEXTS = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)
PAIRS = st.builds(Pair, *[st.sampled_from(["en", "ja", "zh", "de", "ko", "xx", None])] * 2)


@given(TEXTS, TEXTS, PAIRS)
def test_any_text_can_be_inspected(source, translation, languages):
    for fault in find_faults(source, translation, languages):
        assert fault.span is None or 0 <= fault.span[0] <= fault.span[1] <= len(translation)
        assert fault.message.in_language("ja") != fault.message


@given(TEXTS.filter(str.strip), TEXTS.filter(str.strip), PAIRS)
def test_whatever_a_reference_does_is_no_fault(source, reference, languages):
    segment = Segment(source.strip(), languages, (reference.strip(),))
    assert [name for name, rule in RULES.items() if rule.findings(segment, reference.strip())] == []
