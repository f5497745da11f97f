"""Learn from 70% of some judged translations with `mteval learn`, and grade the other 30% with the file it writes.

python benchmarks/learning.py DATA [--seeds 3] [--only TEXT] [--precision P] [--no-scorer]

DATA holds dfki-de-en and wmt24-en-ja; docs/learn.md describes the cases. Exits 1 if dfki-de-en misses its target.
With DFKI's items outside the verb tenses set to `otherwise: no`, --apply raised held-out kappa from 0.09 to 0.38.
"""

import argparse
import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from mteval.authoring.learn.figures import figures
from mteval.checking.compiler import compile_checkers
from mteval.checking.grading import decide
from mteval.testset.judgments import human_verdicts
from mteval.testset.load import load_testset
from mteval.testset.model import graded_form

MEASURES = ("coverage", "agreement", "kappa")
MAIN_TARGET, OTHER_PAIR_TARGET = (0.60, 0.94, 0.50), (0.30, 0.88, 0.40)
SECONDS = 60
FIRST_SEED = 21  # the defaults were chosen on lower ones
BLIND = Path(__file__).with_name("blind")


@dataclass(frozen=True)
class Case:
    name: str
    target: tuple[float, float, float] | None = None
    patterns: float = 1.0  # the share of items that keep theirs
    yes: float = 1.0  # the share of each kind of verdict that is kept
    no: float = 1.0
    flipped: bool = False
    items: Callable[[dict], bool] = lambda item: True
    newer_systems: bool = False  # hold out the WMT22 systems' translations instead of a random 30%
    mend: bool = False  # a text that no pattern hits fails, and the proposals are applied


def is_not_verb_paradigm(item):
    """Four fifths of the verdicts are on short sentences that conjugate a few verbs, and so resemble each other."""
    return item["category"] != "Verb tense/aspect/mood"


CASES = [
    Case("dfki-de-en", MAIN_TARGET),
    Case("mostly yes", OTHER_PAIR_TARGET, patterns=0.2, no=0.08),
    Case("nearly all yes", OTHER_PAIR_TARGET, patterns=0.2, no=0.025),
    Case("flipped, few an item", OTHER_PAIR_TARGET, patterns=0, yes=0.2, no=0.2, flipped=True),
    Case("mostly yes, no paradigms", OTHER_PAIR_TARGET, patterns=0.2, no=0.18, items=is_not_verb_paradigm),
    Case("nearly all yes, no paradigms", OTHER_PAIR_TARGET, patterns=0.2, no=0.09, items=is_not_verb_paradigm),
    Case("flipped, no paradigms", OTHER_PAIR_TARGET, patterns=0, flipped=True, items=is_not_verb_paradigm),
    Case("one item in 50", items=lambda item: random.Random(item["id"]).random() < 0.02),
    Case("newer systems", newer_systems=True),
    Case("proposals applied", mend=True, items=is_not_verb_paradigm),
]


