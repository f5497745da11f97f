"""How the compiler does on questions and examples that were not written for it. docs/checkers.md has the method.

python benchmarks/questions.py
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pandas as pd

from mteval.checking.applying import check
from mteval.checking.compiler import compile_checkers
from mteval.checking.patterns import Searcher
from mteval.testset.load import load_testset
from mteval.testset.model import Item, graded_form

SAMPLES = Path(__file__).parent / "blind"


def question_alone(item: Item) -> Item:
    (checkpoint,) = item.checkpoints
    bare = replace(checkpoint, questions=checkpoint.questions[:1], match=(), reject=(), good=(), bad=())
    return replace(item, checkpoints=(bare,))


def examples_alone(item: Item) -> Item:
    return replace(item, checkpoints=(replace(item.checkpoints[0], questions=(), match=(), reject=()),))


def measure(name: str, stripped: Callable[[Item], Item]) -> Counter[str]:
    """Of the items whose patterns had to be written, on the second blind sample."""
    testset = load_testset(name)
    written = [item for item in testset.items if item.checkpoints[0].match or item.checkpoints[0].reject]
    checkers = compile_checkers(replace(testset, items=tuple(map(stripped, written)))).by_key
    outcomes: Counter[str] = Counter()
    for answer in pd.read_csv(SAMPLES / f"{name}-second.tsv", sep="\t", dtype=str, keep_default_na=False).itertuples():
        if checker := checkers.get((answer.id, 1)):
            verdict = check(checker, graded_form(answer.translation), Searcher()).verdict
            wrong = {"no": "false alarm", "yes": "missed"}.get(verdict, "undecided")
            outcomes["right" if verdict == answer.verdict else wrong] += 1
    return outcomes


if __name__ == "__main__":
    for stripped in (question_alone, examples_alone):
        counts = measure("ja-zh", stripped) + measure("ja-en", stripped)
        shares = ", ".join(f"{outcome} {count / counts.total():.1%}" for outcome, count in sorted(counts.items()))
        print(f"{stripped.__name__:15} {counts.total()} translations: {shares}")
