"""`mteval learn`, and `mteval score` with what it writes."""

import json
import random

import pandas as pd

from mteval.authoring.learn.figures import figures
from tests.support.verdicts import BAT, FOXES, RACKETS, judged, table


def test_learning_from_70_percent_of_a_dfki_file_grades_the_rest(cli, cli_json, public_data, tmp_path):
    items = json.loads((public_data / "dfki-de-en" / "items.json").read_bytes())["items"][::6]
    chance, rows = random.Random(1), []
    for item in items:
        for side in ("positive_tokens", "negative_tokens"):
            held_out = [text for text in item[side] if text.strip() and chance.random() < 0.3]
            item[side] = [text for text in item[side] if text not in held_out]
            rows += [(item["id"], text, side == "positive_tokens") for text in held_out]
    rest = pd.DataFrame(rows, columns=["id", "translation", "passed"])
    rest["system"] = "s" + rest.groupby("id").cumcount().astype(str)
    testset, texts, checkers, run = (tmp_path / name for name in ("items.json", "rest.csv", "c.yaml", "run"))
    testset.write_text(json.dumps({"items": items}), encoding="utf-8")
    rest.drop(columns="passed").to_csv(texts, index=False)

    said = cli_json("learn", testset, "-o", checkers)["cross_validation"]
    cli("score", testset, texts, "--checkers", checkers, "-m", "none", "-o", run)

    both = rest.merge(pd.read_json(run / "verdicts.jsonl", lines=True, dtype=False), on=["id", "system"])
    found = figures(zip(both.verdict, both.passed, strict=True))
    assert found.n == len(rest) and found.coverage >= 0.6 and found.agreement >= 0.94 and found.kappa >= 0.5
    assert abs(found.coverage - said["coverage"]) < 0.06 and abs(found.agreement - said["agreement"]) < 0.03


def test_it_prints_its_figures_and_proposals(cli, tmp_path):
    table(a=BAT, b={"match": "高兴", "reference": "我很高兴。"}).to_csv(tmp_path / "set.csv", index=False)
    pd.concat([judged("a", FOXES, RACKETS), judged("b", ["我很开心。"])]).to_csv(tmp_path / "human.csv", index=False)
    result = cli("learn", tmp_path / "set.csv", "--human", tmp_path / "human.csv", "-o", tmp_path / "c.yaml")
    assert "Learned 2 rules from 4 yes and 3 no on 2 checkpoints." in result.stdout
    assert "together 7 7 100.0% 0.857 0.72" in " ".join(result.stdout.split())
    assert "b: accept “开心”. Mends “我很开心。”" in result.stdout
    assert "No scorer was fitted" in result.stderr


def test_a_run_gives_the_texts_of_verdicts_that_name_a_system(cli, cli_json, write, tmp_path):
    systems = {f"s{number}": text for number, text in enumerate([*FOXES, *RACKETS, "Some racket!"])}
    table(a=BAT | systems).to_csv(tmp_path / "set.csv", index=False)
    human = write("human.csv", "id,system,verdict\n" + "".join(f"a,s{n},{int(n < 3)}\n" for n in range(6)))
    cli("score", tmp_path / "set.csv", "-o", tmp_path / "run")
    summary = cli_json("learn", tmp_path / "run", "--human", human, "-o", tmp_path / "c.yaml")
    assert summary["undecided"] == {"before": 1, "after": 0, "of": 7}


def test_it_does_not_write_over_the_verdicts(cli, write):
    testset, human = write("set.csv", "id,question\na,Right?\n"), write("human.csv", "id,translation,verdict\na,x,1\n")
    assert "also an input" in cli("learn", testset, "--human", human, "-o", human, code=1).stderr
    assert human.read_text(encoding="utf-8").endswith("a,x,1\n")


def test_an_earlier_file_that_is_not_built_on_is_kept(cli, write, tmp_path):
    testset, human = write("set.csv", "id,question\na,Right?\n"), write("human.csv", "id,translation,verdict\na,x,1\n")
    edited = "checkers:\n- {id: a, match: mine}\n"
    output, backup = write("c.yaml", edited), tmp_path / "c.yaml.bak"
    assert "c.yaml.bak" in cli("learn", testset, "--human", human, "-o", output).stderr
    cli("learn", testset, "--human", human, "--checkers", output, "-o", output)
    assert backup.read_text(encoding="utf-8") == edited


def test_one_command_serves_before_and_after_there_is_a_file_to_build_on(cli, write, tmp_path):
    testset, human = write("set.csv", "id,question\na,Right?\n"), write("human.csv", "id,translation,verdict\na,x,1\n")
    command = "learn", testset, "--human", human, "--checkers", tmp_path / "c.yaml", "-o", tmp_path / "c.yaml"
    cli(*command)
    edited = write("c.yaml", "checkers:\n- {id: a, match: mine}\n")
    cli(*command)
    assert "mine" in edited.read_text(encoding="utf-8")
