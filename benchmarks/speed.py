"""Time `mteval score` beside the tools it replaces, as whole processes, and check that the figures agree.

python benchmarks/speed.py DATA [--repeats 3] [--only TEXT]

DATA holds wmt24-ja-zh, wmt24-en-ja, wmt21-de-en and dfki-de-en; docs/speed.md describes them.
"""

import argparse
import compileall
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from scale import write_corpus

MTEVAL = [sys.executable, "-m", "mteval"]
PEERS = [sys.executable, Path(__file__).with_name("speed_peers.py")]
# nltk's NIST is timed but not compared: it departs from mteval-v13a.pl, which mteval follows.
COMPARED = {"bleu", "chrf", "wer"}


def cases(data, scratch):
    """Each case's name, mteval's command and the peer's."""

    def against(peer, files, pair, *options):
        return [*MTEVAL, "score", *files, "-l", pair, "-f", "json", *options], [*PEERS, peer, pair[-2:], *files]

    def usual(name):
        return against("usual", [data / name / "ref.txt", *sorted((data / name / "systems").iterdir())], name[-5:])

    large, dfki = write_corpus(data / "wmt21-de-en", scratch, 100_000), data / "dfki-de-en"
    (scratch / "tiny.txt").write_text("The cat sat on the mat.\n")
    return {
        "wmt24-ja-zh, 12 × 721": usual("wmt24-ja-zh"),
        "wmt24-en-ja, 12 × 997": usual("wmt24-en-ja"),
        "wmt21-de-en, 4 × 1,000": usual("wmt21-de-en"),
        "BLEU alone against bleuscore, 4 × 100,000": against("bleuscore", large, "de-en", "-m", "bleu"),
        "dfki-de-en, graded, 9 × 2,767": (
            [*MTEVAL, "score", dfki / "items.json", *sorted((dfki / "systems").iterdir())],
        ),
        "one sentence": ([*MTEVAL, "score", scratch / "tiny.txt", scratch / "tiny.txt", "-f", "json"],),
        "`--help`": ([*MTEVAL, "--help"],),
    }


def run(command):
    """Seconds on the clock, seconds of processor time over all cores, and what was printed."""
    before, started = os.times(), time.perf_counter()
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    seconds, after = time.perf_counter() - started, os.times()
    if done.returncode:
        sys.exit(done.stderr)
    processor = after.children_user + after.children_system - before.children_user - before.children_system
    return seconds, processor, done.stdout


def disagreements(ours, theirs):
    metrics = {system["name"]: system["metrics"] for system in json.loads(ours)["systems"]}
    return [
        f"{name} {metric}: mteval {metrics[name][metric]}, peer {value}"
        for name, scores in json.loads(theirs).items()
        for metric, value in scores.items()
        if metric in COMPARED and abs(metrics[name][metric] - value) > 1e-4
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--repeats", type=int, default=3, help="runs of each command; the median is shown")
    parser.add_argument("--only", default="", help="run the cases whose name has this text")
    options = parser.parse_args()

    # pip compiled the peers when it installed them. A checkout has no bytecode yet, and may be told not to write any.
    compileall.compile_dir(Path(find_spec("mteval").origin).parent, quiet=1)
    print(
        "| case, systems × segments | mteval, s | its CPU, s | peer, s | its CPU, s | peer ÷ mteval |\n|" + " --- |" * 6
    )
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, commands in cases(options.data, Path(scratch)).items():
            if options.only not in name:
                continue
            # The commands take turns, so that a machine that slows down slows both.
            rounds = [list(map(run, commands)) for _ in range(options.repeats)]
            medians = [
                statistics.median(result[clock] for result in results)
                for results in zip(*rounds, strict=True)
                for clock in (0, 1)
            ]
            cells = [f"{seconds:.2f}" for seconds in medians]
            if len(commands) > 1:
                cells.append(f"{medians[2] / medians[0]:.1f}")
                faults += [f"{name}: {fault}" for fault in disagreements(rounds[0][0][2], rounds[0][1][2])]
            print("|", " | ".join([name, *cells, "", "", ""][:6]), "|", flush=True)
    if faults:
        sys.exit("The figures differ.\n" + "\n".join(faults))


if __name__ == "__main__":
    main()
