"""How fast the review server answers, and what its order gains: `python benchmarks/review.py RUN`.

The answers are all "yes" and go to a temporary folder. Which verdict is given changes neither figure.

On DFKI de-en with nine systems (2,016 undecided verdicts of 24,903) and two busy AMD EPYC cores, the next translation
comes in 28 ms (median). The first 200 answers settle 405 verdicts and add 197 checkpoints to the ranking; in random
order (mean of 100), 238 and 105.
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from urllib.request import Request, urlopen

from mteval import load_run
from mteval.api.review import open_review

ANSWERS = 200
SHUFFLES = 100


def post(url, **data):
    sent = json.dumps({"rater": "benchmark", "mode": "undecided", **data}).encode()
    with urlopen(Request(url, sent, {"Content-Type": "application/json"})) as response:
        return json.load(response)


def gain(asked, undecided):
    """The verdicts that these answers settle, and the checkpoints that they bring into the ranking."""
    still_open = {key[:2] for key in undecided.keys() - set(asked)}
    return sum(undecided[key] for key in asked), len({key[:2] for key in asked} - still_open)


def main(run):
    asked, seconds = [], []
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        with open_review(run, judgments=Path(folder, "a.jsonl"), checkers=Path(folder, "c.yaml")) as review:
            view = post(review.url + "review/view")
            print(f"{view['undecided']:,} of {view['verdicts']:,} verdicts undecided, in {view['left']:,} texts")
            print(f"first card after {time.perf_counter() - started:.1f} s")
            while view["card"] and len(asked) < ANSWERS:
                asked.append(tuple(view["card"]["key"]))
                started = time.perf_counter()
                view = post(review.url + "review/answer", key=asked[-1], verdict=True)
                seconds.append(time.perf_counter() - started)
    if not asked:
        return
    print(f"an answer: median {statistics.median(seconds) * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f} ms")
    rows = load_run(run).verdicts.query("verdict == 'undecided'")
    undecided = Counter(zip(rows.id, rows.checkpoint, rows.translation, strict=True))
    by_chance = [gain(random.Random(seed).sample(list(undecided), len(asked)), undecided) for seed in range(SHUFFLES)]
    orders = {"the page's": gain(asked, undecided), "a random": map(statistics.fmean, zip(*by_chance, strict=True))}
    for name, (verdicts, checkpoints) in orders.items():
        print(f"{len(asked)} answers in {name} order: {verdicts:.0f} verdicts, {checkpoints:.0f} whole checkpoints")


if __name__ == "__main__":
    main(sys.argv[1])
