import pandas as pd
import pytest

from mteval.api.mine import mine
from mteval.errors import MtevalError
from mteval.languages import Pair
from mteval.testset.load import load_testset

SOURCES = ["彼は先生に叱られた。", "", "布団を買う。", "兄は私より3歳上だ。", "雨が降らなかった。"]
REFERENCES = ["他被老师批评了。", "", "买被子。", "哥哥比我大三岁。", "没有下雨。"]


@pytest.fixture
def files(write):
    return write("ref.txt", "\n".join(REFERENCES)), write("source.txt", "\n".join(SOURCES))


def rules(mined):
    return [{name for c in item.checkpoints for name in c.rule.split(", ")} for item in mined._testset.items]


def scores(result, name):
    return {s["name"]: row["score"] for s in result["systems"] for row in s["grammar_items"] if row["name"] == name}


def test_line_aligned_outputs_score_against_a_mined_set(cli, cli_json, files, write, tmp_path):
    reference, source = files
    testset = tmp_path / "set.xlsx"
    assert "5 items (ja-zh)" in cli("mine", reference, "--source", source, "-o", testset).stdout
    cli("compile", testset, "--check")
    wrong = write("wrong.txt", "\n".join(["老师批评了他。", "", "买被子。", "哥哥比我大五岁。", "没有下雨。"]))
    result = cli_json("score", testset, reference, wrong, "-m", "none")
    assert scores(result, "numbers") == {"ref": 1, "wrong": 0}
    assert result["systems"][1]["checkpoints"]["no"] == 1  # the active voice is no error
    own = next(system["checkpoints"] for system in result["systems"] if system["name"] == "ref")
    assert (own["score"], own["coverage"]) == (1, 1)


def test_a_false_friend_in_the_reference_is_no_checkpoint(files):
    found = rules(mine(files[0], source=files[1], only=["passive", "comparison", "numbers", "negation"]))
    assert "passive" in found[0] and not found[1] and "passive" not in found[2]
    assert {"comparison", "numbers"} <= found[3] and "negation" in found[4]


def test_a_construction_is_mined_only_by_name_and_where_the_source_calls_for_it(write):
    reference = write("ref.txt", "他被老师批评了。")
    source = write("source.txt", "先生が彼を叱った。")
    assert "passive" not in rules(mine(reference, source=source, only="passive"))[0]
    assert "passive" not in rules(mine(reference, source=write("passive.txt", SOURCES[0])))[0]
    assert "zh/passive" in rules(mine(reference, only="passive"))[0]


def test_every_reference_must_bear_it_out(write):
    only = ["passive", "masculine-pronoun"]
    mined = mine(write("a.txt", "他被老师批评了。"), references=write("b.txt", "老师批评了他。"), only=only)
    assert "zh/passive" not in rules(mined)[0] and "zh/masculine-pronoun" in rules(mined)[0]


def test_english_is_recognised_and_half_a_pair_still_scores(cli, cli_json, write, tmp_path):
    reference = write("ref.txt", "The door was not opened by you.")
    source = write("source.txt", "Die Tür wurde nicht von dir geöffnet.")
    cli("mine", reference, "--source", source, "--only", "negation", "-o", tmp_path / "set.csv")
    assert scores(cli_json("score", tmp_path / "set.csv", reference, "-m", "none"), "negation") == {"ref": 1}


def test_a_language_without_rules_gets_those_for_any_pair(write):
    mined = mine(write("ref.txt", "Avaa 3 {file}"), source=write("source.txt", "Open 3 {file}"), languages="en-fi")
    assert {"numbers", "placeholders"} <= rules(mined)[0]
    assert mined.warnings == []


def test_swapped_files_are_noticed(files):
    assert "do not look like “zh”" in mine(files[1], source=files[0], languages="ja-zh").warnings[0]


@pytest.mark.parametrize(
    ("header", "languages"),
    [
        (("source", "reference"), None),
        (("原文", "訳文"), None),
        (("ja_JP", "zh-CN"), "ja-zh"),
        (("日本語", "中文"), None),
        (("source", "Chinese"), None),
    ],
)
def test_a_spreadsheet_may_head_its_columns_in_many_ways(header, languages):
    (item,) = mine(pd.DataFrame([[SOURCES[0], REFERENCES[0]]], columns=header), languages=languages)._testset.items
    assert (item.source, item.references) == (SOURCES[0], (REFERENCES[0],))


