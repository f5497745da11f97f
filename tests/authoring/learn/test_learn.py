"""What is learned, and how it does on translations that it has not seen."""

from dataclasses import asdict, replace

import pandas as pd
import pytest
import regex
import yaml

from mteval import MtevalError, score
from mteval.api.learn import learn
from mteval.authoring.learn.figures import Figures, figures
from mteval.checking.store import read_checkers
from mteval.testset.model import Judgment
from mteval.testset.saved import saved_line
from tests.support.verdicts import BAT, FOXES, RACKETS, graded, judged, passives, table, taught, verdict_on


@pytest.fixture
def path(tmp_path):
    return tmp_path / "checkers.yaml"


def measured(verdicts):
    return figures(zip(verdicts.verdict, verdicts.human == "yes", strict=True))


def test_figures_are_over_the_decided():
    pairs = [("yes", True)] * 20 + [("yes", False)] * 5 + [("no", True)] * 10 + [("no", False)] * 15
    assert figures([*pairs, *[("undecided", True)] * 50]) == Figures(100, 50, 0.5, 0.7, 0.4, 0.8, 0.6)
    assert figures([("no", False)] * 3) == Figures(3, 3, 1.0, 1.0, None, None, 1.0)


def test_rules_are_readable_and_marked_with_support_and_precision(path):
    taught(path, table(a=BAT), judged("a", FOXES, RACKETS))
    (entry,) = yaml.safe_load(path.read_text(encoding="utf-8"))["checkers"]
    rules = entry["learned"]["rules"]
    assert [(rule["verdict"], rule["pattern"], rule["support"]) for rule in rules] == [
        ("yes", r"(?i)\bflying\b", 3),
        ("no", r"(?i)\bracket\b", 3),
    ]
    assert all(0.85 <= rule["precision"] < 1 for rule in rules)
    assert (entry["match"], entry["reject"]) == ([BAT["match"]], [BAT["reject"]])


@pytest.mark.parametrize(
    ("yes", "no", "new"),
    [
        (FOXES, RACKETS, ["Some FLYING animal got in", "A racket got in", "Rackets and brackets"]),
        (
            ["他把书放在桌上。", "他把那本书放到桌子上了。", "她把书搁在桌上"],
            ["他放书在桌上。", "他放书到桌子上了。", "她放书在了桌上"],
            ["他把课本放在桌上", "他放书于桌上", "书在桌上"],
        ),
        (
            ["雨に降られた。", "昨日雨に降られました。", "私は雨に降られてしまった"],
            ["雨が降った。", "昨日雨が降りました。", "私は雨が降ってしまった"],
            ["彼は雨に降られた", "今日雨が降る", "雨でした"],
        ),
        (
            ["请插入USB。", "把USB插好", "接上USB吧"],
            ["请插入硬盘。", "把硬盘插好", "接上硬盘吧"],
            ["先拔掉USB再说", "先拔掉硬盘再说", "先拔掉USBC再说"],
        ),
    ],
    ids=["en", "zh", "ja", "latin in zh"],
)
def test_rules_settle_new_translations_and_abstain_on_the_rest(path, yes, no, new):
    testset = table(a={})
    taught(path, testset, judged("a", yes, no))
    found = graded(testset, path, judged("a", new))
    assert list(found.verdict) == ["yes", "no", "undecided"]
    assert list(found.decided_by) == ["learned", "learned", "none"]


def test_marks_in_a_phrase_are_not_taken_for_pattern_syntax(path):
    testset = table(a={})
    taught(
        path, testset, judged("a", ["It is 5 $", "That is 5 $", "Just 5 $"], ["It is 5 (", "That is 5 (", "Just 5 ("])
    )
    assert list(graded(testset, path, judged("a", ["Only 5 $", "Only 5 (", "Only 5"])).verdict) == [
        "yes",
        "no",
        "undecided",
    ]


@pytest.mark.parametrize("language", ["en", "zh", "ja"])
def test_it_decides_unseen_translations_as_well_as_it_says(path, language):
    testset, human, held_out = passives(language, noise=0.03)
    summary = taught(path, testset, human)
    found, said = asdict(measured(graded(testset, path, held_out))), summary["cross_validation"]
    assert summary["scorer"] and found["coverage"] > 0.6 and found["agreement"] > 0.9 and found["kappa"] > 0.8
    for name, room in (("coverage", 0.12), ("agreement", 0.05), ("kappa", 0.1)):
        assert found[name] == pytest.approx(said[name], abs=room)


def test_it_never_contradicts_a_verdict_that_it_was_given(path):
    testset, human, _ = passives(noise=0.15)
    taught(path, testset, human, precision=0.6)
    found = graded(testset, path, human)
    assert list(found.verdict) == list(found.human)
    rules = [(c.id, rule) for c in read_checkers(path).by_key.values() for rule in c.learned.rules]
    assert rules
    for id, rule in rules:
        hit = [row.verdict for row in human[human.id == id].itertuples() if regex.search(rule.pattern, row.translation)]
        assert hit == [rule.verdict] * rule.support


def test_no_rule_fails_a_reference():
    plain = learn(table(a={}), human=judged("a", FOXES, RACKETS)).rules
    guarded = learn(table(a={"reference": "What a racket that bat made."}), human=judged("a", FOXES, RACKETS)).rules
    assert "no" in set(plain.verdict) and "no" not in set(guarded.verdict)


