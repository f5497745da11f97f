"""A small test set for agents, and a scripted model that is good at it."""

import json
from pathlib import Path

from tests.support.server import Request

BANK, BAT, RAIN, WHERE = "I went to the bank.", "I saw a bat.", "It is raining.", "Where is the station?"
QUESTION = "Which sense do you mean?"
ITEMS = [
    {"id": "bank", "source": BANK, "ambiguous": "polysemous", "clarification": "By the river.", "match": "土手"},
    {"id": "bat", "source": BAT, "ambiguous": "yes", "clarification": "The animal.", "match": "コウモリ"},
    {"id": "rain", "source": RAIN, "match": "雨"},
    {"id": "where", "source": WHERE, "match": "駅"},
]
RIGHT = {BANK: "土手に行った。", BAT: "コウモリを見た。", RAIN: "雨が降っている。", WHERE: "駅はどこですか？"}
ENVIRONMENT = ("MTEVAL_BASE_URL", "OPENAI_BASE_URL", "MTEVAL_MODEL", "MTEVAL_API_KEY", "OPENAI_API_KEY")


def write_items(path: Path, items=ITEMS) -> Path:
    path.write_text("".join(json.dumps(item) + "\n" for item in items), encoding="utf-8")
    return path


def sentence(request: Request) -> str:
    """The newest of the sources in what the user said."""
    return max(RIGHT, key="\n".join(request.said_by("user")).rfind)


def careful(request: Request) -> str:
    """Asks about an ambiguous sentence, and otherwise translates."""
    return QUESTION if request.last in (BANK, BAT) else RIGHT[sentence(request)]


def dialogues(run: Path) -> list[dict]:
    return [json.loads(line) for line in (run / "dialogues.jsonl").read_text(encoding="utf-8").splitlines()]


def picked(measures, *names):
    return tuple(measures[name] for name in names)
