import json
import random

import pandas as pd
import pytest

import mteval
from mteval.errors import MtevalError
from mteval.metrics.outside import known_direction

COUNT = 60
CHANCE = random.Random(1)
REFERENCES = [" ".join(f"w{CHANCE.randrange(99)}" for _ in range(12)) for _ in range(COUNT)]
KEPT = {"A": [6 + n % 6 for n in range(COUNT)], "B": [2 + n % 7 for n in range(COUNT)]}
SYSTEMS = {
    name: [" ".join(text.split()[:words]) for text, words in zip(REFERENCES, kept, strict=True)]
    for name, kept in KEPT.items()
}
MEANS = {name: pytest.approx(sum(kept) / COUNT) for name, kept in KEPT.items()}


def table(name="comet", value=lambda words: words):
    rows = [(system, n, value(words)) for system, kept in KEPT.items() for n, words in enumerate(kept, 1)]
    return pd.DataFrame(rows, columns=["system", "line", name])


def comet_json(*systems, factor=1):
    return json.dumps(
        {
            f"out/{system}.txt": [
                {"src": "s", "mt": text, "ref": "r", "COMET": factor * words, "errors": [{"start": 1}]}
                for text, words in zip(SYSTEMS[system], KEPT[system], strict=True)
            ]
            for system in systems
        }
    )


@pytest.fixture
def score(write):
    ref = write("ref.txt", "\n".join(REFERENCES))
    return lambda scores, systems=SYSTEMS, **options: mteval.score(
        ref, systems, metrics="chrf", scores=scores, **options
    )


def test_a_measure_like_ours(score, write, tmp_path):
    human = table("score", lambda words: 8 * words).rename(columns={"line": "id"})
    result = score(table("MetricX-24/xl", lambda words: 12 - words), by="length", human=human)
    data = result.to_dict()
    first, name = data["systems"][0], "MetricX-24/xl"
    assert 12 - first["metrics"][name] == MEANS["A"]
    assert first["intervals"][name][0] < first["metrics"][name] < first["intervals"][name][1]
    assert [system["ranks"][name] for system in data["systems"]] == [1, 2]
    assert [c["better"] for c in data["comparisons"] + data["bucket_comparisons"] if c["measure"] == name] == ["A", "A"]
    assert [row["pairwise_accuracy"] for row in data["correlation"] if row["measure"] == name] == [1]
    assert data["signatures"][name].endswith("better:lower")
    assert result.segments[name][0] == 6
    result.save(tmp_path / "run")
    assert mteval.load_run(tmp_path / "run").to_dict() == data
    result.report(tmp_path / "r.md")
    assert f"{name} ↓" in (tmp_path / "r.md").read_text("utf-8")


def test_the_gate(score, cli, tmp_path):
    for run, errors in (("old", 12), ("new", 13)):
        score(table("MetricX-24", lambda words, errors=errors: errors - words)).save(tmp_path / run)
    old, new = tmp_path / "old", tmp_path / "new"
    assert "MetricX-24" in cli("diff", old, new, code=3).stdout
    cli("diff", new, old, "--floor", "MetricX-24=9")
    cli("diff", new, old, "--floor", "metricx-24=2", code=3)


def test_scores_are_added_to_a_stored_run(score, tmp_path):
    score(None).save(tmp_path / "run")
    assert mteval.score(tmp_path / "run", scores=table()).systems["comet"].to_dict() == MEANS


def test_the_forms_of_a_file(score, write):
    def metricx(system):
        rows = zip(SYSTEMS[system], KEPT[system], strict=True)
        return "\n".join(json.dumps({"source": "s", "hypothesis": text, "prediction": -words}) for text, words in rows)

    wide = table().pivot(index="line", columns="system", values="comet").to_csv()
    forms = [
        (
            "comet",
            table().sample(frac=1, random_state=0).rename(columns={"line": "id"}).assign(doc_id=3, domain="news"),
        ),
        ("COMET", write("both.json", comet_json("A", "B"))),
        ("COMET", [write(f"{system}.json", comet_json(system)) for system in SYSTEMS]),
        ("bleurt", write("bleurt.tsv", table("score").to_csv(sep="\t"))),
        ("xcomet", write("xcomet.csv", wide)),
        ("comet", write("commas.csv", table(value=float).to_csv(sep=";", decimal=",", index=False))),
        ("comet", write("floats.csv", table().astype({"line": float}).to_csv(index=False))),
    ]
    for name, scores in forms:
        systems = score(scores).systems
        assert (systems[name].to_dict(), list(systems)[-2:]) == (MEANS, ["chrf", name])
    files = [write(f"{n}.jsonl", metricx(system)) for n, system in enumerate(SYSTEMS)]
    assert (-score(files).systems["MetricX"]).to_dict() == MEANS
    two_models = write("da.json", comet_json("A", "B")), write("kiwi.json", comet_json("A", "B", factor=2))
    assert (score(two_models).systems["COMET kiwi"] / 2).to_dict() == MEANS