def test_verdicts_given_at_random_teach_nothing(path):
    testset, human, held_out = passives(noise=0.5)
    summary = taught(path, testset, human)
    assert not summary["scorer"] and any("scorer was left out" in warning for warning in summary["warnings"])
    assert measured(graded(testset, path, held_out)).coverage < 0.05


def test_a_higher_precision_decides_fewer(path):
    testset, human, held_out = passives(noise=0.08)
    found = []
    for precision in (0.6, 0.85, 0.97):
        said = taught(path, testset, human, precision=precision)["cross_validation"]
        found.append((measured(graded(testset, path, held_out)).decided, said["decided"]))
        rules = [rule for checker in read_checkers(path).by_key.values() for rule in checker.learned.rules]
        assert all(rule.precision >= precision for rule in rules)
    for loose, usual, strict in zip(*found, strict=True):
        assert loose > usual > strict


def test_the_scorer_can_be_left_out(path):
    testset, human, _ = passives()
    summary = taught(path, testset, human, scorer=False)
    assert summary["rules"] and read_checkers(path).scorer is None and summary["parts"]["scorer"]["decided"] == 0


def test_the_file_is_plain_data_and_the_same_whatever_the_order_of_the_verdicts(tmp_path):
    testset, human, _ = passives("zh")
    taught(tmp_path / "a.yaml", testset, human)
    taught(tmp_path / "b.yaml", testset, human.sample(frac=1, random_state=1))
    text = (tmp_path / "a.yaml").read_text(encoding="utf-8")
    assert text == (tmp_path / "b.yaml").read_text(encoding="utf-8")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["a.yaml", "b.yaml"]
    assert "!!" not in text and "has 被" in text
    assert {type(weight) for weight in yaml.safe_load(text)["scorer"]["weights"].values()} == {float}


def test_learning_again_keeps_earlier_verdicts_and_edited_rules(path):
    testset = table(a=BAT)
    taught(path, testset, judged("a", FOXES, RACKETS))
    path.write_text(path.read_text(encoding="utf-8").replace(r"\bracket\b", r"\brac(k|qu)et\b"), encoding="utf-8")
    summary = taught(path, testset, judged("a", no=["A stick came in."]), checkers=path)
    assert (summary["verdicts"]["yes"], summary["verdicts"]["no"]) == (3, 4)
    assert verdict_on(testset, path, "A racquet!").verdict == "no"
    summary = taught(path, testset, judged("a", ["No racquet, but a flying fox"]), checkers=path)
    assert any("added or edited" in warning for warning in summary["warnings"])
    assert verdict_on(testset, path, "No racquet, but a flying fox").verdict == "yes"


def test_a_changed_verdict_replaces_the_kept_one_and_a_tie_removes_it(path):
    testset = table(a={}, b={})
    taught(path, testset, pd.concat([judged("a", ["one"]), judged("b", ["two"])]))
    tied = [judged("b", ["two"], rater="x"), judged("b", no=["two"], rater="y")]
    taught(path, testset, pd.concat([judged("a", no=["one"], rater="x"), *tied]), checkers=path)
    assert verdict_on(testset, path, "one").verdict == "no"
    assert verdict_on(testset, path, "two", "b").verdict == "undecided"


def test_examples_that_no_pattern_decides_are_verdicts():
    testset = table(a=BAT | {"good": "\n".join([*FOXES, "A bat came in."]), "bad": "\n".join(RACKETS)})
    assert learn(testset).to_dict()["verdicts"] == {"yes": 3, "no": 3, "checkpoints": 1}


def test_verdicts_of_one_kind_give_no_rule_and_a_warning():
    summary = learn(table(a={}), human=judged("a", FOXES)).to_dict()
    assert summary["rules"] == 0 and "Every verdict on an undecided translation is “yes”" in summary["warnings"][0]


@pytest.mark.parametrize(
    ("testset", "options", "message"),
    [
        (table(a={}), {}, "no yes or no verdict"),
        (table(a={}), {"human": judged("z", FOXES)}, "ids that are not in the test set: z"),
        (table(a={}).drop(columns="question"), {}, "has no checkpoint"),
        (table(a={}), {"human": judged("a", FOXES), "precision": 1.0}, "from 0.5 to 0.99"),
    ],
)
def test_what_cannot_be_learned_from_is_refused(testset, options, message):
    with pytest.raises(MtevalError, match=message):
        learn(testset, **options)


def test_an_answer_undone_since_the_run_is_not_learned(tmp_path):
    rows = [Judgment(id="a", translation=text, rater="r", verdict=True) for text in FOXES]
    (saved := tmp_path / "answers.jsonl").write_text("".join(saved_line(row) + "\n" for row in rows))
    score(table(a=BAT), {"A": FOXES[:1]}, human=saved, metrics="none").save(run := tmp_path / "run")
    saved.write_text(saved.read_text() + saved_line(replace(rows[0], verdict=None)) + "\n")
    counts = [learn(run, human=human).to_dict()["verdicts"]["yes"] for human in (None, saved)]
    assert counts == [3, 2]
