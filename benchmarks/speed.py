"""Time `mteval score` beside the tools it replaces, as whole processes, and check that the figures agree.

python benchmarks/speed.py DATA [--repeats 5] [--only TEXT]

DATA holds wmt24-ja-zh, wmt24-en-ja, wmt21-de-en and dfki-de-en; docs/speed.md describes them.
"""

import argparse
import compileall
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

MTEVAL = [sys.executable, "-m", "mteval"]
PEERS = [sys.executable, Path(__file__).with_name("speed_peers.py")]
# nltk's NIST is timed but not compared: it departs from mteval-v13a.pl, which mteval follows.
COMPARED = {"bleu", "chrf", "wer"}


def english_of_wmt24_size(data, folder):
    """WMT24 has no English output. Its English source serves as the reference, and seeded edits of it as systems."""
    text = (data / "wmt24-en-ja" / "source.txt").read_bytes().decode()
    (folder / "systems").mkdir(parents=True)
    (folder / "ref.txt").write_bytes(text.encode())
    chance, vocabulary = random.Random(0), text.split()

    def edit(line, rate):
        words = []
        for word in line.split():
            other = chance.choice(vocabulary)
            words += chance.choice([[other], [other], [], [other, word]]) if chance.random() < rate else [word]
        return " ".join(words) or line

    for number in range(12):
        edited = (edit(line, 0.3 + 0.02 * number) for line in text.removesuffix("\n").split("\n"))
        (folder / "systems" / f"edit-{number:02}.txt").write_bytes(("\n".join(edited) + "\n").encode())
    return folder


def cases(data, scratch):
    """Each case's name, mteval's command and the peer's."""

    def against(peer, folder, pair, *options):
        files = [folder / "ref.txt", *sorted((folder / "systems").iterdir())]
        return [*MTEVAL, "score", *files, "-l", pair, "-f", "json", *options], [*PEERS, peer, pair[-2:], *files]

    english, dfki = english_of_wmt24_size(data, scratch / "english"), data / "dfki-de-en"
    return {
        "wmt24-ja-zh": against("usual", data / "wmt24-ja-zh", "ja-zh"),
        "wmt24-en-ja": against("usual", data / "wmt24-en-ja", "en-ja"),
        "English of WMT24 size": against("usual", english, "de-en"),
        "wmt21-de-en": against("usual", data / "wmt21-de-en", "de-en"),
        "BLEU alone, English of WMT24 size": against("bleuscore", english, "de-en", "-m", "bleu"),
        "BLEU alone, wmt21-de-en": against("bleuscore", data / "wmt21-de-en", "de-en", "-m", "bleu"),
        "dfki-de-en": ([*MTEVAL, "score", dfki / "items.json", *sorted((dfki / "systems").iterdir())],),
        "--help": ([*MTEVAL, "--help"],),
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
    found = {system["name"]: system["metrics"] for system in json.loads(ours)["systems"]}
    return [
        f"{name} {metric}: mteval {found[name][metric]}, peer {value}"
        for name, scores in json.loads(theirs).items()
        for metric, value in scores.items()
        if metric in COMPARED and abs(found[name][metric] - value) > 1e-4
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--repeats", type=int, default=5, help="runs of each command; the median is shown")
    parser.add_argument("--only", default="", help="run the cases whose name has this text")
    options = parser.parse_args()

    # pip compiled the peers when it installed them. A checkout has no bytecode yet, and may be told not to write any.
    compileall.compile_dir(Path(find_spec("mteval").origin).parent, quiet=1)
    print("| case | mteval, s | its CPU, s | peer, s | its CPU, s | peer ÷ mteval |\n|" + " --- |" * 6)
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