def test_our_own_segments_come_back_with_a_column_added(score):
    result = score(score(None).segments.assign(comet=table()["comet"]))
    assert result.systems["comet"].to_dict() == MEANS
    assert [warning.kind for warning in result.warnings] == ["scores.taken"]


def test_items_without_references_may_be_scored(write):
    rows = "".join(f"s{n},{text if n % 2 else ''}\n" for n, text in enumerate(REFERENCES))
    testset = write("set.csv", f"source,reference\n{rows}")
    systems = mteval.score(testset, SYSTEMS, scores=table()).systems
    assert systems["comet"].to_dict() == MEANS
    assert systems["bleu"].to_dict() == mteval.score(testset, SYSTEMS).systems["bleu"].to_dict()
    sources = write("sources.csv", "source\n" + "\n".join(REFERENCES))
    assert mteval.score(sources, SYSTEMS, scores=table()).to_dict()["conclusion"]["measure"] == "comet"


@pytest.mark.parametrize(
    ("name", "lower"),
    [
        ("COMET", False),
        ("Unbabel/wmt22-cometkiwi-da", False),
        ("metricx_24", True),
        ("neg_metricx", None),
        ("mqm", None),
    ],
)
def test_published_measures_are_known(name, lower):
    assert known_direction(name) is lower


@pytest.mark.parametrize(
    ("name", "sign", "options", "warnings"),
    [
        ("mine", 1, {}, ["scores.higher"]),
        ("error count", -1, {}, ["scores.lower"]),
        ("mine", -1, {"lower_is_better": "Mine"}, []),
        ("metricx", 1, {"higher_is_better": "metricx"}, []),
    ],
)
def test_a_direction_is_never_guessed_silently(score, name, sign, options, warnings):
    result = score(table(name, lambda words: sign * words), **options)
    assert [warning.kind for warning in result.warnings] == warnings
    assert list(result.comparisons["better"]) == ["A", "A"]


@pytest.mark.parametrize(
    ("scores", "options", "message"),
    [
        (table().drop([2, 4, 60]), {}, r"lacks comet for 2 segments of A \(ids 3, 5\), 1 segment of B \(id 1\)"),
        (table()[:COUNT], {}, "lacks comet for every segment of B"),
        (table().replace("B", "Bee"), {}, "every segment of B.* not in this run: Bee"),
        (table(value=lambda words: None if words == 2 else words), {}, "9 segments of B"),
        (table().assign(line=lambda rows: rows.line - 1), {}, "scores line 0, but .* has lines 1 to 60"),
        (table(value=lambda words: "high" if words == 2 else words), {}, "row 61: comet is “high”"),
        (pd.concat([table(), table(value=lambda words: 0)]), {}, "second, different comet"),
        ([table(), table(value=lambda words: 0)], {}, "gives other comet scores"),
        (table().assign(system="C")[:COUNT], {}, "its systems are C"),
        (table().drop(columns="line"), {}, "does not say which segment"),
        (table().drop(columns="system"), {}, "does not say whose scores"),
        (table().assign(mt="stale"), {}, "scores other translations than A has now, in 60 segments"),
        (table("bleu"), {}, "named as mteval's own"),
        (table("mine", lambda words: -words), {}, "mine is lower where chrF is better"),
        (table("metricx"), {}, "--higher-is-better metricx"),
        (table(), {"lower_is_better": "comit"}, "Did you mean “comet”"),
        (table(), {"lower_is_better": "comet", "higher_is_better": "comet"}, "both lower and higher"),
    ],
)
def test_refusals(score, scores, options, message):
    with pytest.raises(MtevalError, match=message):
        score(scores, **options)


@pytest.mark.parametrize(
    ("value", "better"), [(lambda words: 11 - words, "lower"), (lambda words: words - 11, "higher")]
)
def test_mqm_is_a_penalty_or_its_negative(score, value, better):
    assert score(table("MQM", value)).to_dict()["signatures"]["MQM"].endswith(better)
