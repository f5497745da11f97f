"""The columns of test sets, translations and judgments, and how their cells are read."""

import math
import re
import tomllib
import unicodedata
from pathlib import Path

from mteval.files.headers import Headers

_DATA = tomllib.loads(Path(__file__).with_name("columns.toml").read_text(encoding="utf-8"))
_ANSWERS = dict.fromkeys(_DATA["answers"]["yes"], True) | dict.fromkeys(_DATA["answers"]["no"], False)

TESTSET = Headers(_DATA["shared"] | _DATA["testset"], numbered=("reference", "question", "note"))
# A vendor may send the whole test set back with a column added, so its columns are known here too.
TRANSLATIONS = Headers(
    {"id": []} | _DATA["translations"] | _DATA["shared"] | _DATA["testset"], numbered=TESTSET.numbered
)
JUDGMENTS = Headers({"id": []} | _DATA["translations"] | _DATA["judgments"] | {"id": _DATA["shared"]["id"]})
WAIVERS = Headers(_DATA["shared"] | {"system": _DATA["translations"]["system"], "checkpoint": []})


def folded(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).replace("\ufe0f", "").strip().casefold()


def answer(cell: str) -> bool | None:
    """True or False for any spelling of yes or no; None for anything else."""
    return _ANSWERS.get(folded(cell).removesuffix(".0"))


def number(cell: str) -> float | None:
    """A finite number, with a decimal point or a decimal comma; None for anything else."""
    text = folded(cell).replace("−", "-")
    # 1,000 is a thousand to some and one to others, so it is left unread.
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text) or not re.fullmatch(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", text):
        return None
    value = float(text.replace(",", "."))
    return value if math.isfinite(value) else None


def lines(cell: str) -> tuple[str, ...]:
    """A cell's entries, one a line, each with its own outer spaces."""
    return tuple(line for line in re.split(r"\r*\n", cell) if line.strip()) if cell else ()
