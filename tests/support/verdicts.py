"""Judged translations, made up in memory, and the way through `learn` and `score`."""

import random
from itertools import product

import pandas as pd

import mteval
from mteval.api.learn import learn

BAT = {"match": r"\bbat\b", "reject": "club", "otherwise": "undecided"}
FOXES = ["A flying fox came in.", "The flying fox entered.", "In came one flying fox"]
RACKETS = ["A racket came in.", "The racket entered.", "In flew one racket"]

# For each language: how a sentence is put together, its openings, and the wordings that pass and fail.
_LANGUAGES = {
    "en": (
        "{} the {} {}.",
        ["Yesterday", "Last night", "On Monday", "Sadly", "Again"],
        [f"thing{number}" for number in range(40)],
        ["was stolen", "got stolen", "was taken", "got pinched"],
        ["stole", "stole it", "is stealing", "took it"],
    ),
    "zh": (
        "{}{}{}。",
        ["昨天", "昨晚", "星期一", "可惜", "刚才"],
        ["".join(pair) for pair in product("红蓝黑白新旧大小", ["钱包", "手机", "雨伞", "书包", "汽车"])],
        ["被偷了", "被人偷走了", "让人拿走了", "叫人偷了"],
        ["偷了我", "正在偷", "拿走了我", "去偷东西"],
    ),
    "ja": (
        "{}{}{}。",
        ["昨日", "昨夜", "月曜に", "残念ながら", "また"],
        ["".join(pair) for pair in product("赤青黒白", ["い財布", "い傘", "い鞄", "い車", "い靴", "い本", "い箱"])],
        ["を盗まれた", "が盗まれました", "を取られた", "をすられた"],
        ["が盗んだ", "を盗みました", "が取った", "を盗んでいる"],
    ),
}


def table(**rows):
    """A test set with a checkpoint for each id, which has the given columns."""
    return pd.DataFrame([{"id": id, "source": "原文", "question": "Right?", **row} for id, row in rows.items()])


def judged(id, yes=(), no=(), **more):
    rows = [(id, text, "yes") for text in yes] + [(id, text, "no") for text in no]
    return pd.DataFrame(rows, columns=["id", "translation", "verdict"]).assign(**more)


def passives(language="en", noise=0.0):
    """A test set without patterns, verdicts to learn from, and held-out ones. `noise` is the share that is wrong."""
    frame, openings, things, good, bad = _LANGUAGES[language]
    chance, rows = random.Random(language), []
    for number, thing in enumerate(things):
        for turn, (opening, verb) in enumerate(chance.sample(list(product(openings, good + bad)), 12)):
            passed = (verb in good) != (chance.random() < noise)
            rows.append((f"p{number}", frame.format(opening, thing, verb), "yes" if passed else "no", turn < 8))
    every = pd.DataFrame(rows, columns=["id", "translation", "verdict", "taught"])
    taught = every.pop("taught")
    return table(**{id: {"phenomenon": "passive"} for id in every.id}), every[taught], every[~taught]


def taught(path, testset, human, **options):
    """Learn, write the checkers to `path`, and return what `-f json` would print."""
    learning = learn(testset, human=human, **options)
    learning.save(path)
    return learning.to_dict()


def graded(testset, checkers, texts):
    """The verdicts on a table of ids and translations, in its order. Its own verdicts come back as `human`."""
    texts = texts.assign(system="s" + texts.groupby("id").cumcount().astype(str)).rename(columns={"verdict": "human"})
    result = mteval.score(testset, texts[["id", "system", "translation"]], checkers=checkers, metrics="none")
    return texts.drop(columns="translation").merge(result.verdicts, on=["id", "system"], how="left")


def verdict_on(testset, checkers, text, id="a"):
    return graded(testset, checkers, judged(id, [text])).iloc[0]
