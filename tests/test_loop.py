"""Score, review in a browser, learn, and score a system that nobody has judged."""

from mteval.api.review import open_review
from tests.support.browser import browser, page  # noqa: F401
from tests.support.review import press, shown, visit

# The German, the word that the pattern knows, a right word that it does not, and a wrong one.
WORDS = [
    ("den Schläger", "racket", "bat", "thug"),
    ("das Schloss", "lock", "padlock", "castle"),
    ("die Birne", "bulb", "lamp", "pear"),
    ("den Hahn", "tap", "faucet", "rooster"),
    ("die Mutter", "nut", "fastener", "mother"),
    ("die Feder", "spring", "coil", "feather"),
]
JUDGED = ["He replaced the {}.", "He has swapped the {}.", "The {} was changed."]


def test_answers_given_once_settle_a_new_systems_translations(page, cli, cli_json, write, tmp_path):  # noqa: F811
    rows = [f"Er ersetzte {german}.,Is it the object?,\\b{known}\\b,undecided\n" for german, known, _, _ in WORDS]
    testset = write("set.csv", "source,question,match,otherwise\n" + "".join(rows))

    def system(name, frame, right):
        return write(
            f"{name}.txt", "".join(frame.format(row[2 if right(n) else 3]) + "\n" for n, row in enumerate(WORDS))
        )

    old = [
        system(f"old{number}{side}", frame, lambda n, side=side: n % 2 == side)
        for number, frame in enumerate(JUDGED)
        for side in (0, 1)
    ]
    cli("score", testset, *old, "-l", "de-en", "-o", tmp_path / "run")

    with open_review(tmp_path / "run", mode="undecided") as review:
        visit(page, review.url, "Aiko")
        while text := shown(page):
            press(page, "n" if any(row[3] in text for row in WORDS) else "y")

    def counts(*arguments):
        systems = cli_json("score", testset, *arguments, "-l", "de-en")["systems"]
        return [sum(system["checkpoints"][verdict] for system in systems) for verdict in ("yes", "no", "undecided")]

    assert counts(*old, "--human", review.judgments) == [18, 18, 0]
    cli("learn", testset, "--human", review.judgments, "-l", "de-en", "-o", tmp_path / "learned.yaml")

    good, bad = (system(name, "He exchanged the {}.", lambda _, name=name: name == "good") for name in ("good", "bad"))
    assert counts(good, bad, "--human", review.judgments) == [0, 0, 12]
    yes, no, _ = counts(good, "--checkers", tmp_path / "learned.yaml")
    assert (yes >= 4, no) == (True, 0)
    yes, no, _ = counts(bad, "--checkers", tmp_path / "learned.yaml")
    assert (yes, no >= 4) == (0, True)
