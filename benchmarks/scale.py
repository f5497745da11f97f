"""Time and peak memory of `mteval score` on four systems, as the number of segments grows.

python benchmarks/scale.py DATA/wmt21-de-en [--segments 10000 100000 1000000] [--jobs N]

The folder holds ref.txt and systems/, and its name ends in the language pair.
"""

import argparse
import contextlib
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

SYSTEMS = 4


def write_corpus(folder, scratch, segments):
    """Join the first half of one real segment to the second half of another, alike in every file."""
    paths = []
    for original in [folder / "ref.txt", *sorted((folder / "systems").iterdir())[:SYSTEMS]]:
        lines = original.read_bytes().decode().removesuffix("\n").split("\n")
        cuts = [max(line.find(" ", len(line) // 2, len(line) // 2 + 20), len(line) // 2) for line in lines]
        heads = [line[:cut] for line, cut in zip(lines, cuts, strict=True)]
        tails = [line[cut:] for line, cut in zip(lines, cuts, strict=True)]
        chance = random.Random(0)
        paths.append(scratch / original.name)
        with paths[-1].open("w", encoding="utf-8", newline="") as file:
            file.writelines(f"{chance.choice(heads)}{chance.choice(tails)}\n" for _ in range(segments))
    return paths


def resident_bytes(process):
    total = 0
    with contextlib.suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            total += member.memory_info().rss
    return total


def run(command, printed):
    """Seconds, and the most memory that the process and its workers held together, sampled 20 times a second."""
    started, peak = time.perf_counter(), 0
    with printed.open("wb") as output, psutil.Popen(command, stdout=output, stdin=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident_bytes(process))
            time.sleep(0.05)
    if process.returncode:
        sys.exit(f"mteval exited with {process.returncode}.")
    return time.perf_counter() - started, peak


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--segments", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    parser.add_argument("--jobs", help="passed on to mteval")
    options = parser.parse_args()

    arguments = ["-l", options.folder.resolve().name[-5:], "-f", "json"]
    arguments += ["--jobs", options.jobs] if options.jobs else []
    print("| segments | text, MB | seconds | peak memory, MB | first system's BLEU |\n|" + " --- |" * 5)
    for segments in options.segments:
        with tempfile.TemporaryDirectory() as scratch:
            paths, printed = write_corpus(options.folder, Path(scratch), segments), Path(scratch) / "result.json"
            seconds, peak = run([sys.executable, "-m", "mteval", "score", *map(str, paths), *arguments], printed)
            size = sum(path.stat().st_size for path in paths)
            bleu = json.loads(printed.read_bytes())["systems"][0]["metrics"]["bleu"]
        print(f"| {segments:,} | {size / 1e6:,.0f} | {seconds:.1f} | {peak / 1e6:,.0f} | {bleu:.1f} |", flush=True)


if __name__ == "__main__":
    main()
