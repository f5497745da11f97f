"""How well scores on a mined test set follow people's, beside BLEU's.

python benchmarks/mined.py FOLDER -l en-ja

FOLDER holds source.txt, ref.txt, human.csv and systems/*.txt, as the WMT24 English-Japanese data does.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path


def mteval(*arguments: object) -> dict:
    command = [sys.executable, "-m", "mteval", *map(str, arguments), "-f", "json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("-l", "--languages", default="en-ja")
    given = parser.parse_args()
    folder, systems = given.folder, sorted(given.folder.glob("systems/*.txt"))
    with tempfile.TemporaryDirectory() as scratch:
        testset = Path(scratch) / "mined.xlsx"
        mined = mteval(
            "mine", folder / "ref.txt", "--source", folder / "source.txt", "-l", given.languages, "-o", testset
        )
        result = mteval("score", testset, *systems, "-m", "bleu,chrf", "--human", folder / "human.csv")
    print(
        f"{mined['items']:,} segments, {mined['checkpoints']:,} checkpoints, "
        f"{len(mined['grammar_items'])} grammar items, {len(systems)} systems"
    )
    print("Pearson's r with the systems' human scores:")
    for row in result["correlation"]:
        if row["pearson"] is not None:
            print(f"  {row['measure']:<12} {row['pearson']:.3f}")


if __name__ == "__main__":
    main()
