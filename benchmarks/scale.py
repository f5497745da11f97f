"""Time and peak memory of `score`, `mine` and `check`, as the number of segments grows.

python benchmarks/scale.py DATA/wmt21-de-en [--commands score mine check] [--segments 2000 20000] [--jobs N]

The folder holds source.txt, ref.txt and systems/, and its name ends in the language pair. It exits with 1 if the
processor time grows by more than 1.2 times as much as the input.
"""

import argparse
import contextlib
import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

import psutil

SYSTEMS = 4
MOST_GROWTH = 1.2
FINDINGS = 3  # check's exit code


def write_corpus(folder, scratch, segments):
    """The reference, and then the systems."""
    originals = [folder / "ref.txt", *sorted((folder / "systems").iterdir())[:SYSTEMS]]
    return [write_spliced(original, scratch, segments) for original in originals]


def write_spliced(original, scratch, segments):
    """Join the first half of one real segment to the second half of another, alike in every file."""
    lines = original.read_bytes().decode().removesuffix("\n").split("\n")
    cuts = [max(line.find(" ", len(line) // 2, len(line) // 2 + 20), len(line) // 2) for line in lines]
    heads = [line[:cut] for line, cut in zip(lines, cuts, strict=True)]
    tails = [line[cut:] for line, cut in zip(lines, cuts, strict=True)]
    chance, path = random.Random(0), scratch / original.name
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(f"{chance.choice(heads)}{chance.choice(tails)}\n" for _ in range(segments))
    return path


def arguments(command, folder, scratch, segments, jobs):
    if command == "score":
        return [*write_corpus(folder, scratch, segments), *(["--jobs", jobs] if jobs else [])]
    source, reference = (write_spliced(folder / name, scratch, segments) for name in ("source.txt", "ref.txt"))
    return [reference, "--source", source, *(["-o", scratch / "mined.csv"] if command == "mine" else [])]


def resident_bytes(process):
    total = 0
    with contextlib.suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            total += member.memory_info().rss
    return total


def run(command):
    """Seconds on the clock and of the processor, and the most memory that the process and its workers held together."""
    before, started, peak = os.times(), time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident_bytes(process))
            time.sleep(0.05)
    seconds, after = time.perf_counter() - started, os.times()
    if process.returncode not in (0, FINDINGS):
        sys.exit(f"mteval exited with {process.returncode}.")
    return seconds, after.children_user + after.children_system - before.children_user - before.children_system, peak


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--commands", nargs="+", default=["score", "mine", "check"])
    parser.add_argument("--segments", type=int, nargs="+", default=[2_000, 20_000])
    parser.add_argument("--jobs", help="passed on to score")
    options = parser.parse_args()

    print("| command | segments | text, MB | seconds | CPU, s | peak memory, MB |\n|" + " --- |" * 6)
    faults = []
    for command in options.commands:
        times = {}
        for segments in sorted(options.segments):
            with tempfile.TemporaryDirectory() as scratch:
                given = arguments(command, options.folder, Path(scratch), segments, options.jobs)
                size = sum(path.stat().st_size for path in Path(scratch).iterdir())
                pair = options.folder.resolve().name[-5:]
                seconds, times[segments], peak = run(
                    [sys.executable, "-m", "mteval", command, *given, "-l", pair, "-f", "json"]
                )
            cells = f"{segments:,} | {size / 1e6:,.1f} | {seconds:.1f} | {times[segments]:.1f} | {peak / 1e6:,.0f}"
            print(f"| `{command}` | {cells} |", flush=True)
        faults += [
            f"{command} took {times[more] / times[fewer]:.1f} times as long on {more:,} segments as on {fewer:,}."
            for fewer, more in pairwise(times)
            if times[more] / times[fewer] > MOST_GROWTH * more / fewer
        ]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
