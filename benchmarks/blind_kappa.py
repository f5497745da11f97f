"""The bundled checkers' agreement with a blind writer's answers. docs/testsets.md has the method.

python benchmarks/blind_kappa.py
"""

from pathlib import Path

import pandas as pd

import mteval
from mteval.analysis.agreement import kappa

SAMPLES = Path(__file__).parent / "blind"


def measure(sample: Path) -> str:
    answers = pd.read_csv(sample, sep="\t", dtype=str, keep_default_na=False)
    verdicts = mteval.score(sample.stem[:5], answers.drop(columns="verdict"), metrics="none").verdicts
    both = answers.merge(verdicts, on=["id", "system"], suffixes=("", "_graded"))
    cells = [
        int(((both.automatic == auto) & (both.verdict == said)).sum())
        for auto in ("yes", "no")
        for said in ("yes", "no")
    ]
    found = kappa(*cells)
    low, high = found.interval or (float("nan"), float("nan"))
    return (
        f"{sample.stem:14} {answers.id.nunique()} items, {found.n} of {len(answers)} translations decided: "
        f"agreement {found.agreement:.3f}, kappa {found.kappa:.3f} ({low:.2f} to {high:.2f}); "
        f"{found.no_yes} right ones refused, {found.yes_no} wrong ones accepted"
    )


if __name__ == "__main__":
    for path in sorted(SAMPLES.glob("ja-*.tsv")):
        print(measure(path))
