"""A small run to review, and a rater at its page."""

import json

import pandas as pd

from mteval import score

HUSBAND = "Her husband came."
PARTNER = "Her partner came."  # undecided, and three systems give it
BANK = ["He sat on the seat.", "He sat on the pew."]  # undecided
SYSTEMS = {
    "SecretAlpha": [HUSBAND, "He sat on the bench.", "It is raining.", "Good morning."],
    "SecretBeta": [PARTNER, BANK[0], "It rains.", "Good morning."],
    "SecretGamma": [PARTNER, BANK[1], "It pours.", "Morning."],
    "SecretDelta": [PARTNER, "He sat on the bank.", "It is raining.", "Morning."],
}
ITEMS = [
    ("1", "Ihr Mann kam.", HUSBAND, "Is Mann a husband?", "husband", r"\bman\b", "undecided"),
    ("2", "Er saß auf der Bank.", "He sat on the bench.", "Is Bank a seat?", "bench", "bank", "undecided"),
    ("3", "Es regnet.", "It is raining.", "Is it rain?", "rain", "", "no"),
    ("4", "Guten Morgen.", "Good morning.", "", "", "", ""),
]


def table(items=ITEMS):
    return pd.DataFrame(items, columns=["id", "source", "reference", "question", "match", "reject", "otherwise"])


def scored(items=ITEMS, systems=SYSTEMS, **options):
    return score(table(items), systems, languages="de-en", metrics="none", **options)


def saved_rows(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []


def settle(page):
    page.wait_for_selector("#review[aria-busy=false]:not(:has([aria-busy=true]))", state="attached")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def visit(page, url, name=None):
    page.goto(url)
    if name:
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
    settle(page)


def shown(page):
    """The translation that is being asked about; None once there is none."""
    return page.text_content("#translation") if page.is_visible("#card") else None
