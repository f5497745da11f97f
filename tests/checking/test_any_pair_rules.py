import pytest
from hypothesis import given
from hypothesis import strategies as st

from mteval.checking.patterns import Searcher
from mteval.checking.rules.library import load_library
from mteval.checking.rules.pattern_rule import NOTHING, accepts
from mteval.checking.rules.rule import Segment
from mteval.errors import MtevalError
from mteval.languages import Pair, parse_pair
from mteval.testset.model import Item


def segment(source, *references, pair="en-ja"):
    return Segment.of(Item("1", source, references), parse_pair(pair))


def verdicts(rule, item, *texts):
    patterns = rule.patterns(item)
    assert patterns != NOTHING
    return [accepts(patterns, text, Searcher()) for text in texts]


@pytest.mark.parametrize(
    ("pair", "source", "good", "bad"),
    [
        ("en-zh", "2 cats", ["两只猫", "２只", "二只"], ["12只", "十二只", "2.5只", "2万只", "二十只"]),
        ("en-zh", "1,005 people", ["1005人", "一千零五人", "1，005人"], ["1,050人", "一千五百人"]),
        ("en-zh", "in 2024", ["二〇二四年", "２０２４年"], ["2023年"]),
        ("en-zh", "up 30%", ["三成", "百分之三十", "30％"], ["3%"]),
        ("en-ja", "$1.5 billion", ["15億ドル", "十五億ドル"], ["1.5億ドル", "150億ドル"]),
        ("en-ja", "35,000 yen", ["3万5000円", "3万5千円", "3.5万円", "三万五千円"], ["3万円", "3,500円"]),
        ("en-ja", "at 3 pm", ["15時", "午後三時"], ["4時"]),
        ("en-ko", "750 million", ["7억 5000만 원", "7.5억"], ["750만"]),
        ("ja-zh", "３万649点", ["30649份", "3万649份"], ["36,649份"]),
        ("ja-zh", "95年に", ["1995年", "95年"], ["1996年"]),
        ("ja-en", "1億3600万ドル", ["$136 million", "136,000,000 dollars", "$136m"], ["$1.36 million"]),
        ("ja-en", "5人", ["Five people", "5 people"], ["twenty-five people", "fifty people"]),
        ("ja-en", "9:00に", ["at 9 a.m.", "at nine"], ["at 8"]),
        ("de-en", "1.500 Euro und 2,5 Prozent", ["1,500 euros and 2.5%"], ["1.5 euros and 2.5%", "1,500 and 25%"]),
        ("de-en", "am 03.10.2020", ["on October 3, 2020", "on 10/03/2020"], ["on October 4, 2020"]),
        ("de-en", "um 14.30 Uhr", ["at 2:30 p.m."], ["at 2:15"]),
        ("en-de", "21 days", ["einundzwanzig Tage"], ["zwanzig Tage"]),
        ("en-fr", "1,234.5 km", ["1\u202f234,5 km"], ["1234 km"]),
        ("en-ar", "25 days", ["٢٥ يوما"], ["٢٦ يوما"]),
        ("en-fi", "3 million", ["3 miljoonaa", "3 000 000"], ["4 miljoonaa"]),
        ("ja-zh", "２・８％増", ["增长2.8%", "增长２・８％"], ["增长28%", "增长2%和8%"]),
        ("ja-zh", "７・８月", ["7月和8月"], ["7月"]),
        ("ja-zh", "２連覇", ["成功卫冕", "两连冠"], ["三连冠"]),
        ("en-zh", "20% off", ["打八折", "8折", "优惠20%"], ["打二折"]),
        ("en-zh", "15% off", ["八五折", "85折", "8.5折"], ["七五折"]),
        ("en-zh", "in the 1970s", ["20世纪70年代", "七十年代"], ["80年代"]),
        ("de-en", "Saison 2017/18", ["the 2017/2018 season"], ["the 2017/2019 season"]),
        ("en-ja", "Call 007", ["007に電話"], ["008に電話"]),
    ],
)
def test_numbers_may_be_written_in_any_ordinary_way(pair, source, good, bad):
    rule = load_library(parse_pair(pair)).rule("numbers")
    assert verdicts(rule, segment(source, pair=pair), *good, *bad) == [True] * len(good) + [False] * len(bad)


