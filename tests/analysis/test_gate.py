from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import mteval
from tests.support.tables import scored, verdict_table

GROUPS = [f"g{n}" for n in range(59) for _ in range(7)]
REST = "n" * 7 + "y" * 7 * 57


def failures(old, new, **policy):
    return [
        failure for system in mteval.diff(old, new, **policy).to_dict()["systems"] for failure in system["failures"]
    ]


@pytest.mark.parametrize(("broken", "fails"), [(7, True), (5, True), (4, True), (2, False), (1, False)])
def test_one_small_grammar_item_fails_the_gate_though_another_rose_as_much(broken, fails):
    new = scored(GROUPS, v2="n" * broken + "y" * (7 - broken) + "y" * broken + REST[broken:])
    expected = [f"g0: passes went from 7 to {7 - broken} of 7 ({broken} broken)"]
    assert failures(scored(GROUPS, v1="y" * 7 + REST), new) == expected * fails


def test_a_large_grammar_item_fails_on_a_smaller_share():
    groups = ["big"] * 200 + ["other"] * 30
    (failure,) = failures(scored(groups, A="y" * 200 + "n" * 30), scored(groups, A="n" * 30 + "y" * 200))
    assert failure.startswith("big: ")


def test_a_loss_spread_thin_fails_the_total():
    assert failures(scored(GROUPS, A="y" * 413), scored(GROUPS, A="nyyyyyy" * 59)) == [
        "the total is significantly worse"
    ]


def test_ordinary_churn_seldom_fails():
    random = np.random.default_rng(6)
    base = random.random(413) < 0.8
    runs = [scored(GROUPS, A="".join(np.where(base ^ (random.random(413) < 0.03), "y", "n"))) for _ in range(30)]
    assert sum(bool(failures(old, new)) for old, new in pairwise(runs)) <= 3


def test_undecided_is_never_a_pass():
    assert "5 turned undecided" in failures(scored(GROUPS, A="y" * 7 + REST), scored(GROUPS, A="?????yy" + REST))[0]
    old, new = scored(A="y" * 40 + "n" * 10), scored(A="y" * 40 + "?" * 10)
    assert failures(old, new, floors={"score": 0.9}) == [
        "score is 0.8, under the floor of 0.9",
        "coverage is clearly lower, by 10 verdicts",
    ]
    assert set(mteval.diff(old, new).changes.kind) == {"undecided"}


def test_stricter_policies_and_waivers(write):
    old, new = scored(A="yyyyyyn"), scored(A="nyyyyyy")
    assert not failures(old, new) and failures(old, new, strict=True)
    assert failures(old, scored(A="nyyyyyn"), max_drop=0.1) and not failures(old, scored(A="nyyyyyn"), max_drop=0.2)
    assert failures(old, new, floors={"grammar_item": 0.9}) == ["g: its score is 0.8571, under the floor of 0.9"]
    for waivers in (
        write("known.txt", "# known\ns1  # a reason\ns99\n"),
        write("k.csv", "id,grammar item\n,g\ns99,\n"),
    ):
        found = mteval.diff(old, new, strict=True, waive=waivers)
        assert found.passed and found.changes.waived[0]
        assert "3: waives nothing" in found.to_dict()["warnings"][0]
    with pytest.raises(mteval.MtevalError, match="no measure “bleu”"):
        mteval.diff(old, new, floors={"bleu": 30})


def test_changes_to_the_set_are_named_and_renumbered_items_still_pair():
    old = verdict_table("g", A="yyyyn").drop(columns="id")
    new = pd.concat([verdict_table("g", A="y").assign(source="新"), verdict_table("g", A="nnnnn")]).drop(columns="id")
    data = mteval.diff(mteval.score(old), mteval.score(new.assign(match="ok|fine"))).to_dict()
    assert (data["passed"], data["testset_changed"], data["checkers_changed"]) == (False, True, True)
    assert [change["id"] for change in data["systems"][0]["changes"]] == ["2", "3", "4", "5"]


def test_systems_pair_by_name():
    data = mteval.diff(scored(A="yyyy", B="nnnn", C="yyyy"), scored(B="nnnn", A="yyyy")).to_dict()
    assert data["passed"] and "not compared: C" in data["warnings"][0]
    with pytest.raises(mteval.MtevalError, match="same names"):
        mteval.diff(scored(A="y", B="y"), scored(C="y"))


def test_without_checkpoints_the_metrics_are_gated(inputs):
    references = inputs / "fifty-ref.txt"
    lines = references.read_text(encoding="utf-8").splitlines()
    whole, cut = (mteval.score(references, {"A": texts}) for texts in (lines, [line[:-6] for line in lines]))
    assert "wer" in [failure.fields["metric"] for failure in failures(whole, cut)]
    assert failures(cut, whole) == failures(whole, whole) == []
    (failure,) = failures(cut, cut, floors={"wer": 0.01, "bleu": 1})
    assert failure.startswith("wer is 0.") and failure.endswith("over the limit of 0.01")