def test_the_pair_decides_which_column_is_the_source():
    frame = pd.DataFrame([["He came.", "他来了。", "Er kam."]], columns=["English", "中文", "de"])
    testset = mine(frame, languages="zh-en")._testset
    assert (testset.items[0].source, testset.items[0].references, testset.systems) == ("他来了。", ("He came.",), {})
    with pytest.raises(MtevalError, match="could be any of"):
        mine(frame)


def test_a_table_keeps_what_its_author_wrote_and_mining_again_adds_nothing(write, tmp_path):
    table = write("own.csv", f"id,source,reference,question,A,note\nx1,{SOURCES[0]},{REFERENCES[0]},Q?,他挨骂了。,mine")
    mine(table).save(tmp_path / "once.csv")
    first = mine(tmp_path / "once.csv")
    assert first._testset.items == load_testset(tmp_path / "once.csv").items
    assert first.to_frame().loc[0, ["id", "question", "A", "note"]].tolist() == ["x1", "Q?", "他挨骂了。", "mine"]


def test_own_rules_and_terms_are_written_out_so_that_scoring_needs_neither(cli, cli_json, files, write, tmp_path):
    write("own/zh/rules.yaml", "rules:\n- {name: weather, question: Q, pattern: 下雨}")
    terms = write("terms.csv", "source,target\n先生,老师\n布団,褥子")
    extras = ("--rules", tmp_path / "own", "--glossary", terms)
    mined = cli_json("mine", files[0], "--source", files[1], *extras, "-o", tmp_path / "set.csv")
    assert any("3 (布団)" in warning for warning in mined["warnings"])
    other = write("other.txt", "他被先生批评了。\n\n买被子。\n哥哥大。\n没下雨。")
    result = cli_json("score", tmp_path / "set.csv", other, "-m", "none")
    assert (scores(result, "weather"), scores(result, "glossary terms")) == ({"other": 1}, {"other": 0})


def test_a_sample_is_seeded_balanced_and_in_order(write):
    reference = write("ref.txt", "\n".join(["他不去。"] * 40 + ["他被打了。"] * 4))

    def sample(seed, size=8):
        mined = mine(reference, only=["negation", "passive"], sample=size, seed=seed)
        return [int(item.id) for item in mined._testset.items]

    assert sample(1)[4:] == [41, 42, 43, 44] and sample(1) == sorted(sample(1))
    assert sample(1) == sample(1) != sample(2)
    assert len(sample(1, 500)) == 44


def test_bad_input_loses_nothing(cli, files, write, tmp_path):
    short = write("short.txt", "一行")
    assert "1 line" in cli("mine", files[0], "--source", short, "-o", tmp_path / "set.csv", code=1).output
    table = write("t.csv", "source\nalone")
    assert "no reference" in cli("mine", table, "-o", tmp_path / "set.csv", code=1).output
    assert "also an input" in cli("mine", table, "-o", table, code=1).output
    assert not (tmp_path / "set.csv").exists() and table.read_text() == "source\nalone"


def tmx(*units):
    body = "".join(
        "<tu>" + "".join(f'<tuv xml:lang="{tag}"><seg>{text}</seg></tuv>' for tag, text in unit.items()) + "</tu>"
        for unit in units
    )
    return f'<tmx version="1.4"><header srclang="en-US"/><body>{body}</body></tmx>'


def sides(mined):
    return [(item.id, item.source, *item.references) for item in mined._testset.items]


def test_tmx_is_read_by_language_and_not_by_position(tmp_path):
    bold = '<bpt i="1">&lt;b&gt;</bpt>{}<ept i="1">&lt;/b&gt;</ept>'.format
    text = tmx({"ja-JP": bold("保存"), "EN-US": bold("Save")}, {"en-US": "Alone"})
    (tmp_path / "a.tmx").write_text('<?xml version="1.0" encoding="UTF-16"?>' + text, encoding="utf-16")
    mined = mine(tmp_path / "a.tmx")
    assert sides(mined) == [("1", "<b>Save</b>", "<b>保存</b>"), ("2", "Alone")]
    assert mined._testset.languages == Pair("en", "ja") and "tags" in rules(mined)[0]


