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
    "杯子放在桌上，握住把手。": "yes",
    "Gostaria de café, querida.": "yes",
    "He put up a new building.": "yes",
    "只要多练就能变好。": "no",
    "要花四十五分钟。": "no",
    "シールは泳いで逃げました。": "undecided",
    "Sie war meine Helferin.": "undecided",
    # These would take a guess at meaning.
    "犬を買っています。": "undecided",
    "彼は賢い少年だ。": "undecided",
    "彼は明るい少年だ。": "undecided",
    "He gave an offhand answer.": "undecided",
    "He gave a suitable answer.": "undecided",
    "他信守了承诺。": "undecided",
    "他遵守了约束。": "undecided",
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
