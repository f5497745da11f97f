"""The checkers file."""

import json
from typing import get_args

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from mteval import MtevalError
from mteval.checking.checker import Checker, Checkers, Origin
from mteval.checking.learned.features import SIGNS
from mteval.checking.learned.model import Cues, Learned, LearnedRule, Scorer
from mteval.checking.store import checkers_from_data, checkers_to_data, read_checkers, write_checkers
from mteval.testset.model import graded_form

# What YAML would retype, fold or take for syntax.
AWKWARD = [
    *(
        "no",
        "010",
        "1e3",
        "~",
        "null",
        "<<",
        "=",
        "---",
        "? a",
        "- a",
        "a: b",
        "a #b",
        "*a",
        "&a",
        "!a",
        "{a}",
        "'",
        '"',
    ),
    *(
        " a ",
        "a\n",
        "\n a",
        "a\r\nb",
        "\t",
        "\\b",
        "\b",
        "\0",
        "\x1b",
        "\x85",
        "\u2028",
        "\ufeff",
        "把",
        "😀",
        "a" * 200,
    ),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=5), min_size=1, max_size=2).map("".join)
patterns = texts.map(lambda text: regex.escape(text, literal_spaces=True)) | st.just(r"(?i)\b(?:bat){e<=1}\b")
numbers = st.floats(-1000, 1000)


def tuples(of):
    return st.lists(of, max_size=3).map(tuple)


def learned(rules, verdicts):
    return Learned(rules, *(tuple(text for text in verdicts if verdicts[text] == side) for side in (True, False)))


rules = st.builds(
    LearnedRule, st.sampled_from(["yes", "no"]), patterns, st.none() | st.integers(0, 99), st.none() | st.floats(0, 1)
)
checkers = st.builds(
    Checker,
    id=texts,
    checkpoint=st.integers(1, 3),
    question=st.just("") | texts,
    origin=st.sampled_from(get_args(Origin)),
    rule=st.none() | texts,
    match=tuples(patterns),
    reject=tuples(patterns),
    otherwise=st.sampled_from(["no", "undecided"]),
    note=st.just("") | texts,
    learned=st.builds(learned, tuples(rules), st.dictionaries(texts.map(graded_form), st.booleans(), max_size=3)),
)
cues = st.builds(Cues, numbers, st.dictionaries(texts, numbers, max_size=3))
scorers = st.builds(
    Scorer,
    st.floats(0.5, 0.999),
    numbers,
    st.dictionaries(st.sampled_from(list(SIGNS)), numbers, max_size=3),
    cues,
    st.dictionaries(st.just("") | texts, cues, max_size=2),
    st.booleans(),
)
files = st.builds(
    lambda own, scorer: Checkers({checker.key: checker for checker in own}, scorer=scorer),
    tuples(checkers),
    st.none() | scorers,
)


@given(written=files)
def test_what_is_written_reads_back_equal(tmp_path_factory, written):
    path = tmp_path_factory.getbasetemp() / "round-trip.yaml"
    write_checkers(path, written)
    read = read_checkers(path)
    assert read == written and list(read.by_key) == list(written.by_key)
    assert checkers_from_data(json.loads(json.dumps(checkers_to_data(written)))) == written


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text_stays_as_it_is(tmp_path, text):
    written = Checkers({(text, 1): Checker(text, question=text)}, scorer=Scorer(0.9, 0, {}, Cues(0, {text: 1e-7})))
    write_checkers(tmp_path / "c.yaml", written)
    assert read_checkers(tmp_path / "c.yaml") == written


def test_a_file_written_by_hand_needs_little_and_is_not_retyped(write):
    path = write("c.yaml", "\ufeffcheckers:\n- id: 010\n  match: no\n  reject: [1.50, '\\b把 ']\n  otherwise: no\n")
    assert read_checkers(path).by_key == {("010", 1): Checker("010", match=("no",), reject=("1.50", "\\b把 "))}


def test_the_file_has_a_version_and_leaves_out_defaults(tmp_path):
    written = Checkers({("a", 1): Checker("a", match=("把",)), ("b", 2): Checker("b", 2, origin="none")})
    write_checkers(tmp_path / "c.yaml", written)
    lines = [line for line in (tmp_path / "c.yaml").read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    assert lines == [
        *("format: 1", "checkers:", "- id: a", "  match:", "  - 把"),
        *("- id: b", "  checkpoint: 2", "  origin: none", "  match: []"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("- id: a", "line 1: the file must be a set of"),
        ("format: 1", "“checkers” is missing"),
        ("format: 2\nnew: x\ncheckers: []", "line 1: is in format 2.*Upgrade"),
        ("checkers:\n- match: a", "line 2: “id” is missing"),
        ("checkers:\n- id: a\n  macth: a", "line 3: “macth” is not a known key"),
        ("checkers:\n- id: a\n  match: a\n  match: b", "line 4: “match” is given twice"),
        ("checkers:\n- id: a\n- id: a\n  checkpoint: 1", "line 3: id a has checkpoint 1 twice"),
        ("checkers:\n- id: a\n  checkpoint: 0", "line 3: “checkpoint” is not valid"),
        ("checkers:\n- id: a\n  otherwise: yes", "line 3: “otherwise” is not valid"),
        ("checkers:\n- id: a\n  reject:\n  - a\n  - (b", "line 5: id a: the pattern “\\(b” is not a valid"),
        ("checkers:\n- id: a\n  match:\n  - [Tt]he", "line 4: is not valid YAML"),
        ("checkers:\n- id: a\n  match:\n  - [Tt]", "line 4: “match” must be one piece of text"),
        ("checkers:\n- id: a\n  match:\n  -\n  - a", "line 4: “match” must be one piece of text"),
        ('checkers:\n- id: a\n  match: "\\bcat"', "line 3: in double quotes"),
    ],
)
def test_a_fault_is_named_with_its_line(write, text, message):
    with pytest.raises(MtevalError, match=f"c.yaml.*{message}"):
        read_checkers(write("c.yaml", text))
