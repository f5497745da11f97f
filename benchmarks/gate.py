"""How often the default gate fails, on harmless churn and on real damage.

python benchmarks/gate.py DATA [--trials 30]

DATA holds wmt24-en-ja, wmt24-ja-zh and wmt21-de-en; docs/speed.md describes them. Each is mined for checkpoints and
scored once. A trial then makes two versions of an engine by choosing each line from one scored system or another.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

import mteval
from mteval.analysis.gate.compare import compare_runs
from mteval.analysis.gate.model import Policy

GOOD = {
    "wmt24-en-ja": ["GPT-4", "Claude-3.5", "ONLINE-B", "Gemini-1.5-Pro"],
    "wmt24-ja-zh": ["GPT-4", "Claude-3.5", "ONLINE-B", "Gemini-1.5-Pro"],
    "wmt21-de-en": ["Facebook-AI", "Online-B", "Online-Y", "UEdin"],
}


def scored(folder, scratch):
    """The good systems, and for each a copy with every line cut in half."""
    testset, pair = scratch / f"{folder.name}.csv", folder.name[-5:]
    mine = ["mine", folder / "ref.txt", "--source", folder / "source.txt", "-l", pair, "-o", testset]
    subprocess.run([sys.executable, "-m", "mteval", *mine], check=True, capture_output=True)
    systems = {}
    for name in GOOD[folder.name]:
        systems[name] = (folder / "systems" / f"{name}.txt").read_bytes().decode().removesuffix("\n").split("\n")
        systems[f"{name} cut"] = [line[: len(line) // 2] for line in systems[name]]
    return mteval.score(testset, systems, languages=pair)._run


def version(run, choices):
    """A run of one system, whose every line is that of the system chosen for it."""
    positions, measured = run.testset.positions, run.measurements
    rows = np.array([run.systems.index(name) for name in choices])[measured.positions]
    statistics = {name: values[rows, np.arange(len(rows))][None] for name, values in measured.statistics.items()}
    verdicts = [run.verdicts[choices[positions[c.id]]][n] for n, c in enumerate(run.testset.checkpoints)]
    return replace(
        run,
        translations={"engine": [run.translations[name][n] for n, name in enumerate(choices)]},
        verdicts={"engine": verdicts},
        measurements=replace(measured, statistics=statistics),
    )


def reworded(share):
    """On that share of the lines each version has one of two systems, by the toss of a coin: neither is better."""

    def line(chance, first, second):
        return chance.sample([first, second], 2) if chance.random() < share else [first, first]

    return line


def replaced(share, by):
    return lambda chance, first, second: [first, by(first, second) if chance.random() < share else first]


CHANGES = {
    "10% reworded": reworded(0.1),
    "all reworded": reworded(1),
    "2% from another good system": replaced(0.02, lambda _, second: second),
    "10% from another good system": replaced(0.1, lambda _, second: second),
    "2% cut in half": replaced(0.02, lambda first, _: f"{first} cut"),
    "5% cut in half": replaced(0.05, lambda first, _: f"{first} cut"),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--trials", type=int, default=30, help="for each change and each set")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        runs = {name: scored(options.data / name, Path(scratch)) for name in GOOD}
    print(f"| change | {' | '.join(GOOD)} | by checkpoints alone |")
    for change, line in CHANGES.items():
        chance, failed, by_checkpoints = random.Random(change), dict.fromkeys(GOOD, 0), 0
        for name, run in runs.items():
            for _ in range(options.trials):
                systems = chance.sample(GOOD[name], 2)
                old, new = zip(*(line(chance, *systems) for _ in run.testset.items), strict=True)
                (system,) = compare_runs(version(run, old), version(run, new), Policy()).systems
                failed[name] += bool(system.failures)
                by_checkpoints += any(failure.kind != "gate.metric" for failure in system.failures)
        print(f"| {change} | {' | '.join(map(str, failed.values()))} | {by_checkpoints} |", flush=True)


if __name__ == "__main__":
    main()
