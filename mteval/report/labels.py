"""The words of reports in English, Japanese and Chinese, and how figures are written."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from mteval import bundled
from mteval.errors import MtevalError, suggestion

LANGUAGES = ("en", "ja", "zh")
MISSING = "–"
_SHARES = ("checkpoints", "checkpoints_human", "accuracy")
_DECIMALS = {"bleu": 1, "chrf": 1, "ter": 1, "nist": 2, "wer": 3, "per": 3}


@cache
def label_file(name: str) -> dict[str, Any]:
    return tomllib.loads((bundled.TEMPLATES / "labels" / f"{name}.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Labels:
    """`labels("rank")` and `labels("measures.bleu")` read `common.toml`; `labels("html:filter")` reads `html.toml`."""

    language: str = "en"

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise MtevalError(f"Reports have no labels in “{self.language}”. {suggestion(self.language, LANGUAGES)}")

    def __call__(self, key: str, /, **values: object) -> str:
        file, _, path = key.rpartition(":")
        entry = label_file(file or "common")
        for step in path.split("."):
            entry = entry[step]
        return str(entry[self.language]).format(**values)

    def measure(self, name: str, in_sentence: bool = False) -> str:
        label = self(f"measures.{name}")
        return label.lower() if in_sentence and name not in _DECIMALS else label


def percent(value: float | None, decimals: int = 1) -> str:
    """Never 0% or 100% for something that is not quite that."""
    if value is None:
        return MISSING
    step = 10.0 ** -(decimals + 2)
    return f"{min(max(value, step), 1 - step) if 1e-12 < value < 1 - 1e-12 else value:.{decimals}%}"


def figure(measure: str, value: float | None) -> str:
    if value is None or measure in _SHARES:
        return percent(value)
    return f"{value:.{_DECIMALS.get(measure, 2)}f}"


def span(measure: str, interval: tuple[float, float] | None) -> str:
    if interval is None:
        return MISSING
    low, high = (figure(measure, end) for end in interval)
    return f"{low.removesuffix('%')}{' … ' if interval[0] < 0 else '–'}{high}"


def p_value(p: float | None) -> str:
    return MISSING if p is None else "p < 0.001" if p < 0.001 else f"p = {p:.{3 if p < 0.1 else 2}f}"
