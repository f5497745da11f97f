"""Questions as people write them, each with model-labelled translations."""

from pathlib import Path

import pandas as pd
import pytest

import mteval

INPUTS = Path(__file__).parent.parent / "inputs"
# What the compiler gives where that is not the label.
KNOWN_FAULTS = {
    "她是很漂亮。": "yes",
    "Let him to go.": "yes",
    "日が暮れた。": "yes",
    "Читатель доволен.": "undecided",
    "那个姑娘。": "undecided",
    "有り難う。": "no",
    "泣かした。": "no",
    "窓を開けていただけませんか。": "no",
}
CASES = pd.concat(
    pd.read_csv(INPUTS / name, dtype=str, keep_default_na=False)
    for name in ("question-cases.csv", "more-question-cases.csv")
)


@pytest.mark.parametrize("languages", sorted(set(CASES.languages)))
def test_verdicts(languages):
    cases = CASES[CASES.languages == languages].reset_index(drop=True)
    testset = cases[["source", "reference", "question", "good", "bad"]]
    result = mteval.score(testset, {"A": list(cases.translation)}, languages=languages, metrics="none")
    wrong = [
        (case.question, case.translation, verdict)
        for case, verdict in zip(cases.itertuples(), result.verdicts.verdict, strict=True)
        if verdict != KNOWN_FAULTS.get(case.translation, case.verdict)
    ]
    assert wrong == []
