"""Whole commands on real data. tests/metrics has the metrics' own figures."""

import json

import pytest

import mteval
from mteval.run.slips import find_slip


@pytest.fixture(scope="module")
def expected(public_data):
    return json.loads((public_data / "expected.json").read_text(encoding="utf-8"))


def systems(folder):
    return sorted((folder / "systems").iterdir())


def test_dfki_counts(public_data, expected, cli_json):
    folder = public_data / "dfki-de-en"
    result = cli_json("score", folder / "items.json", *systems(folder))
    counts = {s["name"]: {k: s["checkpoints"][k] for k in ("yes", "no", "undecided")} for s in result["systems"]}
    assert counts == expected["dfki-de-en"]
    assert not [warning for warning in result["warnings"] if "slipped" in warning]


def test_correlation_with_human_scores(public_data, expected, cli_json):
    folder = public_data / "wmt24-en-ja"
    result = cli_json("score", folder / "ref.txt", *systems(folder), "--human", folder / "human.csv")
    found = {row["measure"]: row["pearson"] for row in result["correlation"] if row["measure"] != "nist"}
    assert found == pytest.approx(expected["wmt24-en-ja, pearson with human score"], abs=5e-4)


@pytest.mark.parametrize("name", ["wmt24-ja-zh", "wmt24-en-ja", "wmt21-de-en"])
def test_no_false_alarm(public_data, name):
    folder = public_data / name
    result = mteval.score(folder / "ref.txt", systems(folder), source=folder / "source.txt", metrics="none")
    assert not [w for w in result.warnings if "slipped" in w or "wrong script" in w or "identical" in w]


@pytest.mark.parametrize("name", ["wmt24-ja-zh", "wmt24-en-ja", "wmt21-de-en"])
@pytest.mark.parametrize(("at", "offset"), [(0, 1), (300, 1), (300, -1), (500, 3), (690, -2)])
def test_a_slip_in_real_output_is_found(public_data, name, at, offset):
    references, texts = (
        path.read_text(encoding="utf-8").split("\n")[:-1]
        for path in (public_data / name / "ref.txt", systems(public_data / name)[0])
    )
    slipped = texts[:at] + (texts[at + offset :] + [""] * offset if offset > 0 else [""] * -offset + texts[at:offset])
    slip = find_slip(slipped, references)
    assert slip.offset == offset
    assert abs(slip.first - at) <= 1