def test_a_tmx_of_many_languages_needs_a_choice(write):
    path = write("a.tmx", tmx({"en-US": "Door", "de": "Tür", "zh-CN": "门", "zh-TW": "門"}))
    assert sides(mine(path, languages="en_US-zh_TW")) == [("1", "Door", "門")]
    for languages, message in ((None, "Choose a pair"), ("en-zh", "by its region"), ("en-fr", "no text in “fr”")):
        with pytest.raises(MtevalError, match=message):
            mine(path, languages=languages)


XLIFF_1 = """<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file source-language="en" target-language="ja-JP" original="a" datatype="plaintext"><body><group>
<trans-unit id="hi"><source>Hi
  <x id="0" equiv-text="{name}"/></source>
<target><mrk mtype="seg"><x id="0" equiv-text="{name}"/>さん</mrk></target></trans-unit>
<trans-unit id="code" translate="no"><source>x = 1</source></trans-unit>
<trans-unit id="new"><source>Later</source><target state="needs-translation">Later</target></trans-unit>
</group></body></file></xliff>"""
XLIFF_2 = """<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="ja"><file id="f">
<unit id="hi"><segment><source>Hi <ph id="0" equiv="{name}"/></source>
<target><ph id="0" equiv="{name}"/>さん</target></segment></unit>
<unit id="new"><segment><source>Later</source></segment></unit></file></xliff>"""


@pytest.mark.parametrize("text", [XLIFF_1, XLIFF_2], ids=["1.2", "2.0"])
def test_xliff_keeps_its_ids_and_inline_codes(write, text):
    path = write("a.xlf", text)
    assert sides(mine(path)) == [("hi", "Hi {name}", "{name}さん"), ("new", "Later")]
    with pytest.raises(MtevalError, match="is en-ja, not ja-en"):
        mine(path, languages="ja-en")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not valid XML"),
        ("<tmx><body>", "not valid XML"),
        ("<html/>", "holds <html>, not <tmx>"),
        (tmx(), "no segments"),
        ('<!DOCTYPE tmx [<!ENTITY co "Acme">]>' + tmx({"en": "&co;", "ja": "社"}), "entities"),
    ],
)
def test_broken_xml_is_refused(write, text, message):
    with pytest.raises(MtevalError, match=message):
        mine(write("a.tmx", text))


@pytest.mark.parametrize("name", ["wmt24-ja-zh", "wmt24-en-ja", "wmt21-de-en"])
def test_real_references_pass_every_checker_mined_from_them(cli, cli_json, public_data, write, tmp_path, name):
    reference, source = (
        write(file, "\n".join((public_data / name / file).read_text(encoding="utf-8").split("\n")[:-1:15]))
        for file in ("ref.txt", "source.txt")
    )
    mined = cli_json("mine", reference, "--source", source, "-l", name[-5:], "-o", tmp_path / "set.xlsx")
    cli("compile", tmp_path / "set.xlsx", "--check")
    (system,) = cli_json("score", tmp_path / "set.xlsx", reference, "-m", "none")["systems"]
    assert system["checkpoints"]["yes"] == mined["checkpoints"] and len(mined["grammar_items"]) > 8


def test_a_panel_that_is_out_of_line_or_has_gaps_is_named():
    references = [f"{word} {word}s and {word}ing" for word in "walk sing jump cook read paint climb dream".split()]  # noqa: SIM905
    table = pd.DataFrame({"source": [f"文{n}" for n in range(8)], "reference": references})
    warnings = mine(table, languages="ja-en", panel={"late": [*references[1:], ""]}).warnings
    assert [warning.kind for warning in warnings][:2] == ["mine.panel_gaps", "sanity.lines_dropped"]


@pytest.mark.parametrize(("repeats", "has_agreed_words"), [(1, True), (300, False)])
def test_a_panel_has_no_say_on_a_text_of_pages(repeats, has_agreed_words):
    reference = "The harbour was quiet. " * repeats
    table = pd.DataFrame({"source": ["港は静かだった。" * repeats], "reference": [reference]})
    mined = mine(table, languages="ja-en", panel={f"s{n}": [reference + "!" * n] for n in range(1, 7)})
    assert ("agreed-words" in rules(mined)[0]) == has_agreed_words
