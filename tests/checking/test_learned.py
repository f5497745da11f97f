"""Grading with the learned parts of a checkers file, as a person may have edited them."""

import pytest

from mteval import MtevalError
from mteval.checking.checker import Checker, Checkers
from mteval.checking.learned.model import Learned
from mteval.checking.learned.settling import log_odds, scorer_verdict
from mteval.checking.learned.words import phrase, wordings, words
from mteval.checking.store import read_checkers, write_checkers
from tests.support.verdicts import FOXES, RACKETS, graded, judged, passives, table, taught, verdict_on

FILE = """\
checkers:
- id: a
  match: bat
  reject: club
  otherwise: undecided
  learned:
    rules:
    - {verdict: yes, pattern: fox, support: 4, precision: 0.9}
    - {verdict: no, pattern: '(?:racket){e<=1}'}
    passed: [No racket]
    failed: [A red fox]
"""
SCORER = """\
scorer:
  precision: 0.85
  bias: 0
  weights: {all words: 5}
  everywhere:
    cues: {has vixen: 2, has stick: -2}
"""
SET = table(a={})


@pytest.mark.parametrize(
    ("text", "verdict", "decided_by", "evidence"),
    [
        ("A fox", "yes", "learned", "matched “fox” by the learned rule fox (support 4, precision 0.90)"),
        ("A rocket", "no", "learned", "rejected “rocket” by the learned rule (?:racket){e<=1}"),
        ("A red fox", "no", "learned", "was judged"),
        ("No racket", "yes", "learned", "was judged"),
        ("fox racket", "undecided", "none", "learned rules disagree"),
        ("A cat", "undecided", "none", "nothing in it decides"),
        ("A bat racket", "yes", "pattern", "matched “bat”"),
        ("A fox club", "no", "pattern", "“club”, which is refused"),
        ("bat club fox", "yes", "learned", "matched “fox”"),
        (" ", "no", "empty", "empty"),
        ("A red vixen", "yes", "learned", "the learned scorer is 99% sure; usually passes: “has vixen”"),
        ("A red stick", "no", "learned", "like the failed text “A red fox”"),
        ("A red stick fox", "yes", "learned", "by the learned rule"),
        ("vixen zzzzzzzzzzzzzzzzzzzz", "undecided", "none", "nothing in it decides"),
    ],
)
def test_what_was_learned_settles_only_the_undecided_and_shows_why(write, text, verdict, decided_by, evidence):
    found = verdict_on(SET, write("c.yaml", FILE + SCORER), text)
    assert (found.verdict, found.decided_by) == (verdict, decided_by)
    assert evidence in found.evidence


def test_it_does_not_overrule_otherwise_no(write):
    found = verdict_on(SET, write("c.yaml", FILE.replace("otherwise: undecided", "otherwise: no")), "A fox")
    assert (found.verdict, found.decided_by) == ("no", "pattern")


def test_the_scorer_does_not_fail_a_reference(write):
    found = verdict_on(table(a={"reference": "A red stick"}), write("c.yaml", FILE + SCORER), "A red stick")
    assert found.verdict == "undecided"


def test_a_rule_that_runs_out_of_time_decides_nothing(write):
    found = verdict_on(SET, write("c.yaml", FILE.replace("pattern: fox", "pattern: '(x|xx)+$'")), "x" * 80 + "!")
    assert (found.verdict, found.decided_by) == ("undecided", "timeout")


def test_edits_to_a_learned_file_take_effect(tmp_path):
    path = tmp_path / "c.yaml"
    taught(path, SET, judged("a", FOXES, RACKETS))
    new = judged("a", ["Some racket", "Some paddle", "It is flying"])
    assert list(graded(SET, path, new).verdict) == ["no", "undecided", "yes"]
    edited = path.read_text(encoding="utf-8").replace("racket\\b", "paddle\\b").replace("verdict: 'yes'", "verdict: no")
    path.write_text(edited, encoding="utf-8")
    assert list(graded(SET, path, new).verdict) == ["undecided", "no", "no"]


