"""The forms that researchers keep their texts in, and each segment's scores."""

import gzip
import json

import pandas as pd
import pytest
import sacrebleu

import mteval
from mteval import limits

SOURCES = ["Die Katze saß auf der Matte.", "Es regnet & schneit.", "Guten Morgen"]
REFERENCES = ["The cat sat on the mat.", "It is raining & snowing.", "Good morning"]
OUTPUTS = ["the cat sat on a mat.", "It is raining.", "Good morning"]
BLEU = sacrebleu.corpus_bleu(OUTPUTS, [REFERENCES]).score


def lines(texts):
    return "".join(f"{text}\n" for text in texts)


def bleus(result):
    return {system["name"]: pytest.approx(system["metrics"]["bleu"]) for system in result["systems"]}


def xml(*sides):
    def document(id, domain, numbers):
        body = "".join(
            f"<{tag} {attributes}><p>"
            + "".join(f'<seg id="{n + 1}">{texts[at].replace("&", "&amp;")}</seg>' for n, at in enumerate(numbers))
            + f"</p></{tag}>"
            for tag, attributes, texts in (("src", 'lang="de"', SOURCES), *sides)
        )
        return f'<doc id="{id}" origlang="de" {domain}>{body}</doc>\n'

    documents = [("a", 'domain="news"', [0, 1]), ("x", 'testsuite="idioms"', [0]), ("b", 'domain="chat"', [2])]
    body = "".join(document(*each) for each in documents)
    return f'<?xml version="1.0"?>\n<dataset id="t"><collection id="general">\n{body}</collection></dataset>'


REF, HYP = ("ref", 'lang="en" translator="A"', REFERENCES), ("hyp", 'lang="en" system="Bolt"', OUTPUTS)


@pytest.fixture
def ref(write):
    return write("ref.txt", lines(REFERENCES))


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")])
def test_standard_input_is_a_system(cli_json, ref, pack):
    assert bleus(cli_json("score", ref, "-", input=pack(lines(OUTPUTS).encode()))) == {"stdin": BLEU}


@pytest.mark.parametrize(
    ("arguments", "piped", "message"),
    [
        (["-"], "a\n", "standard input: has 1 line, but"),
        (["-"], "", "standard input: has 0 lines"),
        (["-"], b"\xff\n\n\n", "standard input, line 1: is not UTF-8"),
        (["-"], "id\ttranslation\n1\ta\n2\tb\n", "standard input: is a table"),
        (["-", "-"], "a\nb\nc\n", "only once"),
    ],
)
def test_bad_standard_input(cli, ref, arguments, piped, message):
    assert message in cli("score", ref, *arguments, input=piped, code=1).stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("set.txt", lines(REFERENCES)),
        ("set.tsv", lines(["reference", *REFERENCES])),
        ("set.jsonl", lines(json.dumps({"source": s, "target": t}) for s, t in zip(SOURCES, REFERENCES, strict=True))),
        ("set.xml", xml(REF)),
    ],
    ids=lambda value: value[:9],
)
@pytest.mark.parametrize(("suffix", "pack"), [("", bytes), (".gz", gzip.compress)])
def test_every_form_gives_the_same_figure(cli_json, tmp_path, name, text, suffix, pack):
    (testset := tmp_path / f"{name}{suffix}").write_bytes(pack(text.encode()))
    (output := tmp_path / f"Bolt.txt{suffix}").write_bytes(pack(lines(OUTPUTS).encode()))
    result = cli_json("score", testset, output)
    assert (result["testset"]["name"], bleus(result)) == ("set", {"Bolt": BLEU})


def test_a_gzip_file_has_a_limit(cli, ref, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "GZIP_UNPACKED_BYTES", 1000)
    (output := tmp_path / "a.gz").write_bytes(gzip.compress(b"a" * 1001))
    assert "over the limit of 1,000 bytes" in cli("score", ref, output, code=1).stderr


