"""How far the model judge agrees with people, on as many right translations as wrong ones.

python benchmarks/judge.py ITEMS SIZE JOURNAL    (ITEMS is DFKI's items.json; set MTEVAL_BASE_URL and MTEVAL_MODEL)
"""

import random
import sys
from collections import Counter
from pathlib import Path

from mteval.agents.judge import ModelJudge
from mteval.analysis.agreement import kappa
from mteval.chat.client import Client
from mteval.chat.journal import Journal
from mteval.chat.server import Server
from mteval.cli.output import progress_bar
from mteval.testset.judgments import human_verdicts
from mteval.testset.load import load_testset


def main(items: Path, size: int, journal: Path) -> None:
    testset = load_testset(items)
    people = {key: verdict for key, (verdict, _) in human_verdicts(testset.judgments).items()}
    keys = list(people)
    random.Random(0).shuffle(keys)
    sample = [key for verdict in (True, False) for key in [k for k in keys if people[k] == verdict][: size // 2]]
    with Client(Server(temperature=0), Journal(journal)) as client, progress_bar() as progress:
        decisions = ModelJudge(client, progress)(testset, sample)
    counts = Counter((people[key], decision.verdict) for key, decision in decisions.items())
    for verdict, name in ((True, "right"), (False, "wrong")):
        said = ", ".join(f"{answer} {counts[verdict, answer]}" for answer in ("yes", "no", "undecided"))
        print(f"people said {name}, the judge: {said}")
    print(kappa(counts[True, "yes"], counts[True, "no"], counts[False, "yes"], counts[False, "no"]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))