def test_a_number_that_the_reference_converts_is_not_demanded():
    rule = load_library(Pair("en", "ja")).rule("numbers")
    item = segment("4 men walked 10 miles.", "4人が16キロ歩いた。")
    assert verdicts(rule, item, "四人が十マイル歩いた。", "4人が16km歩いた。", "5人が16キロ歩いた。") == [
        True,
        True,
        False,
    ]
    assert rule.patterns(segment("See <h1> at https://a.example/2, {0} and %1$s, @user4")) == NOTHING


def test_chinese_numerals_in_a_source_count_where_the_reference_agrees():
    rule = load_library(Pair("zh", "en")).rule("numbers")
    assert verdicts(rule, segment("三千五百万人", "35 million people", pair="zh-en"), "35,000,000", "3.5 million") == [
        True,
        False,
    ]
    assert rule.patterns(segment("乱七八糟", "a mess")) == NOTHING


@given(
    st.text("0123456789.,: 万億千百十一二〇%{}<>/@sd$\\()[]|a\n٣²", max_size=30),
    st.sampled_from(["ja", "en", "fi", None]),
)
def test_whatever_the_source_holds_the_reference_passes(text, target):
    item = Segment.of(Item("1", text, (f"{text}.",)), Pair(None, target))
    for rule in load_library(Pair(None, target)).rules:
        if rule.language == "any":
            assert rule.findings(item, item.references[0]) == [], rule.name


@pytest.mark.parametrize("source", ["Save 50% on shoes, 20%off", "It costs $5.", "if a < b and c > d", "a.org/x%20d"])
def test_prose_is_not_taken_for_placeholders_or_tags(source):
    library = load_library(Pair("en", "de"))
    assert [library.rule(name).patterns(segment(source)) for name in ("placeholders", "tags")] == [NOTHING] * 2


def test_an_answer_in_the_source_language_is_untranslated():
    rule = load_library(Pair("en", "ja")).rule("untranslated")
    item = segment("How do we stop them?", "どうやって止める？")
    assert verdicts(rule, item, "止め方は？", "I cannot translate that.") == [True, False]
    assert rule.patterns(segment("OK", "OK")) == NOTHING


def test_a_reference_that_is_an_abbreviation_sets_no_script():
    rule = load_library(Pair("ja", "zh")).rule("untranslated")
    assert verdicts(rule, segment("オーケーです。", "OK。"), "好的。", "オーケーです。") == [True, False]


def test_a_tag_may_gain_quotes_round_a_value_but_not_lose_them():
    rule = load_library(Pair("en", "ja")).rule("tags")
    assert verdicts(rule, segment("<p id=a>"), '<p id="a">', "<p id = a>", "<p id=b>") == [True, True, False]
    assert verdicts(rule, segment('<p id="a">'), '<p id = "a">', "<p id=a>") == [True, False]


@pytest.fixture
def glossary(write):
    path = write(
        "terms.csv",
        "ja-JP,English,avoid\nサーバー,server,サーバ\nディスク,disk,\n"
        "HDD|ハードディスク,hard disk,\n情報技術,IT,\n写し,copy,",
    )
    return load_library(Pair("en", "ja"), glossary=path).rule("glossary")


def test_a_glossary_demands_its_terms_and_refuses_the_forbidden(glossary):
    item = segment("Servers hold copies.")
    assert verdicts(glossary, item, "ｻｰﾊﾞｰの写し", "サーバーのコピー", "サーバーとサーバの写し") == [True, False, False]


def test_only_the_longest_whole_term_counts(glossary):
    assert verdicts(glossary, segment("a hard disk"), "ＨＤＤ", "硬いディスク") == [True, False]
    assert glossary.patterns(segment("It is an observer.")) == NOTHING


@pytest.mark.parametrize(
    ("text", "message"),
    [("source,price\na,1", "needs the columns"), ("source,target\na,", "holds no terms"), ("de,fr\na,b", "en-ja")],
)
def test_a_faulty_glossary_is_refused(write, text, message):
    with pytest.raises(MtevalError, match=message):
        load_library(Pair("en", "ja"), glossary=write("terms.csv", text))