def test_the_scorer_shows_its_evidence_and_can_be_deleted(tmp_path):
    path, (testset, human, held_out) = tmp_path / "c.yaml", passives("ja")
    taught(path, testset, human)
    found = graded(testset, path, held_out)
    by_scorer = found.evidence.str.startswith("the learned scorer is")
    assert by_scorer.sum() > 10 and found[by_scorer].evidence.str.contains(r"% like the (?:good|failed) text “").all()
    path.write_text(path.read_text(encoding="utf-8").split("\nscorer:")[0], encoding="utf-8")
    assert list(graded(testset, path, held_out).verdict) == list(found.verdict.mask(by_scorer, "undecided"))


@pytest.mark.parametrize(
    ("chance", "base_rate", "precision", "verdict"),
    [
        (0.86, 0.5, 0.85, "yes"),
        (0.84, 0.5, 0.85, "undecided"),
        (0.14, 0.5, 0.85, "no"),
        (0.92, 0.9, 0.85, "undecided"),  # little more than the base rate says
        (0.97, 0.9, 0.85, "yes"),
        (0.35, 0.9, 0.85, "no"),
        (0.45, 0.9, 0.85, "undecided"),
        (0.2, 0.9, 0.95, "undecided"),
        (0.5, 0.5, 0.5, "undecided"),
    ],
)
def test_how_sure_the_scorer_must_be(chance, base_rate, precision, verdict):
    assert scorer_verdict(log_odds(chance), 0.9, precision, log_odds(base_rate)) == verdict


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("verdict: yes", "verdict: maybe", "line 8: “verdict” is not valid.*'yes' or 'no'"),
        ("verdict: yes, ", "", "line 8: “verdict” is missing"),
        ("pattern: fox", "patern: fox", "line 8: “patern” is not a known key"),
        ("pattern: fox", "pattern: '(fox'", "line 8: id a: the pattern “\\(fox” is not a valid regular expression"),
        ("pattern: fox", "pattern: ''", "line 8: “pattern” is not valid"),
        ("support: 4", "support: many", "line 8: “support” is not valid"),
        ("precision: 0.9}", "precision: 90}", "line 8: “precision” is not valid"),
        ("[No racket]", "No racket", "line 10: “passed” must be a list"),
        ("[No racket]", "[A red fox]", "line 6: .*“A red fox” is in both “passed” and “failed”"),
        ("precision: 0.85", "precision: 1", "line 13: “precision” is not valid"),
        ("bias: 0", "bias: nan", "line 14: “bias” is not valid"),
        ("  bias: 0\n", "", "line 12: “bias” is missing"),
        ("all words", "all wrods", "line 15: .*no feature “all wrods”. Did you mean “all words”"),
        ("has vixen: 2", "has vixen: 1e999", "line 17: “has vixen” is not valid"),
        ("bias: 0", "bias: !pickle gASVBg==", "line 14: YAML takes “!pickle” for a tag"),
    ],
)
def test_a_malformed_learned_part_is_refused_with_its_line(write, old, new, message):
    with pytest.raises(MtevalError, match=f"c.yaml, {message}"):
        read_checkers(write("c.yaml", (FILE + SCORER).replace(old, new)))


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("He didn't go.", ("he", "didn", "'t", "go", ".")),
        ("插入USB线", ("插", "入", "usb", "线")),
        ("コーヒーを3杯", ("コ", "ー", "ヒ", "ー", "を", "3", "杯")),
        ("Он ушёл", ("он", "ушёл")),
    ],
)
def test_words(text, parts):
    assert words(text) == parts
    assert phrase(parts) == text.lower()


@pytest.mark.parametrize(
    ("pattern", "spelt"),
    [
        (r"(?i)\b(is|was) late\.", {"is late.", "was late."}),
        ("[Hh]e (really )?left", {"He really left", "He left"}),
        ("(?<!不)(?:高兴|开心)", {"高兴", "开心"}),
        (".*", set()),
    ],
)
def test_the_wordings_of_a_pattern(pattern, spelt):
    assert set(wordings(pattern)) == spelt


def test_a_file_written_in_batches_reads_back_whole(tmp_path):
    learned = Learned(failed=("Wait\n...\nno",))
    checkers = [
        Checker(str(n), note="ends blank\n\n", learned=learned if n % 2 == 0 else Learned(), match=("a",))
        for n in range(401)
    ]
    written = Checkers({checker.key: checker for checker in checkers})
    write_checkers(tmp_path / "c.yaml", written)
    assert read_checkers(tmp_path / "c.yaml") == written
