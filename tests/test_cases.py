"""The small cases of tests/inputs, each with its right value."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from mteval.cli import main

CASES = json.loads((Path(__file__).parent / "inputs" / "cases.json").read_text(encoding="utf-8"))


def figures(result):
    found = {}
    for system in result["systems"]:
        name = system["name"]
        found |= {f"{name} {key}": value for key, value in (system["checkpoints"] | system["metrics"]).items()}
        found |= {f"{name}/{item['name']} {key}": item[key] for item in system["grammar_items"] for key in item}
    found |= {f"kappa {row['a']} {row['b']}": row["kappa"] for row in result["agreement"]}
    return found | {f"p {row['a']} {row['b']} {row['measure']}": row["p"] for row in result["comparisons"]}


@pytest.mark.parametrize("case", CASES, ids=[case["args"] for case in CASES])
def test_case(case, inputs, monkeypatch):
    monkeypatch.chdir(inputs)
    done = CliRunner().invoke(main, ["score", *case["args"].split(), "-f", "json"], catch_exceptions=False)
    if "expect" not in case or (done.exit_code and "refuse" in case):
        assert done.exit_code == 1
        assert [word for word in case["refuse"] if word not in done.stderr] == []
        return
    result = json.loads(done.stdout)
    found = figures(result)
    for key, wanted in case["expect"].items():
        if isinstance(wanted, list):
            assert wanted[0] <= found[key] <= wanted[1]
        else:
            assert found[key] == pytest.approx(wanted, abs=1e-4), key
    assert [word for word in case.get("warn", []) if word not in " ".join(result["warnings"])] == []
