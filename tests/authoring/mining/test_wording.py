"""Terms from the corpus, the panel, and what a mined set may conclude or fail."""

from pathlib import Path

import pandas as pd
import pytest

import mteval
from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.standing import mined_kinds, precision, worst_first

VERBS = {"Send": "Senden", "Print": "Drucken", "Check": "Prüfen", "Open": "Öffnen", "Pay": "Zahlen", "Find": "Suchen"}
INVOICES = pd.DataFrame(
    [(f"{verb} the invoice.", f"{german} Sie die Rechnung.") for verb, german in VERBS.items()],
    columns=["source", "reference"],
)
MOLE = pd.DataFrame({"source": ["Der Maulwurf gräbt schnell."], "reference": ["The mole digs quickly."]})


def scored(mined, **systems):
    return mteval.score(mined.to_frame(), systems)


def asked(mined, rule):
    return mined.to_frame().query("rule == @rule")


def panel(*texts):
    """Systems that differ in a last mark, since identical ones have one vote."""
    return {f"s{n}": [text + "." * n] for n, text in enumerate(texts)}


def test_a_term_in_other_words_is_undecided_and_fails_no_gate():
    mined = mteval.mine(INVOICES, languages="en-de")
    assert set(asked(mined, "terms")["question"]) == {
        "Is “invoice” translated as “Rechnung”, as in all 6 references that have it?"
    }
    same = list(INVOICES["reference"])
    old, new = (
        mteval.score(mined.to_frame(), {"engine": texts}, metrics="none")
        for texts in (same, [text.replace("Rechnung", "Faktura") for text in same])
    )
    assert new.systems.loc["engine", ["no", "undecided", "score"]].tolist() == [0, 6, 1]
    assert mteval.diff(old, new, strict=True).passed


def test_a_word_that_the_references_translate_in_two_ways_is_no_term():
    varied = pd.concat(
        [INVOICES, pd.DataFrame([["Keep the invoice.", "Behalten Sie den Beleg."]], columns=INVOICES.columns)]
    )
    assert asked(mteval.mine(varied, languages="en-de"), "terms").empty


def test_a_panel_adds_the_words_that_nearly_all_have_and_they_then_hold_for_any_text():
    others = panel(*["The mole digs fast"] * 4, *["A mole burrows quickly"] * 3, "The spy digs fast")
    mined = mteval.mine(MOLE, languages="de-en", panel=others)
    assert list(asked(mined, "agreed-words")["question"]) == ["Does it have “mole”, as 8 of 9 translations do?"]
    result = scored(mined, new=["The freckle digs fast."], fine=["Moles tunnel at speed."])
    failed = result.verdicts.query("verdict == 'no'")
    assert list(failed["system"]) == ["new"] and "mole" in failed["evidence"].iloc[0]


def test_a_wording_that_two_of_the_panel_share_is_accepted():
    others = panel(*["The mole digs quickly"] * 9, *["The mole digs fast"] * 2)
    result = scored(mteval.mine(MOLE, languages="de-en", panel=others), a=["The mole digs fast."], b=["The mole digs."])
    assert result.systems["no"].to_dict() == {"a": 0, "b": 1}


def test_an_agreed_japanese_stem_counts_inside_other_words():
    frame = pd.DataFrame({"source": ["My back hurts."], "reference": ["背中が痛い。"]})
    mined = mteval.mine(frame, languages="en-ja", panel=panel(*["背中が痛いです"] * 7))
    result = scored(mined, a=["背中が筋肉痛だ。"], b=["背中がかゆい。"])
    assert result.systems["no"].to_dict() == {"a": 0, "b": 1}
    assert "痛" in result.verdicts.query("verdict == 'no'")["evidence"].iloc[0]


def test_a_small_panel_or_copies_of_one_system_add_no_words():
    for others in panel(*["The mole digs fast"] * 4), {f"s{n}": ["The mole digs fast."] for n in range(9)}:
        mined = mteval.mine(MOLE, languages="de-en", panel=others)
        assert asked(mined, "agreed-words").empty and "adds no agreed words" in mined.warnings[0]


def test_a_panel_drops_a_doubtful_checkpoint_that_most_of_it_fails_but_never_a_certain_one(cli, write, tmp_path):
    table = write("a.csv", "source,reference\nとても大きな声で{n}回叫んだ。,他大声喊了{n}次。")
    vendors = [write(f"{name}.txt", text) for name, text in (("x", "我大声喊了几次。"), ("y", "我喊了很多次。"))]
    cli("mine", table, "-o", tmp_path / "alone.csv")
    cli("mine", table, "--panel", vendors[0], "--panel", vendors[1], "-o", tmp_path / "panel.csv")
    alone, with_panel = (set(pd.read_csv(tmp_path / name)["rule"]) for name in ("alone.csv", "panel.csv"))
    assert alone - with_panel == {"pronouns"} and "placeholders" in with_panel