def spoilt(lines, words=5, **options):
    """Each line passes its checkpoint. The first `lines` of them have lost their last word."""
    references = [" ".join(["ok", *(f"w{n}x{word}" for word in range(words))]) for n in range(60)]
    texts = [text.rpartition(" ")[0] + " banana" if n < lines else text for n, text in enumerate(references)]
    table = pd.DataFrame({"id": [f"s{n}" for n in range(60)], "reference": references, "match": "ok", "A": texts})
    return mteval.score(table, languages="de-en", **options)


def test_a_fall_in_a_metric_fails_though_every_checkpoint_holds():
    old = spoilt(0, metrics="bleu")
    assert failures(old, spoilt(60, metrics="bleu")) == ["bleu is significantly worse: 100.0 → 76.0"]
    assert failures(old, spoilt(4, metrics="bleu")) == []


def test_a_failed_metric_names_the_sentences_that_fell():
    (system,) = mteval.diff(spoilt(10), spoilt(30)).to_dict()["systems"]
    assert len(system["falls"]) == 5
    assert all(10 <= int(fall["id"][1:]) < 30 and "banana" in fall["new"] for fall in system["falls"])
    assert mteval.diff(spoilt(10), spoilt(12)).to_dict()["systems"][0]["falls"] == []


def test_a_significant_but_slight_fall_fails_only_a_strict_gate():
    old, new = (spoilt(lines, words=99, metrics="bleu") for lines in (0, 20))
    assert not failures(old, new) and failures(old, new, strict=True)


def test_a_waived_sentence_is_left_out_of_the_metrics_too(write):
    old, new = spoilt(0), spoilt(20)
    assert failures(old, new)
    assert not failures(old, new, waive=write("known.txt", "".join(f"s{n}\n" for n in range(20))))


def test_a_metric_that_one_run_lacks_is_named():
    (warning,) = mteval.diff(spoilt(0, metrics="chrf"), spoilt(60, metrics="none")).to_dict()["warnings"]
    assert (warning.kind, warning.fields) == ("gate.unmeasured", {"metrics": ("chrf",)})


def test_a_junit_failure_gives_its_reason_in_its_text_and_every_case_a_time(tmp_path):
    run = spoilt(60)
    mteval.diff(run, run, floors={"chrf": 97}).write_junit(tmp_path / "gate.xml")
    root = ElementTree.parse(tmp_path / "gate.xml")
    (failure,) = root.iter("failure")
    assert "under the floor of 97" in failure.text
    assert [float(case.get("time")) for case in root.iter("testcase")] == [0] * int(root.getroot().get("tests"))


def test_the_command_exits_3_and_names_the_grammar_item_everywhere(cli, tmp_path):
    name = "<把> & \x1b[0m"
    scored(name, A="yyyyyyy").save(tmp_path / "old")
    scored(name, A="nnnnnyy").save(tmp_path / "new")
    outputs = "--junit", tmp_path / "gate.xml", "--markdown", tmp_path / "gate.md"
    shown = cli("diff", tmp_path / "old", tmp_path / "new", *outputs, code=3).stdout
    assert "<把> & \\x1b[0m: 7 → 2 of 7 pass" in shown and "broken s1  文1" in shown
    (case,) = ElementTree.parse(tmp_path / "gate.xml").findall(".//testcase[failure]")
    assert case.get("name") == "<把> & \\x1b[0m" and "broken s5" in case.find("failure").text
    comment = (tmp_path / "gate.md").read_text(encoding="utf-8")
    assert "5 broken" in comment and " <把>" not in comment
    assert "The gate passed" in cli("diff", tmp_path / "new", tmp_path / "old", "--floor", "score=90%").stdout


def test_no_output_shows_a_sealed_sentence_even_after_a_line_has_slipped(cli, tmp_path):
    random = np.random.default_rng(1)
    texts = [" ".join("".join(random.choice(list("abcdefghijklmnop"), 6)) for _ in range(6)) for _ in range(40)]
    table = pd.DataFrame({"source": [text.upper()[::-1] for text in texts], "reference": texts})
    table = table.assign(match=[text[:6] for text in texts], split=["open", "sealed"] * 20)
    for name, lines in ("old", texts), ("new", [*texts[:3], *texts[4:], ""]):
        mteval.score(table, {"A": lines}, languages="de-en").save(tmp_path / name)
    command = "diff", tmp_path / "old", tmp_path / "new"
    shown = cli(*command, "--junit", tmp_path / "gate.xml", "--markdown", tmp_path / "gate.md", code=3).stdout
    shown += cli(*command, "-f", "json", code=3).stdout
    shown += "".join((tmp_path / name).read_text(encoding="utf-8") for name in ("gate.xml", "gate.md"))
    assert "broken" in shown
    assert [text for text in (*texts[1::2], *table.source[1::2]) if text[:13] in shown] == []


@pytest.mark.parametrize(("wiped", "fails"), [(2, False), (3, True)])
def test_sentences_that_lose_their_translation_fail_without_a_test(wiped, fails, write):
    table = verdict_table("g", A="y" * 200)
    old, new = mteval.score(table), mteval.score(table.assign(A=[""] * wiped + ["ok"] * (200 - wiped)))
    assert failures(old, new) == ["no translation is left for 3 sentences: s1, s2, s3"] * fails
    assert not failures(old, new, waive=write("known.txt", "s1"))
