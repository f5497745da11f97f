"""How well scores on a mined test set follow people's, beside BLEU's.

python benchmarks/mined.py FOLDER -l en-ja [--strict]

FOLDER holds source.txt, ref.txt, human.csv and systems/*.txt, as the WMT24 English-Japanese data does.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import correlation, mean

FOR_ANY_PAIR = ("kept from the source", "completeness")


def mteval(*arguments: object) -> dict:
    command = [sys.executable, "-m", "mteval", *map(str, arguments), "-f", "json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def human_scores(path: Path) -> dict[str, float]:
    """Each system's mean over segments of its mean rating, as `mteval score` takes it."""
    ratings: dict[str, dict[str, list[float]]] = {}
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            ratings.setdefault(row["system"], {}).setdefault(row["line"], []).append(float(row["score"]))
    return {system: mean(map(mean, lines.values())) for system, lines in ratings.items()}


def part_score(system: dict, for_any_pair: bool) -> float:
    rows = [row for row in system["grammar_items"] if (row["category"] in FOR_ANY_PAIR) == for_any_pair]
    return sum(row["yes"] for row in rows) / sum(row["yes"] + row["no"] for row in rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("-l", "--languages", default="en-ja")
    parser.add_argument("--strict", action="store_true")
    given = parser.parse_args()
    folder, systems = given.folder, sorted(given.folder.glob("systems/*.txt"))
    with tempfile.TemporaryDirectory() as scratch:
        testset = Path(scratch) / "mined.xlsx"
        options = ["-l", given.languages, "-o", testset, *["--strict"] * given.strict]
        mined = mteval("mine", folder / "ref.txt", "--source", folder / "source.txt", *options)
        result = mteval("score", testset, *systems, "-m", "bleu,chrf", "--human", folder / "human.csv")
    print(
        f"{mined['items']:,} segments, {mined['checkpoints']:,} checkpoints, "
        f"{len(mined['grammar_items'])} grammar items, {len(systems)} systems"
    )
    print("Pearson's r with the systems' human scores:")
    for row in result["correlation"]:
        if row["pearson"] is not None:
            print(f"  {row['measure']:<12} {row['pearson']:.3f}")
    human = human_scores(folder / "human.csv")
    people = [human[system["name"]] for system in result["systems"]]
    for label, for_any_pair in (("the grammar rules alone", False), ("the rules for any pair alone", True)):
        print(f"  {label}: {correlation([part_score(s, for_any_pair) for s in result['systems']], people):.3f}")


if __name__ == "__main__":
    main()
