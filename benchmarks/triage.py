"""How fast the review page's list is, and how often accepting words mends a failure: `python benchmarks/triage.py RUN`.

Answers and mends go to a temporary folder. The times are the server's CPU time. On two busy AMD EPYC cores:

- With 100,000 verdicts (WMT21 de-en, four systems, 25 times over), the run opens in 4.7 s. The first page, search and
  answer take 1.0, 0.4 and 0.5 s, and later ones 0.2 s or less.
- Of the 460 failures of `mteval score ja-zh testsets/ja-zh/demo.tsv`, accepting the whole translation flips 460, what
  differs from the reference 439, and what is highlighted 434. The rest say why not. Most are real errors, so this
  shows that the button works, and not that the mends are good.
"""

import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from rapidfuzz.distance import Postfix, Prefix

from mteval.authoring.review import editor
from mteval.authoring.review.session import Session
from mteval.authoring.review.trial import edited
from mteval.checking.applying import check
from mteval.checking.patterns import Searcher
from mteval.run.store import read_run
from mteval.web.app import create_app
from mteval.web.review import Start, review_page

MOST_FAILURES = 2000


def timed(name, work, repeats=5):
    seconds = []
    for _ in range(repeats):
        started = time.process_time()
        result = work()
        seconds.append(time.process_time() - started)
    print(f"{name}: {seconds[0] * 1000:,.0f} ms at first, median {statistics.median(seconds) * 1000:,.0f} ms")
    return result


def speed(session):
    client = create_app(review_page(session, Start(None, "list", False, None))).test_client()

    def post(action, **data):
        response = client.post(f"/review/{action}", json={"rater": "benchmark", **data})
        assert response.status_code == 200, response.json
        return response.json

    timed("naming the rater", lambda: post("view", mode="list"))
    listed = timed("the first page", lambda: post("verdicts"))
    keys = [listed["rows"][0]["card"]["key"]]
    timed("a search", lambda: post("verdicts", query={"search": keys[0][2][:4], "system": session.run.systems[0]}))
    timed("an answer", lambda: (post("overrule", keys=keys, verdict=True), post("verdicts", keys=keys)))
    timed("dropping a checkpoint", lambda: post("drop", checkpoint=keys[0][:2], dropped=True))


def unlike_the_reference(text, reference):
    """The text without the opening and the ending that it shares with the reference."""
    start = Prefix.similarity(text, reference)
    end = Postfix.similarity(text[start:], reference[start:])
    return text[start : len(text) - end].strip() or text


def mending(session):
    """Press “Accept them” once on each failure, with each of three selections."""
    failures = [key for key, verdict in session.edits.automatic.items() if verdict == "no" and key[2]][:MOST_FAILURES]
    decisions = session.edits.decisions(failures)
    selections = {
        "the whole translation": lambda key: key[2],
        "what differs from the reference": lambda key: unlike_the_reference(
            key[2], "".join(session.run.testset.item(key[0]).references[:1])
        ),
        "what is highlighted, or else all": lambda key: next(
            (key[2][start:end] for start, end in decisions[key].spans if key[2][start:end].strip()), key[2]
        ),
    }
    for name, select in selections.items():
        outcomes = Counter()
        for key in failures:
            form = editor.open_checker(session, key[:2]).form
            mend = editor.reword(session, key[:2], form, editor.Wording("accept", select(key), key[2]))
            verdict = check(edited(session.edits.checkers.by_key[key[:2]], mend.form), key[2], Searcher()).verdict
            outcome = "flips" if verdict == "yes" else mend.obstacle.kind if mend.obstacle else "SILENT"
            outcomes[outcome] += len(session.systems[key])
        print(f"{name}: {outcomes.total():,} failures, {dict(outcomes.most_common())}")


def main(run):
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "answers.jsonl"), Path(folder, "checkers.yaml")
        session = timed("opening the run", lambda: Session(read_run(Path(run)), *files), repeats=1)
        print(f"{sum(map(len, session.systems.values())):,} verdicts in {len(session.systems):,} rows")
        speed(session)
        mending(session)


if __name__ == "__main__":
    main(sys.argv[1])
