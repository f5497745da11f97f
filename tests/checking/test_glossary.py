import pytest

from mteval.checking.patterns import Searcher
from mteval.checking.rules.inspection import find_faults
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


def test_a_finding_names_the_term(glossary):
    faults = find_faults("Servers hold {disk} copies.", "サーバの{disk}コピー", Pair("en", "ja"), rules=[glossary])
    assert [(fault.message, fault.span) for fault in faults] == [
        ("the glossary forbids “サーバ” for “server”", (0, 3)),
        ("the glossary gives “写し” for “copy”", None),
    ]
