"""Hold the failures of mined test sets against the errors that people marked, rule by rule.

python benchmarks/mined.py FOLDER... [--panel] [--strict] [--only RULE]... [--failures FILE]

A FOLDER's name ends in its language pair. It holds source.txt, ref.txt and systems/*.txt, and perhaps marks.jsonl
(system, line, and errors as [start, end, severity, category]) or a second human translation, refB.txt.
docs/mine.md defines the figures.
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from statistics import mean, median

import mteval
from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.rule import Segment
from mteval.languages import Pair, parse_pair
from mteval.testset.model import graded_form

PENALTY = {"major": 5, "minor": 1}
SECOND_HUMAN = "refB"
Translation = tuple[str, int]  # a system and a line


@dataclass
class Marks:
    penalty: dict[Translation, float]
    major: dict[Translation, float]  # the share of its readers who marked a major error

    @classmethod
    def read(cls, path: Path) -> "Marks":
        readings = defaultdict(list)
        for row in map(json.loads, path.read_bytes().splitlines()):
            readings[row["system"], row["line"]].append([error[2] for error in row["errors"]])
        return cls(
            {key: mean(sum(map(PENALTY.get, errors)) for errors in each) for key, each in readings.items()},
            {key: mean("major" in errors for errors in each) for key, each in readings.items()},
        )

    def figures(self, failed: set[Translation]) -> dict[str, float | None]:
        failed = failed & self.major.keys()
        passed = defaultdict(list)
        for key, penalty in self.penalty.items():
            if key not in failed:
                passed[key[1]].append(penalty)
        worse = [self.penalty[key] > other for key in failed for other in passed[key[1]] if other != self.penalty[key]]
        majors = [self.major[key] for key in failed]
        return {
            "failures": len(failed),
            "worse": mean(worse) if worse else None,
            "major": mean(majors) if majors else None,
            "base": mean(self.major.values()),
            "found": sum(majors) / sum(self.major.values()),
        }

    def ordered(self, scores: dict[str, float]) -> float:
        penalties = defaultdict(list)
        for (system, _), penalty in self.penalty.items():
            penalties[system].append(penalty)
        human = {system: -mean(values) for system, values in penalties.items()}
        return mean((scores[a] - scores[b]) * (human[a] - human[b]) > 0 for a, b in combinations(human, 2))


def score(folder: Path, options: argparse.Namespace) -> tuple[mteval.Result, list[dict]]:
    """The result, and its failures with their rules."""
    systems, languages = sorted(folder.glob("systems/*.txt")), "-".join(folder.name.split("-")[-2:])
    mined = mteval.mine(
        folder / "ref.txt",
        source=folder / "source.txt",
        languages=languages,
        panel=systems if options.panel else (),
        strict=options.strict,
        only=options.only,
    ).to_frame()
    result = mteval.score(mined, [*systems, *folder.glob(f"{SECOND_HUMAN}.txt")], metrics="chrf")
    asked = mined[mined["rule"] != ""]
    asked = asked.assign(checkpoint=asked.groupby("id").cumcount() + 1)
    failed = result.verdicts.query("verdict == 'no'").merge(asked[["id", "checkpoint", "rule", "source", "reference"]])
    failures = failed.assign(set=folder.name).to_dict("records")
    return result, [failure | {"rule": at_fault(failure, parse_pair(languages))} for failure in failures]


def at_fault(failure: dict, languages: Pair) -> str:
    """Of the rules that a checkpoint asks about together, the first that objects."""
    if failure["decided_by"] == "empty":
        return "empty"
    *names, last = failure["rule"].split(", ")
    segment = Segment(graded_form(failure["source"]), languages, (graded_form(failure["reference"]),))
    return next((name for name in names if builtin_rules()[name].findings(segment, failure["translation"])), last)


def print_row(name: str, figures: dict[str, float | None]) -> None:
    cells = (
        f"{'':>9}" if value is None else f"{value:9.{0 if key == 'failures' else 2}f}" for key, value in figures.items()
    )
    print(f"{name:34}{''.join(cells)}")


def averaged(rows: list[dict[str, float | None]], weights: list[float]) -> dict[str, float | None]:
    def average(key: str) -> float | None:
        pairs = [(row[key], 1 if key == "found" else weight) for row, weight in zip(rows, weights, strict=True)]
        total = sum(weight for value, weight in pairs if value is not None)
        return sum(value * weight for value, weight in pairs if value is not None) / total if total else None

    return {key: average(key) for key in rows[0]} | {"failures": sum(row["failures"] for row in rows)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--panel", action="store_true", help="give mine the systems as its panel")
    parser.add_argument("--strict", action="store_true")
    parser.add_argument("--only", action="append", default=[], metavar="RULE")
    parser.add_argument("--failures", type=Path, metavar="FILE", help="write every failure there, as JSON lines")
    options = parser.parse_args()
    by_set, by_rule, every = {}, defaultdict(list), []
    for folder in options.folders:
        result, failures = score(folder, options)
        every += failures
        systems = result.systems
        if SECOND_HUMAN in systems.index:
            counts = Counter(failure["system"] for failure in failures)
            others = median(counts[name] for name in systems.index if name != SECOND_HUMAN)
            total = len(result.verdicts) // len(systems)
            print(
                f"{folder.name}: {SECOND_HUMAN} fails {counts[SECOND_HUMAN]} of {total:,}; the median system {others}"
            )
        if (folder / "marks.jsonl").exists():
            marks, failed = Marks.read(folder / "marks.jsonl"), defaultdict(set)
            for failure in failures:
                failed[failure["rule"]].add((failure["system"], int(failure["id"])))
            orders = {
                "systems": marks.ordered(systems["score"].to_dict()),
                "chrF": marks.ordered(systems["chrf"].to_dict()),
            }
            by_set[folder.name] = marks.figures(set().union(*failed.values())) | orders
            for rule, translations in failed.items():
                by_rule[rule].append(marks.figures(translations))
    if by_set:
        print(f"{'':34}" + "".join(f"{column:>9}" for column in next(iter(by_set.values()))))
        for name, figures in (*by_set.items(), ("mean", averaged(list(by_set.values()), [1] * len(by_set)))):
            print_row(name, figures)
        print("By rule, with the sets weighted by their failures:")
        for rule, rows in sorted(by_rule.items()):
            pooled = averaged(rows, [row["failures"] for row in rows])
            print_row(rule, pooled | {"found": sum(row["found"] for row in rows) / len(by_set)})
    if options.failures:
        lines = (json.dumps(failure, ensure_ascii=False) + "\n" for failure in every)
        options.failures.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
