import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mteval import MtevalError, bundled
from mteval.checking.applying import check, describe
from mteval.checking.checker import Checker
from mteval.checking.patterns import Searcher, compile_pattern, validate_pattern
from mteval.checking.rules.rule import Segment
from mteval.checking.wordings import any_wording, except_in, with_wording
from mteval.checking.wordings.search import search
from mteval.checking.wordings.syntax import parse
from mteval.languages import Pair
from mteval.languages.words.numbers import numbers
from mteval.languages.words.vocabulary import vocabulary


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        ("(?words ja) 参る | 伺う", "明日伺います", "伺います"),
        ("(?words) 伺う", "明日伺います", "伺います"),
        ('(?words en) "went"', "He goes", None),
        ("(?words en) go / come … home", "He went back home", "went back home"),
        ("(?words en) go + home", "He went back home", None),
        ("(?words en) enjoy + <gerund>", "I enjoyed reading", "enjoyed reading"),
        ("(?words en) *ing", "He is eating.", "eating"),
        ("(?words zh) *糖*", "糖果", "糖"),
        ("(?words ja) 叱る [passive, past]", "叱られました", "叱られました"),
        ("(?words ja) 叱る [not passive]", "叱られた", None),
        ("(?words zh) 越 [exactly 2]", "越看越好", "越看越"),
        ("(?words en) ice [outside ice cream]", "ice cream", None),
        ("(?words en) iPhone [case]", "an Iphone", None),
        (r"(?words en) km\/h | C\+\+", "In C++.", "C++"),
        ("(?words ja) ケビン・ディーチ", "写真はケビン・ディーチ/ゲッティ", "ケビン・ディーチ"),
        ("(?words ja) 四半期", "第4四半期", "四半期"),
        ("(?words ko) 학교", "학교에 간다", "학교"),
        ("(?words th) แมว", "ฉันชอบแมวมาก", "แมว"),
    ],
)
def test_what_a_word_pattern_finds(pattern, text, found):
    hit = Searcher().search(pattern, text)
    assert (hit and hit[0]) == found


@pytest.mark.parametrize(
    ("pattern", "problem"),
    [
        ("(?words ja)", "a word is missing"),
        ("(?words ja) a |", "a word is missing"),
        ("(?words ja) a [pasive]", "passive"),
        ('(?words en) "a', "out of place"),
        ('(?words en) ""', "is empty"),
        ("(?words japanese) a", "must open with"),
    ],
)
def test_a_faulty_word_pattern_is_refused(pattern, problem):
    with pytest.raises(MtevalError, match=problem):
        validate_pattern(pattern)


def test_no_regular_expression_opens_as_a_word_pattern_does():
    with pytest.raises(MtevalError):
        compile_pattern("(?words) a")


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.text('ab1 |/+…[]"“”*\\.,-信の', min_size=1).filter(str.strip), st.sampled_from(["ja", "zh", "en"]))
def test_any_wording_is_read_back_and_finds_itself(phrase, language):
    pattern = parse(any_wording([phrase], language))
    assert [slot.forms[0].text for (slot,) in pattern.wordings] == [" ".join(phrase.split())]
    assert search(pattern, " ".join(phrase.split())).hit


def test_mending_leaves_the_rest_of_a_pattern_as_it_was():
    pattern = with_wording("(?words ja) 叱る [passive]", "怒られる")
    assert pattern == with_wording(pattern, "怒られる") == "(?words ja) 叱る [passive] | 怒られる"
    assert except_in("(?words en) ice", "ice, cream") == r"(?words en) ice [outside ice\, cream]"


@pytest.mark.parametrize("language", [path.parent.name for path in sorted(bundled.CHECKERS.glob("*/words.toml"))])
def test_every_construction_has_a_name_and_does_not_hold_of_any_word(language):
    for construction in vocabulary(language).grammar.keys() - {"present", "imperative"}:
        checker = Checker("", match=(f"(?words {language}) zq [{construction}]",))
        assert describe(checker).in_language("ja") != describe(checker).in_language("zh")
        assert check(checker, "zq", Searcher()).verdict == "no", construction


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("zh", "两百万和一千零五，3.5亿，二〇二四", [2_000_000, 1005, 350_000_000, 2024]),
        ("ja", "1億2,000万と十二", [120_000_000, 12]),
        ("en", "two hundred and forty-five, 1.5 million, 30,000", [245, 1_500_000, 30_000]),
        ("de", "1.500 und 2,5", [1500, 2.5]),
    ],
)
def test_numbers_by_value(language, text, values):
    assert [value for _, _, value in numbers(text, language)] == values


@pytest.mark.parametrize(
    ("match", "reject", "sentence"),
    [
        ("(?words ja) 伺う", "(?words ja) 行く", "needs “伺う” in any form; refuses “行く” in any form"),
        ("(?words ja) 叱る [passive]", "", "needs “叱る” in the passive"),
        (
            "(?words zh) 明天 … 去",
            "(?words zh) 吗 [end]",
            "needs “明天”, and later “去”; refuses “吗” at the end of a sentence",
        ),
        (r"(?i)\b(?:mother|mom)\b", "", "needs “mother” or “mom”"),
        ("知[道晓]|有[^，]*电话", "", "needs wording such as “知道” or “有…电话” or “知晓”"),
        (r"^(?!.*\d)", "", "needs what its pattern describes"),
    ],
)
def test_a_checker_says_what_it_asks(match, reject, sentence):
    assert describe(Checker("", match=(match,), reject=(reject,) if reject else ())) == sentence


@pytest.mark.parametrize(
    ("pattern", "reference", "text", "evidence", "marked"),
    [
        ("(?words zh) 比", "", "今年比较冷", "needs “比”; has “比较” instead", "比较"),
        ("(?words ja) 叱る [passive]", "", "母が叱った", "needs “叱る” in the passive; has “叱った” instead", "叱った"),
        (
            "apartment",
            "I rented an apartment.",
            "I rented an old mansion.",
            "needs “apartment”; has “old mansion” instead",
            "old mansion",
        ),
        ("apartment", "I rented an apartment.", "Something else entirely", "needs “apartment”, which is missing", None),
        ("(?words zh) 糖", "", "他买糖果", "cannot tell whether “糖果” counts as “糖”", "糖果"),
    ],
)
def test_evidence_says_what_stands_there_instead(pattern, reference, text, evidence, marked):
    checker = Checker("", match=(pattern,), segment=Segment("", Pair(), (reference,)))
    decision = check(checker, text, Searcher())
    assert (decision.evidence, decision.evidence.fields["pattern"]) == (evidence, pattern)
    assert [text[start:end] for start, end in decision.spans] == ([marked] if marked else [])
