"""Tables of MQM errors."""

import json

import pandas as pd
import pytest

import mteval

SET = pd.DataFrame({"source": ["Eins", "Zwei", "Eins", "Vier"], "reference": ["one", "two", "one", "four"]})
SYSTEMS = {"A": ["one", "two", "a one", '"four" it is'], "B": ["won", "too", "won", "for"]}


def score(human, systems=SYSTEMS):
    return mteval.score(SET, systems, human=human, metrics="chrf")


def penalties(result):
    means = [mean for mean in result.to_dict()["ratings"] if mean["rater"] is None and mean["rating"] == "mqm"]
    return {mean["system"]: (round(mean["mean"], 6), mean["items"]) for mean in means}


def errors(*rows, columns=("system", "id", "category", "severity")):
    return pd.DataFrame(rows, columns=list(columns))


@pytest.mark.parametrize(
    ("category", "severity", "weight"),
    [
        ("Accuracy/Mistranslation", "Major", 5),
        ("Style", "minor", 1),
        ("Terminology", "CRITICAL", 25),
        ("Fluency/Punctuation", "Minor", 0.1),
        ("Fluency/Punctuation", "Major", 5),
        ("Non-translation!", "Major", 25),
        ("Source error", "Major", 0),
        ("Accuracy/Source language fragment", "Major", 5),
        ("Style", "Neutral", 0),
        ("No-error", "No-error", 0),
        ("no_error", "", 0),
        ("", "", 0),
        ("句読点", "軽微", 0.1),
    ],
)
def test_weights(category, severity, weight):
    assert penalties(score(errors(("A", 1, category, severity), ("B", 1, "", "no error"))))["A"] == (weight, 1)


def test_errors_add_up_for_a_rater_and_raters_are_averaged():
    rows = [(1, "x", "major"), (1, "X", "minor"), (1, "y", "no-error"), (2, "x", "minor"), (3, "x", "HOTW-test")]
    table = errors(*rows, columns=("id", "rater", "severity"))
    assert penalties(score(table, {"A": SYSTEMS["A"]})) == {"A": (2, 2)}


def test_a_list_of_errors_alone_counts_the_rest_as_clean():
    result = score(errors(("A", 1, "", "major"), ("B", 1, "", "minor"), ("B", 2, "", "major"), ("B", 3, "", "major")))
    assert penalties(result) == {"A": (1.25, 4), "B": (2.75, 4)}
    assert any("4 translations with no row count as read and clean" in warning for warning in result.warnings)


@pytest.mark.parametrize(("id", "remark"), [("seg_id", ""), ("globalSegId", "\t# Documentation: elsewhere")])
def test_wmts_rows_are_placed_by_their_texts(id, remark, write):
    lines = [
        f"system\tdoc\tdoc_id\t{id}\trater\tsource\ttarget\tcategory\tseverity\tcomment{remark}",
        "B\ttalk\t1\t1\tr1\tEins\t<v>won</v>\tAccuracy/Mistranslation\tMajor\t",
        "B\ttalk\t2\t9\tr1\tEins\twon\tNo-error\tNo-error\t",
        'A\ttalk\t3\t2\tr1\t<v>Vier</v>\t"four" it is\tAccuracy/Omission\tMinor\t',
        "A\ttalk\t4\t11\tr1\tZwei\tan older two\tStyle\tMajor\t",
        "ref\ttalk\t1\t1\tr1\tEins\tone\tNo-error\tNo-error\t",
    ]
    result = score(write("mqm.tsv", "\n".join(lines)))
    assert penalties(result) == {"A": (1, 1), "B": (2.5, 2)}
    assert [(row.system, row.id) for row in result._run.judgments] == [("B", "1"), ("B", "3"), ("A", "4")]
    assert {"input.judged_unknown_systems", "mqm.other_text"} <= {warning.kind for warning in result.warnings}


def test_the_words_at_fault_are_not_taken_for_another_sentence():
    table = errors(("A", 3, "one", "major"), ("A", 2, "", "no-error"), columns=("system", "id", "target", "severity"))
    assert [row.id for row in score(table)._run.judgments] == ["3", "2"]


def test_a_scorecard_may_be_named_after_its_vendor(write):
    card = write("b.csv", "Segment #;Error type;Subcategory;Severity\n2;Fluency;Punctuation;Minor\n4;Accuracy;;Major\n")
    assert penalties(score(card)) == {"B": (1.275, 4)}


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (errors(("A", 1, "Style", "awful")), "row 1: the severity “awful” is none of MQM's"),
        (errors(("A", 1, "Style", "")), "the severity is blank"),
        (errors(("A", 1, "", "major"), ("A", 77, "", "major")), "would come out too low"),
        (errors((1, "major"), columns=("id", "severity")), "does not say whose errors"),
        (errors(("A", "major"), columns=("system", "severity")), "does not say which sentences"),
        (errors(("A", 1, -5), columns=("system", "id", "mqm")), "is negative"),
    ],
)
def test_what_would_be_misread_is_refused(table, words):
    with pytest.raises(mteval.MtevalError, match=words):
        score(table)


def test_a_table_of_ratings_may_have_a_severity_of_its_own():
    result = score(errors(("A", 1, 4, "high"), columns=("system", "id", "score", "severity")))
    assert result.to_dict()["systems"][0]["human"] == {"score": 4}


def test_lower_is_better_everywhere(tmp_path):
    testset = pd.DataFrame({"reference": [f"sentence number {n}" for n in range(12)]})
    systems = {"poor": ["?"] * 12, "fair": ["sentence"] * 12, "good": list(testset["reference"])}
    severities = {"poor": "critical", "fair": "major", "good": "no-error"}
    human = errors(*((name, n, "", severity) for name, severity in severities.items() for n in range(1, 13)))
    result = mteval.score(testset, systems, human=human, metrics="chrf,wer", costs={"poor": 1, "good": 9})
    data = result.to_dict()
    assert [(lead["leader"], lead["tied"]) for lead in data["rating_leads"]] == [("good", [])]
    assert [row["kendall"] for row in data["correlation"]] == [1, 1]
    assert [choice["system"] for choice in data["cheapest"]] == ["good", "good"]
    result.report(tmp_path / "r.md")
    text = (tmp_path / "r.md").read_text("utf-8")
    assert "good has the lowest MQM penalty" in text and "MQM penalty ↓" in text


def test_the_published_scores_of_the_ted_talks(public_data):
    """Those of the README of google/wmt-mqm-human-evaluation (Freitag et al., 2021)."""
    published = {"Facebook-AI": 1.06, "Online-W": 1.12, "HuaweiTSC": 1.50, "UEdin": 1.77, "Nemo": 2.14}
    folder = public_data / "ted-en-de"
    readings = map(json.loads, (folder / "marks.jsonl").read_text("utf-8").splitlines())
    rows = [
        (reading["system"], reading["line"], category, severity)
        for reading in readings
        for *_, severity, category in reading["errors"] or [("No-error", "No-error")]
    ]
    systems = [folder / "systems" / f"{name}.txt" for name in published]
    result = mteval.score(folder / "ref.txt", systems, human=errors(*rows), metrics="bleu")
    assert {name: round(mean, 2) for name, (mean, _) in penalties(result).items()} == published