def write_table(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def split(verdicts, seed):
    keys = sorted(verdicts)
    random.Random(seed).shuffle(keys)
    cut = round(0.7 * len(keys))
    return {key: verdicts[key] for key in keys[:cut]}, {key: verdicts[key] for key in keys[cut:]}


def dfki_case(case, data, seed):
    """The test set's rows, which hold no verdict, and the verdicts to learn from and to grade."""
    chance, path = random.Random(f"{case.name} {seed}"), data / "items.json"
    every = json.loads(path.read_bytes())["items"]
    rows = {}
    for item in filter(case.items, every):
        kept = chance.random() < case.patterns
        rows[item["id"]] = {
            "id": item["id"],
            "phenomenon": item["phenomenon"],
            "source": item["source_sentence"],
            "question": "Is the grammar item translated correctly?",
            "match": item["positive_regex"] if kept else "",
            "reject": item["negative_regex"] if kept else "",
            "otherwise": "no" if case.mend else "undecided",
        }
    verdicts = {
        key: passed != case.flipped
        for key, (passed, _) in human_verdicts(load_testset(path).judgments).items()
        if key[0] in rows and chance.random() < (case.yes if passed else case.no)
    }
    if not case.newer_systems:
        return list(rows.values()), *split(verdicts, seed)
    newer = {
        (item["id"], 1, graded_form(line))
        for system in (data / "systems").glob("*.txt")
        for item, line in zip(every, system.read_text(encoding="utf-8").split("\n"), strict=False)
    }
    taught = {key: passed for key, passed in verdicts.items() if key not in newer}
    return list(rows.values()), taught, {key: passed for key, passed in verdicts.items() if key in newer}


def rated_case(data, seed):
    """Whole Japanese paragraphs, passed if people rated them 80 or more. There is little here for a phrase to tell."""

    def lines(path):
        return path.read_text(encoding="utf-8").split("\n")

    texts = {path.stem: lines(path) for path in (data / "systems").glob("*.txt")}
    ratings = {}
    with (data / "human.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if row["system"] in texts and (text := graded_form(texts[row["system"]][int(row["line"]) - 1])):
                ratings.setdefault((row["line"], 1, text), []).append(float(row["score"]))
    sources = lines(data / "source.txt")
    ids = dict.fromkeys(id for id, _, _ in ratings)
    rows = [{"id": id, "source": sources[int(id) - 1], "question": "Is it a good translation?"} for id in ids]
    return rows, *split({key: statistics.mean(own) >= 80 for key, own in ratings.items()}, seed)


def bundled_case(name, seed, no=1.0):
    """A bundled set without its patterns. Its examples and the blind translations are the verdicts."""
    testset = load_testset(name)
    rows, verdicts = [], {}
    for item in testset.items:
        point = item.checkpoints[0]
        question = "Is the grammar item translated correctly?"
        row = {"id": item.id, "phenomenon": point.phenomenon, "source": item.source, "question": question}
        rows.append(row | {"reference": item.references[0]})
        verdicts |= {(item.id, 1, graded_form(text)): text in point.good for text in (*point.good, *point.bad)}
    with (BLIND / f"{name}-first.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            verdicts[row["id"], 1, graded_form(row["translation"])] = row["verdict"] == "yes"
    chance = random.Random(f"{name} {seed}")
    return rows, *split({key: passed for key, passed in verdicts.items() if passed or chance.random() < no}, seed)


def cpu_seconds():
    """Of this process and the commands that it has run."""
    return sum(os.times()[:4])


def measure(rows, taught, held_out, options):
    with tempfile.TemporaryDirectory() as name:
        table, human, checkers = (Path(name, file) for file in ("set.csv", "human.csv", "checkers.yaml"))
        write_table(table, rows)
        write_table(
            human, [{"id": id, "translation": text, "verdict": int(passed)} for (id, _, text), passed in taught.items()]
        )
        started, used = time.perf_counter(), cpu_seconds()
        command = [sys.executable, "-m", "mteval", "learn", table, "--human", human, "-o", checkers, "-f", "json"]
        reported = json.loads(subprocess.run([*command, *options], check=True, capture_output=True).stdout)
        testset = load_testset(table)
        decisions = decide(testset, compile_checkers(testset, checkers=checkers), list(held_out))
        seconds = time.perf_counter() - started, cpu_seconds() - used
    found = figures((decisions[key].verdict, passed) for key, passed in held_out.items())
    return asdict(found), reported["cross_validation"], seconds


def report(name, splits, options, target=None):
    results = [measure(*one, options) for one in splits]
    _, taught, held_out = splits[0]
    share = statistics.mean([*taught.values(), *held_out.values()])
    print(f"{name}: {len(taught):,} verdicts to learn from, {len(held_out):,} to grade, {share:.0%} yes")

    def line(label, rows, keys):
        cells = []
        for key in keys:
            values = [row[key] for row in rows if row[key] is not None]
            spread = f" ({min(values):.3f} to {max(values):.3f})" if len(values) > 1 else ""
            cells.append(f"{key} {statistics.mean(values):.3f}{spread}" if values else f"{key} -")
        print(f"  {label:<18}{'   '.join(cells)}")

    line("held out", [found for found, _, _ in results], MEASURES)
    line("", [found for found, _, _ in results], ("precision_yes", "precision_no"))
    line("its own estimate", [reported for _, reported, _ in results], MEASURES)
    slowest, cpu = map(max, zip(*(seconds for _, _, seconds in results), strict=True))
    print(f"  learning and grading took at most {slowest:.1f} s, and {cpu:.1f} s of CPU", flush=True)
    if not target:
        return True
    met = [
        all((found[key] or 0) >= least for key, least in zip(MEASURES, target, strict=True)) for found, _, _ in results
    ]
    print(f"  the target {target} was met in {sum(met)} of {len(met)} splits", flush=True)
    return all(met) and cpu < SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--only", default="", help="run the cases whose name holds this text")
    arguments, options = parser.parse_known_args()
    seeds, met = range(FIRST_SEED, FIRST_SEED + arguments.seeds), {}
    for case in CASES:
        if arguments.only in case.name:
            own = seeds[:1] if case.newer_systems else seeds
            splits = [dfki_case(case, arguments.data / "dfki-de-en", seed) for seed in own]
            met[case.name] = report(case.name, splits, [*options, *(["--apply"] if case.mend else [])], case.target)
    others = {
        "ja-zh without patterns": partial(bundled_case, "ja-zh"),
        "ja-zh without patterns, mostly yes": partial(bundled_case, "ja-zh", no=0.4),
        "ja-en without patterns": partial(bundled_case, "ja-en"),
        "en-ja ratings": partial(rated_case, arguments.data / "wmt24-en-ja"),
    }
    for name, make in others.items():
        if arguments.only in name:
            report(name, [make(seed) for seed in seeds], options, OTHER_PAIR_TARGET)
    return 0 if met.get("dfki-de-en", True) else 1


if __name__ == "__main__":
    sys.exit(main())