def test_the_systems_of_a_table_are_its_panel_unasked():
    frame = pd.DataFrame({"source": ["と叫んだ。"], "reference": ["他喊道。"]})
    assert not asked(mteval.mine(frame), "pronouns").empty
    assert asked(mteval.mine(frame.assign(Acme=["我喊道。"], Bolt=["我叫道。"])), "pronouns").empty


def test_a_panel_that_is_out_of_line_is_refused(write):
    with pytest.raises(mteval.MtevalError, match="2 lines"):
        mteval.mine(MOLE, languages="de-en", panel=write("x.txt", "one\ntwo"))


def test_a_free_reference_is_not_compared_as_a_whole():
    free = ["Send the invoice now.", "Bitte schicken Sie uns die offene Rechnung möglichst noch heute per Post zu."]
    frame = pd.DataFrame(
        [*[["Please send the invoice.", "Senden Sie die Rechnung."]] * 3, free], columns=INVOICES.columns
    )
    assert list(asked(mteval.mine(frame, languages="en-de"), "omissions")["id"]) == ["1", "2", "3"]


def test_a_reference_that_is_out_of_line_is_not_compared_as_a_whole():
    rows = [
        ["We sold 14 red cars.", "Wir verkauften 14 Autos."],
        ["We bought 27 red bikes.", "Der Gewinn stieg um 90."],
    ]
    mined = mteval.mine(pd.DataFrame(rows, columns=INVOICES.columns), languages="en-de")
    assert list(asked(mined, "unrelated")["id"]) == ["1"]


def test_a_dropped_checkpoint_is_found_again_after_mining_anew(tmp_path):
    frame = pd.DataFrame({"source": ["3回叫んだ。"], "reference": ["他喊了三次。"]})
    first, again = (
        mteval.mine(frame, only=rules).to_frame() for rules in (["pronouns", "numbers"], ["numbers", "pronouns"])
    )
    mteval.compile_checkers(first).save(path := tmp_path / "checkers.yaml")
    path.write_text(path.read_text("utf-8").replace("  rule: pronouns", "  dropped: true\n  rule: pronouns"), "utf-8")
    verdicts = mteval.score(again, {"engine": ["我喊了五次。"]}, checkers=path).verdicts
    assert list(verdicts["checkpoint"]) == [1] and "“五" in verdicts["evidence"][0]


def test_strict_mining_keeps_only_the_surest_rules():
    usual, strict = (
        set(mteval.mine(INVOICES, languages="en-de", strict=flag).to_frame()["rule"]) for flag in (False, True)
    )
    assert "terms" in usual - strict and strict
    assert all((precision(name) or 1) >= 0.9 for cell in strict for name in cell.split(", "))


def test_the_conclusion_on_a_mined_set_rests_on_chrf(tmp_path):
    mined = mteval.mine(INVOICES, languages="en-de")
    systems = {"close": list(INVOICES["reference"]), "far": ["Die Rechnung, bitte."] * 6}
    result = scored(mined, **systems)
    result.save(tmp_path / "run")
    assert mteval.load_run(tmp_path / "run").to_dict()["conclusion"]["measure"] == "chrf"
    written = mteval.score(mined.to_frame().drop(columns="mined"), systems)
    assert written.to_dict()["conclusion"]["measure"] == "checkpoints"


def test_failures_are_ordered_major_first_and_then_surest_first():
    ordered = ["placeholders", "commentary, repetition", None, "pronouns", "typography", "agreed-words"]
    shuffled = ordered[3:] + ordered[2::-1]
    assert sorted(shuffled, key=worst_first) == ordered


def test_each_rules_precision_is_that_of_the_labels():
    labels = pd.read_csv(Path(__file__).parents[3] / "benchmarks" / "blind" / "mined.tsv", sep="\t")
    counted = labels.query("system not in ('CycleL', 'MSLC') and rule != 'empty'")
    shares = (counted["error"] == "yes").groupby(counted["rule"]).mean().to_dict()
    assert {rule: precision(rule) for rule in shares} == pytest.approx(shares)


def test_every_mined_rule_exists():
    assert {name for kind in mined_kinds() for name in kind.rules} <= set(builtin_rules())