def test_a_target_beside_references_is_still_a_system(write, ref):
    table = write("set.tsv", lines(["source\ttarget", *map("\t".join, zip(SOURCES, OUTPUTS, strict=True))]))
    assert bleus(mteval.score(table, references=ref).to_dict()) == {"target": BLEU}


def test_wmt_xml_has_systems_documents_and_domains(cli_json, write):
    result = cli_json("score", write("all.xml", xml(REF, HYP)), "--by", "domain", "--by", "document")
    assert (result["testset"]["languages"], bleus(result)) == ("de-en", {"Bolt": BLEU})
    buckets = [(bucket["name"], bucket["items"]) for bucket in result["systems"][0]["buckets"]]
    assert buckets == [("news", 2), ("chat", 1), ("a", 2), ("b", 1)]
    assert any("idioms" in warning for warning in result["warnings"])
    assert bleus(cli_json("score", write("ref.xml", xml(REF)), write("hyp.xml", xml(HYP)))) == {"Bolt": BLEU}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (xml(REF), "holds no <hyp>"),
        (xml(HYP, HYP), "its own system"),
        (xml(HYP).replace("Guten", "Schönen"), "the source of item 3 is not the test set's"),
        (xml(HYP).replace('<seg id="2">It', '<seg id="9">It'), "segment 9 of this document has a translation but no"),
        (xml(HYP).replace('<seg id="2">', '<seg id="1">'), "an id of its own"),
        (xml(HYP).replace('domain="chat"', 'testsuite="x"'), "has 2 segments, but"),
        (xml(HYP)[:-20], "is not valid XML"),
    ],
    ids=range(7),
)
def test_bad_wmt_xml(cli, write, text, message):
    assert message in cli("score", write("ref.xml", xml(REF)), write("hyp.xml", text), code=1).stderr


def test_options_reach_the_signatures(cli_json, ref, write):
    result = cli_json("score", ref, write("a.txt", lines(OUTPUTS)), "-tok", "intl", "-lc", "-m", "bleu,chrF++")
    assert "case:lc|eff:no|tok:intl" in result["signatures"]["bleu"]
    expected = sacrebleu.corpus_chrf(OUTPUTS, [REFERENCES], word_order=2).score
    assert result["systems"][0]["metrics"]["chrf++"] == pytest.approx(expected)


def test_a_tokeniser_that_finds_no_words_is_warned_of(write):
    result = mteval.score(write("ref.txt", "我喜欢猫和狗。\n"), {"A": ["我喜欢猫。"]}, tokenize="13a")
    assert "scores.unsplit" in [warning.kind for warning in result.warnings]


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("s.csv", pd.read_csv),
        ("s.xlsx", lambda path: pd.read_excel(path, engine="openpyxl")),
        ("s.jsonl", lambda path: pd.read_json(path, lines=True)),
    ],
)
def test_segments(cli, write, tmp_path, name, read):
    testset = write("set.csv", f"id,reference,match\na,{REFERENCES[0]},cat\na,,dog\nb,,rain\nc,{REFERENCES[2]},\n")
    cli("score", testset, write("A.txt", lines(OUTPUTS)), "-m", "bleu", "--segments", tmp_path / name)
    first = sacrebleu.sentence_bleu(OUTPUTS[0], REFERENCES[:1]).score
    expected = pd.DataFrame(
        {"id": list("abc"), "system": "A", "checkpoints": [0.5, 1, None], "bleu": [first, None, 100]}
    )
    pd.testing.assert_frame_equal(read(tmp_path / name), expected)
    pd.testing.assert_frame_equal(mteval.score(testset, {"A": OUTPUTS}, metrics="bleu").segments, expected)


def test_a_bad_name_for_segments_is_refused_before_the_work(cli, ref, tmp_path):
    assert "End the name in" in cli("score", ref, tmp_path / "absent", "--segments", "s.txt", code=1).stderr
