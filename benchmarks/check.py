"""`mteval check` against translate-toolkit's pofilter, on a project's PO files. Both run as whole processes.

    pip install --no-deps --target catalogues django
    python benchmarks/check.py catalogues/django [--languages de fr ru ja zh_Hans] [--show] [--speed 100000]

It counts the translated messages that each tool objects to, and the planted faults that each finds. A fault is found
if the tool objects to the message for a reason that it did not have before.
"""

import argparse
import json
import random
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from copy import deepcopy
from itertools import cycle, islice
from pathlib import Path

from translate.storage.pypo import pofile, pounit

PLANTED = 200  # of each kind, in each language, where that many messages allow it
PREAMBLES = ("Here is the translation: ", "Sure! Here is the translation:\n", "Translation: ")


def changed(pattern, change):
    """A fault that changes one thing which the source has too."""

    def plant(source, text, draw):
        wanted = set(re.findall(pattern, source))
        if matches := [match for match in re.finditer(pattern, text) if match[0] in wanted]:
            match = draw.choice(matches)
            return text[: match.start()] + change(match[0]) + text[match.end() :]
        return None

    return plant


FAULTS = {
    "lost placeholder": changed(r"%\(\w+\)[sd]|%[sd]|\{\w*\}", lambda _: ""),
    "renamed placeholder": changed(r"(?<=%\()\w+(?=\))|(?<=\{)[a-z_]+(?=\})", lambda name: f"{name}x"),
    "lost tag": changed(r"</?[a-z][^<>]*>", lambda _: ""),
    "changed number": changed(r"(?<![A-Za-z%{\d])\d+", lambda number: str(int(number) + 3)),
    "repetition": lambda source, text, draw: " ".join([text] * draw.choice((2, 3, 4))),
    "preamble": lambda source, text, draw: draw.choice(PREAMBLES) + text,
}


def messages(folder, language):
    paths = sorted(folder.rglob(f"{language}/LC_MESSAGES/*.po"))
    if not paths:
        sys.exit(f"{folder} has no {language}/LC_MESSAGES/*.po")
    stores = [pofile.parsestring(path.read_bytes()) for path in paths]
    units = [unit for store in stores for unit in store.units if unit.istranslated() and not unit.isheader()]
    return stores[0].header(), units


def write(path, header, units):
    """One catalogue, in which each message has its place as its context."""
    parts = [str(header)]
    for number, unit in enumerate(units):
        unit.setcontext(str(number))
        parts.append(str(unit))
    path.write_text("\n".join(parts), encoding="utf-8")


def timed(*command):
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    done = subprocess.run([sys.executable, "-m", *map(str, command)], capture_output=True, encoding="utf-8")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode not in (0, 3):
        sys.exit(done.stderr)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return done.stdout, f"{time.monotonic() - started:.1f} s ({cpu:.1f} s of CPU)"


def mteval(path, language):
    """The pairs of a message's place and a reason, and the time taken."""
    printed, seconds = timed("mteval", "check", path, "-l", f"en>{language}", "-f", "json")
    return {(int(row["id"].partition("|")[0]), row["message"]) for row in json.loads(printed)["findings"]}, seconds


def pofilter(path, language):
    output = path.with_name("filtered.po")
    output.unlink(missing_ok=True)
    _, seconds = timed("translate.filters.pofilter", "--progress=none", f"--language={language}", path, output)
    units = pofile.parsestring(output.read_bytes()).units if output.exists() else []
    return {(int(u.getcontext()), e) for u in units if u.getcontext() for e in u.geterrors().items()}, seconds


TOOLS = {"mteval": mteval, "pofilter": pofilter}


def planted(units):
    """Each fault's kind, the place of its message, and a copy of that message with the fault in its last form."""
    draw = random.Random(0)
    for kind, plant in FAULTS.items():
        faulty = []
        for place, unit in enumerate(units):
            sources, texts = ([str(s) for s in getattr(side, "strings", [side])] for side in (unit.source, unit.target))
            if texts[-1] and (text := plant(sources[-1], texts[-1], draw)) and text.strip():
                faulty.append((place, [*texts[:-1], text] if unit.hasplural() else text))
        for place, target in draw.sample(faulty, min(PLANTED, len(faulty))):
            copy = deepcopy(units[place], {id(units[place]._store): None})
            copy.target = target
            yield kind, place, copy


def accuracy(folder, languages, path, show):
    totals = Counter()
    print(f"{'objected to':22}{'messages':>9}", *(f"{tool:>9}" for tool in TOOLS))
    for language in languages:
        header, units = messages(folder, language)
        faults = list(planted(units))
        write(path, header, [*units, *(unit for _, _, unit in faults)])
        shares = []
        for tool, run in TOOLS.items():
            reasons = {}
            for place, reason in run(path, language)[0]:
                reasons.setdefault(place, set()).add(reason)
            objected = sorted(place for place in reasons if place < len(units))
            shares.append(len(objected) / len(units))
            totals[tool, "objected"] += len(objected)
            for number, (kind, place, unit) in enumerate(faults, len(units)):
                is_found = bool(reasons.get(number, set()) - reasons.get(place, set()))
                totals[tool, kind] += is_found
                if show and tool == "mteval" and not is_found:
                    print(f"  missed {kind}: {str(unit.source)!r} {str(unit.target)!r}")
            for place in objected if show and tool == "mteval" else ():
                print(f"  {'; '.join(reasons[place])}: {str(units[place].source)!r} {str(units[place].target)!r}")
        totals.update(kind for kind, _, _ in faults)
        totals["objected"] += len(units)
        print(f"{language:22}{len(units):9,}", *(f"{share:9.1%}" for share in shares))

    def row(title, kinds):
        size = sum(totals[kind] for kind in kinds)
        shares = (sum(totals[tool, kind] for kind in kinds) / max(1, size) for tool in TOOLS)
        print(f"{title:22}{size:9,}", *(f"{share:9.1%}" for share in shares))

    row("all", ["objected"])
    print(f"\n{'found':22}{'faults':>9}")
    for kind in FAULTS:
        row(kind, [kind])
    row("all", FAULTS)


def numbered(units):
    """With a figure added to both sides, since reading numbers is the costliest rule."""
    for number, unit in enumerate(units):
        if not unit.hasplural():
            copy = pounit(f"{unit.source} ({number})")
            copy.target = f"{unit.target} ({number})"
            unit = copy
        yield unit


def speed(folder, languages, path, size, numbers):
    print(f"Time for {size:,} messages: the project's, over and over")
    for language in languages:
        header, units = messages(folder, language)
        repeated = islice(cycle(units), size)
        write(path, header, numbered(repeated) if numbers else repeated)
        print(f"{language:10}", *(f"{tool} {run(path, language)[1]}" for tool, run in TOOLS.items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+", default=["de", "fr", "ru", "ja", "zh_Hans"])
    parser.add_argument("--show", action="store_true", help="print what mteval objects to, and what it misses")
    parser.add_argument("--speed", type=int, metavar="MESSAGES", help="measure time instead")
    parser.add_argument("--numbers", action="store_true", help="with --speed, put a number in every message")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "messages.po")
        if options.speed:
            speed(options.folder, options.languages, path, options.speed, options.numbers)
        else:
            accuracy(options.folder, options.languages, path, options.show)


if __name__ == "__main__":
    main()
