"""Buckets, contrasts, words and phrases."""

import random

import pandas as pd
import pytest
import sacrebleu

import mteval
from mteval import limits
from mteval.errors import MtevalError
from mteval.report import sections
from mteval.report.blocks import Examples, flattened
from mteval.report.model import build_report


def corpus(seed=0, errors=lambda domain, system: 0.3, domains=("news", "chat", "law"), size=40):
    chance, rows = random.Random(seed), []
    for n in range(size * len(domains)):
        domain, words = domains[n % len(domains)], [f"w{chance.randrange(300)}" for _ in range(chance.randint(5, 25))]
        rows.append({"source": f"s{n}", "reference": " ".join(words), "match": rf"\b{words[0]}\b", "domain": domain})
        for system in "AB":
            rows[-1][system] = " ".join("x" if chance.random() < errors(domain, system) else word for word in words)
    return pd.DataFrame(rows)


def upset():
    return corpus(errors=lambda d, s: {("news", "B"): 0.8, ("law", "A"): 0.5, ("law", "B"): 0.1}.get((d, s), 0.2))


def examples(result, name):
    (part,) = sections.parts(build_report([result._analysed]))
    (section,) = (section for section in part.sections if section.name == name)
    return [block for block in flattened(section.blocks) if isinstance(block, Examples)]


def marked(text):
    return [text.text[start:end] for start, end in text.spans]


def test_a_bucket_scores_as_its_items_would_alone():
    table = corpus()
    result = mteval.score(table, by=["Domain", "length"])
    assert result.warnings == []
    bucket, law = result.to_dict()["systems"][0]["buckets"][2], table[table.domain == "law"]
    alone = mteval.score(law, systems="A").to_dict()["systems"][0]
    assert (bucket["by"], bucket["name"], bucket["items"]) == ("domain", "law", 40)
    assert bucket["metrics"]["bleu"] == pytest.approx(sacrebleu.corpus_bleu(list(law.A), [list(law.reference)]).score)
    assert bucket["intervals"]["chrf"] == pytest.approx(alone["intervals"]["chrf"])
    assert bucket["checkpoints"] == alone["common"]
    tens = table.reference.str.split().str.len() // 10
    lengths = result.buckets.query("system == 'A' and by == 'length'")
    assert list(lengths["name"]) == ["<10", "10–19", "20–29"]
    assert list(lengths["items"]) == list(tens.value_counts().sort_index())


def test_the_conclusion_names_only_what_survives_correction(cli, write):
    text = " ".join(
        cli("score", write("set.csv", upset().drop(columns="match").to_csv()), "--by", "domain").stdout.split()
    )
    conclusion = text[: text.index("Ranking")]
    assert "B is significantly better than A in law" in conclusion
    assert "A is significantly better than B in news" in conclusion
    assert "chat" not in conclusion


def test_chance_differences_in_many_buckets_do_not_survive():
    table = corpus(domains=[f"d{n}" for n in range(60)], size=12)
    tests = mteval.score(table, by="domain", metrics="chrf").to_dict()["bucket_comparisons"]
    assert any(test["p"] < 0.05 for test in tests)
    assert not any(test["better"] for test in tests)


def test_columns_outlast_a_stored_run(tmp_path):
    table = corpus()
    mteval.score(table).save(tmp_path / "plain")
    (bucketed := mteval.score(table, by="domain")).save(tmp_path / "bucketed")
    assert mteval.load_run(tmp_path / "bucketed").to_dict() == bucketed.to_dict()
    pd.testing.assert_frame_equal(mteval.score(tmp_path / "plain", by="domain").buckets, bucketed.buckets)
    (tmp_path / "bucketed" / "columns.json").write_text('{"domain": []}')
    with pytest.raises(MtevalError, match=r"columns\.json: is damaged"):
        mteval.load_run(tmp_path / "bucketed")


def test_columns_outlast_mining(cli, cli_json, write, tmp_path):
    text = write(
        "text.csv", "source,reference,domain\nEr kam 2020 nicht.,He did not come in 2020.,news\nJa.,Yes.,chat\n"
    )
    cli("mine", text, "-l", "de-en", "-o", tmp_path / "set.csv")
    result = cli_json("score", tmp_path / "set.csv", write("A.txt", "He came.\nYes.\n"), "--by", "domain")
    assert [bucket["name"] for bucket in result["systems"][0]["buckets"]] == ["news", "chat"]


def test_labels_as_people_type_them_and_buckets_without_references():
    table = corpus(domains=("News", "news ", "", "law"), size=3)
    table.loc[table.domain == "law", "reference"] = ""
    buckets = mteval.score(table, by="domain", systems="A").buckets
    assert dict(zip(buckets["name"], buckets["items"], strict=True)) == {"News": 6, "(none)": 3, "law": 3}
    assert list(buckets["bleu"].isna()) == [False, False, True]


def test_refusals(monkeypatch):
    with pytest.raises(MtevalError, match=r"no column “domian” to divide by\. Did you mean “domain”"):
        mteval.score(corpus(), by="domian")
    monkeypatch.setattr(limits, "BUCKETS", 2)
    with pytest.raises(MtevalError, match="3 different values, over the limit of 2"):
        mteval.score(corpus(), by="domain")


@pytest.fixture
def cats():
    rows = [(f"I saw the black cat {n}", f"I saw the black cat {n}", f"I saw the dark cat {n}") for n in range(4)]
    rows.append(("it is raining hard today", "it is pouring now today", "it is raining hard today"))
    return mteval.score(pd.DataFrame(rows, columns=["reference", "A", "B"]))


def test_the_sentences_that_differ_most_have_their_words_marked(cats):
    ahead, behind = examples(cats, "contrast")
    assert (ahead.title, behind.title) == ("A scores better on 4 of 5 sentences", "B scores better on 1 of 5 sentences")
    assert list(map(marked, ahead.rows[0][-2:])) == [["black"], ["dark"]]
    assert list(map(marked, behind.rows[0][-2:])) == [["raining hard"], ["pouring now"]]


def test_word_accuracy(cats):
    rare, common = cats.word_accuracy.query("system == 'B'").to_dict("records")
    assert (rare["frequency"], rare["words"], rare["f1"]) == ("1", 9, 1)
    assert (common["words"], common["recall"], common["precision"], common["missed"]) == (20, 0.8, 1, ("black",))
    assert common["f1"] == pytest.approx(2 * 16 / 36)


def test_phrases(cats):
    assert cats.phrases("A", "B").to_numpy().tolist() == [["I saw the black", 4, 4, 0]]
    assert cats.phrases("B", "A").empty
    reference, right, _ = examples(cats, "vocabulary")[-1].rows[0][-3:]
    assert marked(reference) == marked(right) == ["I saw the black"]


def test_no_sealed_text_reaches_them(tmp_path):
    table = upset().assign(split="open", topic="any")
    for n in range(0, 30, 3):
        table.loc[n, ["split", "source"]] = "sealed", f"zebra source {n}"
        table.loc[n, ["reference", "A", "B", "topic"]] = [f"zebra quagga okapi {n}"] * 2 + ["zebra", f"zebra {n}"]
    result = mteval.score(table, by=["domain", "topic", "length", "split"])
    result.report(tmp_path / "r.html")
    shown = [(tmp_path / "r.html").read_text("utf-8"), result.to_dict(), result.word_accuracy.to_csv()]
    assert "zebra" not in f"{shown} {result.phrases('A', 'B').to_csv()}"
    assert dict(result.buckets.query("by == 'topic'")[["name", "items"]].to_numpy()) == {"any": 110, "(sealed)": 10}
